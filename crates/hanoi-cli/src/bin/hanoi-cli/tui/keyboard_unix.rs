//! Reads keys on Unix. termina's own reader cannot be reset after an unterminated sequence.

use std::io;
use std::sync::mpsc::SyncSender;
use std::thread;
use std::time::Instant;

use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::Errno;

use crate::tui::event::Event;
use crate::tui::key_decoder::KeyDecoder;

/// Starts a thread that sends each key to `sender`, and then `TerminalClosed`.
pub fn spawn_reader(sender: SyncSender<Event>) -> io::Result<()> {
    thread::Builder::new().spawn(move || {
        forward_keys(&sender);
        let _ = sender.send(Event::TerminalClosed);
    })?;
    Ok(())
}

/// Returns when the terminal or the channel closes.
fn forward_keys(sender: &SyncSender<Event>) {
    let mut decoder = KeyDecoder::default();
    let mut buffer = [0; 4096];
    loop {
        let wait_start = Instant::now();
        let Ok(byte_count @ 1..) = read_input(&mut buffer) else {
            return;
        };
        for key in decoder.decode(&buffer[..byte_count], wait_start.elapsed()) {
            if sender.send(Event::Key(key)).is_err() {
                return;
            }
        }
    }
}

/// Waits in `poll`, not in `read`: a `read` that resumes in a background job raises `SIGTTIN`,
/// which would stop the process again before `kill` can terminate it.
fn read_input(buffer: &mut [u8]) -> rustix::io::Result<usize> {
    let stdin = io::stdin();
    loop {
        let result = poll(&mut [PollFd::new(&stdin, PollFlags::IN)], None)
            .and_then(|_| rustix::io::read(&stdin, &mut *buffer));
        if !matches!(result, Err(Errno::INTR | Errno::AGAIN)) {
            return result;
        }
    }
}
