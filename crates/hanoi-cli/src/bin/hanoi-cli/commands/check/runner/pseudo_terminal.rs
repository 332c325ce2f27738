//! A pseudo-terminal for a command's standard output.
//!
//! C and Python buffer a pipe by blocks and a terminal by lines, so only a terminal keeps the
//! output of a program that then crashes.

use std::fs::File;
use std::io;

use rustix::fs::{Mode, OFlags};
use rustix::io::FdFlags;
use rustix::pty::{self, OpenptFlags};
use rustix::termios::{self, OptionalActions, Winsize};

/// The default of 0 by 0 would break programs that lay out their output by the terminal's size.
const WINDOW_SIZE: Winsize = Winsize {
    ws_row: 24,
    ws_col: 80,
    ws_xpixel: 0,
    ws_ypixel: 0,
};

pub struct PseudoTerminal {
    /// Non-blocking.
    pub master: File,
    /// While this stays open, the master reports no hangup and discards no unread output.
    pub slave: File,
}

impl PseudoTerminal {
    /// The caller must prevent concurrent spawns, since macOS cannot set `CLOEXEC` atomically.
    pub fn open() -> io::Result<Self> {
        let master = pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY)?;
        rustix::io::fcntl_setfd(&master, FdFlags::CLOEXEC)?;
        pty::grantpt(&master)?;
        pty::unlockpt(&master)?;
        let slave_flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
        let slave = rustix::fs::open(pty::ptsname(&master, [])?, slave_flags, Mode::empty())?;
        rustix::io::ioctl_fionbio(&master, true)?;

        // Raw mode passes the bytes through unchanged, instead of turning LF into CR LF.
        let mut attributes = termios::tcgetattr(&slave)?;
        attributes.make_raw();
        termios::tcsetattr(&slave, OptionalActions::Now, &attributes)?;
        termios::tcsetwinsize(&slave, WINDOW_SIZE)?;
        Ok(Self {
            master: master.into(),
            slave: slave.into(),
        })
    }
}
