//! A solution, with random access to its moves and positions.

use core::{fmt, iter};

use crate::call_chain::CallChain;
use crate::call_traversal::CallTraversal;
use crate::peg_assignment::PegAssignment;
use crate::solution_plan::SolutionPlan;
use crate::{Call, MAX_PEGS, Move, Moves, Peg, Position, PuzzleError, Rule};

/// A shortest sequence of moves from one position to another. For a full tower on five or more
/// pegs it is the Frame–Stewart solution, which is the shortest known.
///
/// On three pegs, and between full towers, it stores no moves, and construction and each lookup
/// cost O(N). Other puzzles require the `alloc` feature, and store the result of a search.
///
/// ```
/// # use hanoi_core::{Peg, Position, Solution};
/// let solution = Solution::new(&Position::tower(2, Peg::A)?, &Position::tower(2, Peg::C)?)?;
/// assert_eq!(solution.length(), 3);
/// for next_move in &solution {
///     println!("{next_move}");
/// }
/// # Ok::<(), hanoi_core::PuzzleError>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Solution {
    pub(crate) plan: SolutionPlan,
}

impl Solution {
    /// Solves the puzzle under the classic rule.
    ///
    /// # Errors
    ///
    /// If the positions differ in their disk count or peg count. On four or more pegs, unless the
    /// positions are equal or both full towers: [`PuzzleError::NotTowers`] without the `alloc`
    /// feature, and [`PuzzleError::SearchTooLarge`] or [`PuzzleError::OutOfMemory`] with it.
    pub fn new(start: &Position, goal: &Position) -> Result<Self, PuzzleError> {
        Self::under(Rule::Classic, start, goal)
    }

    /// Like [`new`](Self::new), with the move restrictions of `rule`.
    ///
    /// # Errors
    ///
    /// As for [`new`](Self::new), and if `rule` does not support the peg count or the disk count.
    pub fn under(rule: Rule, start: &Position, goal: &Position) -> Result<Self, PuzzleError> {
        let plan = SolutionPlan::new(rule, &start.to_peg_assignment(), &goal.to_peg_assignment())?;
        Ok(Self { plan })
    }

    /// Like [`under`](Self::under), but returns [`PuzzleError::NotTowers`] instead of searching.
    pub(crate) fn without_search(
        rule: Rule,
        start: &PegAssignment,
        goal: &PegAssignment,
    ) -> Result<Self, PuzzleError> {
        let plan = SolutionPlan::Computed(CallChain::new(rule, start, goal)?);
        Ok(Self { plan })
    }

    /// The number of moves, which is the distance from the start to the goal.
    pub const fn length(&self) -> u128 {
        self.plan.length()
    }

    /// The rule that its moves satisfy.
    pub const fn rule(&self) -> Rule {
        self.plan.rule()
    }

    /// The position before the first move.
    pub fn start(&self) -> Position {
        self.plan.start().to_position()
    }

    /// The position after the last move.
    pub fn goal(&self) -> Position {
        self.plan.goal().to_position()
    }

    /// Iterates lazily over the moves.
    pub fn moves(&self) -> Moves {
        Moves::new(self, 0, self.length())
    }

    /// Iterates lazily over the start and the position after each move.
    ///
    /// ```
    /// # use hanoi_core::{Peg, Position, Solution};
    /// let solution = Solution::new(&Position::tower(1, Peg::A)?, &Position::tower(1, Peg::C)?)?;
    /// let positions: Vec<_> = solution.positions().map(|position| position.to_string()).collect();
    /// assert_eq!(positions, ["[[1],[],[]]", "[[],[],[1]]"]);
    /// # Ok::<(), hanoi_core::PuzzleError>(())
    /// ```
    pub fn positions(&self) -> impl Iterator<Item = Position> + use<> {
        let mut moves = self.moves();
        iter::successors(Some(self.start()), move |previous| {
            let mut position = previous.clone();
            position.apply_legal_move(moves.next()?);
            Some(position)
        })
    }

    /// The move at the zero-based `index`, which follows `index` other moves.
    ///
    /// ```
    /// # use hanoi_core::{Peg, Position, Solution};
    /// let solution = Solution::new(&Position::tower(3, Peg::A)?, &Position::tower(3, Peg::C)?)?;
    /// assert_eq!(solution.move_after(3), "disk 3 from A to C".parse().ok());
    /// assert_eq!(solution.move_after(7), None);
    /// # Ok::<(), hanoi_core::PuzzleError>(())
    /// ```
    pub fn move_after(&self, index: u128) -> Option<Move> {
        self.calls_after(index).last().map(Call::largest_disk_move)
    }

    /// The call stack of the move at the zero-based `index`, outermost call first. The last call
    /// is that move alone.
    pub fn calls_after(&self, index: u128) -> impl Iterator<Item = Call> {
        let mut traversal = CallTraversal::new(index, 1);
        iter::from_fn(move || traversal.next(&self.plan, |_| false, drop)).map(|node| node.call)
    }

    /// The position after `move_count` moves, or the goal if `move_count` exceeds the length.
    ///
    /// ```
    /// # use hanoi_core::{Peg, Position, Solution};
    /// let solution = Solution::new(&Position::tower(3, Peg::A)?, &Position::tower(3, Peg::C)?)?;
    /// assert_eq!(solution.position_after(4).to_string(), "[[],[2,1],[3]]");
    /// # Ok::<(), hanoi_core::PuzzleError>(())
    /// ```
    pub fn position_after(&self, move_count: u128) -> Position {
        let mut assignment = self.plan.start().clone();
        // One disk bitmask per peg, so that applying a skipped call costs O(1).
        let mut disk_masks = [0_u128; MAX_PEGS];
        for (disk_index, peg) in assignment.iter().enumerate() {
            disk_masks[peg.index()] |= 1 << disk_index;
        }
        let mut apply_call = |call: Call| {
            let Move { from, to, .. } = call.largest_disk_move();
            disk_masks[from.index()] &= !call.disk_mask();
            disk_masks[to.index()] |= call.disk_mask();
        };
        let mut traversal = CallTraversal::new(move_count, 1);
        while traversal
            .next(&self.plan, |_| false, &mut apply_call)
            .is_some()
        {}
        for (disk_index, peg) in assignment.iter_mut().enumerate() {
            let peg_index = disk_masks
                .iter()
                .position(|mask| mask >> disk_index & 1 == 1);
            *peg = peg_index.and_then(Peg::new).unwrap_or(*peg);
        }
        assignment.to_position()
    }
}

#[expect(clippy::into_iter_without_iter, reason = "`moves` is that method")]
impl IntoIterator for &Solution {
    type Item = Move;
    type IntoIter = Moves;

    fn into_iter(self) -> Moves {
        self.moves()
    }
}

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "Solution({} to {}, {} rule, length {})",
            self.start(),
            self.goal(),
            self.rule(),
            self.length()
        )
    }
}
