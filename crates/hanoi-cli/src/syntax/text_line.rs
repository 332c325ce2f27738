//! Classifies a line that has no move and no position.

use super::clause::moves_several_disks;
use super::position_grid::{is_graphic, parse_label_row};
use crate::model::dialect::{LinePattern, LineSyntax};
use crate::model::event::{CountSyntax, Event, ExclusionReason, MalformedRecord, TextRun};
use crate::model::keyword::Keyword;
use crate::model::line::Line;
use crate::model::token::{PatternToken, Token, iterate_pattern, iterate_words};

/// The event for the text of `line` before the offset `end`, which has no move.
pub fn classify_text(line: &Line<'_>, end: usize, syntax: &LineSyntax) -> Event {
    if line.is_blank() {
        return Event::Text(TextRun::BLANK);
    }
    let tokens = line.tokens_before(end);
    if let Some(count_syntax) = parse_count(line, tokens) {
        return Event::Count(count_syntax);
    }
    if moves_several_disks(tokens, false) && tokens.iter().any(Token::means_to) {
        return Event::Excluded(ExclusionReason::Subproblem);
    }
    let text = classify_shape(line, tokens);
    let primary = syntax.primary.as_ref();
    let malformed = primary.and_then(|primary| find_malformed_move(line, tokens, primary, syntax));
    // A row such as `A: 3 2` begins with a peg name too.
    let malformed = malformed
        .filter(|&record| record != MalformedRecord::PossibleMove || !begins_with_label(tokens));
    malformed.map_or(Event::Text(text), Event::Malformed)
}

fn parse_count(line: &Line<'_>, tokens: &[Token]) -> Option<CountSyntax> {
    if line.is_bare_integer() {
        return Some(CountSyntax::BareInteger);
    }
    let mut words = iterate_words(tokens).filter(|word| {
        !word.is_keyword(Keyword::NumberNoun) && !word.is_keyword(Keyword::Preposition)
    });
    // The number may have thousands separators.
    let is_total = words.next()?.is_keyword(Keyword::Total)
        && words.next()?.is_keyword(Keyword::Moves)
        && words.next()?.number().is_some()
        && words.all(|group| group.number().is_some() && group.span().len() == 3);
    is_total.then_some(CountSyntax::Total)
}

fn find_malformed_move(
    line: &Line<'_>,
    tokens: &[Token],
    primary: &LinePattern,
    syntax: &LineSyntax,
) -> Option<MalformedRecord> {
    let pattern = iterate_pattern(tokens);
    let begins_with =
        |start: &[PatternToken]| pattern.clone().take(start.len()).eq(start.iter().copied());
    let has_fixed_word = primary
        .leading_tokens
        .iter()
        .any(|&token| token != PatternToken::Variable);
    let is_implicit = syntax
        .pair_syntax
        .is_some_and(|pair| !pair.separator.is_explicit());
    let is_count = iterate_words(tokens)
        .nth(1)
        .is_some_and(|word| word.is_keyword(Keyword::Moves) || word.is_keyword(Keyword::Disks));
    if line.is_heading() && !primary.is_heading {
        None
    } else if has_fixed_word && begins_with(&primary.leading_tokens)
        || primary.has_arrow && tokens.iter().any(Token::is_arrow)
    {
        Some(MalformedRecord::Move {
            is_distinctive: primary.has_distinctive_prefix()
                && has_fixed_word
                && begins_with(&primary.prefix),
            may_be_truncated: pattern.clone().count() < primary.token_count,
        })
    } else {
        let begins_with_field = primary
            .prefix
            .first()
            .map_or(is_implicit, |&first| first == PatternToken::Variable);
        let is_possible = begins_with_field
            && begins_with(&[PatternToken::Variable])
            && !is_count
            && !line.text.contains('^');
        is_possible.then_some(MalformedRecord::PossibleMove)
    }
}

/// Counts what resembles part of a position: a drawing's row, its labels, or listed towers.
fn classify_shape(line: &Line<'_>, tokens: &[Token]) -> TextRun {
    let mut characters = line.text.trim().chars();
    let first = characters.next();
    let is_horizontal_rule =
        characters.all(|character| Some(character) == first) && first != Some('|');
    let tower_count = tokens.array_windows().filter(|[open, next]| {
        open.is_any_of(&['[']) && (next.is_any_of(&[']']) || next.number().is_some())
    });
    let graphic_count = match parse_label_row(line) {
        Some(labels) => labels.len(),
        None => tower_count.count().max(usize::from(
            begins_with_label(tokens) || is_graphic(line.text) && !is_horizontal_rule,
        )),
    };
    match u8::try_from(graphic_count).unwrap_or(u8::MAX) {
        0 => TextRun::PROSE,
        graphic_count => TextRun {
            graphic_count,
            ..TextRun::default()
        },
    }
}

/// Recognizes `A:` and `Tower A`.
fn begins_with_label(tokens: &[Token]) -> bool {
    match tokens {
        [noun, name, ..] if noun.is_keyword(Keyword::PegNoun) => name.is_name(),
        [name, mark, ..] => {
            name.is_name() && name.number().is_none() && mark.is_any_of(&[':', '=', '|'])
        }
        _ => false,
    }
}
