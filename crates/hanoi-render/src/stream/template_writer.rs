//! Frames that consist of a template's line and an optional drawing.

use std::{io, mem};

use hanoi_core::{Algorithm, Move, Window};

use super::block_writer::BlockWriter;
use super::call_cache::{CallCache, MAX_CALL_TEXT_BYTES};
use super::call_patcher::CallPatcher;
use super::drawing::DrawingWriter;
use super::frame::{FrameWriter, LengthBounds, SegmentWriter, print_transfer, write_each_frame};
use super::move_text::{MoveField, MoveTextCache};
use super::position::PositionWriter;
use super::slice_writer::SliceWriter;
use super::step_number::StepNumberWriter;
use crate::moves::{collect_moves, split_into_calls, split_into_transfers};
use crate::{Layout, Style, TemplateSegment};

pub(crate) struct TemplateWriter {
    segments: Vec<Segment>,
}

enum Segment {
    MoveText(MoveTextCache),
    Step(StepNumberWriter),
    Position(PositionWriter),
    Drawing(DrawingWriter),
}

impl TemplateWriter {
    /// A writer of `template`, which includes its line terminator, for the moves of `window`.
    pub(crate) fn new(template: &[TemplateSegment], window: Window<'_>, style: &Style) -> Self {
        let start = window.start();
        let create_move_text = |fields: Vec<MoveField>| {
            (!fields.is_empty())
                .then(|| Segment::MoveText(MoveTextCache::new(fields, &start, style)))
        };
        let mut segments = Vec::new();
        // Consecutive fields that depend only on the move become one segment.
        let mut fields = Vec::new();
        for segment in template {
            match segment {
                TemplateSegment::Literal(text) => push_literal(&mut fields, text),
                TemplateSegment::Disk => fields.push(MoveField::Disk),
                TemplateSegment::From => fields.push(MoveField::From),
                TemplateSegment::To => fields.push(MoveField::To),
                TemplateSegment::Step => {
                    let prefix = pop_literal(&mut fields);
                    segments.extend(create_move_text(mem::take(&mut fields)));
                    segments.push(Segment::Step(StepNumberWriter::new(prefix, window)));
                }
                TemplateSegment::State => {
                    segments.extend(create_move_text(mem::take(&mut fields)));
                    segments.push(Segment::Position(PositionWriter::new(
                        &start,
                        style.numbering,
                    )));
                }
            }
        }
        segments.extend(create_move_text(fields));
        Self { segments }
    }

    /// Ends each frame with the position after its move, drawn in `layout`.
    pub(crate) fn with_drawing(mut self, layout: Layout, window: Window<'_>) -> Self {
        let drawing = DrawingWriter::new(layout, &window.start(), window.length());
        self.segments.push(Segment::Drawing(drawing));
        self
    }

    /// Prints a frame for each move of `window`, which `algorithm` generates.
    pub(crate) fn print(
        mut self,
        window: Window<'_>,
        algorithm: Algorithm,
        output: &mut BlockWriter<'_>,
    ) -> io::Result<()> {
        if algorithm == Algorithm::Iterative {
            return split_into_transfers(window)
                .try_for_each(|transfer| print_transfer(&mut self, transfer, output));
        }
        if let [Segment::MoveText(_)] = self.segments[..] {
            self.print_with_cached_text(window, output)
        } else if let Some(patcher) = self.create_call_patcher() {
            patcher.print(window, output)
        } else {
            self.print_with_cached_moves(window, output)
        }
    }

