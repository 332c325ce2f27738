//! Chooses the position syntax by reading a sample with each candidate.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::candidate::Candidate;
use super::grid::GridStatistics;
use crate::document::{Document, LineMemo};
use crate::model::dialect::{PositionSyntax, RowSyntax};
use crate::model::event::{Event, MalformedRecord};
use crate::model::event_list::EventList;
use crate::model::peg_name::PegName;
use crate::model::shown_position::{
    CellEncoding, GAP_CELL, Plausibility, ShownPosition, assess_cells,
};
use crate::model::terms::PuzzleTerms;
use crate::model::token::hash_items;
use crate::syntax::position_assembler::{PositionAssembler, add_inline_position};
use crate::syntax::position_cells::find_cell_position;
use crate::syntax::position_part::PositionPart;
use crate::syntax::position_row::{find_inline_position, find_tower_rows};

/// A candidate is scored on its first positions, wherever they stand in the text.
const SAMPLE_POSITION_COUNT: usize = 128;
const MAX_SAMPLE_ROWS: u64 = 1 << 14;

/// Only the row syntaxes that fit the most lines are sampled.
const MAX_ROW_CANDIDATES: usize = 6;

/// The fields are in order of importance.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Score {
    is_mostly_plausible: bool,
    /// The plausible positions, less a penalty for repeats: a row of labels never changes.
    variety: i64,
    complete_count: usize,
}

pub fn detect_position_syntax(document: &Document<'_>) -> Option<PositionSyntax> {
    if document.terms.disk_count == 0 {
        return None;
    }
    let mut best =
        score_positions(&document.structures, document.terms, true).map(|score| (score, None));
    for candidate in list_candidates(document) {
        let is_labelled = matches!(
            candidate.syntax,
            PositionSyntax::Rows(RowSyntax::Labelled(_) | RowSyntax::Inline)
        );
        let score = score_positions(
            &read_sample(document, &candidate),
            document.terms,
            is_labelled,
        );
        if let Some(score) =
            score.filter(|&score| best.as_ref().is_none_or(|&(best, _)| score > best))
        {
            best = Some((score, Some(candidate.syntax)));
        }
    }
    best?.1
}

#[derive(Default)]
struct RowStatistics {
    row_count: u64,
    has_disks: bool,
}

fn list_candidates(document: &Document<'_>) -> Vec<Candidate> {
    let mut rows: FxHashMap<RowSyntax, RowStatistics> = FxHashMap::default();
    let mut grid = GridStatistics::default();
    document.visit_weighted_lines(|line, count| {
        grid.add_line(line, count);
        let towers = find_tower_rows(line).map(|row| (row.syntax, !row.cells.is_empty()));
        let inline = find_inline_position(line).map(|_| (RowSyntax::Inline, true));
        let cells = find_cell_position(line).map(|_| (RowSyntax::Cells, true));
        for (syntax, has_disks) in towers.chain(inline).chain(cells) {
            let statistics = rows.entry(syntax).or_default();
            statistics.row_count += count;
            statistics.has_disks |= has_disks;
        }
    });
    let min_row_count = |syntax| {
        if syntax == RowSyntax::Inline {
            1
        } else {
            document.terms.peg_count as u64
        }
    };
    let mut rows: Vec<_> = rows
        .into_iter()
        .filter(|(syntax, rows)| rows.has_disks && rows.row_count >= min_row_count(*syntax))
        .collect();
    rows.sort_unstable_by_key(|(syntax, rows)| (Reverse(rows.row_count), *syntax));
    rows.truncate(MAX_ROW_CANDIDATES);
    // Of equal scores the first wins, and the enum lists the most specific syntax first.
    rows.sort_unstable_by_key(|&(syntax, _)| syntax);
    let rows = rows.into_iter().map(|(syntax, rows)| Candidate {
        syntax: PositionSyntax::Rows(syntax),
        row_count: rows.row_count,
    });
    rows.chain(grid.list_candidates(document)).collect()
}

