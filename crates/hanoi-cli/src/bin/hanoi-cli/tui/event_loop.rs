//! Dispatches events to an [`App`] and draws its frames.

use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use termina::event::{KeyCode, KeyEvent, Modifiers};

use crate::tui::app::App;
use crate::tui::event::Event;
use crate::tui::terminal::Terminal;

/// Bounds the memory that pasted keys use.
const EVENT_QUEUE_CAPACITY: usize = 64;

/// Runs `app` until the user quits or the terminal closes.
pub fn run(mut app: impl App) -> Result<()> {
    // Keys and signals share one channel, so an idle loop blocks and uses no CPU time.
    let (sender, receiver) = mpsc::sync_channel(EVENT_QUEUE_CAPACITY);
    let mut terminal = Terminal::open(sender).context("cannot set up the terminal")?;
    let mut last_update = Instant::now();
    loop {
        let event = wait_for_event(&receiver, &mut app, &mut terminal);
        let now = Instant::now();
        app.advance_time(now - last_update);
        last_update = now;
        match event {
            Some(Event::Key(key)) => {
                if dispatch_key(key, &mut app, &mut terminal)?.is_break() {
                    return Ok(());
                }
            }
            Some(Event::Resize) => terminal.invalidate_rows(),
            #[cfg(unix)]
            Some(Event::Signal(signal)) => {
                terminal.handle_signal(signal)?;
                // The animation does not advance while the process is stopped.
                last_update = Instant::now();
            }
            // Not an error, because no terminal is left to show a message.
            Some(Event::TerminalClosed) => return Ok(()),
            None => {}
        }
    }
}

/// Draws a frame only if no event is pending, so that pasted keys cost one frame in total.
/// Returns `None` at the app's redraw timeout.
fn wait_for_event(
    receiver: &Receiver<Event>,
    app: &mut impl App,
    terminal: &mut Terminal,
) -> Option<Event> {
    if let Ok(event) = receiver.try_recv() {
        return Some(event);
    }
    app.prepare_scene();
    if terminal.draw_scene(&app.build_scene()).is_err() {
        return Some(Event::TerminalClosed);
    }
    match receiver.recv_timeout(app.get_redraw_timeout().unwrap_or(Duration::MAX)) {
        Ok(event) => Some(event),
        Err(RecvTimeoutError::Timeout) => None,
        Err(RecvTimeoutError::Disconnected) => Some(Event::TerminalClosed),
    }
}

#[cfg_attr(
    not(unix),
    expect(
        unused_variables,
        clippy::unnecessary_wraps,
        reason = "only Unix can suspend"
    )
)]
fn dispatch_key(
    key: KeyEvent,
    app: &mut impl App,
    terminal: &mut Terminal,
) -> Result<ControlFlow<()>> {
    let has_control = key.modifiers.contains(Modifiers::CONTROL);
    Ok(match (has_control, key.code) {
        (true, KeyCode::Char('c')) | (false, KeyCode::Char('q' | 'Q')) => ControlFlow::Break(()),
        #[cfg(unix)]
        (true, KeyCode::Char('z')) => {
            terminal.suspend()?;
            ControlFlow::Continue(())
        }
        // Some terminals send Backspace as Ctrl-H.
        (true, KeyCode::Char('h')) => app.handle_key(KeyCode::Backspace),
        (true, _) => ControlFlow::Continue(()),
        (false, code) => app.handle_key(code),
    })
}
