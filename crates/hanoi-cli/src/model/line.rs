//! A line of the text, tokenized on demand.

use std::cell::OnceCell;

use super::lexer::{TokenWindow, tokenize};
use super::terms::PuzzleTerms;
use super::token::Token;

/// A line without its line end, or the part of one that lies outside a list or a position.
pub struct Line<'a> {
    pub text: &'a str,
    pub terms: &'a PuzzleTerms,
    first_window: OnceCell<TokenWindow>,
}

impl<'a> Line<'a> {
    pub fn new(text: &'a str, terms: &'a PuzzleTerms) -> Self {
        Self {
            text: text.strip_suffix('\n').unwrap_or(text),
            terms,
            first_window: OnceCell::new(),
        }
    }

    pub fn first_window(&self) -> &TokenWindow {
        self.first_window
            .get_or_init(|| tokenize(self.text, 0, self.terms))
    }

    /// The first tokens. They are all of them unless the line is very long.
    pub fn tokens(&self) -> &[Token] {
        &self.first_window().tokens
    }

    /// Those of the first tokens that begin before the offset `end`.
    pub fn tokens_before(&self, end: usize) -> &[Token] {
        self.first_window().tokens_before(end)
    }

    /// All of the tokens, unless the line has more than one window.
    pub fn complete_tokens(&self) -> Option<&[Token]> {
        (self.first_window().end == self.text.len()).then(|| self.tokens())
    }

    pub fn is_blank(&self) -> bool {
        self.text.trim_start().is_empty()
    }

    pub fn is_bare_integer(&self) -> bool {
        let trimmed = self.text.trim();
        !trimmed.is_empty() && trimmed.bytes().all(|byte| byte.is_ascii_digit())
    }

    /// Whether it is a Markdown heading, is entirely bold, or ends in a colon.
    pub fn is_heading(&self) -> bool {
        let trimmed = self.text.trim();
        let is_bold = trimmed
            .strip_prefix("**")
            .and_then(|inner| inner.strip_suffix("**"));
        trimmed.starts_with('#') && trimmed.trim_start_matches('#').starts_with(' ')
            || is_bold.is_some_and(|inner| !inner.contains('*'))
            || trimmed.trim_end_matches(['*', '_']).ends_with([':', '：'])
    }
}
