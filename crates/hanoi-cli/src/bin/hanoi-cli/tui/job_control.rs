//! Signals and job control on Unix.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::SyncSender;
use std::time::Duration;
use std::{io, thread};

use rustix::process::{self, Signal};
use rustix::termios::{self, OptionalActions};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGTTIN, SIGWINCH};
use signal_hook::iterator::Signals;
use signal_hook::{flag, low_level};

use crate::tui::event::Event;

const TERMINATION_SIGNALS: [i32; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];

/// The time that another thread gets to handle a pending termination signal.
const SIGNAL_DELIVERY_DELAY: Duration = Duration::from_millis(500);

pub struct JobControl {
    /// While true, a termination signal takes its default action at once. It cannot wait for the
    /// event loop, because a background job stops again as soon as it accesses the terminal.
    is_terminal_released: Arc<AtomicBool>,
}

impl JobControl {
    /// Starts a thread that sends termination, stop and resize signals to `sender`.
    pub fn new(sender: SyncSender<Event>) -> io::Result<Self> {
        let is_terminal_released = Arc::new(AtomicBool::new(true));
        for signal in TERMINATION_SIGNALS {
            flag::register_conditional_default(signal, Arc::clone(&is_terminal_released))?;
        }
        let mut signals = Signals::new(TERMINATION_SIGNALS.iter().chain(&[SIGTSTP, SIGWINCH]))?;
        thread::Builder::new().spawn(move || {
            signals.forever().try_for_each(|signal| match signal {
                SIGWINCH => sender.send(Event::Resize),
                _ => sender.send(Event::Signal(signal)),
            })
        })?;
        Ok(Self {
            is_terminal_released,
        })
    }

    /// Waits until the job is in the foreground, and enables raw mode. Unlike termina's
    /// `enter_raw_mode`, it keeps the keys that were typed ahead.
    pub fn acquire_terminal(&self) -> io::Result<()> {
        let terminal = io::stdin();
        // The shell's `kill` sends SIGTERM and SIGCONT to a stopped job, in the background.
        if termios::tcgetpgrp(&terminal).is_ok_and(|group| group != process::getpgrp()) {
            thread::sleep(SIGNAL_DELIVERY_DELAY);
        }
        // In the background, this stops the job until `fg`.
        termios::tcdrain(&terminal)?;
        self.is_terminal_released.store(false, Ordering::SeqCst);
        let mut attributes = termios::tcgetattr(&terminal)?;
        attributes.make_raw();
        Ok(termios::tcsetattr(
            &terminal,
            OptionalActions::Now,
            &attributes,
        )?)
    }

    /// Records that the terminal's original mode is restored.
    pub fn release_terminal(&self) {
        self.is_terminal_released.store(true, Ordering::SeqCst);
    }

    /// Sends SIGTSTP to the foreground process group, as Ctrl-Z does outside raw mode.
    pub fn stop_foreground_job() -> io::Result<()> {
        let group = termios::tcgetpgrp(io::stdin())?;
        Ok(process::kill_process_group(group, Signal::TSTP)?)
    }

    /// Terminates the process, or for SIGTSTP stops it until it is continued.
    pub fn run_default_signal_action(signal: i32) -> io::Result<()> {
        if signal == SIGTSTP {
            // Like SIGTSTP, and unlike the SIGSTOP that signal-hook would raise, SIGTTIN is
            // discarded in an orphaned process group, which no shell could continue.
            low_level::raise(SIGTTIN)
        } else {
            low_level::emulate_default_handler(signal)
        }
    }
}
