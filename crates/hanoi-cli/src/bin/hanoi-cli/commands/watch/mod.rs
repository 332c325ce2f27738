//! `watch`: animates a solution.

mod animation;
mod explanation;
#[cfg(test)]
mod tests;

use anyhow::Result;
use clap::ColorChoice;
use hanoi_render::Style;

use self::animation::Animation;
use crate::cli::args::WatchArgs;
use crate::cli::puzzle_options::PuzzleOptions;
use crate::cli::solution_options::SolutionOptions;
use crate::commands::puzzle_input::read_puzzle;
use crate::commands::solver::solve_puzzle;
use crate::io::stdout;
use crate::tui::{self, event_loop};

pub fn run(args: &WatchArgs, options: &PuzzleOptions, color: ColorChoice) -> Result<()> {
    let solution_options = SolutionOptions::new(&args.solution, options.rule())?;
    tui::require_terminal("watch", args.start.as_deref())?;
    let spec = read_puzzle(args.start.as_deref(), options)?;
    let solution = solve_puzzle(&spec)?;
    let window = solution_options.select_window(&solution, None)?;
    let style = Style {
        color: stdout::should_use_color(color),
        ..spec.puzzle.style()
    };
    event_loop::run(Animation::new(
        window,
        style,
        solution_options.algorithm,
        args.speed,
    ))
}
