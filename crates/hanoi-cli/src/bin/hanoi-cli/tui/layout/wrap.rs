//! Measures, truncates and wraps text that may contain colour escape sequences.

use anstream::adapter::strip_str;
use unicode_width::UnicodeWidthStr;

/// The width of `text` in terminal columns.
pub fn measure_width(text: &str) -> usize {
    strip_str(text).map(str::width).sum()
}

/// Returns `text` if it fits in `max_width` columns, or else its longest prefix that does,
/// without colours.
pub fn truncate_to_width(text: &str, max_width: usize) -> String {
    if measure_width(text) <= max_width {
        return text.to_owned();
    }
    let mut plain_text = strip_str(text).to_string();
    while plain_text.width() > max_width {
        plain_text.pop();
    }
    plain_text
}

/// Breaks lines at double spaces, and at single spaces only where a line is still too wide.
pub fn wrap_paragraph(text: &str, max_width: usize) -> Vec<String> {
    wrap_words(text.split("  "), "  ", max_width)
        .iter()
        .flat_map(|line| wrap_words(line.split(' '), " ", max_width))
        .collect()
}

/// Joins `words` with `separator` into lines. A word wider than `max_width` gets its own line.
pub fn wrap_words<'a>(
    words: impl Iterator<Item = &'a str>,
    separator: &str,
    max_width: usize,
) -> Vec<String> {
    let mut lines = Vec::<String>::new();
    let mut line_width = 0;
    for word in words {
        let word_width = measure_width(word);
        line_width += separator.len() + word_width;
        match lines.last_mut() {
            Some(line) if line_width <= max_width => line.extend([separator, word]),
            _ => {
                lines.push(word.to_owned());
                line_width = word_width;
            }
        }
    }
    lines
}
