//! Cleans up the running commands when this process ends abnormally.
//!
//! The commands have their own process groups, so the terminal's signals do not reach them.

use std::sync::Arc;
use std::{fs, io, panic, thread};

use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::iterator::Signals;
use signal_hook::low_level;

use super::process_table::ProcessTable;

/// Cancels `table` before a fatal signal or a panic ends the process.
pub fn install_cleanup_handlers(table: &Arc<ProcessTable>) -> io::Result<()> {
    let mut signals = Signals::new([SIGINT, SIGQUIT, SIGTERM])?;
    if !is_hangup_ignored() {
        signals.add_signal(SIGHUP)?;
    }
    let signal_table = Arc::clone(table);
    thread::Builder::new().spawn(move || {
        for signal in &mut signals {
            // The guard keeps the killed commands from being reported as crashes.
            let _guard = signal_table.cancel();
            let _ = low_level::emulate_default_handler(signal);
        }
    })?;

    // Release builds abort on panic, without running destructors.
    let panic_table = Arc::clone(table);
    let default_hook = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        default_hook(info);
        drop(panic_table.cancel());
    }));
    Ok(())
}

/// Whether the process runs under `nohup`. Only Linux exposes this without `unsafe` code.
fn is_hangup_ignored() -> bool {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    status
        .lines()
        .find_map(|line| line.strip_prefix("SigIgn:"))
        .and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok())
        .is_some_and(|mask| mask & (1 << (SIGHUP - 1)) != 0)
}
