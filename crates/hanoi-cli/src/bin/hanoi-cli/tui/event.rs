//! What the input and signal threads send to the event loop.

use termina::event::KeyEvent;

pub enum Event {
    Key(KeyEvent),
    Resize,
    /// A signal whose default action must wait until the terminal is restored.
    #[cfg(unix)]
    Signal(i32),
    TerminalClosed,
}
