//! Builds the part of a grade that says how the text was parsed.

use super::grade_builder::GradeBuilder;
use crate::advice::line_pattern::describe_line_pattern;
use crate::model::event::{BlockSyntax, Event};
use crate::pipeline::EventRange;
use crate::select::SequenceSyntax;
use hanoi_render::report::Reading;

/// At most this many of the lines whose moves were not replayed are listed.
const MAX_SKIPPED_LINES: usize = 5;

impl GradeBuilder<'_> {
    pub fn build_reading(&self, range: EventRange) -> Option<Reading> {
        let result = self.result;
        let notation = match result.plan.sequence.syntax {
            SequenceSyntax::Lines | SequenceSyntax::Mixed => "lines",
            SequenceSyntax::Block(BlockSyntax::Tuples) => "list",
            SequenceSyntax::Block(BlockSyntax::Objects) => "objects",
            SequenceSyntax::Block(BlockSyntax::Table) => "table",
            SequenceSyntax::Positions => "positions",
        };
        let first_index = result
            .first_index
            .or(result.failure.as_ref().map(|failure| failure.event_index))?;

        Some(Reading {
            notation,
            wording: describe_line_pattern(self.parsed, result),
            first: result
                .first_index
                .and_then(|index| self.find_line_number(index)),
            last: result
                .last_index
                .and_then(|index| self.find_line_number(index)),
            positions: result.position_count,
            skipped: self.list_skipped_lines(first_index, range.end),
        })
    }

    /// The lines with a move that was not replayed: among the moves, or after those of a solution.
    fn list_skipped_lines(&self, first_index: usize, range_end: usize) -> Vec<u64> {
        let last_index = self.result.last_index.unwrap_or(0);
        let end = if self.result.passes() && self.has_stated_moves() {
            range_end
        } else {
            last_index
        };
        let events = self.parsed.events.events()[..end]
            .iter()
            .enumerate()
            .skip(first_index + 1);
        let skipped = events.filter(|&(index, event)| match event {
            Event::Move(parsed) => parsed.role.is_title() || index > last_index,
            _ => matches!(event, Event::Excluded(_)),
        });
        let mut lines: Vec<_> = skipped
            .take(MAX_SKIPPED_LINES)
            .filter_map(|(index, _)| self.find_line_number(index))
            .collect();
        lines.dedup();
        lines
    }
}
