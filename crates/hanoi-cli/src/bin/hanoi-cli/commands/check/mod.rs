//! `check`: grades files, batch rows or a command's output, and prints a report.
#![cfg_attr(
    not(any(
        target_os = "linux",
        target_os = "macos",
        target_os = "freebsd",
        target_os = "illumos"
    )),
    allow(dead_code, reason = "some items serve only the runner")
)]

mod batch;
mod execution;
mod field_value;
mod files;
mod grader;
mod input;
mod parallel;
mod printer;
mod record;
mod reporter;

cfg_select! {
    any(
        target_os = "linux",
        target_os = "macos",
        target_os = "freebsd",
        target_os = "illumos"
    ) => {
        mod runner;
    }
    _ => {
        #[path = "runner/unsupported.rs"]
        mod runner;
    }
}

use anyhow::{Context, Result, bail};

use crate::cli::args::PuzzleArgs;
use crate::cli::check_args::CheckArgs;
use crate::cli::option_error::format_invalid_value;
use crate::cli::puzzle_options::PuzzleOptions;

/// Returns the exit status.
pub fn run(args: &CheckArgs, puzzle_args: &PuzzleArgs, use_color: bool) -> Result<u8> {
    if let Some(path) = &args.batch {
        return batch::grade_batch(path, args, puzzle_args, use_color);
    }
    if let Some(key) = batch::list_grouping_keys(args).next() {
        bail!(
            "{}: without --batch, the keys are file, id and disks",
            format_invalid_value("--by", key)
        );
    }
    let start_list = args.start.as_deref().context("START is required")?;
    let options = PuzzleOptions::new(puzzle_args)?;
    let puzzles = grader::parse_puzzles(start_list, &options)?;
    match &args.run {
        Some(_) if grader::is_position(start_list) => bail!(
            "{}: --run needs disk counts, such as 3,4,5",
            format_invalid_value("START", start_list)
        ),
        Some(command) => runner::grade_executions(command, puzzles, args, use_color),
        None => files::grade_files(puzzles, args, use_color),
    }
}
