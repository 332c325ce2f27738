//! Finds an option under which an answer does better. Each is suggested only after a replay with it.

use hanoi_core::{Numbering, Peg};
use hanoi_render::Labels;

use crate::diagnose::outcome::Outcome;
use crate::model::error::{Ambiguity, ReadError};
use crate::model::settings::{Settings, Task};
use crate::pipeline::{EventRange, MoveSyntaxSource, ParsedText};
use crate::replay::result::FailureKind;

pub enum Hint {
    GoalPeg(Peg),
    StartPeg {
        source: Peg,
        /// The goal peg, unless it is both the current one and the default for `source`.
        target: Option<Peg>,
    },
    Numbering(Numbering),
    /// The answer solves this many disks.
    DiskCount(usize),
    /// The text has a run for each of these disk counts.
    Runs(Vec<usize>),
    PegCount(usize),
    IgnorePositions,
    Template(String),
    Labels(Labels),
}

/// An answer that does not pass.
#[derive(Clone, Copy)]
pub struct HintSearch<'a> {
    pub parsed: &'a ParsedText<'a>,
    pub range: EventRange,
    pub task: &'a Task,
    pub settings: &'a Settings,
    pub may_suggest_goal: bool,
}

impl HintSearch<'_> {
    /// `outcome` is `None` if the text has no answer.
    pub fn find_hint(self, outcome: Option<&Outcome<'_>>) -> Option<Hint> {
        let Some(outcome) = outcome else {
            return self.find_labels();
        };
        let result = &outcome.result;
        let option = match outcome
            .read_error
            .as_ref()
            .map(|read_error| &read_error.error)
        {
            Some(ReadError::Ambiguous(Ambiguity::UnknownNames)) => self.find_labels(),
            Some(ReadError::MalformedMove) => {
                self.find_labels().or_else(|| self.find_template(result))
            }
            Some(
                ReadError::MalformedPosition | ReadError::Ambiguous(Ambiguity::UncertainPosition),
            ) => {
                return self
                    .find_other_puzzle(result)
                    .or_else(|| self.find_ignore_positions_hint());
            }
            Some(_) => self.find_template(result),
            None => None,
        };
        self.find_other_puzzle(result).or(option)
    }

    /// The user's template, or else detection.
    pub fn get_syntax_source(&self) -> MoveSyntaxSource<'_> {
        MoveSyntaxSource::from_template(self.settings.template.as_ref())
    }

    /// The progress of the answer if `text` is parsed for `task`.
    pub fn parse_again(self, text: &str, task: &Task, source: MoveSyntaxSource<'_>) -> Progress {
        let parsed = ParsedText::parse(text, 0..text.len(), &task.terms, source);
        let outcome = parsed.evaluate(parsed.all_events(), task, self.settings.position_policy);
        outcome.as_ref().map_or(Progress::NONE, measure_progress)
    }
}

/// The result of a trial replay, from the worst to the best.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Progress {
    LegalMoves(u64),
    Passes,
}

impl Progress {
    pub const NONE: Self = Self::LegalMoves(0);
}

/// An unreadable answer, or one with a wrong position, makes no progress.
pub fn measure_progress(outcome: &Outcome<'_>) -> Progress {
    let failure_kind = outcome.result.failure.as_ref().map(|failure| &failure.kind);
    if outcome.passes() {
        Progress::Passes
    } else if outcome.read_error.is_some()
        || matches!(failure_kind, Some(FailureKind::WrongPosition { .. }))
    {
        Progress::NONE
    } else {
        Progress::LegalMoves(outcome.result.move_count)
    }
}