    /// Returns `None` if the frames cannot be patched.
    fn create_call_patcher(&mut self) -> Option<CallPatcher<'_>> {
        let [
            Segment::Step(step),
            Segment::MoveText(move_text),
            other_segments @ ..,
        ] = &mut self.segments[..]
        else {
            return None;
        };
        let drawing = match other_segments {
            [] => None,
            [Segment::Drawing(drawing)] if CallPatcher::can_patch(drawing) => Some(drawing),
            _ => return None,
        };
        Some(CallPatcher {
            step,
            move_text,
            drawing,
        })
    }

    /// Formats each distinct short call once. A frame must depend only on its move.
    fn print_with_cached_text(
        &mut self,
        window: Window<'_>,
        output: &mut BlockWriter<'_>,
    ) -> io::Result<()> {
        let mut cache = CallCache::for_vectors();
        for call in split_into_calls(window, MAX_CALL_TEXT_BYTES / self.length_bounds().max) {
            let text = cache.get_or_insert_with(call, || {
                self.format_frames(&collect_moves(call, Algorithm::Recursive))
            });
            output.append(call.length(), text)?;
        }
        Ok(())
    }

    /// Runs each distinct short call once, and formats its moves at every occurrence.
    fn print_with_cached_moves(
        &mut self,
        window: Window<'_>,
        output: &mut BlockWriter<'_>,
    ) -> io::Result<()> {
        let mut cache = CallCache::for_vectors();
        for call in split_into_calls(window, self.max_batch_size()) {
            let moves =
                cache.get_or_insert_with(call, || collect_moves(call, Algorithm::Recursive));
            self.print_batch(moves, output)?;
        }
        Ok(())
    }
}

/// Appends `text` to `fields`, merged with a preceding literal.
fn push_literal(fields: &mut Vec<MoveField>, text: &str) {
    let merged = pop_literal(fields) + text;
    fields.push(MoveField::Literal(merged));
}

/// Removes and returns the literal at the end of `fields`, or an empty string if there is none.
fn pop_literal(fields: &mut Vec<MoveField>) -> String {
    match fields.pop_if(|field| matches!(field, MoveField::Literal(_))) {
        Some(MoveField::Literal(text)) => text,
        _ => String::new(),
    }
}

impl FrameWriter for TemplateWriter {
    fn length_bounds(&self) -> LengthBounds {
        self.segments.iter().map(Segment::length_bounds).sum()
    }

    fn write_frames(&mut self, moves: &[Move], buffer: &mut [u8]) -> usize {
        use Segment::{Drawing, MoveText, Position, Step};

        /// Compiles a loop for one sequence of segment types, without dispatch for each segment.
        macro_rules! write_segments {
            ($($segment:ident),+) => {
                write_each_frame(moves, buffer, |next_move, output| {
                    $($segment.write_segment(next_move, output);)+
                })
            };
        }
        match &mut self.segments[..] {
            [MoveText(text)] => write_segments!(text),
            [Step(step), MoveText(text)] => write_segments!(step, text),
            [Position(position), MoveText(text)] => write_segments!(position, text),
            [Step(step), MoveText(text), Drawing(drawing)] => write_segments!(step, text, drawing),
            [
                Step(step),
                MoveText(text),
                Position(position),
                MoveText(suffix),
            ] => {
                write_segments!(step, text, position, suffix)
            }
            segments => write_each_frame(moves, buffer, |next_move, output| {
                for segment in &mut *segments {
                    segment.write_segment(next_move, output);
                }
            }),
        }
    }
}

impl SegmentWriter for Segment {
    fn length_bounds(&self) -> LengthBounds {
        match self {
            Self::MoveText(writer) => writer.length_bounds(),
            Self::Step(writer) => writer.length_bounds(),
            Self::Position(writer) => writer.length_bounds(),
            Self::Drawing(writer) => writer.length_bounds(),
        }
    }

    #[inline(always)]
    fn write_segment(&mut self, next_move: &Move, output: &mut SliceWriter<'_>) {
        match self {
            Self::MoveText(writer) => writer.write_segment(next_move, output),
            Self::Step(writer) => writer.write_segment(next_move, output),
            Self::Position(writer) => writer.write_segment(next_move, output),
            Self::Drawing(writer) => writer.write_segment(next_move, output),
        }
    }
}
