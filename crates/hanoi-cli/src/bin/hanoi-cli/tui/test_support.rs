//! Helpers for testing an [`App`] without a terminal.

use clap::Parser;

use crate::cli::args::Args;
use crate::cli::puzzle_options::{PuzzleOptions, PuzzleSpec};
use crate::tui::app::App;
use crate::tui::layout::lay_out_scene;
use crate::tui::layout::row::{Row, Size};
use crate::tui::layout::wrap::measure_width;

/// Arguments that give the smallest, the tallest and the widest scenes.
pub const EXTREME_PUZZLES: [&str; 5] = [
    "0",
    "8",
    "128",
    "128 --pegs 10",
    "9 --labels 左左左左左左左左左左左左左左左左,b,c",
];

/// `arguments` is split at spaces.
pub fn parse_puzzle(arguments: &str) -> PuzzleSpec {
    let args = Args::parse_from(format!("hanoi-cli {arguments}").split(' '));
    let options = PuzzleOptions::new(&args.puzzle).unwrap();
    options.parse_puzzle(&args.solve.start.unwrap()).unwrap()
}

/// The rows of an 80 by 24 screen.
pub fn render_rows(app: &impl App) -> Vec<Row> {
    let size = Size {
        width: 80,
        height: 24,
    };
    lay_out_scene(&app.build_scene(), size)
}

/// The column and row of the animated disk.
pub fn locate_sprite(app: &impl App) -> Option<(usize, usize)> {
    let mut rows = render_rows(app).into_iter().enumerate();
    rows.find_map(|(row_index, row)| Some((row.sprite?.column, row_index)))
}

#[track_caller]
pub fn assert_screen_contains(app: &impl App, expected_texts: &[&str]) {
    let lines: Vec<_> = render_rows(app).into_iter().map(|row| row.text).collect();
    let screen = lines.join("\n");
    for text in expected_texts {
        assert!(screen.contains(text), "expected {text:?} in\n{screen}");
    }
}

#[track_caller]
pub fn assert_fits_every_screen_size(app: &impl App) {
    for (width, height) in [(1, 1), (9, 4), (40, 12), (80, 24), (200, 50)] {
        let rows = lay_out_scene(&app.build_scene(), Size { width, height });
        assert_eq!(rows.len(), height);
        assert!(rows.iter().all(|row| measure_width(&row.text) <= width));
    }
}
