//! A range of a solution's moves.

use core::{iter, ops::ControlFlow};

use crate::{
    Algorithm, Call, CallNode, Move, Moves, Position, PuzzleError, Solution,
    call_traversal::CallTraversal,
};

/// Consecutive moves of a [`Solution`], reached without generating the moves before them.
///
/// ```
/// # use hanoi_core::{Peg, Position, Solution};
/// let solution = Solution::new(&Position::tower(3, Peg::A)?, &Position::tower(3, Peg::C)?)?;
/// let window = solution.window(4, 10)?;
/// assert_eq!(window.start().to_string(), "[[],[2,1],[3]]");
/// assert_eq!(window.moves().count(), 3);
/// # Ok::<(), hanoi_core::PuzzleError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Window<'a> {
    solution: &'a Solution,
    skipped_move_count: u128,
    length: u128,
}

impl Solution {
    /// Returns at most `limit` moves, after skipping the first `skip`.
    ///
    /// # Errors
    ///
    /// If the solution has fewer than `skip` moves.
    pub fn window(&self, skip: u128, limit: u128) -> Result<Window<'_>, PuzzleError> {
        let remaining_moves = self
            .length()
            .checked_sub(skip)
            .ok_or(PuzzleError::MoveIndexOutOfRange(self.length()))?;
        Ok(Window {
            solution: self,
            skipped_move_count: skip,
            length: remaining_moves.min(limit),
        })
    }
}

impl<'a> From<&'a Solution> for Window<'a> {
    fn from(solution: &'a Solution) -> Self {
        Self {
            solution,
            skipped_move_count: 0,
            length: solution.length(),
        }
    }
}

impl<'a> Window<'a> {
    /// The whole solution.
    pub const fn solution(self) -> &'a Solution {
        self.solution
    }

    /// The number of moves before the window.
    pub const fn skipped_move_count(self) -> u128 {
        self.skipped_move_count
    }

    /// The number of moves in the window.
    pub const fn length(self) -> u128 {
        self.length
    }

    /// The position before its first move.
    pub fn start(self) -> Position {
        self.solution.position_after(self.skipped_move_count)
    }

    /// Iterates lazily over its moves.
    pub fn moves(self) -> Moves {
        Moves::new(self.solution, self.skipped_move_count, self.length)
    }

    /// Passes each move to `visit`, until `visit` breaks. See [`Call::run`].
    pub fn run<B>(
        self,
        algorithm: Algorithm,
        mut visit: impl FnMut(Move) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let mut leaves = self.calls(u128::MAX).filter(|node| node.is_leaf);
        leaves.try_for_each(|node| node.call.run(algorithm, &mut visit))
    }

    /// Traverses the calls that generate its moves in preorder, starting with those active at its
    /// first move. A call within the window that has at most `max_leaf_length` moves is a leaf.
    pub fn calls(self, max_leaf_length: u128) -> impl Iterator<Item = CallNode> {
        self.traverse_calls(move |call| call.length() <= max_leaf_length)
    }

    /// Like [`calls`](Self::calls), but the leaves are the outermost
    /// [`Transfer`](crate::Transfer)s within the window, of any length.
    pub fn transfers(self) -> impl Iterator<Item = CallNode> {
        self.traverse_calls(|call| call.transfer().is_some())
    }

    fn traverse_calls(self, can_be_leaf: impl Fn(Call) -> bool) -> impl Iterator<Item = CallNode> {
        let mut traversal = CallTraversal::new(self.skipped_move_count, self.length);
        iter::from_fn(move || traversal.next(&self.solution.plan, &can_be_leaf, drop))
    }
}
