//! The interface between the event loop and a full-screen command.

use std::ops::ControlFlow;
use std::time::Duration;

use termina::event::KeyCode;

use crate::tui::scene::Scene;

/// State that changes with keys and time. It never accesses the terminal.
pub trait App {
    /// Called before each frame, after all pending keys, for work that is too slow to do per key.
    fn prepare_scene(&mut self) {}

    fn build_scene(&self) -> Scene<'_>;

    /// Returns `Break` to quit. The event loop itself handles `q` and keys with Ctrl.
    fn handle_key(&mut self, key: KeyCode) -> ControlFlow<()>;

    /// The time until the next frame if no key is pressed, or `None` if the scene is static.
    fn get_redraw_timeout(&self) -> Option<Duration>;

    fn advance_time(&mut self, _elapsed: Duration) {}
}
