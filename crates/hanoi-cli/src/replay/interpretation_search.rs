//! Chooses the interpretation under which a sequence has the most legal moves.

use super::interpretation::Interpretation;
use super::move_replay::replay_moves;
use super::plan::{ReplayEnd, ReplayPlan};
use super::position_replay::replay_positions;
use super::result::{MoveObserver, ReplayResult};
use crate::model::event::{Event, MoveRole};
use crate::select::{Sequence, SequenceSyntax};

/// The replays of a sequence in which another may begin after the goal.
pub struct RestartReplay<'a> {
    /// The last sequence if that passes, and otherwise the whole.
    pub result: ReplayResult<'a>,
    /// If that fails, the event index at which a later sequence is set apart from a solution.
    pub later_sequence_index: Option<usize>,
}

/// Replays `plan` once, and shows each move to `observer`.
pub fn replay_observed<'a>(
    plan: ReplayPlan<'a>,
    interpretation: Interpretation,
    observer: Option<MoveObserver<'_>>,
) -> ReplayResult<'a> {
    match plan.sequence.syntax {
        SequenceSyntax::Positions => replay_positions(plan, interpretation, observer),
        _ => replay_moves(plan, interpretation, observer),
    }
}

/// The best replay over all interpretations, with and without a first move on a prompt's line.
pub fn replay_best(plan: ReplayPlan<'_>) -> ReplayResult<'_> {
    let mut best = replay_interpretations(plan);
    if !best.passes()
        && let Some(index) = find_prompt(&plan)
    {
        let result = replay_interpretations(ReplayPlan {
            prompt_index: Some(index),
            ..plan
        });
        // A title is always a legal first move, so that alone is no evidence.
        if result.rank() > best.rank()
            && (result.move_count > best.move_count + 1 || result.passes())
        {
            best = result;
        }
    }
    best
}

fn replay_interpretations(plan: ReplayPlan<'_>) -> ReplayResult<'_> {
    let mut results = Interpretation::list(&plan)
        .into_iter()
        .map(|interpretation| replay_observed(plan, interpretation, None));
    let mut best = results
        .next()
        .unwrap_or_else(|| ReplayResult::new(plan, Interpretation::DEFAULT));
    while !best.passes()
        && let Some(result) = results.next()
    {
        if result.rank() > best.rank() {
            best = result;
        }
    }
    best
}

/// The index of a line directly before the first move that may be a prompt followed by a move.
fn find_prompt(plan: &ReplayPlan<'_>) -> Option<usize> {
    let mut reader = plan.read();
    let mut prompt_index = None;
    while let Some(event) = reader.next() {
        match event {
            Event::Move(parsed) if parsed.role == MoveRole::TitleOrPrompt => {
                prompt_index = Some(reader.reader.last_index());
            }
            Event::Move(parsed) if !parsed.role.is_title() => return prompt_index,
            _ => {}
        }
    }
    None
}

/// As [`replay_best`], but after a gap a new sequence may begin where the goal was reached.
pub fn replay_with_restarts(plan: ReplayPlan<'_>) -> RestartReplay<'_> {
    let whole = replay_best(plan);
    let mut later_sequence_index = None;
    let mut next_restart = whole.restart.filter(|_| !whole.passes());
    while let Some(restart) = next_restart {
        let sequence = Sequence {
            start: restart.cursor,
            ..plan.sequence
        };
        let result = replay_best(ReplayPlan {
            sequence,
            end: ReplayEnd::Restart,
            ..plan
        });
        if restart.has_larger_gap {
            later_sequence_index = result.first_index.or(Some(restart.cursor.index));
        }
        next_restart = result.restart;
        if next_restart.is_none() && result.passes() {
            return RestartReplay {
                result,
                later_sequence_index: None,
            };
        }
    }
    RestartReplay {
        result: whole,
        later_sequence_index,
    }
}
