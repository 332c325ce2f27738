//! The full-screen interface of `watch` and `play`.

pub mod app;
mod event;
pub mod event_loop;
#[cfg(unix)]
mod job_control;
#[cfg(unix)]
mod key_decoder;
#[cfg_attr(unix, path = "keyboard_unix.rs")]
#[cfg_attr(windows, path = "keyboard_windows.rs")]
mod keyboard;
pub mod layout;
pub mod scene;
mod terminal;
#[cfg(test)]
pub mod test_support;

use anyhow::{Result, ensure};

use crate::io::{stdin, stdout};

/// Fails unless standard input and output are a terminal that supports cursor movement.
pub fn require_terminal(command_name: &str, start_argument: Option<&str>) -> Result<()> {
    // A position would need shell quoting, so only a disk count is repeated in the suggestion.
    let start = start_argument
        .filter(|start| start.parse::<u8>().is_ok())
        .unwrap_or("START");
    let suggestion = format!("to print the solution, run `hanoi-cli {start} --format picture`");
    ensure!(
        stdin::is_terminal() && stdout::is_terminal(),
        "{command_name} requires a terminal on standard input and output; {suggestion}"
    );
    ensure!(
        !stdout::is_dumb_terminal(),
        "{command_name} requires cursor movement, but TERM is dumb; {suggestion}"
    );
    Ok(())
}
