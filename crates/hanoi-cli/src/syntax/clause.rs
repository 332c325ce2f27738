//! Splits a line into clauses, each with one pair of peg names.

use std::ops::Range;

use super::peg_pair::{
    MAX_LOOKBEHIND_TOKENS, PegPair, find_peg_pairs, follows_keyword, is_disk_reference,
};
use crate::model::dialect::{NumberSlot, PairSyntax, Separator};
use crate::model::keyword::Keyword;
use crate::model::lexer::tokenize;
use crate::model::line::Line;
use crate::model::peg_name::NameFamily;
use crate::model::token::{Token, TokenKind, hash_items, iterate_pattern, iterate_words};

/// A clause that ends this close to the end of a window is left for the next window.
const WINDOW_MARGIN_TOKENS: usize = 128;

/// A number further than this behind a move is not about it.
const MAX_SUFFIX_NUMBER_DISTANCE: usize = 32;

/// The tokens of a line that belong to one move.
pub struct Clause<'a> {
    pub prefix: &'a [Token],
    pub first: &'a Token,
    pub link: &'a [Token],
    pub second: &'a Token,
    pub suffix: &'a [Token],
    pub syntax: PairSyntax,
    pub is_alone_on_line: bool,
    /// Whether it is the only clause of a heading.
    pub is_heading: bool,
}

/// Visits the clauses of `line` before the offset `end`: those with `pair_syntax`, and those that
/// are moves in any text.
pub fn visit_clauses(
    line: &Line<'_>,
    end: usize,
    pair_syntax: Option<PairSyntax>,
    visit: &mut dyn FnMut(&Clause<'_>),
) {
    let mut later_window;
    let mut window = line.first_window();
    let mut is_first_window = true;
    loop {
        let tokens = window.tokens_before(end);
        let is_last_window = window.end >= end;
        let pairs = select_pairs(tokens, pair_syntax, line);
        let limit = tokens.len().saturating_sub(if is_last_window {
            0
        } else {
            WINDOW_MARGIN_TOKENS
        });
        let is_alone_on_line = is_first_window && is_last_window && pairs.len() == 1;
        let mut start = 0;
        for (index, pair) in pairs
            .iter()
            .enumerate()
            .take_while(|(_, pair)| pair.second < limit)
        {
            let suffix_end = pairs.get(index + 1).map_or(limit, |next| {
                find_suffix_end(tokens, pair.second + 1..next.first)
            });
            visit(&Clause {
                prefix: &tokens[start..pair.first],
                first: &tokens[pair.first],
                link: tokens.get(pair.first + 1..pair.second).unwrap_or_default(),
                second: &tokens[pair.second],
                suffix: &tokens[pair.second + 1..suffix_end],
                syntax: pair.syntax,
                is_alone_on_line,
                is_heading: is_alone_on_line && line.is_heading(),
            });
            start = suffix_end;
        }
        let next_index = start.max(limit.saturating_sub(WINDOW_MARGIN_TOKENS));
        let Some(next_token) = tokens.get(next_index).filter(|_| !is_last_window) else {
            return;
        };
        later_window = tokenize(line.text, next_token.start, line.terms);
        window = &later_window;
        is_first_window = false;
    }
}

/// The pairs that are moves, without overlap.
fn select_pairs(
    tokens: &[Token],
    pair_syntax: Option<PairSyntax>,
    line: &Line<'_>,
) -> Vec<PegPair> {
    let mut pairs = find_peg_pairs(tokens);
    let mut previous_second = None;
    pairs.retain(|pair| {
        let is_move = previous_second < Some(pair.first)
            && (Some(pair.syntax) == pair_syntax
                || is_move_in_other_syntax(tokens, pair, pair_syntax, line));
        if is_move {
            previous_second = Some(pair.second);
        }
        is_move
    });
    pairs
}

/// Whether `pair` is a move although most moves of the text have `primary` as their syntax.
fn is_move_in_other_syntax(
    tokens: &[Token],
    pair: &PegPair,
    primary: Option<PairSyntax>,
    line: &Line<'_>,
) -> bool {
    let has_primary_family = primary.is_some_and(|primary| primary.family == pair.syntax.family);
    let lookbehind = &tokens[pair.first.saturating_sub(MAX_LOOKBEHIND_TOKENS)..pair.first];
    let link_tokens = tokens.get(pair.first + 1..pair.second).unwrap_or_default();
    match pair.syntax.separator {
        // A line with nothing but the two names, such as `(A, C)`.
        Separator::Other(_) => {
            has_primary_family
                && iterate_words(tokens).nth(3).is_none()
                && iterate_words(tokens)
                    .all(|word| word.number().is_some() || word.name.family() == pair.syntax.family)
                && link_tokens
                    .iter()
                    .all(|token| token.is_any_of(&[',', '-', '>']))
                && !line.text.contains(['=', '^', '|', '*'])
        }
        Separator::TargetOnly => lookbehind.iter().any(is_disk_reference),
        Separator::Between => lookbehind
            .iter()
            .any(|token| token.is_keyword(Keyword::Disk)),
        Separator::To | Separator::From => {
            has_primary_family
                || pair.syntax.family >= NameFamily::Uppercase
                || link_tokens.iter().any(Token::is_arrow)
                || tokens[pair.first].is_disk_number
                || iterate_words(link_tokens).any(|word| word.is_keyword(Keyword::From))
                || follows_keyword(tokens, pair.first, Keyword::From)
        }
    }
}

/// Divides the tokens `between` two moves. Returns the index at which the second move's begin.
fn find_suffix_end(tokens: &[Token], between: Range<usize>) -> usize {
    let ends_clause = |&index: &usize| {
        let previous = &tokens[index - 1];
        let is_step_mark =
            index > between.start && previous.number().is_some() && !previous.is_disk_number;
        !tokens[index].is_in_remark
            && (tokens[index].is_any_of(&[',', ';'])
                || tokens[index].is_any_of(&['.']) && !is_step_mark)
    };
    let has_remark = tokens[between.start].is_any_of(&['(']);
    let remark_end = between
        .clone()
        .find(|&index| has_remark && tokens[index].is_any_of(&[')']));
    let last_index = between.clone().find(ends_clause).or(remark_end);
    last_index.map_or(between.start, |index| index + 1)
}

impl Clause<'_> {
    pub const fn source(&self) -> Option<&Token> {
        match self.syntax.separator {
            Separator::TargetOnly => None,
            Separator::From => Some(self.second),
            _ => Some(self.first),
        }
    }

    pub const fn target(&self) -> &Token {
        match self.syntax.separator {
            Separator::From => self.first,
            _ => self.second,
        }
    }

    /// Equal for clauses that differ only in their numbers, names and suffixes.
    pub fn compute_pattern_hash(&self) -> u64 {
        let prefix_hash = hash_items(iterate_pattern(self.prefix));
        hash_items([(
            prefix_hash,
            self.syntax,
            self.is_heading,
            self.first.is_in_remark,
        )])
    }

    pub fn has_arrow(&self) -> bool {
        self.link.iter().any(Token::is_arrow)
            || self.syntax.separator == Separator::TargetOnly
                && self.prefix.last().is_some_and(Token::is_arrow)
    }

    /// The number in `slot`, counting only numbers that no disk keyword introduces.
    pub fn get_number(&self, slot: NumberSlot) -> Option<&Token> {
        let is_plain_number = |token: &&Token| token.number().is_some() && !token.is_disk_number;
        match slot {
            NumberSlot::Prefix(index) => {
                self.prefix.iter().rev().filter(is_plain_number).nth(index)
            }
            NumberSlot::Suffix => {
                let later = self.link.iter().chain(self.suffix);
                later.take(MAX_SUFFIX_NUMBER_DISTANCE).find(is_plain_number)
            }
        }
    }

    /// Whether it moves several disks: `Move the top 2 disks from`, `move n-1 from`, or a call.
    pub fn is_subproblem(&self) -> bool {
        let is_introduced = iterate_words(self.prefix).next_back().is_some_and(|word| {
            word.is_keyword(Keyword::From) || word.is_keyword(Keyword::Between)
        });
        self.is_recursive_call() || moves_several_disks(self.prefix, is_introduced)
    }

    /// Recognizes `hanoi(3, from A, to C)` and `hanoi(3, A, C, B)`, but not `move(3, A, C)`.
    fn is_recursive_call(&self) -> bool {
        let Some(index) = self
            .prefix
            .array_windows()
            .position(|[name, open, count, comma]| {
                matches!(name.kind, TokenKind::Word(Keyword::Other))
                    && open.is_any_of(&['('])
                    && name.end == open.start
                    && count.number().is_some()
                    && comma.is_any_of(&[','])
            })
        else {
            return false;
        };
        let arguments = self.prefix[index..]
            .iter()
            .chain(self.link)
            .chain(self.suffix);
        let mut arguments = arguments.take_while(|token| !token.is_any_of(&[')']));
        arguments
            .clone()
            .filter(|token| token.is_any_of(&[',']))
            .count()
            >= 3
            || arguments.any(|token| token.is_keyword(Keyword::From))
    }
}

