//! A writer that writes one block on a second thread while its caller fills the next.

use std::io::{self, Write};
use std::mem;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

/// The size at which a block is sent. It is large, so that the threads seldom synchronize.
const MIN_BLOCK_BYTES: usize = 512 * 1024;

/// The maximum number of blocks that are queued or being written.
const MAX_PENDING_BLOCKS: usize = 2;

/// A write error is returned by a later `write` or by `flush`. Dropping it does not flush.
pub struct BackgroundWriter {
    block: Vec<u8>,
    block_sender: Sender<Vec<u8>>,
    /// For each block sent, the block for reuse, or the error from writing it.
    result_receiver: Receiver<io::Result<Vec<u8>>>,
    pending_block_count: usize,
}

impl BackgroundWriter {
    /// Fails if the thread cannot be spawned.
    pub fn new(output: impl Write + Send + 'static) -> io::Result<Self> {
        let (block_sender, block_receiver) = mpsc::channel();
        let (result_sender, result_receiver) = mpsc::channel();
        thread::Builder::new()
            .spawn(move || write_blocks(output, &block_receiver, &result_sender))?;
        Ok(Self {
            block: Vec::new(),
            block_sender,
            result_receiver,
            pending_block_count: 0,
        })
    }

    /// Sends the current block to the thread, and replaces it with an empty one.
    fn send_block(&mut self) -> io::Result<()> {
        let mut next_block = if self.pending_block_count < MAX_PENDING_BLOCKS {
            Vec::new()
        } else {
            self.receive_written_block()?
        };
        next_block.clear();
        self.pending_block_count += 1;
        self.block_sender
            .send(mem::replace(&mut self.block, next_block))
            .map_err(io::Error::other)
    }

    /// Waits until the oldest pending block is written.
    fn receive_written_block(&mut self) -> io::Result<Vec<u8>> {
        self.pending_block_count -= 1;
        self.result_receiver.recv().map_err(io::Error::other)?
    }
}

/// Writes `blocks` to `output` until the [`BackgroundWriter`] is dropped.
fn write_blocks(
    mut output: impl Write,
    blocks: &Receiver<Vec<u8>>,
    results: &Sender<io::Result<Vec<u8>>>,
) {
    for block in blocks {
        let result = output.write_all(&block).and_then(|()| output.flush());
        if results.send(result.map(|()| block)).is_err() {
            return;
        }
    }
}

impl Write for BackgroundWriter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.block.len() >= MIN_BLOCK_BYTES {
            self.send_block()?;
        }
        self.block.extend_from_slice(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.send_block()?;
        while self.pending_block_count > 0 {
            self.receive_written_block()?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::io::Read;

    use super::*;

    #[test]
    fn writes_all_blocks_in_order() {
        let expected: Vec<_> = (0..1_000_000_u32).flat_map(u32::to_le_bytes).collect();
        let (mut reader, pipe) = io::pipe().unwrap();
        let reader_thread = thread::spawn(move || {
            let mut received = Vec::new();
            reader.read_to_end(&mut received).map(|_| received)
        });
        let mut writer = BackgroundWriter::new(pipe).unwrap();
        for chunk in expected.chunks(100_000) {
            writer.write_all(chunk).unwrap();
        }
        writer.flush().unwrap();
        drop(writer);
        assert!(reader_thread.join().unwrap().unwrap() == expected);
    }

    #[test]
    fn flush_returns_the_write_error() {
        let full_output = io::Cursor::new([0; 4]);
        let mut writer = BackgroundWriter::new(full_output).unwrap();
        writer.write_all(b"too long").unwrap();
        assert_eq!(writer.flush().unwrap_err().kind(), io::ErrorKind::WriteZero);
    }
}
