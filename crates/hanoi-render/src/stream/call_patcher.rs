//! Reuse of a call's text when its frames have step numbers, and optionally drawings.
//!
//! No step number or position occurs twice, so that text never repeats exactly. But if a call
//! recurs on towers of the same heights, every line has the same length as before. Only the step
//! numbers and the cells of some stationary disks differ, and those bytes are overwritten.

use std::io;

use hanoi_core::{Algorithm, Call, MIN_PEGS, Move, Peg, Window};

use super::block_writer::BlockWriter;
use super::call_cache::{CallCache, MAX_CALL_TEXT_BYTES};
use super::drawing::DrawingWriter;
use super::frame::{FrameWriter, LengthBounds, SegmentWriter, write_each_frame};
use super::move_text::MoveTextCache;
use super::patch::patch_bytes;
use super::slice_writer::MAX_PADDING_BYTES;
use super::step_number::{MAX_PATCHED_STEP_COUNT, StepNumberWriter};
use crate::moves::{collect_moves, split_into_calls};

/// The values that determine the length of every line of a call's text.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct CallShape {
    call: Call,
    /// For each peg, the number of drawn disks that the call does not move.
    stationary_counts: [usize; MIN_PEGS],
    step_digit_count: usize,
}

/// The text of the latest call with some shape, and the offsets in it that can be patched.
struct CallText {
    text: Vec<u8>,
    /// For each frame, the offset of its step number.
    step_offsets: Vec<u32>,
    /// For each height that has a stationary disk, and for each frame, the offset of that row.
    row_offsets: Vec<Vec<u32>>,
}

impl CallText {
    fn count_heap_bytes(&self) -> usize {
        self.text.capacity() + size_of_val(&*self.step_offsets) * (1 + self.row_offsets.len())
    }
}

/// Prints frames that consist of these segments, in this order.
pub(super) struct CallPatcher<'a> {
    pub(super) step: &'a mut StepNumberWriter,
    pub(super) move_text: &'a mut MoveTextCache,
    /// Must satisfy [`can_patch`](Self::can_patch).
    pub(super) drawing: Option<&'a mut DrawingWriter>,
}

impl CallPatcher<'_> {
    /// Whether the text of `drawing` can be patched. On more than three pegs, shapes seldom recur.
    pub(super) fn can_patch(drawing: &DrawingWriter) -> bool {
        drawing.layout().has_fixed_size_cells() && drawing.layout().peg_count() == MIN_PEGS
    }

    /// Prints a frame for each move of `window`, which the recursive algorithm generates.
    pub(super) fn print(
        mut self,
        window: Window<'_>,
        output: &mut BlockWriter<'_>,
    ) -> io::Result<()> {
        let disk_cells = self
            .drawing
            .as_ref()
            .map_or_default(|drawing| drawing.layout().format_cells(window.start().disk_count()));
        let max_move_count =
            (MAX_CALL_TEXT_BYTES / self.length_bounds().max).min(MAX_PATCHED_STEP_COUNT);
        let mut cache = CallCache::new(CallText::count_heap_bytes);
        for call in split_into_calls(window, max_move_count) {
            let Some(shape) = self.compute_shape(call) else {
                self.print_batch(&collect_moves(call, Algorithm::Recursive), output)?;
                continue;
            };
            let mut is_cache_hit = true;
            let call_text = cache.get_or_insert_with(shape, || {
                is_cache_hit = false;
                self.format_call(shape)
            });
            if is_cache_hit {
                self.patch_call(shape, call_text, &disk_cells);
            }
            output.append(call.length(), &call_text.text)?;
        }
        Ok(())
    }

    /// Returns `None` for a single move, and if the step numbers of `call` cannot be patched.
    fn compute_shape(&self, call: Call) -> Option<CallShape> {
        if call.length() == 1 {
            return None;
        }
        let stationary_counts = self.drawing.as_ref().map_or_default(|drawing| {
            let mut counts = [Peg::A, Peg::B, Peg::C].map(|peg| drawing.get_tower_height(peg));
            counts[call.largest_disk_move().from.index()] -= call.disk_count();
            counts
        });
        Some(CallShape {
            call,
            stationary_counts,
            step_digit_count: self.step.get_patchable_digit_count(call.length())?,
        })
    }

    /// Writes the frames of the next call, and records their offsets.
    #[expect(
        clippy::cast_possible_truncation,
        reason = "a call's text is far below 4 GiB"
    )]
    fn format_call(&mut self, shape: CallShape) -> CallText {
        let moves = collect_moves(shape.call, Algorithm::Recursive);
        let row_count = shape.stationary_counts.into_iter().max().unwrap_or(0);
        let mut text = vec![0; self.length_bounds().max * moves.len() + MAX_PADDING_BYTES];
        let mut step_offsets = Vec::with_capacity(moves.len());
        let mut row_offsets: Vec<_> = (0..row_count)
            .map(|_| Vec::with_capacity(moves.len()))
            .collect();
        let mut len = 0;
        for next_move in moves {
            step_offsets.push((len + self.step.prefix_len()) as u32);
            len += self.write_frames(&[next_move], &mut text[len..]);
            if let Some(drawing) = &self.drawing {
                for (offsets, distance) in row_offsets.iter_mut().zip(drawing.iter_row_distances())
                {
                    offsets.push((len - distance) as u32);
                }
            }
        }
        text.truncate(len);
        text.shrink_to_fit();
        CallText {
            text,
            step_offsets,
            row_offsets,
        }
    }

    /// Updates `call_text` for the next call, and advances the segments past that call.
    /// `disk_cells` has the cell of each disk, smallest first.
    fn patch_call(&mut self, shape: CallShape, call_text: &mut CallText, disk_cells: &[String]) {
        let CallText {
            text,
            step_offsets,
            row_offsets,
        } = call_text;
        self.step.patch_numbers(text, step_offsets);
        let Some(drawing) = &mut self.drawing else {
            return;
        };
        for (peg, stationary_count) in Peg::ALL.into_iter().zip(shape.stationary_counts) {
            let column = drawing.layout().peg_spacing() * peg.index();
            for (height, offsets) in row_offsets[..stationary_count].iter().enumerate() {
                let cell = &disk_cells[drawing.get_disk_size(peg, height) - 1];
                patch_bytes(&mut text[column..], offsets, cell.as_bytes());
            }
        }
        drawing.apply_call(shape.call);
    }
}

impl FrameWriter for CallPatcher<'_> {
    fn length_bounds(&self) -> LengthBounds {
        let drawing_bounds = self
            .drawing
            .as_ref()
            .map_or_default(|drawing| drawing.length_bounds());
        self.step.length_bounds() + self.move_text.length_bounds() + drawing_bounds
    }

    fn write_frames(&mut self, moves: &[Move], buffer: &mut [u8]) -> usize {
        write_each_frame(moves, buffer, |next_move, output| {
            self.step.write_segment(next_move, output);
            self.move_text.write_segment(next_move, output);
            if let Some(drawing) = &mut self.drawing {
                drawing.write_segment(next_move, output);
            }
        })
    }
}
