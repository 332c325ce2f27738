//! Moves, and unvalidated attempts.

use core::fmt;

use crate::{Disk, Peg};

/// A move of one disk from one peg to another.
///
/// ```
/// # use hanoi_core::{Move, Peg};
/// let first_move: Move = "disk 1 from A to C".parse()?;
/// assert_eq!(first_move.to, Peg::C);
/// assert_eq!(first_move.reverse().to_string(), "disk 1 from C to A");
/// # Ok::<(), hanoi_core::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// The disk that moves.
    pub disk: Disk,
    /// The source peg.
    pub from: Peg,
    /// The destination peg.
    pub to: Peg,
}

impl Move {
    /// Creates a move. [`Position::play`](crate::Position::play) validates it.
    pub const fn new(disk: Disk, from: Peg, to: Peg) -> Self {
        Self { disk, from, to }
    }

    /// The move that undoes this one.
    #[must_use]
    pub const fn reverse(self) -> Self {
        Self::new(self.disk, self.to, self.from)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "disk {} from {} to {}", self.disk, self.from, self.to)
    }
}

/// An unvalidated move, whose fields may be out of range.
///
/// A [`Move`] or a `(from, to)` pair of [`Peg`]s converts into one.
///
/// ```
/// # use hanoi_core::{Attempt, Illegal, Peg, Position};
/// let attempt = Attempt { disk: None, from: 0, to: 7 };
/// assert_eq!(Position::tower(3, Peg::A)?.play(attempt), Err(Illegal::NoSuchPeg));
/// # Ok::<(), hanoi_core::PuzzleError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Attempt {
    /// The size of the disk, if the move names one.
    pub disk: Option<usize>,
    /// The zero-based index of the source peg.
    pub from: usize,
    /// The zero-based index of the destination peg.
    pub to: usize,
}

impl From<(Peg, Peg)> for Attempt {
    fn from((from, to): (Peg, Peg)) -> Self {
        Self {
            disk: None,
            from: from.index(),
            to: to.index(),
        }
    }
}

impl From<Move> for Attempt {
    fn from(Move { disk, from, to }: Move) -> Self {
        Self {
            disk: Some(disk.size()),
            ..(from, to).into()
        }
    }
}
