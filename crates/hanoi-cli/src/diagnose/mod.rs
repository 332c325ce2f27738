//! Decides the outcome by two invariants.
//!
//! A pass requires that every move-like line and every position is accounted for. A failure
//! requires that no alternative parse passes. Anything else is unreadable.

mod ambiguity;
mod coverage;
pub mod outcome;

use self::outcome::{LocatedError, Outcome, TextContext};
use crate::model::error::{Ambiguity, ReadError};
use crate::replay::interpretation_search::{replay_best, replay_with_restarts};
use crate::replay::plan::{ReplayEnd, ReplayPlan};
use crate::replay::result::{FailureKind, ReplayResult};
use crate::select::{Selection, SequenceSyntax};

/// `plan` is for the answer of `selection`.
pub fn diagnose<'a>(
    plan: ReplayPlan<'a>,
    selection: &Selection,
    context: TextContext<'_>,
) -> Outcome<'a> {
    let replay = replay_with_restarts(plan);
    let mut result = replay.result;
    if !result.passes() {
        result = replay_enclosing_sequences(plan, selection, result);
    }
    if result.passes() {
        let read_error = coverage::find_uncovered_record(&result, context);
        return Outcome { result, read_error };
    }
    if has_uncertain_position(&result) && plan.sequence.syntax != SequenceSyntax::Positions {
        // If the moves fail by themselves, how the positions are read makes no difference.
        let moves_alone = diagnose(
            ReplayPlan {
                verifies_positions: false,
                ..plan
            },
            selection,
            context,
        );
        if moves_alone.read_error.is_none() && !moves_alone.result.passes() {
            return moves_alone;
        }
    }
    let later_sequence = replay
        .later_sequence_index
        .map(|index| LocatedError::ambiguous(Ambiguity::OtherSequence, Some(index)));
    let read_error = find_unparsed_record(&result)
        .or_else(|| ambiguity::detect_ambiguity(&result, selection, context))
        .or(later_sequence);
    Outcome { result, read_error }
}

/// A solution may be written in phases, or have an ellipsis that omits nothing. Reading all of it
/// accounts for more lines, so a pass counts. Otherwise returns `last`, if that has a legal move.
fn replay_enclosing_sequences<'a>(
    plan: ReplayPlan<'a>,
    selection: &Selection,
    last: ReplayResult<'a>,
) -> ReplayResult<'a> {
    let is_block = matches!(plan.sequence.syntax, SequenceSyntax::Block(_));
    let may_have_ellipsis = is_block && (last.failure.is_none() || last.is_at_goal());
    let sequences = may_have_ellipsis
        .then_some(plan.sequence)
        .into_iter()
        .chain(selection.enclosing.iter().copied());
    let mut best = last;
    for sequence in sequences {
        let result = replay_best(ReplayPlan {
            sequence,
            end: ReplayEnd::SequenceEnd,
            ..plan
        });
        // A solution followed by more moves is a draft and a final answer, not two phases.
        let is_one_solution = result
            .first_goal_move_count
            .is_none_or(|count| count == result.move_count && result.failure.is_none());
        if is_one_solution && result.passes() {
            return result;
        }
        if is_one_solution && best.move_count == 0 && sequence.syntax == SequenceSyntax::Lines {
            best = result;
        }
    }
    best
}

fn has_uncertain_position(result: &ReplayResult<'_>) -> bool {
    result.failure.as_ref().is_some_and(|failure| {
        matches!(
            failure.kind,
            FailureKind::MalformedPosition
                | FailureKind::WrongPosition {
                    is_certain: false,
                    ..
                }
        )
    })
}

/// The failure as a read error, unless its record parses and is certainly wrong.
fn find_unparsed_record(result: &ReplayResult<'_>) -> Option<LocatedError> {
    let failure = result.failure.as_ref()?;
    let error = match failure.kind {
        FailureKind::MalformedMove => ReadError::MalformedMove,
        FailureKind::MalformedPosition => ReadError::MalformedPosition,
        FailureKind::WrongPosition {
            is_certain: false, ..
        } => ReadError::Ambiguous(Ambiguity::UncertainPosition),
        FailureKind::WrongPosition { .. } | FailureKind::IllegalMove { .. } => return None,
    };
    Some(LocatedError {
        error,
        event_index: Some(failure.event_index),
    })
}
