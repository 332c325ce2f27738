//! Runs the stages from a text to its events, and from events to an outcome.

use std::ops::Range;

use hanoi_render::Template;

use crate::detect::detect_dialect;
use crate::diagnose::diagnose;
use crate::diagnose::outcome::{Outcome, TextContext};
use crate::document::{Document, MAX_CACHE_BYTES, SegmentKind};
use crate::exclude::exclude_by_context;
use crate::model::dialect::{Dialect, MoveSyntax};
use crate::model::event::{BlockSyntax, Event, MoveSpans};
use crate::model::event_list::{Cursor, EventList};
use crate::model::settings::{PositionPolicy, Task};
use crate::model::terms::PuzzleTerms;
use crate::parse::{locate_move, parse_document};
use crate::replay::plan::ReplayPlan;
use crate::select::{SequenceSyntax, select_answer};
use crate::syntax::list::locate_entry;
use crate::syntax::table::locate_row;

/// A part of the input with its events. Offsets are relative to the part.
pub struct ParsedText<'a> {
    pub document: Document<'a>,
    pub dialect: Dialect,
    pub events: EventList,
    /// The input before the part, for line numbers.
    pub preceding_text: &'a str,
}

/// The events from `start` up to the index `end`.
#[derive(Clone, Copy)]
pub struct EventRange {
    pub start: Cursor,
    pub end: usize,
}

/// Where the syntax of the moves comes from.
#[derive(Clone, Copy)]
pub enum MoveSyntaxSource<'a> {
    Detection,
    Template(&'a Template),
    /// A text that encloses this one. One run of several may be too short for detection.
    Inherited(&'a MoveSyntax),
}

impl<'a> MoveSyntaxSource<'a> {
    pub fn from_template(template: Option<&'a Template>) -> Self {
        template.map_or(Self::Detection, Self::Template)
    }

    const fn template(self) -> Option<&'a Template> {
        match self {
            Self::Template(template) | Self::Inherited(MoveSyntax::Template(template)) => {
                Some(template)
            }
            _ => None,
        }
    }
}

impl<'a> ParsedText<'a> {
    pub fn parse(
        input: &'a str,
        range: Range<usize>,
        terms: &'a PuzzleTerms,
        source: MoveSyntaxSource<'_>,
    ) -> Self {
        let document = Document::new(
            &input[range.clone()],
            terms,
            source.template(),
            MAX_CACHE_BYTES,
        );
        Self::from_document(document, &input[..range.start], source)
    }

    fn from_document(
        document: Document<'a>,
        preceding_text: &'a str,
        source: MoveSyntaxSource<'_>,
    ) -> Self {
        let mut dialect = detect_dialect(&document, source.template());
        if let MoveSyntaxSource::Inherited(move_syntax) = source {
            dialect.move_syntax = move_syntax.clone();
        }
        let mut events = parse_document(&document, &dialect);
        exclude_by_context(events.events_mut(), document.terms);
        Self {
            document,
            dialect,
            events,
            preceding_text,
        }
    }

    pub fn all_events(&self) -> EventRange {
        EventRange {
            start: Cursor::default(),
            end: self.events.events().len(),
        }
    }

    /// The outcome of the events in `range` as an answer to `task`, unless they have no answer.
    pub fn evaluate<'t>(
        &'t self,
        range: EventRange,
        task: &'t Task,
        policy: PositionPolicy,
    ) -> Option<Outcome<'t>> {
        let selection = select_answer(&self.events, range.start, range.end, &task.terms)?;
        let verifies_positions = policy != PositionPolicy::Ignored;
        if selection.answer.syntax == SequenceSyntax::Positions && !verifies_positions {
            return None;
        }
        let (has_implicit_moves, has_template) = match &self.dialect.move_syntax {
            MoveSyntax::Lines(syntax) => (
                syntax
                    .pair_syntax
                    .is_none_or(|pair| !pair.separator.is_explicit()),
                false,
            ),
            MoveSyntax::Template(_) => (false, true),
        };
        let plan = ReplayPlan::new(
            &self.events,
            task,
            selection.answer,
            verifies_positions && !has_template,
        );
        Some(diagnose(
            plan,
            &selection,
            TextContext {
                text: self.document.text,
                terms: self.document.terms,
                has_implicit_moves,
            },
        ))
    }

    /// The spans of the move at the event `index`. They are parsed again, because few are needed.
    pub fn locate_move(&self, index: usize) -> Option<MoveSpans> {
        let Document { text, terms, .. } = self.document;
        let offset = self.events.get_offset(index)?;
        let segment = self
            .document
            .segments()
            .find(|segment| offset < segment.span.end)?;
        if !matches!(segment.kind, SegmentKind::Structure) {
            let start = segment.span.start;
            let spans = locate_move(
                &self.document.get_line(segment.span),
                offset - start,
                &self.dialect,
            )?;
            return Some(spans.shift(start));
        }
        match self.events.events()[..index]
            .iter()
            .rfind(|event| matches!(event, Event::BlockStart(_)))?
        {
            Event::BlockStart(BlockSyntax::Table) => {
                locate_row(text, segment.span.start, offset, terms)
            }
            _ => locate_entry(text, offset, terms),
        }
    }

    /// The number of the line at `offset`, counted from 1 in the whole input.
    pub fn count_line_number(&self, offset: usize) -> u64 {
        let before = &self.document.text.as_bytes()[..offset.min(self.document.text.len())];
        let count_line_ends = |bytes| memchr::memchr_iter(b'\n', bytes).count() as u64;
        1 + count_line_ends(self.preceding_text.as_bytes()) + count_line_ends(before)
    }
}

#[cfg(test)]
mod tests;
