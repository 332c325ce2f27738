//! Tokens, and the patterns that they form.

use std::hash::{Hash, Hasher};
use std::ops::Range;

use rustc_hash::FxHasher;

use super::keyword::Keyword;
use super::peg_name::PegName;

/// Longer numbers all have the value [`LARGE_NUMBER`], so the line cache can mask their digits.
pub const MAX_EXACT_DIGITS: usize = 3;

/// The value of every number with more than [`MAX_EXACT_DIGITS`] digits.
pub const LARGE_NUMBER: u16 = u16::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    Word(Keyword),
    Number(u16),
    /// Any arrow that points right. It means `to`.
    RightArrow,
    LeftArrow,
    Punctuation(char),
}

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub kind: TokenKind,
    /// The peg that the token can name. It is unknown for most tokens.
    pub name: PegName,
    /// A hash of the text, ignoring the case of ASCII letters.
    pub text_hash: u32,
    /// Whether it is a number that follows a disk keyword.
    pub is_disk_number: bool,
    /// Whether it is inside a parenthesized remark of two tokens or more.
    pub is_in_remark: bool,
    /// The byte offsets in the line.
    pub start: usize,
    pub end: usize,
}

/// An element of a line's pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum PatternToken {
    /// A number, a peg name or a size adjective: anything that varies from move to move.
    Variable,
    /// A fixed word, by its hash.
    Word(u32),
}

/// The hash that all of `to`, `onto` and the right arrows share in a pattern.
const TO_HASH: u32 = 0;

impl Token {
    pub const fn span(&self) -> Range<usize> {
        self.start..self.end
    }

    pub fn is_name(&self) -> bool {
        self.name.is_known()
    }

    pub fn is_keyword(&self, keyword: Keyword) -> bool {
        self.kind == TokenKind::Word(keyword)
    }

    pub fn is_punctuation(&self) -> bool {
        matches!(self.kind, TokenKind::Punctuation(_)) && !self.is_name()
    }

    /// Whether it is one of the punctuation `characters`.
    pub fn is_any_of(&self, characters: &[char]) -> bool {
        matches!(self.kind, TokenKind::Punctuation(character) if characters.contains(&character))
    }

    pub const fn is_arrow(&self) -> bool {
        matches!(self.kind, TokenKind::RightArrow | TokenKind::LeftArrow)
    }

    /// Whether it is `to` or a right arrow.
    pub fn means_to(&self) -> bool {
        self.kind == TokenKind::RightArrow || self.is_keyword(Keyword::To)
    }

    /// Whether it is an article or a noun for a peg, which no pattern includes.
    pub fn is_filler(&self) -> bool {
        matches!(
            self.kind,
            TokenKind::Word(Keyword::Article | Keyword::PegNoun)
        ) && !self.is_name()
    }

    /// Whether it ends a prompt, as in `Number of disks:` or `n =`.
    pub fn is_prompt_mark(&self) -> bool {
        self.is_any_of(&[':', '：', '?', '？', '=', '>'])
    }

    pub const fn number(&self) -> Option<u16> {
        match self.kind {
            TokenKind::Number(value) => Some(value),
            _ => None,
        }
    }

    /// Its element in a pattern. Punctuation and fillers have none.
    pub fn to_pattern_token(self) -> Option<PatternToken> {
        match self.kind {
            _ if self.is_name() => Some(PatternToken::Variable),
            TokenKind::Number(_) | TokenKind::Word(Keyword::Size(_)) => {
                Some(PatternToken::Variable)
            }
            _ if self.means_to() => Some(PatternToken::Word(TO_HASH)),
            _ if self.is_filler() || self.is_punctuation() => None,
            _ => Some(PatternToken::Word(self.text_hash)),
        }
    }
}

/// The pattern of `tokens`.
pub fn iterate_pattern(tokens: &[Token]) -> impl DoubleEndedIterator<Item = PatternToken> + Clone {
    tokens.iter().filter_map(|token| token.to_pattern_token())
}

/// The tokens that are neither punctuation nor fillers.
pub fn iterate_words(tokens: &[Token]) -> impl DoubleEndedIterator<Item = &Token> + Clone {
    tokens
        .iter()
        .filter(|token| !token.is_punctuation() && !token.is_filler())
}

/// A hash that stands for `items` in comparisons. It is the same in every run.
pub fn hash_items(items: impl IntoIterator<Item = impl Hash>) -> u64 {
    let mut hasher = FxHasher::with_seed(1);
    for item in items {
        item.hash(&mut hasher);
    }
    hasher.finish()
}

/// A run of ASCII digits.
#[derive(Clone, Copy, Debug)]
pub struct DigitRun {
    pub value: u16,
    pub byte_count: usize,
}

/// The digits at the start of `text`.
#[inline]
pub fn parse_digits(text: &[u8]) -> Option<DigitRun> {
    let mut value = 0_u16;
    let mut byte_count = 0;
    while let Some(digit @ b'0'..=b'9') = text.get(byte_count) {
        value = value.wrapping_mul(10).wrapping_add((digit - b'0').into());
        byte_count += 1;
    }
    if byte_count > MAX_EXACT_DIGITS {
        value = LARGE_NUMBER;
    }
    (byte_count > 0).then_some(DigitRun { value, byte_count })
}
