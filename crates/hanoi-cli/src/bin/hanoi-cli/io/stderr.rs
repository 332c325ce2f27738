//! Standard error.

use std::io::{self, Write};

use hanoi_render::words::visible;

use crate::io::blocking::Blocking;

/// The exit status of every error.
pub const ERROR_EXIT_STATUS: u8 = 2;

/// Writes `text` unchanged. A write error is ignored, because no stream is left to report it on.
pub fn print(text: &str) {
    let _ = Blocking(io::stderr().lock()).write_all(text.as_bytes());
}

/// Prints `error` and its causes. Control characters are escaped, because messages quote input.
pub fn print_error(error: &anyhow::Error) {
    let lines: Vec<_> = format!("{error:#}").split('\n').map(visible).collect();
    print(&format!("error: {}\n", lines.join("\n")));
}
