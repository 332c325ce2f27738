//! Switches the terminal to full-screen mode, draws on it, and restores it.

use std::fmt::Write as _;
use std::io::{self, Write};
use std::sync::mpsc::SyncSender;

use anyhow::Result;
use termina::{PlatformTerminal, Terminal as _};

use crate::io::stdout::Output;
use crate::tui::event::Event;
#[cfg(unix)]
use crate::tui::job_control::JobControl;
use crate::tui::keyboard;
use crate::tui::layout;
use crate::tui::layout::row::{Row, Size};
use crate::tui::scene::Scene;

/// Switches to the alternate screen and hides the cursor.
const ENTER_FULL_SCREEN: &str = "\x1b[?1049h\x1b[?25l";
const LEAVE_FULL_SCREEN: &str = "\x1b[?25h\x1b[?1049l";

/// The terminal displays everything between these two at once, which prevents flicker.
const BEGIN_SYNCHRONIZED_UPDATE: &str = "\x1b[?2026h";
const END_SYNCHRONIZED_UPDATE: &str = "\x1b[?2026l";

/// For a serial line or a new pseudo-terminal, which may report no size.
const DEFAULT_SIZE: Size = Size {
    width: 80,
    height: 24,
};

/// The terminal in full-screen mode. Dropping it restores the original mode.
pub struct Terminal {
    platform: PlatformTerminal,
    /// Used instead of `platform`'s writer, which fails if the terminal is non-blocking.
    output: Output,
    /// The rows on the screen, or `None` outside full-screen mode.
    drawn_rows: Option<Vec<Row>>,
    #[cfg(unix)]
    job_control: JobControl,
}

impl Terminal {
    /// Enters full-screen mode, and starts the threads that send events to `sender`.
    pub fn open(sender: SyncSender<Event>) -> Result<Self> {
        let mut platform = cfg_select! {
            // Key records need no escape sequence parser, so no sequence can stay unterminated.
            windows => PlatformTerminal::with_mode(termina::windows::InputReaderMode::Legacy)?,
            _ => PlatformTerminal::new()?,
        };
        platform.set_panic_hook(|output| drop(output.write_all(LEAVE_FULL_SCREEN.as_bytes())));
        let mut terminal = Self {
            platform,
            output: Output::open()?,
            drawn_rows: None,
            #[cfg(unix)]
            job_control: JobControl::new(sender.clone())?,
        };
        terminal.enter_full_screen()?;
        cfg_select! {
            windows => keyboard::spawn_reader(terminal.platform.event_reader(), sender)?,
            _ => keyboard::spawn_reader(sender)?,
        }
        Ok(terminal)
    }

    /// Writes the rows that differ from the previous frame.
    pub fn draw_scene(&mut self, scene: &Scene<'_>) -> io::Result<()> {
        let rows = layout::lay_out_scene(scene, self.query_size());
        let Some(drawn_rows) = &mut self.drawn_rows else {
            return Ok(());
        };
        let update = format_changed_rows(drawn_rows, &rows);
        *drawn_rows = rows;
        if update.is_empty() {
            return Ok(());
        }
        self.write_text(&[BEGIN_SYNCHRONIZED_UPDATE, &update, END_SYNCHRONIZED_UPDATE].concat())
    }

    /// Makes the next frame redraw every row.
    pub fn invalidate_rows(&mut self) {
        if let Some(rows) = &mut self.drawn_rows {
            rows.clear();
        }
    }

    /// Handles Ctrl-Z. The terminal is restored first, because the shell takes it over as soon as
    /// any process of the job stops.
    #[cfg(unix)]
    pub fn suspend(&mut self) -> io::Result<()> {
        self.leave_full_screen();
        // On success, this process also receives the signal, and `handle_signal` resumes.
        JobControl::stop_foreground_job().or_else(|_| self.enter_full_screen())
    }

    /// Restores the terminal, then terminates or stops the process. Returns after a stop ends.
    #[cfg(unix)]
    pub fn handle_signal(&mut self, signal: i32) -> io::Result<()> {
        self.leave_full_screen();
        JobControl::run_default_signal_action(signal)?;
        self.enter_full_screen()
    }

    fn enter_full_screen(&mut self) -> io::Result<()> {
        cfg_select! {
            unix => self.job_control.acquire_terminal()?,
            _ => self.platform.enter_raw_mode()?,
        }
        self.drawn_rows = Some(Vec::new());
        self.write_text(ENTER_FULL_SCREEN)
    }

    /// Ignores errors: a closed terminal needs no restoring.
    fn leave_full_screen(&mut self) {
        if self.drawn_rows.take().is_some() {
            let _ = self.write_text(LEAVE_FULL_SCREEN);
            let _ = self.platform.enter_cooked_mode();
            #[cfg(unix)]
            self.job_control.release_terminal();
        }
    }

    fn query_size(&self) -> Size {
        let dimensions = self.platform.get_dimensions();
        dimensions.map_or(DEFAULT_SIZE, |size| Size {
            width: size.cols.into(),
            height: size.rows.into(),
        })
    }

    fn write_text(&mut self, text: &str) -> io::Result<()> {
        self.output.write_all(text.as_bytes())?;
        self.output.flush()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.leave_full_screen();
    }
}

/// The text and escape sequences that change a screen from `old_rows` to `new_rows`.
fn format_changed_rows(old_rows: &[Row], new_rows: &[Row]) -> String {
    let mut update = String::new();
    for (index, row) in new_rows.iter().enumerate() {
        if old_rows.get(index) == Some(row) {
            continue;
        }
        // `CSI line;column H` moves the cursor, counting from 1. `CSI K` erases the line.
        let line = index + 1;
        let _ = write!(update, "\x1b[{line};1H\x1b[K{}", row.text);
        if let Some(sprite) = &row.sprite {
            let _ = write!(update, "\x1b[{line};{}H{}", sprite.column + 1, sprite.text);
        }
    }
    update
}
