//! `play`: the interactive game.

mod board;
mod game;
mod key_bindings;
mod path_cache;
#[cfg(test)]
mod tests;

use anyhow::Result;
use clap::ColorChoice;
use hanoi_render::Style;

use self::game::Game;
use crate::cli::puzzle_options::PuzzleOptions;
use crate::commands::puzzle_input::read_puzzle;
use crate::io::stdout;
use crate::tui::{self, event_loop};

pub fn run(
    start_argument: Option<&str>,
    options: &PuzzleOptions,
    color: ColorChoice,
) -> Result<()> {
    tui::require_terminal("play", start_argument)?;
    let spec = read_puzzle(start_argument, options)?;
    let style = Style {
        color: stdout::should_use_color(color),
        ..spec.puzzle.style()
    };
    event_loop::run(Game::new(&spec, style))
}
