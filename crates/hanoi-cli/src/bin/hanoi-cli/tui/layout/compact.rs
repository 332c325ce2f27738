//! Lists each tower's disk numbers from left to right, for screens too small for the picture.

use hanoi_core::{Disk, Peg, Tower};

use super::row::{Row, Size};
use super::wrap::{measure_width, wrap_words};
use crate::tui::scene::{AnimationPhase, DiskAnimation, Scene};

const HEADER_SEPARATOR: &str = " | ";

/// The bounds on the number of lines of each tower.
struct LineLimits {
    min: usize,
    max: usize,
}

pub fn lay_out_towers(scene: &Scene<'_>, area: Size) -> Vec<Row> {
    let pegs = scene.position.pegs();
    let header_width = pegs
        .iter()
        .map(|&peg| measure_width(&format_header(scene, peg)))
        .max()
        .unwrap_or(0);
    let list_width = area
        .width
        .saturating_sub(header_width + HEADER_SEPARATOR.len());
    let limits = compute_line_limits(scene, list_width, area.height);

    let mut rows = Vec::new();
    for (&peg, tower) in pegs.iter().zip(scene.get_stationary_towers()) {
        let mut lines =
            wrap_with_elision(&format_disks(scene, peg, &tower), list_width, limits.max);
        lines.resize(lines.len().max(limits.min), String::new());
        let mut header = format_header(scene, peg);
        for line in lines {
            let padding = " ".repeat(header_width - measure_width(&header));
            rows.push(format!("{header}{padding}{HEADER_SEPARATOR}{line}").into());
            header.clear();
        }
    }
    rows
}

/// The peg's caption, if any, and its label.
fn format_header(scene: &Scene<'_>, peg: Peg) -> String {
    let label = scene.style.labels.get(peg);
    match scene.peg_captions.get(peg.index()) {
        Some(caption) => format!("{caption:^3} {label}"),
        None => label.to_owned(),
    }
}

fn compute_line_limits(scene: &Scene<'_>, list_width: usize, height: usize) -> LineLimits {
    let peg_count = scene.position.peg_count();
    let full_tower: Vec<_> = (1..=scene.position.disk_count())
        .rev()
        .map(|number| number.to_string())
        .collect();
    let full_tower_height = wrap_with_elision(&full_tower, list_width, usize::MAX)
        .len()
        .max(1);
    // Equal heights keep the towers from shifting, but must leave rows for the messages.
    let fits_equal_heights = full_tower_height * peg_count <= height * 2 / 3;
    let fits_all_disks = full_tower_height + (peg_count - 1) <= height;
    LineLimits {
        min: if fits_equal_heights {
            full_tower_height
        } else {
            1
        },
        max: if fits_all_disks {
            // The parentheses of an animated disk may need one more line.
            full_tower_height + 1
        } else {
            (height / peg_count).max(1)
        },
    }
}

/// The tower's disk numbers from the bottom, then the animated disk in parentheses if it is
/// above `peg`.
fn format_disks(scene: &Scene<'_>, peg: Peg, tower: &Tower) -> Vec<String> {
    let style = scene.style;
    let get_number = |disk: Disk| style.numbering.number(disk, scene.position.disk_count());
    let mut words: Vec<_> = tower
        .disks()
        .iter()
        .map(|&disk| style.paint(disk, get_number(disk)))
        .collect();
    if let Some(animation) = scene.disk_animation
        && find_nearest_peg(animation) == peg
    {
        let disk = animation.disk_move.disk;
        words.push(style.paint(disk, format!("({})", get_number(disk))));
    }
    words
}

fn find_nearest_peg(animation: DiskAnimation) -> Peg {
    match animation.phase {
        AnimationPhase::Moving(..0.5) => animation.disk_move.from,
        _ => animation.disk_move.to,
    }
}

/// Wraps `words`, and replaces as few leading words with `...` as `max_line_count` requires.
fn wrap_with_elision(words: &[String], max_width: usize, max_line_count: usize) -> Vec<String> {
    (0..=words.len())
        .map(|elided_count| {
            let ellipsis = (elided_count > 0).then_some("...");
            let visible_words = words[elided_count..].iter().map(String::as_str);
            wrap_words(ellipsis.into_iter().chain(visible_words), " ", max_width)
        })
        .find(|lines| lines.len() <= max_line_count)
        .unwrap_or_default()
}
