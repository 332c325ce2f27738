//! Reads keys and size changes from the Windows console.

use std::io;
use std::sync::mpsc::SyncSender;
use std::thread;

use termina::EventReader;
use termina::event::KeyEventKind;

use crate::tui::event::Event;

/// Starts a thread that sends each event to `sender`, and then `TerminalClosed`.
pub fn spawn_reader(reader: EventReader, sender: SyncSender<Event>) -> io::Result<()> {
    thread::Builder::new().spawn(move || {
        forward_events(&reader, &sender);
        let _ = sender.send(Event::TerminalClosed);
    })?;
    Ok(())
}

/// Returns when the console or the channel closes.
fn forward_events(reader: &EventReader, sender: &SyncSender<Event>) {
    while let Ok(console_event) = reader.read(|_| true) {
        let event = match console_event {
            termina::Event::Key(key) if key.kind != KeyEventKind::Release => Event::Key(key),
            termina::Event::WindowResized(_) => Event::Resize,
            _ => continue,
        };
        if sender.send(event).is_err() {
            return;
        }
    }
}
