//! Removes terminal escape sequences and normalizes line ends.

use std::borrow::Cow;

use anstyle_parse::{Params, Parser, Perform};

const ESCAPE: u8 = 0x1b;

/// The last byte of the colour reset under tmux, screen and the Linux console.
const SHIFT_IN: u8 = 0x0f;

/// The final bytes of the control sequences that move the cursor to another line.
const CURSOR_POSITIONING: &[u8] = b"ABEFHdf";

/// Returns `text` with `\n` for each line end and each cursor positioning, and no escape sequence.
pub fn remove_escapes(text: &str) -> Cow<'_, str> {
    let mut output = String::new();
    let mut parser: Option<Parser> = None;
    let mut remaining = text;
    while let Some(index) = memchr::memchr3(b'\r', ESCAPE, SHIFT_IN, remaining.as_bytes()) {
        output.reserve(remaining.len());
        output.push_str(&remaining[..index]);
        remaining = &remaining[index..];
        let byte_count = match remaining.as_bytes() {
            // A pseudo-terminal turns CR LF into CR CR LF, which is still one line end.
            [b'\r', b'\n', ..] | [b'\r', b'\r', b'\n', ..] | [SHIFT_IN, ..] => 1,
            [b'\r', ..] => {
                output.push('\n');
                1
            }
            _ => skip_sequence(remaining, parser.get_or_insert_default(), &mut output),
        };
        remaining = &remaining[byte_count..];
    }
    if remaining.len() == text.len() {
        return Cow::Borrowed(text);
    }
    Cow::Owned(output + remaining)
}

/// Returns the length of the escape sequence at the start of `text`.
fn skip_sequence(text: &str, parser: &mut Parser, output: &mut String) -> usize {
    let mut state = SequenceState::Open;
    for (index, &byte) in text.as_bytes().iter().enumerate() {
        // Without this, an unterminated window title would consume the rest of the input.
        if matches!(byte, b'\n' | b'\r') {
            *parser = Parser::default();
            return index;
        }
        parser.advance(&mut state, byte);
        match state {
            SequenceState::Open => continue,
            SequenceState::Aborted => return text.floor_char_boundary(index),
            SequenceState::MovedCursor if !output.ends_with('\n') => output.push('\n'),
            SequenceState::MovedCursor | SequenceState::Ended => {}
        }
        return text.ceil_char_boundary(index + 1);
    }
    text.len()
}

#[derive(Clone, Copy)]
enum SequenceState {
    Open,
    Ended,
    MovedCursor,
    /// The sequence ended without a command, and the last byte belongs to the text after it.
    Aborted,
}

impl Perform for SequenceState {
    fn print(&mut self, _character: char) {
        *self = Self::Aborted;
    }

    fn osc_dispatch(&mut self, _params: &[&[u8]], is_bell_terminated: bool) {
        // The other terminator, `ESC \`, ends in `esc_dispatch`.
        if is_bell_terminated {
            *self = Self::Ended;
        }
    }

    fn csi_dispatch(&mut self, _params: &Params, _intermediates: &[u8], _ignore: bool, action: u8) {
        let moves_cursor = CURSOR_POSITIONING.contains(&action);
        *self = if moves_cursor {
            Self::MovedCursor
        } else {
            Self::Ended
        };
    }

    fn esc_dispatch(&mut self, _intermediates: &[u8], _ignore: bool, _byte: u8) {
        *self = Self::Ended;
    }
}
