//! Solves a command's puzzle, and shows progress during a long search.

use hanoi_core::{MIN_PEGS, PuzzleError, Solution};

use crate::cli::puzzle_options::PuzzleSpec;
use crate::io::progress;

/// A shortest solution to the nearest goal.
pub fn solve_puzzle(spec: &PuzzleSpec) -> Result<Solution, PuzzleError> {
    run_with_progress(spec, || {
        Solution::to_nearest(spec.puzzle.rule, &spec.puzzle.start, &spec.list_goals())
    })
}

/// The length of [`solve_puzzle`]'s result, without the cost of recovering a path.
pub fn find_distance(spec: &PuzzleSpec) -> Result<u128, PuzzleError> {
    run_with_progress(spec, || {
        hanoi_core::find_distance(spec.puzzle.rule, &spec.puzzle.start, &spec.list_goals())
    })
}

/// Three pegs need no search, so they skip the cost of starting the progress thread.
fn run_with_progress<T>(spec: &PuzzleSpec, operation: impl FnOnce() -> T) -> T {
    if spec.puzzle.start.peg_count() == MIN_PEGS {
        operation()
    } else {
        progress::run_search(operation)
    }
}
