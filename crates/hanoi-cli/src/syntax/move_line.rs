//! Turns a clause into a move, and relates it to the text's primary pattern.

use super::clause::Clause;
use super::move_fields::locate_move;
use crate::model::dialect::{LinePattern, LineSyntax};
use crate::model::event::{
    DiskReference, Event, ExclusionReason, LocatedMove, MalformedRecord, MoveRole,
};
use crate::model::keyword::Keyword;
use crate::model::terms::PuzzleTerms;
use crate::model::token::{PatternToken, Token, TokenKind, iterate_pattern, iterate_words};

/// A prefix with this many words identifies a move, whatever precedes it.
const MIN_DISTINCTIVE_PREFIX_TOKENS: usize = 2;

/// What a clause amounts to.
pub enum ClauseContent {
    Move {
        located: LocatedMove,
        is_first_step: bool,
    },
    /// [`Event::Excluded`] or [`Event::Malformed`].
    Other(Event),
}

/// How a clause relates to the primary pattern.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum PatternMatch {
    None,
    /// It ends with the primary prefix, which is too short to identify a move.
    ContainsShort,
    ContainsDistinctive,
    Exact,
}

impl LinePattern {
    pub const fn has_distinctive_prefix(&self) -> bool {
        self.prefix.len() >= MIN_DISTINCTIVE_PREFIX_TOKENS
    }
}

/// Returns `None` if the clause's names are not pegs, as in `a number from 1 to 10`.
pub fn parse_clause(
    clause: &Clause<'_>,
    syntax: &LineSyntax,
    terms: &PuzzleTerms,
) -> Option<ClauseContent> {
    let hash = clause.compute_pattern_hash();
    let pattern_match = match_primary_pattern(clause, hash, syntax);
    if pattern_match != PatternMatch::Exact && clause.is_subproblem() {
        return Some(ClauseContent::Other(Event::Excluded(
            ExclusionReason::Subproblem,
        )));
    }
    let is_recurring = syntax.recurring_patterns.contains(&hash);
    let is_certain = pattern_match >= PatternMatch::ContainsDistinctive || is_recurring;
    if !is_certain && !has_peg_names(clause, terms) {
        return None;
    }
    if has_unparsed_move(clause) {
        return Some(ClauseContent::Other(Event::Malformed(
            MalformedRecord::WRONG_MOVE,
        )));
    }
    let primary = syntax.primary.as_ref();
    let number_roles = primary.filter(|primary| {
        pattern_match != PatternMatch::None
            || is_recurring && iterate_pattern(clause.prefix).count() == primary.prefix.len()
    });
    let number_roles = number_roles.map_or_default(|primary| primary.number_roles);
    let step = number_roles
        .step
        .and_then(|slot| clause.get_number(slot))
        .or_else(|| find_leading_step(clause));
    let mut located = locate_move(clause, number_roles, terms);
    let may_be_title = step.is_none()
        && located.parsed.disk == DiskReference::NONE
        && is_like_title(clause, primary, terms);
    let is_heading = clause.is_heading && !primary.is_some_and(|primary| primary.is_heading);
    located.parsed.role = match pattern_match {
        PatternMatch::Exact => MoveRole::Primary,
        _ if is_recurring && !is_heading => MoveRole::Recurring,
        PatternMatch::ContainsDistinctive if may_be_title => MoveRole::TitleOrMove,
        _ if may_be_title && is_heading => {
            return Some(ClauseContent::Other(Event::Excluded(
                ExclusionReason::Title,
            )));
        }
        PatternMatch::ContainsShort if may_be_title && can_follow_prompt(clause, primary) => {
            MoveRole::TitleOrPrompt
        }
        _ if may_be_title => MoveRole::Title,
        _ if is_heading => MoveRole::Heading,
        PatternMatch::None if !iterate_words(clause.prefix).all(is_move_vocabulary) => {
            MoveRole::Prose
        }
        _ => MoveRole::Unique,
    };
    let is_first_step = step.is_some_and(|step| step.number() == Some(1));
    Some(ClauseContent::Move {
        located,
        is_first_step,
    })
}

