//! The default command: prints a solution.

use std::io::Write;

use anyhow::{Result, anyhow, ensure};
use clap::ColorChoice;
use hanoi_render::{Format, PrintError, Printer, Style};

use crate::cli::args::SolveArgs;
use crate::cli::puzzle_options::PuzzleOptions;
use crate::cli::solution_options::SolutionOptions;
use crate::commands::puzzle_input::read_puzzle;
use crate::commands::solver::solve_puzzle;
use crate::io::background_writer::BackgroundWriter;
use crate::io::progress::Progress;
use crate::io::stdout::{self, Output};
use crate::io::{prompt, stdin};

/// The length of a 16-disk solution. A user at the prompt must confirm longer output.
const MAX_UNCONFIRMED_MOVES: u128 = 65_535;

pub fn run(args: SolveArgs, mut options: PuzzleOptions, color: ColorChoice) -> Result<()> {
    let format = match args.template {
        Some(template) => Format::Template(template),
        None => args.format.unwrap_or_default(),
    };
    if format == Format::Poles {
        options = options.with_numeric_labels();
    }
    let solution_options = SolutionOptions::new(&args.solution, options.rule())?;
    let spec = read_puzzle(args.start.as_deref(), &options)?;
    let solution = solve_puzzle(&spec)?;
    let window = solution_options.select_window(&solution, args.limit)?;
    let style = Style {
        color: stdout::should_use_color(color),
        // An SVG is usually redirected to a file, so `auto` must leave it in colour.
        monochrome_svg: color == ColorChoice::Never,
        ..spec.puzzle.style()
    };
    let printer = Printer::new(window, solution_options.algorithm, &format, &style)
        .map_err(|error| describe_format_error(&error, &format))?;

    let move_count = window.length();
    let was_prompted = args.start.is_none() && stdin::is_terminal();
    if was_prompted && !confirm_move_count(move_count)? {
        return Ok(());
    }
    print_solution(printer, move_count)
}

fn describe_format_error(error: &PrintError, format: &Format) -> anyhow::Error {
    let suggestion = match error {
        PrintError::UnsupportedRuleForSteps(_) => "use --format calls",
        _ => "select fewer moves with --skip and --limit",
    };
    anyhow!("--format {format}: {error}; {suggestion}")
}

/// Asks before printing more than `MAX_UNCONFIRMED_MOVES` to a terminal. Returns whether to print.
fn confirm_move_count(move_count: u128) -> Result<bool> {
    if move_count <= MAX_UNCONFIRMED_MOVES || !stdout::is_terminal() {
        return Ok(true);
    }
    prompt::ask_confirmation(&format!("That is {move_count} moves. Print them all?"))
}

fn print_solution(printer: Printer<'_>, move_count: u128) -> Result<()> {
    let output = Output::open()?;
    let min_output_bytes = printer.estimate_min_output_bytes();
    if let Some(free_bytes) = output.query_free_bytes() {
        ensure!(
            min_output_bytes <= free_bytes,
            "{move_count} moves need at least {min_output_bytes} bytes, but the output file \
             system has {free_bytes} free; select fewer moves with --skip and --limit, or pipe \
             the output to another program"
        );
    }
    let mut progress = Progress::new(output.is_regular_file());
    let writer = select_writer(output, &printer)?;
    let result = printer.print_with_progress(writer, |printed_move_count| {
        progress.update(printed_move_count, || Some(move_count));
    });
    match result {
        Err(PrintError::Io(error)) => stdout::ignore_broken_pipe(Err(error)),
        other => Ok(other?),
    }
}

/// Writes on a second thread where that is faster: for long, CPU-bound output into a pipe.
fn select_writer(output: Output, printer: &Printer<'_>) -> Result<Box<dyn Write>> {
    // An enlarged pipe counts against the user's quota, so only output that fills it gets one.
    let can_fill_pipe = printer.estimate_min_output_bytes() > stdout::MAX_PIPE_BYTES as u128;
    if can_fill_pipe
        && output.try_enlarge_pipe()
        && printer.is_cpu_bound()
        // If the thread cannot start, the current thread writes.
        && let Ok(writer) = BackgroundWriter::new(Output::open()?)
    {
        return Ok(Box::new(writer));
    }
    Ok(Box::new(output))
}
