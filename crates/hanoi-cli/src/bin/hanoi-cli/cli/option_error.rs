//! Errors in the parameters that define a puzzle.

use std::error::Error;
use std::fmt::{self, Display};

use hanoi_core::{MAX_DISKS, MAX_PEGS, MIN_PEGS, ParseError, PuzzleError, Rule};
use hanoi_render::Labels;
use hanoi_render::words::truncate_text;

/// Longer values are truncated in a message.
const MAX_QUOTED_CHARS: usize = 40;

/// A parameter of the puzzle. `Display` gives its name on the command line, such as `--from`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parameter {
    Start,
    From,
    To,
    Pegs,
    Labels,
    Rule,
}

impl Parameter {
    /// The parameter's key in a batch row, such as `from`.
    pub const fn key(self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::From => "from",
            Self::To => "to",
            Self::Pegs => "pegs",
            Self::Labels => "labels",
            Self::Rule => "rule",
        }
    }
}

impl Display for Parameter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Start => f.write_str("START"),
            option => write!(f, "--{}", option.key()),
        }
    }
}

/// A peg count, and the parameter that implies it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ImpliedPegCount {
    pub parameter: Parameter,
    pub peg_count: usize,
}

/// Why the parameters define no puzzle. `Display` uses their names on the command line.
#[derive(Debug, PartialEq, Eq)]
pub enum OptionError {
    /// `START` is neither an integer nor a position.
    InvalidStart {
        value: String,
    },
    /// `START` is an integer that is negative or above `MAX_DISKS`.
    DiskCountOutOfRange {
        value: String,
    },
    InvalidPosition {
        parameter: Parameter,
        value: String,
        cause: ParseError,
    },
    UnknownPeg {
        parameter: Parameter,
        value: String,
        labels: Labels,
    },
    /// `--from` is given although `START` is a position.
    FromWithPosition {
        value: String,
    },
    PegCountOutOfRange {
        peg_count: usize,
    },
    PegCountConflict(ImpliedPegCount, ImpliedPegCount),
    DiskCountConflict {
        start_disk_count: usize,
        goal_disk_count: usize,
    },
    /// The rule does not support the puzzle's peg count or disk count.
    UnsupportedRule {
        rule: Rule,
        cause: PuzzleError,
    },
    /// A failure of the core library that the variants above do not cover.
    InvalidPuzzle(PuzzleError),
}

impl OptionError {
    /// The message, with each parameter called what `get_name` returns for it.
    pub fn display_with<N: Display>(&self, get_name: impl Fn(Parameter) -> N) -> impl Display {
        fmt::from_fn(move |f| self.write_message(f, &get_name))
    }

    fn write_message<N: Display>(
        &self,
        f: &mut fmt::Formatter<'_>,
        get_name: impl Fn(Parameter) -> N,
    ) -> fmt::Result {
        let start = get_name(Parameter::Start);
        match self {
            Self::InvalidStart { value } => write!(
                f,
                "{}: expected a disk count, such as 3, or a position, such as [[3,2],[],[1]]",
                format_invalid_value(start, value)
            ),
            Self::DiskCountOutOfRange { value } => write!(
                f,
                "{}: the disk count must be from 0 to {MAX_DISKS}",
                format_invalid_value(start, value)
            ),
            Self::InvalidPosition {
                parameter,
                value,
                cause,
            } => write!(
                f,
                "{}: {cause}",
                format_invalid_value(get_name(*parameter), value)
            ),
            Self::UnknownPeg {
                parameter,
                value,
                labels,
            } => write!(
                f,
                "{}: the peg labels are {labels}",
                format_invalid_value(get_name(*parameter), value)
            ),
            Self::FromWithPosition { value } => write!(
                f,
                "{}: it cannot be used when {start} is a position",
                format_invalid_value(get_name(Parameter::From), value)
            ),
            Self::PegCountOutOfRange { peg_count } => write!(
                f,
                "{}: the peg count must be from {MIN_PEGS} to {MAX_PEGS}",
                format_invalid_value(get_name(Parameter::Pegs), peg_count)
            ),
            Self::PegCountConflict(first, second) => write!(
                f,
                "{} specifies {} pegs, but {} specifies {}",
                get_name(first.parameter),
                first.peg_count,
                get_name(second.parameter),
                second.peg_count
            ),
            Self::DiskCountConflict {
                start_disk_count,
                goal_disk_count,
            } => write!(
                f,
                "the disk count of {} must be {start_disk_count}, as at the start, but is {goal_disk_count}",
                get_name(Parameter::To)
            ),
            Self::UnsupportedRule { rule, cause } => write!(
                f,
                "{}: {cause}",
                format_invalid_value(get_name(Parameter::Rule), rule)
            ),
            Self::InvalidPuzzle(cause) => write!(f, "invalid {start}: {cause}"),
        }
    }
}

/// The start of a message about one parameter, in the wording of clap's errors.
pub fn format_invalid_value(name: impl Display, value: impl Display) -> String {
    let value = truncate_text(&value.to_string(), MAX_QUOTED_CHARS);
    format!("invalid value '{value}' for {name}")
}

impl Display for OptionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_message(f, |parameter| parameter)
    }
}

impl Error for OptionError {}

impl From<PuzzleError> for OptionError {
    fn from(cause: PuzzleError) -> Self {
        match cause {
            PuzzleError::UnsupportedSizeForRule(rule) => Self::UnsupportedRule { rule, cause },
            _ => Self::InvalidPuzzle(cause),
        }
    }
}
