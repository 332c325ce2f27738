//! Standard output: colour detection, capacity and write errors.

use std::env;
use std::fs::File;
use std::io::{self, IsTerminal, Write};

use anstream::AutoStream;
use anyhow::{Context, Result};
use clap::ColorChoice;

use crate::io::blocking::Blocking;

/// The default maximum capacity of a pipe on Linux (`/proc/sys/fs/pipe-max-size`).
pub const MAX_PIPE_BYTES: usize = 1 << 20;

pub fn is_terminal() -> bool {
    io::stdout().is_terminal()
}

/// Whether `TERM` names a terminal that supports no escape sequences.
pub fn is_dumb_terminal() -> bool {
    env::var_os("TERM").is_some_and(|term| term == "dumb")
}

/// Resolves `--color` once, so that the output needs no filter to remove escape sequences.
pub fn should_use_color(choice: ColorChoice) -> bool {
    let requested = match choice {
        // anstream enables colour even on a dumb terminal if `CI` or `CLICOLOR` is set.
        ColorChoice::Auto if is_dumb_terminal() && !anstyle_query::clicolor_force() => {
            return false;
        }
        ColorChoice::Auto => anstream::ColorChoice::Auto,
        ColorChoice::Always => anstream::ColorChoice::Always,
        ColorChoice::Never => anstream::ColorChoice::Never,
    };
    // Constructing the stream also enables escape sequences in a Windows console.
    AutoStream::new(io::stdout(), requested).current_choice() != anstream::ColorChoice::Never
}

/// Treats `BrokenPipe` as success: the reader, such as `head`, needs no more output.
pub fn ignore_broken_pipe(result: io::Result<()>) -> Result<()> {
    match result {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        other => other.context("cannot write to standard output"),
    }
}

/// Unbuffered, blocking standard output. Unlike `std::io::Stdout`, it reports every write error.
pub struct Output {
    file: File,
}

#[cfg_attr(
    not(target_os = "linux"),
    expect(clippy::unused_self, reason = "only Linux can resize a pipe")
)]
impl Output {
    pub fn open() -> Result<Self> {
        let duplicate = cfg_select! {
            windows => std::os::windows::io::AsHandle::as_handle(&io::stdout()).try_clone_to_owned(),
            _ => std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned(),
        };
        let file = duplicate.context("cannot open standard output")?.into();
        Ok(Self { file })
    }

    /// Writes all of `text`, and ignores a broken pipe.
    pub fn print(&mut self, text: impl AsRef<[u8]>) -> Result<()> {
        ignore_broken_pipe(self.write_all(text.as_ref()).and_then(|()| self.flush()))
    }

    pub fn is_regular_file(&self) -> bool {
        let metadata = self.file.metadata();
        metadata.is_ok_and(|metadata| metadata.is_file())
    }

    /// The free space of the file system, if the output is a regular file and the size is known.
    pub fn query_free_bytes(&self) -> Option<u128> {
        #[cfg(unix)]
        if let Ok(stats) = rustix::fs::fstatvfs(&self.file) {
            let free_bytes = u128::from(stats.f_bavail) * u128::from(stats.f_frsize);
            return (self.is_regular_file() && stats.f_blocks > 0).then_some(free_bytes);
        }
        None
    }

    /// Sets the pipe's capacity to `MAX_PIPE_BYTES`, which wakes its reader less often. Returns
    /// `false` if the output is not a pipe or cannot be resized.
    pub fn try_enlarge_pipe(&self) -> bool {
        cfg_select! {
            target_os = "linux" => rustix::pipe::fcntl_setpipe_size(&self.file, MAX_PIPE_BYTES).is_ok(),
            _ => false,
        }
    }
}

// A Windows console needs the UTF-16 conversion that only `Stdout` does.
impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if cfg!(windows) {
            io::stdout().write(bytes)
        } else {
            Blocking(&self.file).write(bytes)
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush()
    }
}
