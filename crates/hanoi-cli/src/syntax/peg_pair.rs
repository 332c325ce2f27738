//! Finds the pairs of peg names in a line that may be the two pegs of a move.

use crate::model::dialect::{PairSyntax, Separator};
use crate::model::keyword::Keyword;
use crate::model::peg_name::NameFamily;
use crate::model::token::{Token, TokenKind, hash_items, iterate_words};

/// Names with more tokens than this between them belong to different clauses.
const MAX_LINK_TOKENS: usize = 8;

/// `to` still joins two names when it is among this many words, as in `A directly to C`.
const MAX_EXPLICIT_LINK_WORDS: usize = 3;

/// After `from`, the limit is higher: `from A and put it onto C`.
const MAX_LINK_WORDS_AFTER_FROM: usize = 5;

/// How far back a keyword can affect a name.
pub const MAX_LOOKBEHIND_TOKENS: usize = 12;

/// Two names by their token indexes, which are equal for [`Separator::TargetOnly`].
#[derive(Clone, Copy, Debug)]
pub struct PegPair {
    pub first: usize,
    pub second: usize,
    pub syntax: PairSyntax,
}

/// Every candidate pair in `tokens`, ordered by its second name. Pairs may overlap.
pub fn find_peg_pairs(tokens: &[Token]) -> Vec<PegPair> {
    let mut pairs = Vec::new();
    for second in (0..tokens.len()).filter(|&index| tokens[index].is_name()) {
        let previous_count = pairs.len();
        if !is_target_before_from(tokens, second) {
            add_pairs_ending_at(tokens, second, &mut pairs);
            if !pairs[previous_count..]
                .iter()
                .any(|pair| pair.syntax.separator.is_explicit())
            {
                pairs.extend(find_target_only(tokens, second));
            }
        }
    }
    remove_chains(&mut pairs, tokens);
    pairs
}

/// The nearest word before `index`, within [`MAX_LOOKBEHIND_TOKENS`].
fn find_previous_word(tokens: &[Token], index: usize) -> Option<&Token> {
    iterate_words(&tokens[index.saturating_sub(MAX_LOOKBEHIND_TOKENS)..index]).next_back()
}

pub fn follows_keyword(tokens: &[Token], index: usize, keyword: Keyword) -> bool {
    find_previous_word(tokens, index).is_some_and(|word| word.is_keyword(keyword))
}

/// Whether the name at `index` is the `C` of `to C from A`.
fn is_target_before_from(tokens: &[Token], index: usize) -> bool {
    let mut following = tokens[index + 1..]
        .iter()
        .take(MAX_LINK_TOKENS)
        .filter(|token| !token.is_filler());
    following
        .next()
        .is_some_and(|next| next.is_keyword(Keyword::From))
        && following.next().is_some_and(Token::is_name)
        && !iterate_words(&tokens[index + 1..])
            .take(3)
            .any(Token::means_to)
        && follows_keyword(tokens, index, Keyword::To)
}

fn add_pairs_ending_at(tokens: &[Token], second: usize, pairs: &mut Vec<PegPair>) {
    let is_in_remark = tokens[second].is_in_remark;
    let earlier = (second.saturating_sub(4 * MAX_LINK_TOKENS)..second).rev();
    let earlier = earlier.take_while(|&index| !is_in_remark || tokens[index].is_in_remark);
    let significant = earlier
        .filter(|&index| tokens[index].is_in_remark == is_in_remark && !tokens[index].is_filler());
    let insertion_index = pairs.len();
    for first in significant.take(MAX_LINK_TOKENS) {
        let Some(syntax) = classify_pair(tokens, first, second) else {
            continue;
        };
        pairs.insert(
            insertion_index,
            PegPair {
                first,
                second,
                syntax,
            },
        );
        // An `a` may be the word between two pegs, as in `de b a c`.
        if !tokens[first].is_keyword(Keyword::LetterA) || pairs.len() > insertion_index + 1 {
            break;
        }
    }
}

fn classify_pair(tokens: &[Token], first: usize, second: usize) -> Option<PairSyntax> {
    let [first_name, second_name] = [first, second].map(|index| tokens[index].name);
    let family = first_name.family().max(second_name.family());
    if first_name.family() != second_name.family() {
        // `A -> c`, but not `from B to a different peg`.
        let is_mixed_case = first_name.is_letter() && second_name.is_letter();
        let is_article = tokens[second].is_keyword(Keyword::LetterA)
            && tokens
                .get(second + 1)
                .is_some_and(|next| !next.is_punctuation());
        let is_direct = matches!(&tokens[first + 1..second], [link] if link.means_to());
        let separator = Separator::To;
        return (is_mixed_case && is_direct && !is_article)
            .then_some(PairSyntax { family, separator });
    }
    let separator = classify_link(tokens, first, second);
    let has_disk_number =
        tokens[second].is_disk_number || tokens[first].is_disk_number && separator != Separator::To;
    // Without `between`, `A and C` only lists two pegs.
    let is_enumeration = separator != Separator::Between
        && matches!(&tokens[first + 1..second], [link] if link.is_keyword(Keyword::And));
    (!has_disk_number && !is_enumeration).then_some(PairSyntax { family, separator })
}

