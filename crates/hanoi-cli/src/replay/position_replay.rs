//! Replays a sequence of positions, inferring the move between each two.

use std::mem;

use hanoi_core::Attempt;

use super::interpretation::{Interpretation, Resolver};
use super::plan::{ReplayEnd, ReplayPlan};
use super::result::{FailureKind, MoveObserver, ReplayResult, Restart};
use super::towers::Towers;
use crate::model::event::{Event, MalformedRecord};

pub fn replay_positions<'a>(
    plan: ReplayPlan<'a>,
    interpretation: Interpretation,
    mut observer: Option<MoveObserver<'_>>,
) -> ReplayResult<'a> {
    let resolver = Resolver::new(interpretation, &plan.task.terms);
    let mut result = ReplayResult::new(plan, interpretation);
    let mut current = Towers::from_position(&plan.task.puzzle.start);
    let mut shown = current.clone();
    let mut reader = plan.events.read(plan.sequence.start, plan.sequence.end);
    let mut previous_cursor = reader.cursor();
    while let Some(event) = reader.next() {
        let index = reader.last_index();
        if event == Event::Malformed(MalformedRecord::Position) && result.position_count > 0 {
            // The last position of an incomplete answer may be cut off.
            if result.is_at_goal() || reader.remaining().contains(&Event::Position) {
                result.fail(index, FailureKind::MalformedPosition);
            }
            break;
        }
        let (Event::Position, Some(position)) = (event, reader.position) else {
            continue;
        };
        resolver.resolve_position(position, &mut shown);
        if result.first_goal_move_count.is_some()
            && result.is_at_goal()
            && shown.matches(&plan.task.puzzle.start)
        {
            result.restart.get_or_insert(Restart {
                cursor: previous_cursor,
                has_larger_gap: true,
            });
            if plan.end == ReplayEnd::Restart {
                break;
            }
        }
        previous_cursor = reader.cursor();
        if let Some(attempt) = current.infer_move(&shown) {
            if let Some(observer) = &mut observer {
                observer(index, attempt);
            }
            let Some(target) = result.play(attempt, index) else {
                break;
            };
            result.shown_move_count += 1;
            mem::swap(&mut current, &mut shown);
            if result.has_reached_goal(target) {
                result
                    .first_goal_move_count
                    .get_or_insert(result.move_count);
                if plan.end == ReplayEnd::Goal {
                    break;
                }
            }
        } else if shown != current {
            let states_goal = result.move_count == 0
                && result.position_count == 1
                && plan.task.goals.iter().any(|goal| shown.matches(goal));
            if states_goal {
                continue;
            }
            let is_certain = result.position_count > 0;
            result.fail(index, FailureKind::WrongPosition { shown, is_certain });
            break;
        }
        result.first_index.get_or_insert(index);
        result.position_count += 1;
    }
    result
}

/// The first `max_count` moves between the positions of `result`, whether or not they are legal.
/// They name no disk, because a program with real stacks may pop another disk than it means.
pub fn infer_all_moves(result: &ReplayResult<'_>, max_count: usize) -> Vec<Attempt> {
    let plan = &result.plan;
    let resolver = Resolver::new(result.interpretation, &plan.task.terms);
    let mut current = Towers::from_position(&plan.task.puzzle.start);
    let mut shown = current.clone();
    let mut moves = Vec::new();
    let mut reader = plan.events.read(plan.sequence.start, plan.sequence.end);
    while moves.len() < max_count
        && reader.any(|event| event == Event::Position)
        && let Some(position) = reader.position
    {
        resolver.resolve_position(position, &mut shown);
        match current.infer_move(&shown) {
            Some(attempt) => moves.push(Attempt {
                disk: None,
                ..attempt
            }),
            None if shown == current => {}
            None => return Vec::new(),
        }
        mem::swap(&mut current, &mut shown);
    }
    moves
}
