//! Draws the towers as a picture, with the animated disk as a sprite.

use std::ops::Range;

use hanoi_core::Peg;
use hanoi_render::Layout;

use super::row::{Row, Size, Sprite};
use crate::tui::scene::{AnimationPhase, DiskAnimation, Scene};

/// The row in which disks travel, the top of the pegs, the base and the labels.
const NON_DISK_ROW_COUNT: usize = 4;

/// The parts of a move, as ranges of its completed fraction.
const LIFT: Range<f64> = 0.0..0.3;
const SLIDE: Range<f64> = 0.3..0.7;
const DROP: Range<f64> = 0.7..1.0;

/// A cell of the picture. Disks travel between pegs in row 0.
#[derive(Clone, Copy)]
struct Cell {
    column: usize,
    row: usize,
}

/// Returns `None` if the picture does not fit in `area`.
pub fn lay_out_towers(scene: &Scene<'_>, area: Size) -> Option<Vec<Row>> {
    let layout = Layout::picture(&scene.position, scene.style);
    let has_captions = !scene.peg_captions.is_empty();
    let height = scene.position.disk_count() + NON_DISK_ROW_COUNT + usize::from(has_captions);
    if layout.width() > area.width || height > area.height {
        return None;
    }
    let towers = scene.get_stationary_towers();
    let mut rows = vec![Row::default()];
    rows.extend(
        layout
            .draw(&towers)
            .lines()
            .map(str::to_owned)
            .map(Row::from),
    );
    if has_captions {
        rows.push(format_captions(&scene.peg_captions, layout.width()).into());
    }
    if let Some(DiskAnimation { disk_move, phase }) = scene.disk_animation {
        let bottom_disk_row = scene.position.disk_count() + 1;
        let locate_top = |peg: Peg| Cell {
            column: layout.sprite(disk_move.disk, peg).0,
            row: bottom_disk_row - towers[peg.index()].len(),
        };
        let target = locate_top(disk_move.to);
        let cell = match phase {
            AnimationPhase::Moving(fraction) => {
                interpolate_cell(locate_top(disk_move.from), target, fraction)
            }
            AnimationPhase::Held => Cell { row: 0, ..target },
        };
        rows[cell.row].sprite = Some(Sprite {
            column: cell.column,
            text: layout.sprite(disk_move.disk, disk_move.to).1,
        });
    }
    Some(rows)
}

/// Centres each caption under its peg.
fn format_captions(captions: &[String], picture_width: usize) -> String {
    let peg_width = picture_width / captions.len();
    let centered: Vec<_> = captions
        .iter()
        .map(|caption| format!("{caption:^peg_width$}"))
        .collect();
    centered.join(" ").trim_end().to_owned()
}

/// The cell at `fraction` of the path up from `source` to row 0, across, and down to `target`.
fn interpolate_cell(source: Cell, target: Cell, fraction: f64) -> Cell {
    let slid_columns = scale_distance(source.column.abs_diff(target.column), SLIDE, fraction);
    let lifted_rows = scale_distance(source.row, LIFT, fraction);
    let dropped_rows = scale_distance(target.row, DROP, fraction);
    Cell {
        column: if source.column < target.column {
            source.column + slid_columns
        } else {
            source.column - slid_columns
        },
        row: source.row - lifted_rows + dropped_rows,
    }
}

/// How much of `distance` is covered at `fraction`, if it is covered evenly during `interval`.
#[expect(
    clippy::cast_possible_truncation,
    clippy::cast_sign_loss,
    reason = "the result is from 0 to `distance`"
)]
fn scale_distance(distance: usize, interval: Range<f64>, fraction: f64) -> usize {
    let progress = (fraction - interval.start) / (interval.end - interval.start);
    (distance as f64 * progress.clamp(0.0, 1.0)).round() as usize
}