fn classify_link(tokens: &[Token], first: usize, second: usize) -> Separator {
    let is_in_remark = tokens[second].is_in_remark;
    let link = tokens[first + 1..second]
        .iter()
        .filter(|token| token.is_in_remark == is_in_remark && !token.is_filler());
    let words = link.clone().filter(|token| !token.is_punctuation());
    let max_word_count = if follows_keyword(tokens, first, Keyword::From) {
        MAX_LINK_WORDS_AFTER_FROM
    } else {
        MAX_EXPLICIT_LINK_WORDS
    };
    let is_short = words.clone().count() <= max_word_count
        && !link
            .clone()
            .any(|token| token.is_any_of(&['.', ';']) || token.is_keyword(Keyword::LetterA));
    let mut directions = words.filter_map(|word| match word.kind {
        TokenKind::RightArrow | TokenKind::Word(Keyword::To) => Some(Some(Separator::To)),
        TokenKind::LeftArrow => Some(Some(Separator::From)),
        TokenKind::Word(Keyword::From) => {
            Some(follows_keyword(tokens, first, Keyword::To).then_some(Separator::From))
        }
        TokenKind::Word(Keyword::And) if follows_keyword(tokens, first, Keyword::Between) => {
            Some(Some(Separator::Between))
        }
        _ => None,
    });
    match directions.next() {
        Some(Some(separator)) if is_short && directions.all(|other| other == Some(separator)) => {
            separator
        }
        _ => Separator::Other(hash_items(link.map(hash_link_token))),
    }
}

/// Numbers in a link vary from move to move, so they all have one hash.
fn hash_link_token(token: &Token) -> u32 {
    if token.number().is_some() {
        0
    } else {
        token.text_hash
    }
}

/// Recognizes `disk 1 to C`, and `1 to C` with a number that cannot be a peg name like `C`.
fn find_target_only(tokens: &[Token], index: usize) -> Option<PegPair> {
    let lookbehind = &tokens[index.saturating_sub(MAX_LOOKBEHIND_TOKENS)..index];
    let mut earlier = iterate_words(lookbehind).rev();
    earlier.next().filter(|word| word.means_to())?;
    let follows_number = earlier
        .clone()
        .next()
        .is_some_and(|word| word.number().is_some());
    let mut clause = earlier.take_while(|word| !word.means_to());
    let has_disk = follows_number || clause.clone().any(is_disk_reference);
    let is_disk = tokens
        .get(index + 1)
        .is_some_and(|next| next.is_keyword(Keyword::Disk));
    (has_disk && !is_disk && !clause.any(|word| word.is_keyword(Keyword::From))).then_some(
        PegPair {
            first: index,
            second: index,
            syntax: PairSyntax {
                family: tokens[index].name.family(),
                separator: Separator::TargetOnly,
            },
        },
    )
}

/// Whether `token` identifies a disk by keyword and number, or by an adjective.
pub const fn is_disk_reference(token: &Token) -> bool {
    token.is_disk_number || matches!(token.kind, TokenKind::Word(Keyword::Size(_)))
}

/// Three names with the same implicit link are labels or a call's arguments, not two moves. Of
/// numbers, the last two are the pegs, as in `3,0,2` and `Move 3 -> 0 to 2`.
fn remove_chains(pairs: &mut Vec<PegPair>, tokens: &[Token]) {
    let mut is_chained = vec![false; pairs.len()];
    for (index, pair) in pairs.iter().enumerate() {
        let mut later = pairs
            .iter()
            .enumerate()
            .skip(index + 1)
            .take(2 * MAX_LINK_TOKENS);
        let next = later.find(|(_, next)| next.first == pair.second && next.syntax == pair.syntax);
        let is_step_before_move = |next: &PegPair| {
            pair.syntax.family == NameFamily::Number
                && tokens[pair.first..pair.second].iter().any(Token::is_arrow)
                && !tokens[next.first..next.second].iter().any(Token::is_arrow)
        };
        if let Some((next_index, next)) = next
            && (!pair.syntax.separator.is_explicit() || is_step_before_move(next))
        {
            is_chained[index] = true;
            is_chained[next_index] |= pair.syntax.family != NameFamily::Number;
        }
    }
    let mut is_chained = is_chained.into_iter();
    pairs.retain(|_| is_chained.next() == Some(false));
}
