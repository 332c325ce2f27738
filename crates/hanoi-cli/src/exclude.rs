//! The exclusions that depend on a line's neighbours.

use crate::model::event::{DiskReference, Event, ExclusionReason, MoveForm, MoveRole, ParsedMove};
use crate::model::terms::PuzzleTerms;

const SUBPROBLEM: Event = Event::Excluded(ExclusionReason::Subproblem);

/// Reclassifies the moves that are part of a strategy, restate a neighbour, or are titles.
pub fn exclude_by_context(events: &mut [Event], terms: &PuzzleTerms) {
    let has_other_lines = events.iter().any(|event| match event {
        Event::Move(parsed) => parsed.role != MoveRole::Primary,
        _ => *event == SUBPROBLEM,
    });
    if has_other_lines {
        exclude_strategy_moves(events, terms);
        resolve_titles(events);
        exclude_restatements(events, terms);
        demote_section_headings(events);
    }
}

/// Excludes `Move the largest disk` between two subproblem lines.
fn exclude_strategy_moves(events: &mut [Event], terms: &PuzzleTerms) {
    // The call trace of one disk has the same shape as a strategy.
    if terms.min_disk_count == 1 {
        return;
    }
    for paragraph in
        events.split_mut(|event| matches!(event, Event::Text(run) if run.blank_count > 0))
    {
        let mut move_indexes =
            (0..paragraph.len()).filter(|&index| paragraph[index].as_replayed_move().is_some());
        if let (Some(index), None) = (move_indexes.next(), move_indexes.next())
            && paragraph[..index].contains(&SUBPROBLEM)
            && paragraph[index..].contains(&SUBPROBLEM)
        {
            paragraph[index] = SUBPROBLEM;
        }
    }
    // Across blank lines, only a move in a pattern of its own that does not number its disk.
    let is_record = |event: &&Event| !event.is_blank();
    for index in 0..events.len() {
        if let Event::Move(parsed) = events[index]
            && parsed.role != MoveRole::Primary
            && parsed.disk.number().is_none()
            && events[..index].iter().rfind(is_record) == Some(&SUBPROBLEM)
            && events[index + 1..].iter().find(is_record) == Some(&SUBPROBLEM)
        {
            events[index] = SUBPROBLEM;
        }
    }
}

/// Changes each `TitleOrMove` to `Unique` if a move precedes it, and otherwise to `TitleOrPrompt`.
fn resolve_titles(events: &mut [Event]) {
    let mut follows_move = false;
    for event in events {
        if let Event::Move(parsed) = event {
            if parsed.role == MoveRole::TitleOrMove {
                parsed.role = if follows_move {
                    MoveRole::Unique
                } else {
                    MoveRole::TitleOrPrompt
                };
            }
            follows_move |= !parsed.role.is_title();
        }
    }
}

/// If `events` has a subproblem line, changes each `Heading` directly before a primary move to `Title`.
fn demote_section_headings(events: &mut [Event]) {
    if !events.contains(&SUBPROBLEM) {
        return;
    }
    for index in 0..events.len() {
        if !matches!(events[index], Event::Move(_)) {
            continue;
        }
        let next = events[index + 1..]
            .iter()
            .find(|event| !matches!(event, Event::FirstStep) && !event.is_blank());
        let heads_moves = matches!(next, Some(Event::Move(next)) if next.role == MoveRole::Primary);
        if let Event::Move(parsed) = &mut events[index]
            && parsed.role == MoveRole::Heading
            && heads_moves
        {
            parsed.role = MoveRole::Title;
        }
    }
}

/// Excludes a move that repeats the adjacent primary move, if it is a heading or most moves have one.
fn exclude_restatements(events: &mut [Event], terms: &PuzzleTerms) {
    let is_primary =
        |event: &&Event| matches!(event, Event::Move(parsed) if parsed.role == MoveRole::Primary);
    let primary_count = events.iter().filter(is_primary).count();
    let repeat_count = (0..events.len())
        .filter(|&index| repeats_adjacent_move(events, index, terms))
        .count();
    let is_systematic = 2 * repeat_count > primary_count;
    for index in 0..events.len() {
        let is_heading =
            matches!(events[index], Event::Move(parsed) if parsed.role == MoveRole::Heading);
        if (is_systematic || is_heading) && repeats_adjacent_move(events, index, terms) {
            events[index] = Event::Excluded(ExclusionReason::Restatement);
        }
    }
}

fn repeats_adjacent_move(events: &[Event], index: usize, terms: &PuzzleTerms) -> bool {
    let Event::Move(parsed) = events[index] else {
        return false;
    };
    if parsed.role == MoveRole::Primary {
        return false;
    }
    let is_move_line = |event: &&Event| {
        matches!(
            event,
            Event::Move(_)
                | Event::Excluded(ExclusionReason::Restatement)
                | Event::BlockStart(_)
                | Event::BlockEnd { .. }
        )
    };
    let neighbours = [
        events[..index].iter().rfind(is_move_line),
        events[index + 1..].iter().find(is_move_line),
    ];
    let moves = neighbours
        .into_iter()
        .flatten()
        .filter_map(|event| event.as_replayed_move());
    moves
        .filter(|other| other.role == MoveRole::Primary)
        .any(|primary| is_same_move(parsed, primary, terms))
}

/// Whether the two agree in every field that both have.
fn is_same_move(first: ParsedMove, second: ParsedMove, terms: &PuzzleTerms) -> bool {
    let lacks_disk = [first, second]
        .iter()
        .any(|parsed| parsed.disk == DiskReference::NONE);
    let get_disk = |parsed: ParsedMove| parsed.disk.number().or(parsed.disk.size());
    let lacks_source = [first.form, second.form].contains(&MoveForm::TargetOnly);
    (lacks_disk || get_disk(first) == get_disk(second))
        && (lacks_source || terms.can_be_same_peg(first.source, second.source))
        && terms.can_be_same_peg(first.target, second.target)
}
