//! Text utilities for messages: pluralization, truncation and escaping.

use std::fmt::{self, Display};

use hanoi_core::Position;

/// The largest peg count for which Frame–Stewart is proved shortest.
const MAX_PROVED_PEG_COUNT: usize = 4;

/// Pluralizes `noun` after `count`.
///
/// ```
/// use hanoi_render::words::count;
///
/// assert_eq!(count(1, "move"), "1 move");
/// assert_eq!(count(7, "move"), "7 moves");
/// ```
pub fn count<N: Display + PartialEq + From<u8> + Copy>(count: N, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1.into() { "" } else { "s" })
}

/// Whether a solution's length is proved minimal. It displays as the term for that length.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Minimality {
    /// `fewest possible`.
    #[default]
    Proved,
    /// `fewest known`.
    Conjectured,
}

impl Minimality {
    /// Only Frame–Stewart, which moves a full tower, is unproved, and only on five or more pegs.
    pub fn between(start: &Position, goal: &Position) -> Self {
        let is_tower_to_tower =
            start.find_full_tower_peg().is_some() && goal.find_full_tower_peg().is_some();
        if is_tower_to_tower && start.peg_count() > MAX_PROVED_PEG_COUNT {
            Self::Conjectured
        } else {
            Self::Proved
        }
    }
}

impl Display for Minimality {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Proved => "fewest possible",
            Self::Conjectured => "fewest known",
        })
    }
}

/// Truncates `text` to `max_chars` characters, and appends `...` if it was longer.
///
/// ```
/// assert_eq!(hanoi_render::words::truncate_text("middle", 3), "mid...");
/// ```
pub fn truncate_text(text: &str, max_chars: usize) -> String {
    match text.char_indices().nth(max_chars) {
        Some((offset, _)) => format!("{}...", &text[..offset]),
        None => text.to_owned(),
    }
}

/// Whether `character` is unsafe to print: a control character, a bidirectional formatting
/// character, a line or paragraph separator, or a noncharacter that XML forbids.
pub fn is_control(character: char) -> bool {
    character.is_control()
        || matches!(
            character,
            '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{fffe}' | '\u{ffff}'
        )
        || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Escapes the characters of `text` that [`is_control`] matches.
///
/// ```
/// assert_eq!(hanoi_render::words::visible("a\tb\x1b"), r"a\tb\u{1b}");
/// ```
pub fn visible(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        if is_control(character) {
            escaped.extend(character.escape_default());
        } else {
            escaped.push(character);
        }
    }
    escaped
}
