//! Splits a batch into chunks of lines, without waiting for more input than one line.

use std::io::{self, BufRead, BufReader, Read};
use std::mem;

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

pub const MAX_ROW_MIB: usize = 256;
const MAX_ROW_BYTES: usize = MAX_ROW_MIB << 20;

const BUFFER_BYTES: usize = 256 << 10;

/// Enough to amortize a chunk's system calls, and few enough to spread slow rows over the threads.
const MAX_CHUNK_LINES: usize = 32;

/// Decoding and grading a row allocates up to this many times its size.
const MEMORY_FACTOR: usize = 3;

/// A line that is not blank.
pub struct Line {
    /// Counted from 1.
    pub number: u64,
    /// `None` if the line exceeds `MAX_ROW_BYTES` or the available memory.
    pub bytes: Option<Vec<u8>>,
}

/// Yields the next line together with the complete lines that are already buffered after it.
pub struct ChunkReader<R> {
    input: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    line_count: u64,
    /// An oversized line is reported before its remainder is skipped, because it may never end.
    is_in_oversized_line: bool,
    /// A terminal reports the end of its input only once.
    is_at_end: bool,
}

impl<R: Read> ChunkReader<R> {
    /// `input` is UTF-8, or UTF-16 with a byte-order mark.
    pub fn new(input: R) -> Self {
        let decoder = DecodeReaderBytesBuilder::new()
            .strip_bom(true)
            .utf8_passthru(true)
            .build(input);
        Self {
            input: BufReader::with_capacity(BUFFER_BYTES, decoder),
            line_count: 0,
            is_in_oversized_line: false,
            is_at_end: false,
        }
    }

    /// Returns no lines only at the end of the input.
    fn read_chunk(&mut self) -> io::Result<Vec<Line>> {
        let mut lines = Vec::new();
        while !self.is_at_end
            && lines.len() < MAX_CHUNK_LINES
            && (lines.is_empty() || self.has_buffered_line())
        {
            let bytes = self.read_line()?;
            self.line_count += 1;
            if bytes
                .as_ref()
                .is_none_or(|bytes| !bytes.trim_ascii().is_empty())
            {
                lines.push(Line {
                    number: self.line_count,
                    bytes,
                });
            }
        }
        Ok(lines)
    }

    fn has_buffered_line(&self) -> bool {
        !self.is_in_oversized_line && self.input.buffer().contains(&b'\n')
    }

    /// Returns `None` for an oversized line.
    fn read_line(&mut self) -> io::Result<Option<Vec<u8>>> {
        if mem::take(&mut self.is_in_oversized_line) {
            self.input.skip_until(b'\n')?;
        }
        let mut bytes = Vec::new();
        loop {
            let mut block = self.input.by_ref().take(BUFFER_BYTES as u64);
            let byte_count = block.read_until(b'\n', &mut bytes)?;
            if bytes.pop_if(|byte| *byte == b'\n').is_some() {
                return Ok(Some(bytes));
            }
            if byte_count < BUFFER_BYTES {
                self.is_at_end = true;
                return Ok(Some(bytes));
            }
            if bytes.len() >= MAX_ROW_BYTES || !try_reserve_block(&mut bytes) {
                self.is_in_oversized_line = true;
                return Ok(None);
            }
        }
    }
}

impl<R: Read> Iterator for ChunkReader<R> {
    type Item = io::Result<Vec<Line>>;

    fn next(&mut self) -> Option<Self::Item> {
        let chunk = self.read_chunk();
        self.is_at_end |= chunk.is_err();
        (!chunk.as_ref().is_ok_and(Vec::is_empty)).then_some(chunk)
    }
}

/// Reserves capacity for another block, and tests that decoding `line` will not abort for lack of memory.
fn try_reserve_block(line: &mut Vec<u8>) -> bool {
    let mut probe = Vec::<u8>::new();
    line.try_reserve(BUFFER_BYTES).is_ok() && probe.try_reserve(MEMORY_FACTOR * line.len()).is_ok()
}
