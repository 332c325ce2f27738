//! Shows a part of an answer under its line numbers.

use std::ops::Range;

use hanoi_render::words::{truncate_text, visible};
use unicode_width::UnicodeWidthStr;

/// How much of a record on one line is shown, and of the text on each side of it.
const MAX_RECORD_CHARACTERS: usize = 100;
const MAX_CONTEXT_CHARACTERS: usize = 30;

/// A row of a picture of 40 disks is narrower.
const MAX_ROW_CHARACTERS: usize = 250;

/// Formats `text[span]`, which begins on line `line_number`. Control characters are escaped.
pub fn format_quote(text: &str, span: Range<usize>, line_number: u64) -> Option<String> {
    let record = text.get(span.clone())?;
    let earlier = text[..span.start]
        .chars()
        .rev()
        .take(MAX_CONTEXT_CHARACTERS);
    let context_bytes: usize = earlier
        .take_while(|&character| character != '\n')
        .map(char::len_utf8)
        .sum();
    let start = span.start - context_bytes;
    if record.contains('\n') {
        return Some(format_rows(&text[start..span.end], line_number));
    }
    let later = text[span.end..]
        .chars()
        .take_while(|&character| character != '\n')
        .take(MAX_CONTEXT_CHARACTERS + 1);
    let later = truncate_text(&later.collect::<String>(), MAX_CONTEXT_CHARACTERS);
    let parts = [
        &text[start..span.start],
        &truncate_text(record, MAX_RECORD_CHARACTERS),
        &later,
    ];
    let [before, record, after] = parts.map(|part| visible(&part.replace('\t', " ")));
    let underline = " ".repeat(before.width()) + &"^".repeat(record.width());
    let margin = " ".repeat(line_number.to_string().len());
    Some(format!(
        "  {line_number} | {before}{record}{}\n  {margin} | {underline}\n",
        after.trim_end()
    ))
}

fn format_rows(rows: &str, first_line_number: u64) -> String {
    let number_width = (first_line_number + rows.matches('\n').count() as u64)
        .to_string()
        .len();
    let mut quote = String::new();
    for (line_number, row) in (first_line_number..).zip(rows.lines()) {
        // Tabs are kept, because they align the columns.
        let cells: Vec<_> = truncate_text(row, MAX_ROW_CHARACTERS)
            .split('\t')
            .map(visible)
            .collect();
        quote += format!("  {line_number:number_width$} | {}", cells.join("\t")).trim_end();
        quote.push('\n');
    }
    quote
}
