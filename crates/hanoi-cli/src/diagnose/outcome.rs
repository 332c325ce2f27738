//! The input and the output of the diagnosis.

use crate::model::error::{Ambiguity, ReadError};
use crate::model::terms::PuzzleTerms;
use crate::replay::result::ReplayResult;

/// What the diagnosis needs to know about the text, beyond its events.
#[derive(Clone, Copy)]
pub struct TextContext<'a> {
    pub text: &'a str,
    /// The terms of all puzzles that share the text.
    pub terms: &'a PuzzleTerms,
    /// Whether no keyword or arrow marks the lines as moves.
    pub has_implicit_moves: bool,
}

/// A replay, which decides the verdict unless a read error makes the answer unreadable.
pub struct Outcome<'a> {
    pub result: ReplayResult<'a>,
    pub read_error: Option<LocatedError>,
}

/// Why an answer is unreadable, and the event that is the cause.
pub struct LocatedError {
    pub error: ReadError,
    pub event_index: Option<usize>,
}

impl LocatedError {
    pub const fn ambiguous(ambiguity: Ambiguity, event_index: Option<usize>) -> Self {
        Self {
            error: ReadError::Ambiguous(ambiguity),
            event_index,
        }
    }
}

impl Outcome<'_> {
    pub fn passes(&self) -> bool {
        self.read_error.is_none() && self.result.passes()
    }
}
