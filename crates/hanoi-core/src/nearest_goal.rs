//! Puzzles that accept any of several goals.

use core::slice;

use crate::call_chain::CallChain;
use crate::{Disk, Position, PuzzleError, Rule, Solution};

impl Solution {
    /// Solves the puzzle for the nearest of `goals`. Of equally near goals, selects the last.
    ///
    /// ```
    /// # use hanoi_core::{Position, Rule, Solution};
    /// let start: Position = "[[3,2],[1],[]]".parse()?;
    /// let goals: Vec<_> = start.generate_goal_towers().collect();
    /// let solution = Solution::to_nearest(Rule::Classic, &start, &goals)?;
    /// assert_eq!(solution.goal().to_string(), "[[3,2,1],[],[]]");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`find_distance`].
    pub fn to_nearest(
        rule: Rule,
        start: &Position,
        goals: &[Position],
    ) -> Result<Self, PuzzleError> {
        let mut nearest: Option<Self> = None;
        for goal in select_candidate_goals(rule, start, goals)? {
            let solution = Self::under(rule, start, goal)?;
            if nearest
                .as_ref()
                .is_none_or(|best| solution.length() <= best.length())
            {
                nearest = Some(solution);
            }
        }
        nearest.ok_or(PuzzleError::NoGoal)
    }
}

/// Returns the length of [`Solution::to_nearest`]. It runs at most one search, and recovers no
/// path.
///
/// ```
/// # use hanoi_core::{Peg, Position, Rule, find_distance};
/// let start = Position::tower(3, Peg::A)?;
/// let goals: Vec<_> = start.generate_goal_towers().collect();
/// assert_eq!(find_distance(Rule::Cyclic, &start, &goals), Ok(15));
/// # Ok::<(), hanoi_core::PuzzleError>(())
/// ```
///
/// # Errors
///
/// If `goals` is empty, and as for [`Solution::under`] with any goal that could be the nearest.
pub fn find_distance(
    rule: Rule,
    start: &Position,
    goals: &[Position],
) -> Result<u128, PuzzleError> {
    let goals = select_candidate_goals(rule, start, goals)?;
    let start = start.to_peg_assignment();
    let mut min_distance = None;
    #[cfg(feature = "alloc")]
    let mut search_goals = alloc::vec::Vec::new();
    for goal in goals.iter().map(Position::to_peg_assignment) {
        match CallChain::new(rule, &start, &goal) {
            #[cfg(feature = "alloc")]
            Err(PuzzleError::NotTowers) => crate::search::try_push(&mut search_goals, goal)?,
            chain => min_distance = min_distance.into_iter().chain([chain?.length]).min(),
        }
    }
    #[cfg(feature = "alloc")]
    if !search_goals.is_empty() {
        let distance = crate::search::find_distance(&start, &mut search_goals)? as u128;
        min_distance = min_distance.into_iter().chain([distance]).min();
    }
    min_distance.ok_or(PuzzleError::NoGoal)
}

/// Validates the size of each goal. Returns the nearest goal alone if it is known without solving,
/// because the other goals may exceed the search limit. Otherwise returns all of them.
fn select_candidate_goals<'a>(
    rule: Rule,
    start: &Position,
    goals: &'a [Position],
) -> Result<&'a [Position], PuzzleError> {
    let start_assignment = start.to_peg_assignment();
    for goal in goals {
        start_assignment.validate_same_size(&goal.to_peg_assignment())?;
    }
    let nearest = goals
        .iter()
        .find(|&goal| goal == start)
        .or_else(|| find_tower_on_largest_disk(rule, start, goals));
    Ok(nearest.map_or(goals, slice::from_ref))
}

/// Under the classic rule, the tower on the largest disk's peg is strictly the nearest tower. A
/// path to another tower moves that disk; deleting the move, and swapping its two pegs in all later
/// moves, gives a shorter path to a tower.
fn find_tower_on_largest_disk<'a>(
    rule: Rule,
    start: &Position,
    goals: &'a [Position],
) -> Option<&'a Position> {
    if rule != Rule::Classic
        || goals
            .iter()
            .any(|goal| goal.find_full_tower_peg().is_none())
    {
        return None;
    }
    let peg = start.peg_of(Disk::new(start.disk_count())?);
    goals.iter().find(|goal| goal.find_full_tower_peg() == peg)
}
