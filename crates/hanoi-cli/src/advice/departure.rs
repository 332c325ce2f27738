//! Finds where an answer first leaves every shortest path, on three pegs.

use hanoi_core::{Attempt, MIN_PEGS, Position, Referee};

use crate::replay::interpretation_search::replay_observed;
use crate::replay::result::ReplayResult;

/// The first legal move that is on no shortest path.
pub struct Detour {
    /// Counted from 1.
    pub step: u64,
    pub event_index: usize,
    pub attempt: Attempt,
    pub position_before: Position,
}

pub fn find_detour(result: &ReplayResult<'_>) -> Option<Detour> {
    let task = result.plan.task;
    let shortest_length = task
        .find_shortest_length()
        .filter(|_| task.terms.peg_count == MIN_PEGS)?;
    if u128::from(result.move_count).checked_add(task.find_distance_to_goal(&result.position)?)
        == Some(shortest_length)
    {
        return None;
    }
    let referees = task
        .goals
        .iter()
        .filter_map(|goal| Referee::under(task.puzzle.rule, &task.puzzle.start, goal).ok());
    let mut referees: Vec<_> = referees
        .filter(|referee| referee.shortest_length() == Some(shortest_length))
        .collect();
    let mut detour = None;
    let mut observe_move = |event_index, attempt| {
        // A referee is dropped once the moves have left the shortest paths to its goal.
        referees.retain_mut(|referee| {
            let Ok(played) = referee.play(attempt) else {
                return true;
            };
            if referee.detour().is_some() {
                let mut position_before = referee.position().clone();
                // The classic rule allows the reverse of any move.
                let _ = position_before.play(played.reverse());
                detour = Some(Detour {
                    step: referee.move_count(),
                    event_index,
                    attempt,
                    position_before,
                });
            }
            referee.detour().is_none()
        });
    };
    replay_observed(result.plan, result.interpretation, Some(&mut observe_move));
    detour.filter(|_| referees.is_empty())
}
