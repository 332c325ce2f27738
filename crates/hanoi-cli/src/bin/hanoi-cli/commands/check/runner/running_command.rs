//! One execution: reads a command's output until it exits or times out.

use std::io::{self, ErrorKind, PipeReader, PipeWriter, Read, Write};
use std::process::{Command, ExitStatus};
use std::thread;
use std::time::{Duration, Instant};

use rustix::event::{self, PollFd, PollFlags, Timespec};
use rustix::io::{Errno, retry_on_intr};
use rustix::process::{self, Pid, WaitId, WaitIdOptions};

use super::process_table::{Directory, ProcessHandle, ProcessTable};
use super::stderr_capture::StderrCapture;
use crate::commands::check::execution::{Execution, Termination};

/// `poll` rejects a timeout above `i32::MAX` milliseconds on some systems.
const MAX_POLL_TIMEOUT: Duration = Duration::from_hours(1);

/// A spawned command. Reading it yields the command's standard output.
///
/// The output ends when the shell exits, not when the terminal is closed, because a background
/// process can hold the terminal open.
pub struct RunningCommand<'a> {
    process: ProcessHandle<'a>,
    stderr: StderrCapture,
    /// While this stays open, `poll` does not spin on a command that closes its standard error.
    _stderr_writer: PipeWriter,
    /// Reaches end of file when the shell has exited.
    exit_pipe: PipeReader,
    start_time: Instant,
    timeout: Duration,
    has_output: bool,
    state: State,
}

#[derive(Clone, Copy)]
enum State {
    Running,
    /// The process group is dead, but the terminal may still hold output.
    Ended(Termination, ExitStatus),
}

impl<'a> RunningCommand<'a> {
    /// `input` must fit in a pipe's buffer.
    pub fn spawn(
        table: &'a ProcessTable,
        mut command: Command,
        directory: Directory,
        input: &str,
        timeout: Duration,
    ) -> io::Result<Self> {
        let (stdin_reader, mut stdin_writer) = io::pipe()?;
        stdin_writer.write_all(input.as_bytes())?;
        drop(stdin_writer);
        let (stderr_reader, stderr_writer) = io::pipe()?;
        command
            .stdin(stdin_reader)
            .stderr(stderr_writer.try_clone()?);
        let process = table.spawn(command, directory)?;
        Ok(Self {
            exit_pipe: open_exit_pipe(process.pid)?,
            process,
            stderr: StderrCapture::new(stderr_reader)?,
            _stderr_writer: stderr_writer,
            start_time: Instant::now(),
            timeout,
            has_output: false,
            state: State::Running,
        })
    }

    /// Kills the command if its output was not read to the end.
    pub fn finish(mut self) -> io::Result<Execution> {
        let (termination, status) = match self.state {
            State::Running => (Termination::OutputLimit, self.process.kill()?),
            State::Ended(termination, status) => (termination, status),
        };
        self.stderr.read_available()?;
        Ok(Execution {
            termination,
            status,
            has_output: self.has_output,
            stderr: self.stderr.into_excerpt(),
        })
    }

    /// Blocks until there is output, the shell exits or the timeout expires, and updates `state`.
    fn wait_for_event(&mut self) -> io::Result<()> {
        let remaining_time = self.timeout.saturating_sub(self.start_time.elapsed());
        let poll_timeout = Timespec::try_from(remaining_time.min(MAX_POLL_TIMEOUT));
        let mut descriptors = [
            PollFd::new(&self.process.terminal.master, PollFlags::IN),
            PollFd::new(&self.stderr, PollFlags::IN),
            PollFd::new(&self.exit_pipe, PollFlags::IN),
        ];
        match event::poll(&mut descriptors, poll_timeout.ok().as_ref()) {
            Err(Errno::INTR) => return Ok(()),
            result => result?,
        };
        let [_, has_stderr, has_exited] = descriptors.map(|fd| !fd.revents().is_empty());
        if has_exited {
            self.state = State::Ended(Termination::Exit, self.process.kill()?);
        } else if remaining_time.is_zero() {
            self.state = State::Ended(Termination::Timeout(self.timeout), self.process.kill()?);
        } else if has_stderr {
            self.stderr.read_available()?;
        }
        Ok(())
    }

    /// Returns 0 if the terminal holds no output at present.
    fn read_available_output(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self.process.terminal.master.read(buffer) {
            Err(error) if error.kind() == ErrorKind::WouldBlock => Ok(0),
            // Linux reports a terminal that was hung up as EIO, instead of end of file.
            Err(error) if Errno::from_io_error(&error) == Some(Errno::IO) => Ok(0),
            result => result,
        }
    }
}

impl Read for RunningCommand<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            if matches!(self.state, State::Running) {
                self.wait_for_event()?;
            }
            let byte_count = self.read_available_output(buffer)?;
            self.has_output |= byte_count > 0;
            if byte_count > 0 || buffer.is_empty() || matches!(self.state, State::Ended(..)) {
                return Ok(byte_count);
            }
        }
    }
}

/// A portable `pidfd`: a pipe that is closed when the child `pid` exits. The child is not reaped.
fn open_exit_pipe(pid: Pid) -> io::Result<PipeReader> {
    let (reader, writer) = io::pipe()?;
    thread::Builder::new().spawn(move || {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOWAIT;
        // This fails if the child was already killed and reaped, which is an exit too.
        let _ = retry_on_intr(|| process::waitid(WaitId::Pid(pid), options));
        drop(writer);
    })?;
    Ok(reader)
}
