//! Errors for invalid puzzles and illegal moves.

use core::{error::Error, fmt};

use crate::{Disk, MAX_DISKS, MAX_PEGS, MIN_PEGS, Peg, Rule, rule::MAX_RESTRICTED_DISKS};

/// Why a puzzle cannot be constructed or solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PuzzleError {
    /// This disk count is greater than [`MAX_DISKS`].
    TooManyDisks(usize),
    /// This peg count is outside [`MIN_PEGS`] to [`MAX_PEGS`].
    PegCount(usize),
    /// This peg is beyond the puzzle's last peg.
    NoSuchPeg(Peg),
    /// The disk counts of the start and the goal, which differ.
    DiskCountMismatch(usize, usize),
    /// The peg counts of the start and the goal, which differ.
    PegCountMismatch(usize, usize),
    /// The list of goals is empty.
    NoGoal,
    /// On four or more pegs, the start or the goal is not a full tower. Returned only without the
    /// `alloc` feature, which solves such puzzles by search.
    NotTowers,
    /// The search space has more than 2³⁰ positions.
    SearchTooLarge {
        /// The puzzle's peg count.
        peg_count: usize,
        /// The number of disks, excluding the largest disks that are already at their goal.
        disk_count: usize,
        /// The maximum `disk_count` for this `peg_count`.
        max_disk_count: usize,
    },
    /// The search could not allocate memory.
    OutOfMemory,
    /// A move index is beyond the end of the solution, which has this length.
    MoveIndexOutOfRange(u128),
    /// This rule does not support the peg count or the disk count.
    UnsupportedSizeForRule(Rule),
    /// The requested distance from a tower is greater than this maximum.
    DistanceOutOfRange(u128),
}

impl fmt::Display for PuzzleError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::TooManyDisks(disk_count) => write!(
                f,
                "the disk count must be 0 to {MAX_DISKS}, but is {disk_count}"
            ),
            Self::PegCount(peg_count) => write!(
                f,
                "the peg count must be {MIN_PEGS} to {MAX_PEGS}, but is {peg_count}"
            ),
            Self::NoSuchPeg(peg) => write!(f, "this puzzle has no peg {peg}"),
            Self::DiskCountMismatch(start, goal) => write!(
                f,
                "the start and the goal must have the same disk count, but have {start} and {goal}"
            ),
            Self::PegCountMismatch(start, goal) => write!(
                f,
                "the start and the goal must have the same peg count, but have {start} and {goal}"
            ),
            Self::NoGoal => f.write_str("the list of goals is empty"),
            Self::NotTowers => f.write_str(
                "on four or more pegs, a start or goal that is not a full tower requires \
                 hanoi-core's `alloc` feature",
            ),
            Self::SearchTooLarge {
                peg_count,
                disk_count,
                max_disk_count,
            } => write!(
                f,
                "the shortest-path search on {peg_count} pegs supports at most {max_disk_count} \
                 disks, but {disk_count} are not in their final position"
            ),
            Self::OutOfMemory => f.write_str("the shortest-path search ran out of memory"),
            Self::MoveIndexOutOfRange(length) => {
                write!(f, "the solution ends after move {length}")
            }
            Self::UnsupportedSizeForRule(rule) => write!(
                f,
                "the {rule} rule requires {MIN_PEGS} pegs and at most {MAX_RESTRICTED_DISKS} disks"
            ),
            Self::DistanceOutOfRange(max_distance) => {
                write!(f, "the maximum distance from the goal is {max_distance}")
            }
        }
    }
}

impl Error for PuzzleError {}

/// The error for an illegal move. If several variants apply, the first in this order is returned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Illegal {
    /// A peg index is out of range.
    NoSuchPeg,
    /// This peg is both the source and the destination.
    SamePeg(Peg),
    /// `rule` allows no direct move from `from` to `to`.
    Forbidden {
        /// The puzzle's rule.
        rule: Rule,
        /// The source peg.
        from: Peg,
        /// The destination peg.
        to: Peg,
    },
    /// This source peg is empty.
    EmptyPeg(Peg),
    /// The move names a disk that is not the top disk of its source peg.
    WrongDisk {
        /// The disk that the move names, or `None` if the puzzle has no disk of that size.
        disk: Option<Disk>,
        /// The source peg.
        peg: Peg,
        /// The top disk of `peg`.
        top: Disk,
    },
    /// The moved disk is not smaller than the top disk of the destination peg.
    LargerOnSmaller {
        /// The moved disk.
        disk: Disk,
        /// The top disk of the destination peg.
        onto: Disk,
    },
}

impl Illegal {
    /// Formats the `Display` message with custom peg labels and disk numbers.
    ///
    /// ```
    /// # use hanoi_core::{Disk, Illegal, Peg};
    /// let message = Illegal::EmptyPeg(Peg::B).explain(Peg::index, Disk::size);
    /// assert_eq!(message.to_string(), "peg 1 has no disk to move");
    /// ```
    pub fn explain<P: fmt::Display, D: fmt::Display>(
        self,
        get_label: impl Fn(Peg) -> P,
        get_number: impl Fn(Disk) -> D,
    ) -> impl fmt::Display {
        fmt::from_fn(move |f| match self {
            Self::NoSuchPeg => f.write_str("the move names a peg that this puzzle does not have"),
            Self::SamePeg(peg) => write!(f, "the move starts and ends on peg {}", get_label(peg)),
            Self::Forbidden { rule, from, to } => {
                let [via, from, to] = [from.find_spare(to), from, to].map(&get_label);
                write!(f, "under the {rule} rule, ")?;
                write!(f, "a move from {from} to {to} must pass through {via}")
            }
            Self::EmptyPeg(peg) => write!(f, "peg {} has no disk to move", get_label(peg)),
            Self::WrongDisk { disk, peg, top } => {
                match disk {
                    Some(disk) => write!(f, "the move names disk {}, but", get_number(disk))?,
                    None => f.write_str("the move names a disk that this puzzle does not have;")?,
                }
                let label = get_label(peg);
                write!(f, " the top disk of peg {label} is {}", get_number(top))
            }
            Self::LargerOnSmaller { disk, onto } => {
                let [disk, onto] = [disk, onto].map(&get_number);
                write!(f, "disk {disk} cannot go on the smaller disk {onto}")
            }
        })
    }
}

impl fmt::Display for Illegal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.explain(Peg::letter, Disk::size).fmt(f)
    }
}

impl Error for Illegal {}

/// Why [`Position::move_to`](crate::Position::move_to) finds no single move between two positions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MoveInferenceError {
    /// The positions are equal.
    EqualPositions,
    /// More than one disk changed pegs. These are the two smallest that did.
    MultipleDisksMoved(Disk, Disk),
    /// The positions differ in their disk count or peg count.
    SizeMismatch,
}

impl fmt::Display for MoveInferenceError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::EqualPositions => f.write_str("no disk moved"),
            Self::MultipleDisksMoved(first, second) => {
                write!(f, "disks {first} and {second} both moved")
            }
            Self::SizeMismatch => {
                f.write_str("the positions have different disk counts or peg counts")
            }
        }
    }
}

impl Error for MoveInferenceError {}
