//! A progress line on standard error, for operations that last over a second.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use crate::io::stderr;

/// The time before the line first appears.
const INITIAL_DELAY: Duration = Duration::from_secs(1);
const REFRESH_INTERVAL: Duration = Duration::from_millis(200);

const BAR_WIDTH: usize = 30;

/// The line is shown only if standard error is a terminal, and is cleared on drop.
pub struct Progress {
    /// `None` if the line is disabled.
    start_time: Option<Instant>,
    /// The elapsed time at which the line is next drawn.
    next_refresh: Duration,
    /// The width of the line that is on the terminal, in columns.
    visible_width: usize,
}

impl Progress {
    pub fn new(is_enabled: bool) -> Self {
        Self {
            start_time: (is_enabled && io::stderr().is_terminal()).then(Instant::now),
            next_refresh: INITIAL_DELAY,
            visible_width: 0,
        }
    }

    /// Shows a bar for `completed` units out of the total. If `get_total` returns `None`, shows
    /// `completed` as a byte count. `get_total` is called only when the line is redrawn.
    pub fn update(&mut self, completed: u128, get_total: impl FnOnce() -> Option<u128>) {
        self.update_with(|elapsed| match get_total() {
            Some(total) if (1..=total).contains(&completed) => {
                format_bar(completed as f64 / total as f64, elapsed)
            }
            _ => format!("{} MB read", completed / 1_000_000),
        });
    }

    /// Redraws the line if the refresh interval has passed. `format_line` receives the elapsed
    /// time, and returns ASCII text that fits on one line.
    pub fn update_with(&mut self, format_line: impl FnOnce(Duration) -> String) {
        if let Some(elapsed) = self.start_time.map(|start_time| start_time.elapsed())
            && elapsed >= self.next_refresh
        {
            self.next_refresh = elapsed + REFRESH_INTERVAL;
            self.draw_line(&format_line(elapsed));
        }
    }

    /// Erases the line until the next refresh.
    pub fn clear(&mut self) {
        if self.visible_width > 0 {
            self.draw_line("");
        }
    }

    /// Overwrites with spaces instead of escape sequences, so that it works on a dumb terminal.
    fn draw_line(&mut self, line: &str) {
        stderr::print(&format!("{line:width$}\r", width = self.visible_width));
        self.visible_width = line.len();
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.clear();
    }
}

/// Runs `search`, which may block in a shortest-path search, and shows the elapsed time meanwhile.
///
/// On a terminal, each call starts a thread. The line is cleared before this returns.
pub fn run_search<T>(search: impl FnOnce() -> T) -> T {
    let progress = Progress::new(true);
    if progress.start_time.is_none() {
        return search();
    }
    thread::scope(|scope| {
        // Dropping the sender at the end of this closure stops the thread.
        let (_sender, receiver) = mpsc::channel();
        // If the thread cannot start, the search runs without a progress line.
        let _ = thread::Builder::new()
            .spawn_scoped(scope, move || show_search_status(progress, &receiver));
        search()
    })
}

/// The line for a search that has lasted `elapsed`. Its total duration is unknown.
pub fn format_search_status(elapsed: Duration) -> String {
    format!("Searching for a shortest path: {} s", elapsed.as_secs())
}

/// Refreshes `progress` until the sender of `stop_receiver` is dropped.
fn show_search_status(mut progress: Progress, stop_receiver: &Receiver<()>) {
    while stop_receiver.recv_timeout(REFRESH_INTERVAL) == Err(RecvTimeoutError::Timeout) {
        progress.update_with(format_search_status);
    }
}

/// `fraction` is the completed part of the operation, above 0 and at most 1.
fn format_bar(fraction: f64, elapsed: Duration) -> String {
    let bar: String = (0..BAR_WIDTH)
        .map(|column| (column as f64) < fraction * BAR_WIDTH as f64)
        .map(|is_filled| if is_filled { '#' } else { '.' })
        .collect();
    let remaining_seconds = elapsed.as_secs_f64() * (1.0 - fraction) / fraction;
    let remaining_time = if remaining_seconds < 120.0 {
        format!("{remaining_seconds:.0} s")
    } else {
        format!("{:.0} min", remaining_seconds / 60.0)
    };
    format!("{bar} {:.0}%, {remaining_time} left", 100.0 * fraction)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bar_shows_fraction_and_extrapolated_time() {
        assert_eq!(
            format_bar(0.5, Duration::from_secs(7)),
            "###############............... 50%, 7 s left"
        );
        assert_eq!(
            format_bar(0.1, Duration::from_secs(20)),
            "###........................... 10%, 3 min left"
        );
    }
}
