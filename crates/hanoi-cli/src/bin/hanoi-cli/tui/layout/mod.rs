//! Converts a scene to rows for a screen of any size.

mod compact;
mod picture;
pub mod row;
pub mod wrap;

use self::row::{Row, Size};
use self::wrap::{truncate_to_width, wrap_paragraph};
use crate::tui::scene::Scene;

/// Reserved, so that the towers do not shift when the status or the messages change.
const MIN_STATUS_ROWS: usize = 2;
const MIN_MESSAGE_ROWS: usize = 3;

/// Returns exactly `size.height` rows, none wider than `size.width`: the status, the towers, an
/// empty row, the messages, and at the bottom the key help.
pub fn lay_out_scene(scene: &Scene<'_>, size: Size) -> Vec<Row> {
    let key_help = wrap_paragraph(&scene.key_help, size.width);
    let content_height = size.height.saturating_sub(key_help.len());

    let status = wrap_paragraph(&scene.status, size.width);
    let mut rows: Vec<Row> = status.into_iter().map(Row::from).collect();
    rows.resize(rows.len().max(MIN_STATUS_ROWS), Row::default());

    let tower_area = Size {
        height: content_height.saturating_sub(rows.len() + 1 + MIN_MESSAGE_ROWS),
        ..size
    };
    let picture = picture::lay_out_towers(scene, tower_area);
    rows.extend(picture.unwrap_or_else(|| compact::lay_out_towers(scene, tower_area)));
    rows.push(Row::default());

    let message_area = Size {
        height: content_height.saturating_sub(rows.len()),
        ..size
    };
    rows.extend(
        lay_out_messages(scene, message_area)
            .into_iter()
            .map(Row::from),
    );

    rows.resize(content_height, Row::default());
    rows.extend(key_help.into_iter().map(Row::from));
    rows.truncate(size.height);
    for row in &mut rows {
        row.text = truncate_to_width(&row.text, size.width);
    }
    rows
}

/// If the messages may exceed `area`, replaces the lines after the first with their count. The
/// last line is always kept.
fn lay_out_messages(scene: &Scene<'_>, area: Size) -> Vec<String> {
    let mut lines: Vec<_> = scene
        .messages
        .iter()
        .flat_map(|message| wrap_paragraph(message, area.width))
        .collect();
    let max_line_count = scene.max_message_count.max(lines.len());
    let excess_count = max_line_count.saturating_sub(area.height);
    let elided_count = (excess_count + 1).min(lines.len().saturating_sub(2));
    if excess_count > 0 && elided_count > 1 {
        lines.splice(1..=elided_count, [format!(" ... {elided_count} more")]);
    }
    lines
}
