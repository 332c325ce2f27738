//! The iterator over the moves of a solution or a window.

use core::iter::FusedIterator;

use crate::call_traversal::CallTraversal;
use crate::solution_plan::SolutionPlan;
use crate::{Call, Disk, Move, Peg, Solution, Transfer, iterative};

/// The iterator that [`Solution::moves`] and [`Window::moves`](crate::Window::moves) return.
///
/// `nth` seeks without generating the skipped moves, and so do `skip` and `step_by`.
///
/// ```
/// # use hanoi_core::{Peg, Position, Solution};
/// let solution = Solution::new(&Position::tower(30, Peg::A)?, &Position::tower(30, Peg::C)?)?;
/// let mut moves = solution.moves();
/// assert_eq!(moves.nth((1 << 29) - 1), "disk 30 from A to C".parse().ok());
/// assert_eq!(moves.remaining(), (1 << 29) - 1);
/// # Ok::<(), hanoi_core::PuzzleError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Moves {
    counter: TransferCounter,
    plan: SolutionPlan,
    traversal: CallTraversal,
    /// The solution's move index at which iteration ends, exclusive.
    end_index: u128,
}

impl Moves {
    pub(crate) fn new(solution: &Solution, start_index: u128, move_count: u128) -> Self {
        Self {
            counter: TransferCounter::EXHAUSTED,
            plan: solution.plan.clone(),
            traversal: CallTraversal::new(start_index, move_count),
            end_index: start_index + move_count,
        }
    }

    /// The number of remaining moves, which may exceed the range of `size_hint`.
    pub fn remaining(&self) -> u128 {
        self.traversal.remaining_moves + u128::from(self.counter.last_step - self.counter.step)
    }

    #[cold]
    fn start_next_transfer(&mut self) -> Option<TransferCounter> {
        loop {
            let node = self
                .traversal
                .next(&self.plan, TransferCounter::supports_call, drop)?;
            if node.is_leaf {
                return node.call.transfer().map(TransferCounter::new);
            }
        }
    }

    /// Skips all but the last `move_count` moves.
    fn seek_from_end(&mut self, move_count: u128) {
        self.counter = TransferCounter::EXHAUSTED;
        self.traversal = CallTraversal::new(self.end_index - move_count, move_count);
    }
}

impl Iterator for Moves {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        if self.counter.step == self.counter.last_step {
            self.counter = self.start_next_transfer()?;
        }
        Some(self.counter.generate_move())
    }

    fn nth(&mut self, n: usize) -> Option<Move> {
        if n > 0 {
            self.seek_from_end(self.remaining().saturating_sub(n as u128));
        }
        self.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let exact_size = usize::try_from(self.remaining()).ok();
        (exact_size.unwrap_or(usize::MAX), exact_size)
    }

    fn last(mut self) -> Option<Move> {
        self.seek_from_end(self.remaining().min(1));
        self.next()
    }
}

impl FusedIterator for Moves {}

/// Generates a transfer's moves from a step counter. It cycles through the iterative algorithm's
/// peg pairs, but needs no towers: the step's lowest set bit is the disk, and odd and even disks
/// rotate in opposite directions.
#[derive(Clone, Copy, Debug)]
struct TransferCounter {
    step: u32,
    last_step: u32,
    size_offset: u8,
    /// The next pair, in the direction of the smallest disk, and then the third peg.
    pegs: [Peg; 3],
}

impl TransferCounter {
    const EXHAUSTED: Self = Self {
        step: 0,
        last_step: 0,
        size_offset: 0,
        pegs: [Peg::A; 3],
    };

    /// Whether `call` is a transfer whose length fits the counter.
    fn supports_call(call: Call) -> bool {
        call.disk_count() < u32::BITS as usize && call.transfer().is_some()
    }

    fn new(transfer: Transfer) -> Self {
        let [(first, second), (_, third), _] = iterative::get_peg_pairs(transfer);
        Self {
            step: 0,
            last_step: (1 << transfer.disk_count) - 1,
            size_offset: transfer.size_offset,
            pegs: [first, second, third],
        }
    }

    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "a bit index is at most 32")]
    fn generate_move(&mut self) -> Move {
        self.step += 1;
        let disk_index = self.step.trailing_zeros() as u8;
        let [a, b, c] = self.pegs;
        self.pegs = [c, a, b];
        let (from, to) = if disk_index & 1 == 0 { (a, b) } else { (b, a) };
        Move::new(Disk(self.size_offset + disk_index + 1), from, to)
    }
}
