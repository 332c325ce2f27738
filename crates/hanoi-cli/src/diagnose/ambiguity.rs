//! Ambiguity detection: finds another parse of a failing answer that passes, or may.

use hanoi_core::Illegal;

use super::outcome::{LocatedError, TextContext};
use crate::model::error::Ambiguity;
use crate::model::event::{BlockSyntax, Event, MoveForm, MoveRole, ParsedMove};
use crate::model::peg_name::{NameFamily, PegName};
use crate::replay::interpretation::SAMPLE_MOVE_COUNT;
use crate::replay::interpretation_search::{replay_best, replay_with_restarts};
use crate::replay::move_replay::has_uncertain_disk;
use crate::replay::plan::{MoveFilter, ReplayPlan};
use crate::replay::result::{FailureKind, ReplayResult};
use crate::select::{Selection, SequenceSyntax};

/// Only the last this many uncertain lines before the failure are omitted one at a time.
const MAX_OMITTED_LINES: usize = 8;

/// `result` is incomplete, or has a failing record that parses.
pub fn detect_ambiguity(
    result: &ReplayResult<'_>,
    selection: &Selection,
    context: TextContext<'_>,
) -> Option<LocatedError> {
    find_unknown_names(result, context)
        .or_else(|| find_uncertain_line(result))
        .or_else(|| find_other_sequence(result, selection))
        .or_else(|| find_uncertain_record(result, context))
}

fn get_failing_move(result: &ReplayResult<'_>) -> Option<(usize, ParsedMove)> {
    let failure = result
        .failure
        .as_ref()
        .filter(|failure| matches!(failure.kind, FailureKind::IllegalMove { .. }))?;
    match result.plan.events.events()[failure.event_index] {
        Event::Move(parsed) => Some((failure.event_index, parsed)),
        _ => None,
    }
}

/// One unknown name is a mistake. One that recurs is a label if some peg is never named, and
/// may be no name at all if nothing marks the lines as moves.
fn find_unknown_names(result: &ReplayResult<'_>, context: TextContext<'_>) -> Option<LocatedError> {
    let (index, failing) =
        get_failing_move(result).filter(|_| result.illegal_move() == Some(Illegal::NoSuchPeg))?;
    let terms = &result.plan.task.terms;
    let resolve = |name| terms.resolve_name(name, result.interpretation.naming);
    let mut unknown_count = 0;
    let mut known_pegs = 0_u32;
    for (_, parsed) in result.plan.moves().take(SAMPLE_MOVE_COUNT) {
        let has_source = !matches!(parsed.form, MoveForm::TargetOnly | MoveForm::SourceOrDisk);
        for name in [parsed.target]
            .into_iter()
            .chain(has_source.then_some(parsed.source))
        {
            match resolve(name) {
                Some(peg) => known_pegs |= 1 << peg,
                None => unknown_count += 1,
            }
        }
    }
    let names_no_peg = resolve(failing.source)
        .or(resolve(failing.target))
        .is_none()
        && failing.form != MoveForm::TargetOnly;
    let is_implicit =
        context.has_implicit_moves && result.plan.sequence.syntax == SequenceSyntax::Lines;
    let has_unknown_label =
        unknown_count > 1 && ((known_pegs.count_ones() as usize) < terms.peg_count || is_implicit);
    (names_no_peg || has_unknown_label).then_some(LocatedError::ambiguous(
        Ambiguity::UnknownNames,
        Some(index),
    ))
}

