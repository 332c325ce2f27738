//! Blocking reads and writes on a standard stream that may have `O_NONBLOCK` set.
//!
//! The flag is shared with every process that has the stream open, so it is never cleared here.

use std::io::{self, Read, Write};

#[cfg(unix)]
use rustix::event::{PollFd, PollFlags, poll};

/// Wraps a stream, and waits until it is ready instead of returning `WouldBlock`.
pub struct Blocking<S>(pub S);

#[cfg(unix)]
impl<S: std::os::fd::AsFd> Blocking<S> {
    fn retry_until_ready<T>(
        &mut self,
        readiness: PollFlags,
        mut operation: impl FnMut(&mut S) -> io::Result<T>,
    ) -> io::Result<T> {
        loop {
            match operation(&mut self.0) {
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => {
                    let mut descriptors = [PollFd::new(&self.0, readiness)];
                    rustix::io::retry_on_intr(|| poll(&mut descriptors, None))?;
                }
                result => return result,
            }
        }
    }
}

#[cfg(unix)]
impl<S: Read + std::os::fd::AsFd> Read for Blocking<S> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.retry_until_ready(PollFlags::IN, |stream| stream.read(buffer))
    }
}

#[cfg(unix)]
impl<S: Write + std::os::fd::AsFd> Write for Blocking<S> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.retry_until_ready(PollFlags::OUT, |stream| stream.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.retry_until_ready(PollFlags::OUT, S::flush)
    }
}

#[cfg(not(unix))]
impl<S: Read> Read for Blocking<S> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer)
    }
}

#[cfg(not(unix))]
impl<S: Write> Write for Blocking<S> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
