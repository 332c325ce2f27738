//! The result of grading, as plain data. Lines and moves are numbered from 1.

use std::fmt;

use hanoi_core::{Illegal, Position, Slip, Verdict};

use crate::Style;
use crate::words::Minimality;

/// The grade of one answer to one puzzle. It displays as `check`'s report, and serializes as its JSON.
#[derive(Clone, Debug, Default)]
pub struct Grade {
    /// The puzzle's disk count, if there is a puzzle.
    pub disks: Option<usize>,
    /// The verdict.
    pub verdict: Verdict,
    /// The number of legal moves that were replayed.
    pub moves: u64,
    /// The minimum number of moves from the start to the goal, if it is known.
    pub shortest: Option<u128>,
    /// Whether `shortest` is proved, or only the best known value.
    pub minimality: Minimality,
    /// The minimum number of moves from `position` to the goal, if it is known.
    pub remaining: Option<u128>,
    /// The number of the first legal move that is on no shortest path.
    pub detour: Option<u64>,
    /// The position after the legal moves, unless the answer is unreadable.
    pub position: Option<Position>,
    /// How the answer was parsed, if any of it was.
    pub reading: Option<Reading>,
    /// Why the answer is illegal or unreadable, or lacks required positions.
    pub problem: Option<Problem>,
    /// The first deviation from a shortest solution, on three pegs.
    pub departure: Option<Departure>,
    /// The bug pattern: the wrong line of a textbook program that generates exactly these moves.
    pub slip: Option<Slip>,
    /// A suggested option, under which the answer was verified to do better.
    pub hint: Option<String>,
    /// The number of illegal moves and wrong positions that were found.
    pub mistakes: u64,
    /// The answer's peg names and disk numbering, and whether to display in colour.
    pub style: Style,
    /// The lines of the departure, or else of the problem, under their line numbers.
    pub quote: Option<String>,
    /// The position that the report draws.
    pub diagram: Option<Diagram>,
}

/// How an answer was parsed.
#[derive(Clone, Debug, Default)]
pub struct Reading {
    /// `lines`, `list`, `table`, `objects` or `positions`.
    pub notation: &'static str,
    /// The line pattern of the moves, as a template.
    pub wording: Option<String>,
    /// The line number of the first move.
    pub first: Option<u64>,
    /// The line number of the last move.
    pub last: Option<u64>,
    /// The number of positions that were verified.
    pub positions: u64,
    /// The first few lines between those whose moves were excluded.
    pub skipped: Vec<u64>,
}

/// The first error in an answer.
#[derive(Clone, Debug, Default)]
pub struct Problem {
    /// The number of the move that breaks a rule.
    pub step: Option<u64>,
    /// The number of the line that is the cause, if one is.
    pub line: Option<u64>,
    /// The kind of error. It is `None` only for missing positions.
    pub kind: Option<ProblemKind>,
    /// The description.
    pub message: String,
}

/// The first move that is illegal or on no shortest path, in the answer's own names.
#[derive(Clone, Debug)]
pub struct Departure {
    /// The number of the move.
    pub step: u64,
    /// Its line number, unless the answer ends before it.
    pub line: Option<u64>,
    /// The actual move, as `disk 1 from A to C`, unless the answer ends before it.
    pub played: Option<String>,
    /// The expected move, unless the puzzle was already solved.
    pub due: Option<String>,
}

/// A position that a report draws.
#[derive(Clone, Debug)]
pub struct Diagram {
    /// The position.
    pub position: Position,
    /// How it relates to the answer.
    pub subject: DiagramSubject,
    /// Whether it is compared with a position in numbers, and so is drawn as columns.
    pub prefers_numbers: bool,
}

/// Which position a [`Diagram`] shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DiagramSubject {
    /// The position before the quoted move or position.
    BeforeQuote,
    /// The position that was expected instead of the quoted one.
    Expected,
    /// The position after the last move.
    Final,
}

/// Why an answer is illegal or unreadable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProblemKind {
    /// A move breaks this rule.
    Move(Illegal),
    /// A position differs from the expected one.
    WrongPosition,
    /// The answer is unreadable for this reason.
    Unreadable(UnreadableKind),
}

/// Why an answer is unreadable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum UnreadableKind {
    /// The input contains no move and no sequence of positions.
    NoAnswer,
    /// A record begins like a move or a position and does not parse.
    Malformed,
    /// Another parse of the input gives a different verdict.
    Ambiguous,
    /// The input exceeds the size limit or the available memory.
    TooLarge,
    /// A batch row does not describe a puzzle and an answer.
    InvalidRow,
    /// Reading the input failed.
    Io,
}

/// As in JSON, such as `larger-on-smaller`.
impl fmt::Display for ProblemKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Move(Illegal::NoSuchPeg) => "no-such-peg",
            Self::Move(Illegal::SamePeg(_)) => "same-peg",
            Self::Move(Illegal::EmptyPeg(_)) => "empty-peg",
            Self::Move(Illegal::WrongDisk { .. }) => "wrong-disk",
            Self::Move(Illegal::LargerOnSmaller { .. }) => "larger-on-smaller",
            Self::Move(_) => "forbidden-move",
            Self::WrongPosition => "wrong-position",
            Self::Unreadable(UnreadableKind::NoAnswer) => "no-answer",
            Self::Unreadable(UnreadableKind::Malformed) => "malformed",
            Self::Unreadable(UnreadableKind::Ambiguous) => "ambiguous",
            Self::Unreadable(UnreadableKind::TooLarge) => "too-large",
            Self::Unreadable(UnreadableKind::InvalidRow) => "invalid-row",
            Self::Unreadable(UnreadableKind::Io) => "io",
        })
    }
}

impl Grade {
    /// An unreadable grade with the given `kind` and `message`.
    pub fn unreadable(kind: UnreadableKind, message: &str) -> Self {
        let problem = Problem {
            kind: Some(ProblemKind::Unreadable(kind)),
            message: message.into(),
            ..Problem::default()
        };
        Self {
            verdict: Verdict::Unreadable,
            problem: Some(problem),
            ..Self::default()
        }
    }
}
