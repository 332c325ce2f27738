//! The parser: reads the whole text with one dialect, and emits an event for every record.

use crate::document::{Document, SegmentKind};
use crate::model::dialect::{Dialect, MoveSyntax};
use crate::model::event::{Event, MalformedRecord, MoveSpans, TextRun};
use crate::model::event_list::EventList;
use crate::model::line::Line;
use crate::syntax::clause::visit_clauses;
use crate::syntax::move_line::{ClauseContent, parse_clause};
use crate::syntax::position_assembler::{PositionAssembler, add_inline_position};
use crate::syntax::position_part::PositionPart;
use crate::syntax::template::{begins_like_template, visit_matches};
use crate::syntax::text_line::classify_text;

/// An event of a line. Its spans are relative to the line.
struct LineRecord {
    event: Event,
    offset: usize,
    move_spans: Option<MoveSpans>,
}

/// The cached result of parsing a line.
struct ParsedLine {
    part: PositionPart,
    events: Vec<LineEvent>,
}

/// A [`LineRecord`] without its spans, which keeps the cache small.
#[derive(Clone, Copy)]
struct LineEvent {
    offset: usize,
    event: Event,
}

pub fn parse_document(document: &Document<'_>, dialect: &Dialect) -> EventList {
    let parse_part = |line: &Line<'_>| PositionPart::parse(line, dialect.position_syntax.as_ref());
    let parsed_lines: Vec<_> = document
        .cached_lines()
        .iter()
        .map(|line| {
            let part = parse_part(line);
            let mut events = Vec::new();
            visit_records(line, &part, dialect, &mut |record| {
                events.push(LineEvent {
                    offset: record.offset,
                    event: record.event,
                });
            });
            ParsedLine { part, events }
        })
        .collect();

    let mut events = EventList::default();
    let mut assembler = dialect
        .position_syntax
        .as_ref()
        .map(|syntax| PositionAssembler::new(syntax, document.terms));
    let mut structure_events = document.structures.read_all();
    let mut structure_offsets = document.structures.offsets().peekable();
    for segment in document.segments() {
        let span = segment.span;
        match segment.kind {
            SegmentKind::CachedLine(index) => {
                let line = &parsed_lines[index];
                if !assembler.as_mut().is_some_and(|assembler| {
                    assembler.add_line(&line.part, span.clone(), &mut events)
                }) {
                    for &LineEvent { offset, event } in &line.events {
                        events.push(span.start + offset, event);
                    }
                    add_inline_position(&line.part, span, &mut events);
                }
            }
            SegmentKind::UncachedLine => {
                let line = document.get_line(span.clone());
                let part = parse_part(&line);
                if !assembler
                    .as_mut()
                    .is_some_and(|assembler| assembler.add_line(&part, span.clone(), &mut events))
                {
                    visit_records(&line, &part, dialect, &mut |record| {
                        events.push(span.start + record.offset, record.event);
                    });
                    add_inline_position(&part, span, &mut events);
                }
            }
            SegmentKind::Structure => {
                if let Some(assembler) = &mut assembler {
                    assembler.interrupt(&mut events);
                }
                while let Some(offset) = structure_offsets.next_if(|&offset| offset < span.end) {
                    events.copy_event(offset, &mut structure_events);
                }
            }
        }
    }
    if let Some(assembler) = &mut assembler {
        assembler.interrupt(&mut events);
    }
    events
}

/// The spans of the move that begins at `offset` in `line`.
pub fn locate_move(line: &Line<'_>, offset: usize, dialect: &Dialect) -> Option<MoveSpans> {
    let part = PositionPart::parse(line, dialect.position_syntax.as_ref());
    let mut spans = None;
    visit_records(line, &part, dialect, &mut |record| {
        if record.offset == offset && record.move_spans.is_some() {
            spans = record.move_spans;
        }
    });
    spans
}

/// Visits the events of `line` outside its position `part`. There is at least one, if any text is.
fn visit_records(
    line: &Line<'_>,
    part: &PositionPart,
    dialect: &Dialect,
    visit: &mut dyn FnMut(LineRecord),
) {
    let Some(end) = part.find_end_of_moves(line) else {
        return;
    };
    let mut has_record = false;
    let mut emit = |event, offset, move_spans| {
        has_record = true;
        visit(LineRecord {
            event,
            offset,
            move_spans,
        });
    };
    match &dialect.move_syntax {
        MoveSyntax::Template(template) => visit_matches(template, line, &mut |located| {
            emit(
                Event::Move(located.parsed),
                located.spans.record.start,
                Some(located.spans),
            );
        }),
        MoveSyntax::Lines(syntax) => {
            visit_clauses(
                line,
                end,
                syntax.pair_syntax,
                &mut |clause| match parse_clause(clause, syntax, line.terms) {
                    Some(ClauseContent::Move {
                        located,
                        is_first_step,
                    }) => {
                        if is_first_step {
                            emit(Event::FirstStep, located.spans.record.start, None);
                        }
                        emit(
                            Event::Move(located.parsed),
                            located.spans.record.start,
                            Some(located.spans),
                        );
                    }
                    Some(ClauseContent::Other(event)) => emit(
                        event,
                        clause.prefix.first().unwrap_or(clause.first).start,
                        None,
                    ),
                    None => {}
                },
            );
        }
    }
    if !has_record {
        let event = match &dialect.move_syntax {
            MoveSyntax::Lines(syntax) => classify_text(line, end, syntax),
            MoveSyntax::Template(_) if line.is_blank() => Event::Text(TextRun::BLANK),
            MoveSyntax::Template(template) if begins_like_template(template, line) => {
                Event::Malformed(MalformedRecord::TRUNCATED_MOVE)
            }
            MoveSyntax::Template(_) => Event::Text(TextRun::PROSE),
        };
        visit(LineRecord {
            event,
            offset: 0,
            move_spans: None,
        });
    }
}
