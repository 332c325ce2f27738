//! Replaces the runner on systems where it has no pseudo-terminals or process groups.

use std::env::consts::OS;

use anyhow::{Result, bail};

use crate::cli::check_args::CheckArgs;
use crate::cli::puzzle_options::PuzzleSpec;

pub fn grade_executions(
    _script: &str,
    _puzzles: Vec<PuzzleSpec>,
    _args: &CheckArgs,
    _use_color: bool,
) -> Result<u8> {
    bail!(
        "--run is not supported on {OS}; use Linux, WSL or macOS, \
         or save each program's output and check the files"
    )
}
