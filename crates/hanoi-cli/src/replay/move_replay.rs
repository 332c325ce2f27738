//! Replays a sequence of moves, with any positions beside them.

use super::interpretation::{Interpretation, Resolver};
use super::plan::{MoveFilter, ReplayEnd, ReplayPlan, SequenceReader};
use super::position_verifier::PositionVerifier;
use super::result::{FailureKind, MoveObserver, ReplayResult, Restart};
use crate::model::event::{Event, MalformedRecord, MoveForm, ParsedMove};
use crate::select::{SequenceSyntax, measure_gap};

pub fn replay_moves<'a>(
    plan: ReplayPlan<'a>,
    interpretation: Interpretation,
    mut observer: Option<MoveObserver<'_>>,
) -> ReplayResult<'a> {
    let resolver = Resolver::new(interpretation, &plan.task.terms);
    let mut result = ReplayResult::new(plan, interpretation);
    let mut verifier = PositionVerifier::new(&plan, interpretation, &resolver);
    let mut reader = plan.read();
    let mut is_after_block = false;
    while let Some(event) = reader.next() {
        let index = reader.reader.last_index();
        match event {
            Event::Move(parsed) if plan.includes(parsed, index) => {
                if let Some(verifier) = &mut verifier
                    && !verifier.begin_move(&mut result)
                {
                    break;
                }
                let mut attempt = resolver.resolve_move(parsed, &result.position);
                if plan.move_filter == MoveFilter::WithoutUncertainDisks
                    && has_uncertain_disk(parsed)
                {
                    attempt.disk = None;
                }
                if let Some(observer) = &mut observer {
                    observer(index, attempt);
                }
                let Some(target) = result.play(attempt, index) else {
                    if plan.end != ReplayEnd::KeepGoing {
                        break;
                    }
                    // The positions after an illegal move have no correct value.
                    verifier = None;
                    continue;
                };
                if let Some(verifier) = &mut verifier
                    && !verifier.end_move(index, &mut result)
                {
                    break;
                }
                if result.has_reached_goal(target) && !continues_after_goal(&reader, &mut result) {
                    return result;
                }
            }
            Event::Ellipsis if plan.end != ReplayEnd::SequenceEnd => {
                if result.is_at_goal() {
                    result.fail(index, FailureKind::MalformedMove);
                }
                return result;
            }
            Event::Malformed(record)
                if !is_after_block && is_malformed_move(record, &reader, &result) =>
            {
                result.fail(index, FailureKind::MalformedMove);
                break;
            }
            Event::BlockEnd { .. } => {
                is_after_block = matches!(plan.sequence.syntax, SequenceSyntax::Block(_));
            }
            _ => {
                if let Some(verifier) = &mut verifier
                    && !verifier.add_event(event, &reader.reader, &mut result)
                {
                    break;
                }
            }
        }
    }
    if let Some(verifier) = verifier.filter(|_| result.failure.is_none()) {
        verifier.finish(&mut result);
    }
    result
}

pub const fn has_uncertain_disk(parsed: ParsedMove) -> bool {
    matches!(parsed.form, MoveForm::UncertainDisk | MoveForm::ThirdName)
}

/// Notes where another sequence may begin after the goal. Returns whether the replay continues.
#[cold]
fn continues_after_goal(reader: &SequenceReader<'_>, result: &mut ReplayResult<'_>) -> bool {
    result
        .first_goal_move_count
        .get_or_insert(result.move_count);
    if result.restart.is_none() {
        result.restart = find_restart(reader, result);
    }
    match result.plan.end {
        ReplayEnd::Goal => false,
        ReplayEnd::Restart => result.restart.is_none(),
        _ => true,
    }
}

fn find_restart(reader: &SequenceReader<'_>, result: &ReplayResult<'_>) -> Option<Restart> {
    let mut gap = measure_gap(reader.clone())?;
    let mut cursor = reader.reader.cursor();
    let mut ahead = reader.clone();
    // The first position belongs to the last move. Another one is the start of the next sequence.
    let mut position_count = usize::from(
        result.interpretation.positions_precede_moves
            || result.shown_move_count == 0 && result.move_count > 1,
    );
    while let Some(event) = ahead
        .next()
        .filter(|event| event.as_replayed_move().is_none())
    {
        if event == Event::Position {
            position_count += 1;
            if position_count == 1 {
                cursor = ahead.reader.cursor();
            }
        }
    }
    gap += usize::from(position_count > 1);
    let earlier =
        &result.plan.events.events()[result.plan.sequence.start.index..reader.reader.last_index()];
    let previous_gap = measure_gap(earlier.iter().rev().copied()).unwrap_or(0);
    (gap > 0).then_some(Restart {
        cursor,
        has_larger_gap: gap > previous_gap,
    })
}

/// Whether `record`, which `reader` has just read, stands where a move of the answer would.
#[cold]
fn is_malformed_move(
    record: MalformedRecord,
    reader: &SequenceReader<'_>,
    result: &ReplayResult<'_>,
) -> bool {
    let is_content = |event: &Event| !event.is_blank();
    let next = reader.clone().find(is_content);
    let is_before_move = matches!(
        next,
        Some(Event::Move(_) | Event::FirstStep | Event::Malformed(_))
    );
    let earlier = &result.plan.events.events()[..reader.reader.last_index()];
    let is_move = |event: &Event| matches!(event, Event::Move(_) | Event::Position);
    let is_in_answer = match record {
        MalformedRecord::Position => false,
        MalformedRecord::Move {
            is_distinctive: true,
            ..
        } if result.first_index.is_none() => is_before_move,
        _ if result.first_index.is_none() => false,
        MalformedRecord::PossibleMove => {
            earlier.last().is_some_and(is_move)
                || is_before_move
                    && earlier
                        .iter()
                        .rfind(|event| is_content(event))
                        .is_some_and(is_move)
        }
        MalformedRecord::Move { .. } => true,
    };
    // The last line of an incomplete answer may be cut off.
    let may_be_truncated = matches!(
        record,
        MalformedRecord::Move {
            may_be_truncated: true,
            ..
        }
    );
    let is_last =
        next.is_none() || may_be_truncated && matches!(next, Some(Event::BlockEnd { .. }));
    is_in_answer
        && (!is_last || result.is_at_goal() || !may_be_truncated && is_one_move_from_goal(result))
}

/// Whether one more move would reach the goal, in which case a malformed last line may be that move.
fn is_one_move_from_goal(result: &ReplayResult<'_>) -> bool {
    let mut goals = result.plan.task.goals.iter();
    goals.any(|goal| result.position.move_to(goal).is_ok())
}
