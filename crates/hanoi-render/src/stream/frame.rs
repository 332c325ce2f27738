//! The traits for writing frames and their segments, and the loops that drive them.

use std::{io, iter::Sum, ops::Add};

use hanoi_core::{Move, Transfer};

use super::block_writer::BlockWriter;
use super::slice_writer::{MAX_PADDING_BYTES, SliceWriter};

/// The maximum text per batch of frames, so that it stays in the CPU cache until it is written.
const MAX_BATCH_BYTES: usize = 256 * 1024;

/// Inclusive bounds on the length of a text, in bytes.
#[derive(Clone, Copy, Default)]
pub(crate) struct LengthBounds {
    pub(crate) min: usize,
    pub(crate) max: usize,
}

impl LengthBounds {
    /// The minimum and the maximum of `lengths`.
    pub(crate) fn from_lengths(lengths: impl Iterator<Item = usize> + Clone) -> Self {
        Self {
            min: lengths.clone().min().unwrap_or(0),
            max: lengths.max().unwrap_or(0),
        }
    }
}

impl Add for LengthBounds {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            min: self.min + other.min,
            max: self.max + other.max,
        }
    }
}

impl Sum for LengthBounds {
    fn sum<I: Iterator<Item = Self>>(bounds: I) -> Self {
        bounds.fold(Self::default(), Self::add)
    }
}

/// Writes one segment of each frame. It may track the position, so it must receive every move.
pub(crate) trait SegmentWriter {
    /// Bounds on the length of one segment.
    fn length_bounds(&self) -> LengthBounds;

    /// Writes the segment of `next_move`.
    #[expect(
        clippy::trivially_copy_pass_by_ref,
        reason = "by value, each move is packed into a register and unpacked"
    )]
    fn write_segment(&mut self, next_move: &Move, output: &mut SliceWriter<'_>);
}

/// Writes whole frames. It may track the position, so it must receive every move.
pub(crate) trait FrameWriter {
    /// Bounds on the length of one frame.
    fn length_bounds(&self) -> LengthBounds;

    /// Writes the frames of `moves` to `buffer`, and returns their total length. Panics unless
    /// `buffer` has capacity for frames of the maximum length plus [`MAX_PADDING_BYTES`].
    fn write_frames(&mut self, moves: &[Move], buffer: &mut [u8]) -> usize;

    /// The maximum number of moves to pass to [`print_batch`](Self::print_batch).
    fn max_batch_size(&self) -> usize {
        1 + MAX_BATCH_BYTES / self.length_bounds().max
    }

    /// Returns the frames of `moves`.
    fn format_frames(&mut self, moves: &[Move]) -> Vec<u8> {
        let mut text = vec![0; self.length_bounds().max * moves.len() + MAX_PADDING_BYTES];
        let len = self.write_frames(moves, &mut text);
        text.truncate(len);
        text
    }

    /// Appends the frames of `moves` to `output`.
    fn print_batch(&mut self, moves: &[Move], output: &mut BlockWriter<'_>) -> io::Result<()> {
        let max_len = self.length_bounds().max * moves.len();
        output.append_with(moves.len() as u128, max_len, |buffer| {
            self.write_frames(moves, buffer)
        })
    }
}

/// Calls `write_frame` for each of `moves`, and returns the number of bytes written to `buffer`.
#[inline(never)] // Each instance is a hot loop that needs all the registers.
pub(crate) fn write_each_frame(
    moves: &[Move],
    buffer: &mut [u8],
    mut write_frame: impl FnMut(&Move, &mut SliceWriter<'_>),
) -> usize {
    let capacity = buffer.len();
    let mut output = SliceWriter::new(buffer);
    for next_move in moves {
        write_frame(next_move, &mut output);
    }
    capacity - output.remaining_capacity()
}

/// Prints the frames of `transfer`. The iterative algorithm's loop generates every move.
pub(crate) fn print_transfer(
    frames: &mut dyn FrameWriter,
    transfer: Transfer,
    output: &mut BlockWriter<'_>,
) -> io::Result<()> {
    let mut moves = transfer.generate_moves_iteratively();
    let mut batch: Vec<_> = moves.by_ref().take(frames.max_batch_size()).collect();
    while !batch.is_empty() {
        frames.print_batch(&batch, output)?;
        // Overwriting is faster than clearing and pushing.
        let mut move_count = 0;
        for (slot, next_move) in batch.iter_mut().zip(&mut moves) {
            *slot = next_move;
            move_count += 1;
        }
        batch.truncate(move_count);
    }
    Ok(())
}
