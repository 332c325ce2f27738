//! Keeps the start and the end of a command's standard error, in bounded memory.

use std::io::{self, ErrorKind, PipeReader, Read};
use std::os::fd::{AsFd, BorrowedFd};

use crate::commands::check::execution::StderrExcerpt;

/// The size of the start, and of the end.
const MAX_EXCERPT_BYTES: usize = 2 << 10;

/// The most that one call reads, so that a flood cannot delay the timeout. No pipe holds more.
const MAX_READ_BYTES: u64 = 1 << 20;

pub struct StderrCapture {
    pipe: PipeReader,
    /// `None` while `tail` holds everything.
    head: Option<Vec<u8>>,
    tail: Vec<u8>,
}

impl StderrCapture {
    pub fn new(pipe: PipeReader) -> io::Result<Self> {
        rustix::io::ioctl_fionbio(&pipe, true)?;
        Ok(Self {
            pipe,
            head: None,
            tail: Vec::new(),
        })
    }

    /// Reads what the pipe holds, without blocking.
    pub fn read_available(&mut self) -> io::Result<()> {
        let result = (&self.pipe)
            .take(MAX_READ_BYTES)
            .read_to_end(&mut self.tail);
        if self.tail.len() > MAX_EXCERPT_BYTES {
            self.head
                .get_or_insert_with(|| self.tail[..MAX_EXCERPT_BYTES].to_vec());
            self.tail.drain(..self.tail.len() - MAX_EXCERPT_BYTES);
        }
        match result {
            Err(error) if error.kind() != ErrorKind::WouldBlock => Err(error),
            _ => Ok(()),
        }
    }

    pub fn into_excerpt(self) -> StderrExcerpt {
        let head = self.head.map(String::from_utf8_lossy_owned);
        let tail = String::from_utf8_lossy(&self.tail);
        let tail = match head {
            // Truncation can split a character.
            Some(_) => tail.trim_start_matches(char::REPLACEMENT_CHARACTER).into(),
            None => tail.into_owned(),
        };
        StderrExcerpt { head, tail }
    }
}

impl AsFd for StderrCapture {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.pipe.as_fd()
    }
}
