//! Matches the moves of an answer against textbook programs with one wrong line.

use hanoi_core::{MIN_PEGS, Rule, Slip};

use crate::replay::interpretation_search::replay_observed;
use crate::replay::plan::{ReplayEnd, ReplayPlan};
use crate::replay::position_replay::infer_all_moves;
use crate::replay::result::ReplayResult;
use crate::select::SequenceSyntax;

/// Only a program that never ends makes more moves, and its first ones identify it.
const MAX_MOVE_COUNT: usize = 1 << 12;

pub fn find_slip(result: &ReplayResult<'_>) -> Option<Slip> {
    let task = result.plan.task;
    if task.puzzle.rule != Rule::Classic
        || task.terms.peg_count != MIN_PEGS
        || task.terms.disk_count > Slip::MAX_DISK_COUNT
    {
        return None;
    }
    let mut moves = Vec::new();
    if result.plan.sequence.syntax == SequenceSyntax::Positions {
        moves = infer_all_moves(result, MAX_MOVE_COUNT);
    } else {
        let plan = ReplayPlan {
            end: ReplayEnd::KeepGoing,
            verifies_positions: false,
            ..result.plan
        };
        let mut observe_move =
            |_, attempt| moves.extend((moves.len() < MAX_MOVE_COUNT).then_some(attempt));
        let replay = replay_observed(plan, result.interpretation, Some(&mut observe_move));
        // A shortest solution is also a wrong program's solution for another of the goals.
        if replay.passes() && Some(replay.move_count.into()) == task.find_shortest_length() {
            return None;
        }
    }
    task.goals
        .iter()
        .rev()
        .find_map(|goal| Slip::find(&task.puzzle.start, goal, &moves))
}