/// A line whose classification is uncertain, and with or without which the answer passes.
fn find_uncertain_line(result: &ReplayResult<'_>) -> Option<LocatedError> {
    let plan = ReplayPlan {
        prompt_index: None,
        ..result.plan
    };
    if plan.sequence.syntax != SequenceSyntax::Lines {
        return None;
    }
    let passes_with = |move_filter| {
        replay_with_restarts(ReplayPlan {
            move_filter,
            ..plan
        })
        .result
        .passes()
    };
    let end = result
        .failure
        .as_ref()
        .map_or(plan.sequence.end, |failure| failure.event_index + 1);
    let events = plan.events.events()[..end]
        .iter()
        .enumerate()
        .skip(plan.sequence.start.index);
    let secondary_moves = events.filter_map(|(index, event)| match event {
        Event::Move(parsed) if parsed.role != MoveRole::Primary => Some((index, parsed.role)),
        _ => None,
    });
    let uncertain = secondary_moves.clone().filter(|(_, role)| !role.is_title());
    if let Some((last_index, _)) = uncertain.clone().next_back() {
        let mut last_uncertain = uncertain
            .rev()
            .filter(|&(_, role)| role != MoveRole::Recurring)
            .take(MAX_OMITTED_LINES);
        let omitted = last_uncertain.find(|&(index, _)| passes_with(MoveFilter::Without(index)));
        if omitted.is_some()
            || passes_with(MoveFilter::WithoutUniqueMoves)
            || passes_with(MoveFilter::PrimaryOnly)
        {
            return Some(LocatedError::ambiguous(
                Ambiguity::UncertainMove,
                Some(omitted.map_or(last_index, |(index, _)| index)),
            ));
        }
    }
    let (title_index, _) = secondary_moves.rev().find(|(_, role)| role.is_title())?;
    let passes = replay_best(ReplayPlan {
        move_filter: MoveFilter::WithTitles,
        ..plan
    })
    .passes()
        || replay_best(ReplayPlan {
            prompt_index: Some(title_index),
            ..plan
        })
        .passes();
    passes.then_some(LocatedError::ambiguous(
        Ambiguity::UncertainTitle,
        Some(title_index),
    ))
}

fn find_other_sequence(result: &ReplayResult<'_>, selection: &Selection) -> Option<LocatedError> {
    let sequences = selection.alternatives.iter().chain(&selection.enclosing);
    let mut replays = sequences.map(|&sequence| {
        replay_best(ReplayPlan {
            sequence,
            prompt_index: None,
            ..result.plan
        })
    });
    let other = replays.find(ReplayResult::passes)?;
    // The cause is the failing sequence, or the first line that the other one lacks.
    let index = if other.first_index == result.first_index {
        result.last_index
    } else {
        result.first_index
    };
    Some(LocatedError::ambiguous(Ambiguity::OtherSequence, index))
}

/// A failing move that is not parsed completely, or whose fields may mean something else.
fn find_uncertain_record(
    result: &ReplayResult<'_>,
    context: TextContext<'_>,
) -> Option<LocatedError> {
    let (index, parsed) = get_failing_move(result)?;
    let illegal = result.illegal_move()?;
    let has_implicit_moves = match result.plan.sequence.syntax {
        SequenceSyntax::Lines => context.has_implicit_moves || parsed.role != MoveRole::Primary,
        // In `(0, 0, 2)`, the numbers may be the pegs of the disks.
        SequenceSyntax::Block(BlockSyntax::Tuples) => {
            matches!(illegal, Illegal::SamePeg(_) | Illegal::NoSuchPeg) || has_disk_last(result)
        }
        _ => false,
    };
    let has_wrong_disk = matches!(illegal, Illegal::WrongDisk { .. }) && has_uncertain_disk(parsed);
    let ambiguity = if parsed.form == MoveForm::ThirdName {
        Ambiguity::ThirdName
    } else if has_wrong_disk
        && replay_best(ReplayPlan {
            move_filter: MoveFilter::WithoutUncertainDisks,
            ..result.plan
        })
        .passes()
    {
        Ambiguity::UncertainDisk
    } else if result.move_count == 0 && has_implicit_moves {
        Ambiguity::IllegalFirstMove
    } else {
        return None;
    };
    Some(LocatedError::ambiguous(ambiguity, Some(index)))
}

/// Whether the last number of the first tuples alternates as the smallest disk does.
fn has_disk_last(result: &ReplayResult<'_>) -> bool {
    let targets: Vec<_> = result
        .plan
        .moves()
        .take(SAMPLE_MOVE_COUNT)
        .map(|(_, parsed)| parsed.target)
        .collect();
    targets.len() > 2
        && targets
            .iter()
            .step_by(2)
            .all(|&target| target == PegName::new(NameFamily::Number, 1))
}
