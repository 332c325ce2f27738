//! Bug pattern detection: runs each mutated textbook program, and compares its moves with an
//! answer's.

mod iterative;
mod recursive;

use core::fmt;

use crate::{Attempt, MIN_PEGS, Move, Peg, Position};
use iterative::CycleBug;
use recursive::RecursionBug;

/// A bug pattern: one wrong line in a textbook program.
///
/// `Display` writes the wrong line and the correct one, with one sentence per line and no final
/// newline.
///
/// ```
/// use hanoi_core::{Peg::{A, B, C}, Position, Slip};
///
/// let moves = [(A, C), (A, B), (A, C)];
/// let slip = Slip::find(&Position::tower(3, A)?, &Position::tower(3, C)?, &moves);
/// assert_eq!(slip.map(Slip::kind), Some("second-call"));
/// # Ok::<(), hanoi_core::PuzzleError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slip(Bug);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Bug {
    Recursion(RecursionBug),
    Cycle(CycleBug),
}

/// The arguments of the top-level call `hanoi(n, from, to, via)`.
#[derive(Clone, Copy)]
struct Arguments {
    disk_count: usize,
    /// `from`, `to` and `via`.
    pegs: [Peg; 3],
}

impl Slip {
    /// [`find`](Self::find) examines no larger tower, because its time is exponential in the disk count.
    pub const MAX_DISK_COUNT: usize = 10;

    /// Finds the bug pattern that generates `moves`, legal or not, when a full tower is to move
    /// between two of three pegs. Any disk sizes in `moves` must match too.
    ///
    /// | [`kind`](Self::kind) | Disks | `moves` are |
    /// | --- | --- | --- |
    /// | `first-call`, `second-call`, `move`, `base-case` | 3 to 10 | the program's whole output; or its output until it pops an empty stack, if that leaves the shortest path and fits no other pattern |
    /// | `four-step-cycle` | 3 to 9, odd | five or more steps of the cycle |
    /// | `cycle-parity` | 2 to 10 | the other parity's cycle, until the tower is on the spare peg or on the goal peg |
    pub fn find<M: Into<Attempt> + Copy>(
        start: &Position,
        goal: &Position,
        moves: &[M],
    ) -> Option<Self> {
        let from = start.find_full_tower_peg()?;
        let to = goal.find_full_tower_peg()?;
        let is_classic_puzzle = start.peg_count() == MIN_PEGS && goal.peg_count() == MIN_PEGS;
        if !is_classic_puzzle || start.disk_count() > Self::MAX_DISK_COUNT || from == to {
            return None;
        }
        let arguments = Arguments {
            disk_count: start.disk_count(),
            pegs: [from, to, from.find_spare(to)],
        };
        let attempts = moves.iter().map(|&entry| entry.into());
        RecursionBug::find(arguments, &attempts)
            .map(Bug::Recursion)
            .or_else(|| CycleBug::find(start, arguments, &attempts).map(Bug::Cycle))
            .map(Self)
    }

    /// `first-call`, `second-call`, `move`, `base-case`, `four-step-cycle` or `cycle-parity`.
    pub const fn kind(self) -> &'static str {
        match self.0 {
            Bug::Recursion(bug) => bug.kind(),
            Bug::Cycle(bug) => bug.kind(),
        }
    }
}

impl fmt::Display for Slip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Bug::Recursion(bug) => bug.fmt(f),
            Bug::Cycle(bug) => bug.fmt(f),
        }
    }
}

/// A restartable sequence of an answer's moves.
trait Attempts: ExactSizeIterator<Item = Attempt> + Clone {}

impl<I: ExactSizeIterator<Item = Attempt> + Clone> Attempts for I {}

/// Whether `attempt` has the pegs of `expected`, and its disk if `attempt` names one.
fn matches_move(attempt: Attempt, expected: Move) -> bool {
    attempt.from == expected.from.index()
        && attempt.to == expected.to.index()
        && attempt.disk.is_none_or(|size| size == expected.disk.size())
}
