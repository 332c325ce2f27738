//! `count`: prints the length of a shortest solution.

use anyhow::Result;

use crate::cli::puzzle_options::PuzzleOptions;
use crate::commands::puzzle_input::read_puzzle;
use crate::commands::solver::find_distance;
use crate::io::stdout::Output;

pub fn run(start_argument: Option<&str>, options: &PuzzleOptions) -> Result<()> {
    let spec = read_puzzle(start_argument, options)?;
    let move_count = find_distance(&spec)?;
    Output::open()?.print(format!("{move_count}\n"))
}