/// Whether `tokens` describe a move of several disks. If `is_introduced`, they need no verb.
pub fn moves_several_disks(tokens: &[Token], is_introduced: bool) -> bool {
    let Some(end) = (0..tokens.len())
        .rev()
        .find_map(|index| match_several_disks(tokens, index))
    else {
        return false;
    };
    let (before, after) = tokens.split_at(end);
    let is_verb = |token: &Token| token.is_keyword(Keyword::MoveVerb);
    let mut later_words = after.iter().filter(|token| !token.is_in_remark);
    let has_later_move = later_words.clone().any(is_verb)
        || later_words
            .clone()
            .skip(1)
            .any(|token| token.is_keyword(Keyword::Disk));
    let ends_prompt = later_words.any(Token::is_prompt_mark);
    !has_later_move && (before.iter().any(is_verb) || is_introduced && !ends_prompt)
}

/// The end of `disks`, `n-1` or `move the tower` at `index`.
fn match_several_disks(tokens: &[Token], index: usize) -> Option<usize> {
    let length = match &tokens[index..] {
        [plural, ..] if plural.is_keyword(Keyword::Disks) => 1,
        [variable, minus, one, ..]
            if variable.is_keyword(Keyword::LetterN)
                && minus.is_any_of(&['-', '−', '–'])
                && one.number().is_some() =>
        {
            3
        }
        [verb, following @ ..] if verb.is_keyword(Keyword::MoveVerb) => {
            let mut words = following
                .iter()
                .enumerate()
                .skip_while(|(_, word)| word.is_keyword(Keyword::Article));
            let (noun_index, _) = words
                .next()
                .filter(|(_, word)| word.is_keyword(Keyword::PegNoun))?;
            words
                .next()
                .filter(|(_, word)| matches!(word.kind, TokenKind::Word(_)) && !word.is_name())?;
            noun_index + 2
        }
        _ => return None,
    };
    Some(index + length)
}
