//! The result of a replay.

use hanoi_core::{Attempt, Illegal, Position};

use super::interpretation::Interpretation;
use super::plan::ReplayPlan;
use super::towers::Towers;
use crate::model::event_list::Cursor;

/// Receives each move that is tried, with its event index, before it is played.
pub type MoveObserver<'a> = &'a mut dyn FnMut(usize, Attempt);

pub struct ReplayResult<'a> {
    pub plan: ReplayPlan<'a>,
    pub interpretation: Interpretation,
    /// Where the legal moves end.
    pub position: Box<Position>,
    pub move_count: u64,
    /// The positions that were verified.
    pub position_count: u64,
    /// The moves that have their position beside them.
    pub shown_move_count: u64,
    pub failure: Option<Failure>,
    /// The illegal moves and wrong positions.
    pub mistake_count: u64,
    /// The event indexes of the first and the last move that was tried.
    pub first_index: Option<usize>,
    pub last_index: Option<usize>,
    /// The number of moves after which the goal was first reached.
    pub first_goal_move_count: Option<u64>,
    pub restart: Option<Restart>,
}

/// A point after the goal at which another sequence may begin.
#[derive(Clone, Copy)]
pub struct Restart {
    pub cursor: Cursor,
    /// Whether more text stands there than between the moves.
    pub has_larger_gap: bool,
}

/// The first record that is wrong or does not parse.
pub struct Failure {
    pub event_index: usize,
    /// The legal moves before it, and the position after them.
    pub move_count: u64,
    pub position: Box<Position>,
    pub kind: FailureKind,
}

pub enum FailureKind {
    IllegalMove { attempt: Attempt, illegal: Illegal },
    WrongPosition { shown: Towers, is_certain: bool },
    MalformedMove,
    MalformedPosition,
}

/// Orders replays from the worst to the best. The fields are in order of importance.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct ReplayRank {
    passes: bool,
    move_count: u64,
    position_count: u64,
    has_known_pegs: bool,
    has_distinct_pegs: bool,
}

impl<'a> ReplayResult<'a> {
    pub fn new(plan: ReplayPlan<'a>, interpretation: Interpretation) -> Self {
        Self {
            plan,
            interpretation,
            position: Box::new(plan.task.puzzle.start.clone()),
            move_count: 0,
            position_count: 0,
            shown_move_count: 0,
            failure: None,
            mistake_count: 0,
            first_index: None,
            last_index: None,
            first_goal_move_count: None,
            restart: None,
        }
    }

    pub fn is_at_goal(&self) -> bool {
        self.plan.task.goals.contains(&self.position)
    }

    /// Whether the move that was just played to the peg `target` reached a goal.
    #[inline]
    pub fn has_reached_goal(&self, target: hanoi_core::Peg) -> bool {
        let height = self.position[target].len();
        self.plan
            .task
            .goals
            .iter()
            .any(|goal| goal[target].len() == height && *goal == *self.position)
    }

    pub fn passes(&self) -> bool {
        self.failure.is_none() && self.is_at_goal()
    }

    pub fn illegal_move(&self) -> Option<Illegal> {
        match self.failure.as_ref()?.kind {
            FailureKind::IllegalMove { illegal, .. } => Some(illegal),
            _ => None,
        }
    }

    pub fn rank(&self) -> ReplayRank {
        ReplayRank {
            passes: self.passes(),
            move_count: self.move_count,
            position_count: self.position_count,
            has_known_pegs: self.illegal_move() != Some(Illegal::NoSuchPeg),
            has_distinct_pegs: !matches!(self.illegal_move(), Some(Illegal::SamePeg(_))),
        }
    }

    /// Plays `attempt`, which the event at `index` states. Returns the peg that it lands on, if legal.
    #[inline]
    pub fn play(&mut self, attempt: Attempt, index: usize) -> Option<hanoi_core::Peg> {
        self.first_index.get_or_insert(index);
        self.last_index = Some(index);
        match self
            .position
            .play_under(self.plan.task.puzzle.rule, attempt)
        {
            Ok(played) => {
                self.move_count += 1;
                Some(played.to)
            }
            Err(illegal) => {
                self.fail(index, FailureKind::IllegalMove { attempt, illegal });
                None
            }
        }
    }

    /// Records a failure at the event `event_index`, unless there is an earlier one.
    #[cold]
    pub fn fail(&mut self, event_index: usize, kind: FailureKind) {
        self.mistake_count += u64::from(matches!(
            kind,
            FailureKind::IllegalMove { .. } | FailureKind::WrongPosition { .. }
        ));
        if self.failure.is_none() {
            self.failure = Some(Failure {
                event_index,
                move_count: self.move_count,
                position: self.position.clone(),
                kind,
            });
        }
    }
}
