//! What a text is graded against.

use std::sync::OnceLock;

use hanoi_core::{Position, PuzzleError, find_distance};
use hanoi_render::{Puzzle, Template};

use super::terms::PuzzleTerms;

/// The options of a [`Grader`](crate::Grader) that apply to every puzzle.
#[derive(Clone, Debug, Default)]
pub struct Settings {
    pub template: Option<Template>,
    pub position_policy: PositionPolicy,
    pub goal_policy: GoalPolicy,
    /// Whether the replay skips an illegal move and continues.
    pub keeps_going: bool,
    pub gives_hints: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PositionPolicy {
    Ignored,
    #[default]
    Verified,
    Required,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum GoalPolicy {
    /// Only the puzzle's goal.
    #[default]
    Exact,
    /// A full tower on any peg but that of a starting tower.
    AnyPeg,
}

/// A puzzle, with the values that are derived from it.
#[derive(Clone, Debug)]
pub struct Task {
    pub puzzle: Puzzle,
    /// The positions that solve it.
    pub goals: Vec<Position>,
    pub terms: PuzzleTerms,
    /// On four or more pegs this takes a search, so it is computed at most once.
    shortest_length: OnceLock<Option<u128>>,
}

impl Task {
    pub fn new(puzzle: Puzzle, goal_policy: GoalPolicy) -> Self {
        let goals = match goal_policy {
            GoalPolicy::Exact => vec![puzzle.goal.clone()],
            GoalPolicy::AnyPeg => puzzle.start.generate_goal_towers().collect(),
        };
        Self {
            terms: PuzzleTerms::new(&puzzle, &goals),
            puzzle,
            goals,
            shortest_length: OnceLock::new(),
        }
    }

    /// Fails if the start, the goal and the rule do not fit together.
    pub fn validate(&self) -> Result<(), PuzzleError> {
        self.puzzle.referee().map(drop)
    }

    /// The distance from the start to the nearest goal, where that is known.
    pub fn find_shortest_length(&self) -> Option<u128> {
        *self
            .shortest_length
            .get_or_init(|| self.find_distance_to_goal(&self.puzzle.start))
    }

    pub fn find_distance_to_goal(&self, position: &Position) -> Option<u128> {
        find_distance(self.puzzle.rule, position, &self.goals).ok()
    }
}
