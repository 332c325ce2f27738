//! Parse errors.

use core::{error::Error, fmt};

use crate::{Algorithm, Numbering, PuzzleError, Rule};

/// The error of every `FromStr` in this crate. Disk numbers are as written in the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParseError {
    /// The text is not lists of numbers in brackets.
    Syntax {
        /// The one-based index of the unexpected character.
        column: usize,
        /// A description of the expected token.
        expected: &'static str,
    },
    /// The disk count or the peg count is out of range.
    Size(PuzzleError),
    /// This disk is listed twice.
    DuplicateDisk(usize),
    /// A disk number is not 1 to the disk count, so another number is missing.
    DiskOutOfRange {
        /// The number that is out of range.
        disk: usize,
        /// The lowest number that is not listed.
        missing: usize,
    },
    /// A disk is on a smaller disk.
    LargerOnSmaller {
        /// The upper disk.
        disk: usize,
        /// The disk below it.
        onto: usize,
    },
    /// The text is not a letter from `A` to `J`.
    NotAPeg,
    /// The text does not have the form `disk 1 from A to C`.
    NotAMove,
    /// The text is not the name of a [`Rule`].
    NotARule,
    /// The text is not the name of an [`Algorithm`].
    NotAnAlgorithm,
    /// The text is not the name of a [`Numbering`].
    NotANumbering,
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Syntax { column, expected } => {
                write!(
                    f,
                    "expected {expected} at character {column}, as in [[3,2],[],[1]]"
                )
            }
            Self::Size(error) => error.fmt(f),
            Self::DuplicateDisk(disk) => {
                write!(f, "disk {disk} is listed twice; list each disk once")
            }
            Self::DiskOutOfRange { disk, missing } => write!(
                f,
                "disk {disk} is listed but disk {missing} is not; number the disks from 1, with no gap"
            ),
            Self::LargerOnSmaller { disk, onto } => {
                write!(
                    f,
                    "disk {disk} is on the smaller disk {onto}; list each peg bottom first"
                )
            }
            Self::NotAPeg => f.write_str("expected a peg letter, from A to J"),
            Self::NotAMove => f.write_str("expected a move, as in `disk 1 from A to C`"),
            Self::NotARule => write_expected_names(f, &Rule::ALL.map(Rule::name)),
            Self::NotAnAlgorithm => write_expected_names(f, &Algorithm::ALL.map(Algorithm::name)),
            Self::NotANumbering => write_expected_names(f, &Numbering::ALL.map(Numbering::name)),
        }
    }
}

fn write_expected_names(f: &mut fmt::Formatter<'_>, names: &[&str]) -> fmt::Result {
    for (index, name) in names.iter().enumerate() {
        let prefix = if index == 0 { "expected one of" } else { "," };
        write!(f, "{prefix} {name}")?;
    }
    Ok(())
}

impl Error for ParseError {}

impl From<PuzzleError> for ParseError {
    fn from(error: PuzzleError) -> Self {
        Self::Size(error)
    }
}
