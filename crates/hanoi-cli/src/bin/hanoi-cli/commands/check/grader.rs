//! Builds a `Grader` from `START` and the options.

use anyhow::{Context, Result};
use hanoi_cli::Grader;

use crate::cli::check_args::CheckArgs;
use crate::cli::option_error::OptionError;
use crate::cli::puzzle_options::{GoalMode, PuzzleOptions, PuzzleSpec};

pub fn is_position(start: &str) -> bool {
    start.contains('[')
}

/// `start_list` is one position, or disk counts separated by commas.
pub fn parse_puzzles(
    start_list: &str,
    options: &PuzzleOptions,
) -> Result<Vec<PuzzleSpec>, OptionError> {
    if is_position(start_list) {
        return Ok(vec![options.parse_puzzle(start_list)?]);
    }
    start_list
        .split(',')
        .map(|start| options.parse_puzzle(start))
        .collect()
}

/// A grader for answers that have a run for each of `puzzles`.
pub fn build_grader(puzzles: Vec<PuzzleSpec>, args: &CheckArgs) -> Result<Grader> {
    let accepts_any_peg = puzzles
        .iter()
        .any(|spec| spec.goal_mode == GoalMode::AnyPeg);
    let puzzles = puzzles.into_iter().map(|spec| spec.puzzle).collect();
    let mut grader = Grader::new(puzzles)?.with_hints();
    if let Some(template) = &args.template {
        grader = grader
            .with_template(template.clone())
            .context("invalid --template")?;
    }
    if accepts_any_peg {
        grader = grader.accepting_any_goal_peg();
    }
    if let Some(max_bytes) = args.max_size {
        grader = grader.with_max_input_bytes(max_bytes);
    }
    if args.ignore_positions {
        grader = grader.ignoring_positions();
    }
    if args.require_positions {
        grader = grader.requiring_positions();
    }
    if args.keep_going {
        grader = grader.keeping_going();
    }
    Ok(grader)
}
