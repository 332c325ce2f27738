//! The records that the replay itself does not account for: count lines, and unparsed positions.

use super::outcome::{LocatedError, TextContext};
use crate::model::error::{Ambiguity, ReadError};
use crate::model::event::{CountSyntax, Event, ExclusionReason, MalformedRecord, MoveRole};
use crate::replay::position_verifier::TRACE_MOVE_COUNT;
use crate::replay::result::ReplayResult;
use crate::select::{SequenceSyntax, measure_gap};

/// The first record beside the moves of the passing `result` that contradicts them or does not parse.
pub fn find_uncovered_record(
    result: &ReplayResult<'_>,
    context: TextContext<'_>,
) -> Option<LocatedError> {
    find_unparsed_trace(result)
        .or_else(|| find_isolated_sentence(result))
        .or_else(|| find_wrong_count(result, context))
}

/// Text that resembles a position after each of the first moves, and does not parse.
fn find_unparsed_trace(result: &ReplayResult<'_>) -> Option<LocatedError> {
    let plan = &result.plan;
    if !plan.verifies_positions
        || plan.sequence.syntax != SequenceSyntax::Lines
        || result.shown_move_count == result.move_count
    {
        return None;
    }
    let events = &plan.events.events()[..plan.sequence.end];
    let min_line_count = plan.task.terms.disk_count.clamp(2, 3);
    let mut first_index = None;
    for (move_index, _) in plan.moves().take(TRACE_MOVE_COUNT) {
        let mut line_count = 0;
        for (index, event) in events.iter().enumerate().skip(move_index + 1) {
            let graphic_count = match event {
                Event::Move(_) => break,
                Event::Text(run) => run.graphic_count.into(),
                Event::Position | Event::Malformed(MalformedRecord::Position) => min_line_count,
                Event::Malformed(_) | Event::Count(CountSyntax::BareInteger) => 1,
                _ => 0,
            };
            line_count += graphic_count;
            if graphic_count > 0 && *event != Event::Position {
                first_index.get_or_insert(index);
            }
        }
        if line_count < min_line_count {
            return None;
        }
    }
    // A trace that parses and then ends is not malformed.
    (result.shown_move_count < TRACE_MOVE_COUNT as u64).then_some(LocatedError {
        error: ReadError::MalformedPosition,
        event_index: Some(first_index?),
    })
}

/// A sentence before or after the moves, such as an example, that happens to complete them.
fn find_isolated_sentence(result: &ReplayResult<'_>) -> Option<LocatedError> {
    let (first, last) = (result.first_index?, result.last_index?);
    let events = &result.plan.events.events()[first..=last];
    let index = if begins_with_isolated_sentence(events.iter().copied()) {
        first
    } else if begins_with_isolated_sentence(events.iter().rev().copied()) {
        last
    } else {
        return None;
    };
    Some(LocatedError::ambiguous(
        Ambiguity::UncertainSentence,
        Some(index),
    ))
}

/// Whether `events` begin with a move in prose, and more text follows it than follows the next move.
fn begins_with_isolated_sentence(events: impl Iterator<Item = Event>) -> bool {
    // A subproblem line heads the moves under it, so it does not set them apart.
    let mut events = events.filter(|&event| event != Event::Excluded(ExclusionReason::Subproblem));
    matches!(events.next(), Some(Event::Move(parsed)) if parsed.role == MoveRole::Prose)
        && measure_gap(&mut events)
            .zip(measure_gap(&mut events))
            .is_some_and(|(gap, next_gap)| gap > next_gap)
}

fn find_wrong_count(result: &ReplayResult<'_>, context: TextContext<'_>) -> Option<LocatedError> {
    let events = result.plan.events.events();
    let (first, last) = (result.first_index?, result.last_index?);
    let before = find_adjacent_count(events, (result.plan.sequence.start.index..first).rev());
    let after = find_adjacent_count(events, last + 1..events.len());
    // Integers among the moves number them, so one before the first move is no count.
    let has_inner_integers =
        || events[first..last].contains(&Event::Count(CountSyntax::BareInteger));
    for (index, syntax) in [before, after].into_iter().flatten() {
        let stated = parse_count(context.text, result.plan.events.get_offset(index)?)?;
        let is_disk_count =
            usize::try_from(stated).is_ok_and(|count| context.terms.disk_counts().contains(&count));
        let is_other_number =
            syntax == CountSyntax::BareInteger && (is_disk_count || has_inner_integers());
        let is_of_earlier_sequence = index < first && result.plan.sequence.start.index > 0;
        let move_count = result.move_count;
        if stated != move_count.into() && !is_other_number && !is_of_earlier_sequence {
            return Some(LocatedError {
                error: ReadError::CountMismatch { stated, move_count },
                event_index: Some(index),
            });
        }
    }
    None
}

/// The first count line at `indexes`, unless prose or another record comes first.
fn find_adjacent_count(
    events: &[Event],
    indexes: impl Iterator<Item = usize>,
) -> Option<(usize, CountSyntax)> {
    for index in indexes {
        match events[index] {
            Event::Count(syntax) => return Some((index, syntax)),
            Event::Text(run) if run.prose_count == 0 => {}
            Event::Position | Event::FirstStep | Event::BlockStart(_) | Event::BlockEnd { .. } => {}
            _ => return None,
        }
    }
    None
}

/// The number on the line at `offset`. It saturates.
fn parse_count(text: &str, offset: usize) -> Option<u128> {
    let line = text.get(offset..)?.lines().next()?;
    let digits: String = line.chars().filter(char::is_ascii_digit).collect();
    Some(digits.parse().unwrap_or(u128::MAX))
}