fn match_primary_pattern(clause: &Clause<'_>, hash: u64, syntax: &LineSyntax) -> PatternMatch {
    let Some(primary) = syntax
        .primary
        .as_ref()
        .filter(|_| Some(clause.syntax) == syntax.pair_syntax)
    else {
        return PatternMatch::None;
    };
    let ending = iterate_pattern(clause.prefix)
        .rev()
        .take(primary.prefix.len());
    if hash == primary.hash {
        PatternMatch::Exact
    } else if !ending.eq(primary.prefix.iter().rev().copied()) {
        PatternMatch::None
    } else if primary.has_distinctive_prefix() {
        PatternMatch::ContainsDistinctive
    } else {
        PatternMatch::ContainsShort
    }
}

/// Whether the names are pegs, or the clause is otherwise clearly a move to a wrong peg.
pub fn has_peg_names(clause: &Clause<'_>, terms: &PuzzleTerms) -> bool {
    let names = [clause.first.name, clause.second.name];
    let is_clearly_move =
        clause.has_arrow() || clause.prefix.iter().any(|token| token.is_disk_number);
    terms.are_pegs(&names)
        || (is_clearly_move || clause.first.is_disk_number)
            && names.iter().any(|&name| terms.is_standard_name(name))
}

/// Whether the words before the primary pattern can be a prompt. `Solution from A to C` has none.
fn can_follow_prompt(clause: &Clause<'_>, primary: Option<&LinePattern>) -> bool {
    let prefix_length = primary.map_or(0, |primary| primary.prefix.len());
    !iterate_words(clause.prefix)
        .nth_back(prefix_length)
        .is_some_and(|word| word.is_keyword(Keyword::From))
}

/// Recognizes the remains of a second move after an arrow move, as in `A -> B -> C`.
fn has_unparsed_move(clause: &Clause<'_>) -> bool {
    let suffix = clause.suffix.iter().filter(|token| !token.is_in_remark);
    let mut after_arrow = suffix.skip_while(|token| !token.is_arrow()).skip(1);
    clause.has_arrow() && after_arrow.next().is_some_and(Token::is_name)
}

/// The number in `1.`, `1)` or `Step 1` at the start of a clause.
fn find_leading_step<'a>(clause: &Clause<'a>) -> Option<&'a Token> {
    let first_word = clause
        .prefix
        .iter()
        .position(|token| !token.is_punctuation())?;
    match &clause.prefix[first_word..] {
        [number, mark, ..] if number.number().is_some() && mark.is_any_of(&['.', ')']) => {
            Some(number)
        }
        [keyword, number, ..] if keyword.is_keyword(Keyword::Step) && number.number().is_some() => {
            Some(number)
        }
        _ => None,
    }
}

/// Whether the clause names the start and goal pegs, refers to no single disk, and has a heading
/// mark or a word that neither the `primary` pattern nor the vocabulary of moves has.
pub fn is_like_title(
    clause: &Clause<'_>,
    primary: Option<&LinePattern>,
    terms: &PuzzleTerms,
) -> bool {
    let Some(source) = clause.source() else {
        return false;
    };
    let primary_prefix = primary.map_or_default(|primary| &primary.prefix[..]);
    let is_title_word = |word: &Token| {
        (!is_move_vocabulary(word) || is_prompt_vocabulary(word))
            && word.to_pattern_token().is_some_and(|token| {
                token == PatternToken::Variable || !primary_prefix.contains(&token)
            })
    };
    // `1 disk` is a count, as in `Solution for 1 disk`.
    let has_single_disk = clause
        .prefix
        .first()
        .is_some_and(|word| word.is_keyword(Keyword::Disk))
        || clause.prefix.array_windows().any(|[previous, word]| {
            word.is_keyword(Keyword::Disk)
                && previous.number().is_none()
                && !previous.is_keyword(Keyword::Preposition)
        });
    clause.is_alone_on_line
        && !has_single_disk
        && (clause.is_heading || iterate_words(clause.prefix).any(is_title_word))
        && terms.are_start_and_goal(source.name, clause.target().name)
}

/// Whether `word` can stand in a move, or in the prompt before one, without changing its meaning.
pub fn is_move_vocabulary(word: &Token) -> bool {
    word.is_name()
        || !matches!(
            word.kind,
            TokenKind::Word(Keyword::Other | Keyword::Negation)
        )
}

fn is_prompt_vocabulary(word: &Token) -> bool {
    matches!(
        word.kind,
        TokenKind::Word(
            Keyword::Disks
                | Keyword::Moves
                | Keyword::NumberNoun
                | Keyword::LetterN
                | Keyword::Prompt
                | Keyword::Total
        )
    )
}
