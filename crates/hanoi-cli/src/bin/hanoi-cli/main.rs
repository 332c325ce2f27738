//! Solve, watch, play and grade the Tower of Hanoi.

mod cli;
mod commands;
mod io;
mod tui;

use std::process::ExitCode;

use anyhow::Result;

use crate::cli::args::{Args, Command};
use crate::cli::completions;
use crate::cli::parse::{self, Invocation};
use crate::cli::puzzle_options::PuzzleOptions;
use crate::commands::{check, count, play, random, solve, watch};
use crate::io::stderr;
use crate::io::stdout::{self, Output};

fn main() -> ExitCode {
    ExitCode::from(run().unwrap_or_else(|error| {
        stderr::print_error(&error);
        stderr::ERROR_EXIT_STATUS
    }))
}

/// Returns the exit status.
fn run() -> Result<u8> {
    match parse::parse_arguments()? {
        Invocation::Run(args) => run_command(*args),
        Invocation::PrintHelp(text) => Output::open()?.print(text).map(|()| 0),
    }
}

/// Returns the exit status.
fn run_command(args: Args) -> Result<u8> {
    let color = args.color.unwrap_or_default();
    let options = PuzzleOptions::new(&args.puzzle);
    match args.command {
        // `check` takes the raw arguments, because a batch row can override them.
        Some(Command::Check(check_args)) => {
            return check::run(&check_args, &args.puzzle, stdout::should_use_color(color));
        }
        None => solve::run(args.solve, options?, color)?,
        Some(Command::Count { start }) => count::run(start.as_deref(), &options?)?,
        Some(Command::Random(random_args)) => random::run(&random_args, &options?)?,
        Some(Command::Watch(watch_args)) => watch::run(&watch_args, &options?, color)?,
        Some(Command::Play { start }) => play::run(start.as_deref(), &options?, color)?,
        Some(Command::Completions { shell }) => {
            Output::open()?.print(completions::generate_script(shell))?;
        }
    }
    Ok(0)
}