fn read_sample(document: &Document<'_>, candidate: &Candidate) -> EventList {
    let mut events = EventList::default();
    let mut assembler = PositionAssembler::new(&candidate.syntax, document.terms);
    let mut parts = LineMemo::new(document, |line| {
        PositionPart::parse(line, Some(&candidate.syntax))
    });
    let mut remaining_rows = candidate.row_count.min(MAX_SAMPLE_ROWS);
    for segment in document.segments() {
        let part = parts.get(&segment).unwrap_or(&PositionPart::None);
        assembler.add_line(part, segment.span.clone(), &mut events);
        add_inline_position(part, segment.span, &mut events);
        let is_row = matches!(
            part,
            PositionPart::Tower(_) | PositionPart::Inline(_) | PositionPart::GridRow(_)
        );
        // The base and the labels follow the last row.
        let is_past_rows =
            remaining_rows == 0 && !matches!(part, PositionPart::EmptyGridRow { .. });
        remaining_rows = remaining_rows.saturating_sub(is_row.into());
        if is_past_rows || events.position_count() >= SAMPLE_POSITION_COUNT {
            break;
        }
    }
    assembler.interrupt(&mut events);
    events
}

/// Returns `None` if the records are not positions. If their syntax `is_unambiguous`, they are
/// positions even when most of them are wrong.
fn score_positions(events: &EventList, terms: &PuzzleTerms, is_unambiguous: bool) -> Option<Score> {
    let sample: Vec<_> = events.positions().take(SAMPLE_POSITION_COUNT).collect();
    // Moves such as `1 -> 3` can resemble rows, but never stack two disks.
    let has_stacked_disks = |position: &ShownPosition<'_>| {
        position.towers().iter().any(|tower| {
            tower
                .iter()
                .filter(|&&cell| cell != 0 && cell != GAP_CELL)
                .count()
                > 1
        })
    };

    let mut repeat_counts: FxHashMap<u64, i64> = FxHashMap::default();
    let mut complete_count = 0;
    let mut has_plausible_evidence = false;
    let mut has_plausible_stack = false;
    for position in &sample {
        let plausibility = assess_cells(position.cells.iter().copied(), terms);
        if plausibility != Plausibility::Implausible {
            *repeat_counts
                .entry(hash_items(position.towers()))
                .or_default() += 1;
            complete_count += usize::from(plausibility == Plausibility::Complete);
            // With one disk, or a tower that is never shown whole, no disks are stacked.
            let has_empty_tower = position.towers()[..terms.peg_count]
                .iter()
                .any(|tower| tower.is_empty());
            has_plausible_stack |= has_stacked_disks(position);
            let is_labelled_drawing = position.encoding != CellEncoding::ListedNumbers
                && position.labels().all(PegName::is_known);
            has_plausible_evidence |= has_plausible_stack
                || is_labelled_drawing
                || has_empty_tower
                    && (plausibility == Plausibility::Complete
                        || terms.disk_count == 2 && sample.len() > 2);
        }
    }
    let plausible_count: i64 = repeat_counts.values().sum();
    let partial_count = if sample.is_empty() {
        0
    } else {
        count_partial_positions(events)
    };
    let record_count = i64::try_from(sample.len() + partial_count).ok()?;
    // A start and a wrong final position are a tie, which stacked disks decide.
    let has_majority = 2 * plausible_count + i64::from(has_plausible_stack) > record_count;
    let is_mostly_plausible =
        has_plausible_evidence && has_majority && (complete_count > 0 || plausible_count > 2);
    let is_accepted = is_mostly_plausible
        || is_unambiguous && sample.len() > partial_count && sample.iter().any(has_stacked_disks);
    is_accepted.then(|| Score {
        is_mostly_plausible,
        variety: plausible_count - 2 * repeat_counts.values().max().map_or(0, |count| count - 1),
        complete_count,
    })
}

fn count_partial_positions(events: &EventList) -> usize {
    let sampled_events = events.events().iter().take(4 * SAMPLE_POSITION_COUNT);
    sampled_events
        .filter(|&&event| event == Event::Malformed(MalformedRecord::Position))
        .count()
}
