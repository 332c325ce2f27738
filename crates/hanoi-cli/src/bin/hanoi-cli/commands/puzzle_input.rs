//! Obtains a command's puzzle, from its `START` argument or from standard input.

use anyhow::Result;

use crate::cli::puzzle_options::{PuzzleOptions, PuzzleSpec};
use crate::io::prompt;

/// Reads `START` from standard input if `start_argument` is `None`.
pub fn read_puzzle(start_argument: Option<&str>, options: &PuzzleOptions) -> Result<PuzzleSpec> {
    let start = match start_argument {
        Some(text) => options.parse_start(text)?,
        None => prompt::read_start(|text| Ok(options.parse_start(text)?))?,
    };
    Ok(options.build_puzzle(start)?)
}
