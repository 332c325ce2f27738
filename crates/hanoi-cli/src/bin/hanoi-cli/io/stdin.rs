//! Standard input.

use std::io::{self, IsTerminal, Read};

use crate::io::blocking::Blocking;

/// A reader that waits for input even if the stream is non-blocking.
pub fn open() -> impl Read + Send {
    Blocking(io::stdin())
}

pub fn is_terminal() -> bool {
    io::stdin().is_terminal()
}
