//! The three-peg subproblem that both algorithms solve.

use core::{fmt, ops::ControlFlow};

use crate::{Disk, MIN_PEGS, Move, Peg, Position, PuzzleError};
use crate::{disk, iterative::Iterative, recursive};

/// A move of n disks of consecutive sizes between two pegs, using a third, in 2ⁿ − 1 moves.
///
/// Every solution is a sequence of transfers.
///
/// ```
/// # use hanoi_core::{Peg, Position, Solution};
/// let solution = Solution::new(&Position::tower(3, Peg::A)?, &Position::tower(3, Peg::C)?)?;
/// let transfer = solution.calls_after(0).find_map(|call| call.transfer()).ok_or("no moves")?;
/// assert!(transfer.generate_moves_iteratively().eq(&solution));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Transfer {
    /// The number of disks that are smaller than those that move. They are on other pegs.
    pub(crate) size_offset: u8,
    pub(crate) disk_count: u8,
    pub(crate) from: Peg,
    pub(crate) to: Peg,
    pub(crate) via: Peg,
}

impl Transfer {
    /// Creates the classic puzzle. If `from` equals `to`, no disk moves.
    pub(crate) fn new(disk_count: usize, from: Peg, to: Peg) -> Result<Self, PuzzleError> {
        Position::validate_pegs(MIN_PEGS, &[from, to])?;
        let disk_count = disk::validate_disk_count(disk_count)? * u8::from(from != to);
        Ok(Self {
            size_offset: 0,
            disk_count,
            from,
            to,
            via: from.find_spare(to),
        })
    }

    /// The number of disks that move.
    pub const fn disk_count(self) -> usize {
        self.disk_count as usize
    }

    /// Generates its moves with the loop of the [`iterative`](crate::iterative) algorithm.
    pub fn generate_moves_iteratively(self) -> impl Iterator<Item = Move> {
        // The algorithm has three stacks, so it runs on `A`, `B` and `C`, which are then relabeled.
        let pegs = [self.from, self.via, self.to];
        Iterative::new(Self {
            from: Peg::A,
            via: Peg::B,
            to: Peg::C,
            ..self
        })
        .map(move |relative_move| {
            self.apply_size_offset(Move {
                from: pegs[relative_move.from.index()],
                to: pegs[relative_move.to.index()],
                ..relative_move
            })
        })
    }

    /// Both algorithms number a transfer's disks from 1. This converts to the puzzle's sizes.
    const fn apply_size_offset(self, relative_move: Move) -> Move {
        Move {
            disk: Disk(self.size_offset + relative_move.disk.0),
            ..relative_move
        }
    }
}

/// Returns 2ⁿ − 1, without overflow at n = 128.
pub(crate) const fn count_moves(disk_count: usize) -> u128 {
    if disk_count == 0 {
        0
    } else {
        u128::MAX >> (128 - disk_count)
    }
}

/// The algorithm that runs a [`Transfer`]. Both generate the same moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Algorithm {
    /// See [`recursive`].
    #[default]
    Recursive,
    /// See [`iterative`](crate::iterative).
    Iterative,
}

impl Algorithm {
    /// Every variant, with the default first.
    pub const ALL: [Self; 2] = [Self::Recursive, Self::Iterative];

    /// The name that `Display` writes and `FromStr` parses.
    ///
    /// ```
    /// # use hanoi_core::Algorithm;
    /// assert_eq!(Algorithm::ALL.map(Algorithm::name), ["recursive", "iterative"]);
    /// assert_eq!("iterative".parse(), Ok(Algorithm::Iterative));
    /// ```
    pub const fn name(self) -> &'static str {
        match self {
            Self::Recursive => "recursive",
            Self::Iterative => "iterative",
        }
    }

    /// Passes each move of `transfer` to `visit`, until `visit` breaks.
    pub fn run<B>(
        self,
        transfer: Transfer,
        mut visit: impl FnMut(Move) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let Transfer {
            disk_count,
            from,
            to,
            via,
            ..
        } = transfer;
        match self {
            Self::Recursive => {
                recursive::move_tower(disk_count, from, to, via, &mut |relative_move| {
                    visit(transfer.apply_size_offset(relative_move))
                })
            }
            Self::Iterative => transfer.generate_moves_iteratively().try_for_each(visit),
        }
    }
}

impl fmt::Display for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
