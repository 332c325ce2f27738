//! Output buffering.

use std::io::{self, Write};

use super::slice_writer::MAX_PADDING_BYTES;

/// Writes are multiples of this size, because files take whole pages faster.
const BLOCK_BYTES: usize = 64 * 1024;

/// A buffered writer that lets callers format directly into its buffer, and counts their moves.
pub(crate) struct BlockWriter<'a> {
    output: &'a mut dyn Write,
    report_progress: &'a mut dyn FnMut(u128),
    buffer: Vec<u8>,
    /// The length of the text at the start of `buffer`. Between calls, it is less than a block.
    pending_len: usize,
    move_count: u128,
}

impl<'a> BlockWriter<'a> {
    /// `report_progress` receives the total move count after each write to `output`.
    pub(crate) fn new(output: &'a mut dyn Write, report_progress: &'a mut dyn FnMut(u128)) -> Self {
        Self {
            output,
            report_progress,
            buffer: Vec::new(),
            pending_len: 0,
            move_count: 0,
        }
    }

    /// Appends `text`, which is the output for `move_count` moves.
    pub(crate) fn append(&mut self, move_count: u128, text: &[u8]) -> io::Result<()> {
        // Completing the block first leaves no partial block to move after the write.
        let (head, tail) = text.split_at(text.len().min(BLOCK_BYTES - self.pending_len));
        self.append_copy(0, head)?;
        self.append_copy(move_count, tail)
    }

    /// Appends the output for `move_count` moves. `format` receives a slice of at least `max_len`
    /// plus [`MAX_PADDING_BYTES`] bytes, and returns the length of the text that it wrote there.
    pub(crate) fn append_with(
        &mut self,
        move_count: u128,
        max_len: usize,
        format: impl FnOnce(&mut [u8]) -> usize,
    ) -> io::Result<()> {
        let required_len = self.pending_len + max_len + MAX_PADDING_BYTES;
        if self.buffer.len() < required_len {
            self.buffer.resize(required_len, 0);
        }
        self.pending_len += format(&mut self.buffer[self.pending_len..]);
        self.move_count += move_count;
        if self.pending_len >= BLOCK_BYTES {
            self.write_pending(self.pending_len - self.pending_len % BLOCK_BYTES)?;
        }
        Ok(())
    }

    /// Writes the last, partial block and flushes the output.
    pub(crate) fn finish(mut self) -> io::Result<()> {
        self.write_pending(self.pending_len)?;
        self.output.flush()
    }

    fn append_copy(&mut self, move_count: u128, text: &[u8]) -> io::Result<()> {
        self.append_with(move_count, text.len(), |buffer| {
            buffer[..text.len()].copy_from_slice(text);
            text.len()
        })
    }

    /// Writes the first `len` pending bytes.
    fn write_pending(&mut self, len: usize) -> io::Result<()> {
        self.output.write_all(&self.buffer[..len])?;
        self.buffer.copy_within(len..self.pending_len, 0);
        self.pending_len -= len;
        (self.report_progress)(self.move_count);
        Ok(())
    }
}
