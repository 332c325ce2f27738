//! A replay with its text, and where each of its events is in that text.

use super::quote;
use crate::model::event::Event;
use crate::model::shown_position::ShownPosition;
use crate::pipeline::ParsedText;
use crate::replay::result::ReplayResult;
use crate::select::SequenceSyntax;
use hanoi_core::Disk;
use hanoi_render::Style;
use std::ops::Range;

pub struct GradeBuilder<'a> {
    pub parsed: &'a ParsedText<'a>,
    pub result: &'a ReplayResult<'a>,
    pub style: Style,
}

impl GradeBuilder<'_> {
    pub fn has_stated_moves(&self) -> bool {
        self.result.plan.sequence.syntax != SequenceSyntax::Positions
    }

    pub fn get_disk_number(&self, disk: Disk) -> usize {
        self.result
            .interpretation
            .get_disk_number(disk, &self.result.plan.task.terms)
    }

    pub fn get_position(&self, index: usize) -> Option<ShownPosition<'_>> {
        let events = &self.parsed.events;
        let mut reader = events.read(
            events.seek(self.result.plan.sequence.start, index),
            index + 1,
        );
        reader.next().and(reader.position)
    }

    /// The offset of the event at `index`. Text begins at its first visible character.
    fn find_offset(&self, index: usize) -> Option<usize> {
        let offset = self.parsed.events.get_offset(index)?;
        let remaining = self.parsed.document.text.get(offset..)?;
        let is_position = self.parsed.events.events().get(index) == Some(&Event::Position);
        Some(if is_position {
            offset
        } else {
            offset + remaining.len() - remaining.trim_start().len()
        })
    }

    pub fn find_line_number(&self, index: usize) -> Option<u64> {
        Some(self.parsed.count_line_number(self.find_offset(index)?))
    }

    fn find_span(&self, index: usize) -> Option<Range<usize>> {
        let start = self.find_offset(index)?;
        let remaining = &self.parsed.document.text[start..];
        let record = match self.parsed.events.events()[index] {
            Event::Move(_) => return self.parsed.locate_move(index).map(|spans| spans.record),
            Event::Position => remaining.get(..self.get_position(index)?.byte_count)?,
            _ => remaining.lines().next()?,
        };
        Some(start..start + record.trim_end().len())
    }

    pub fn quote_event(&self, index: usize) -> Option<String> {
        let span = self.find_span(index)?;
        quote::format_quote(
            self.parsed.document.text,
            span.clone(),
            self.parsed.count_line_number(span.start),
        )
    }
}
