//! The raw command-line arguments.
//!
//! `examples/man_pages.rs` compiles this file and `check_args.rs` without the rest of the binary.

use std::error::Error;
use std::ops::RangeInclusive;
use std::str::FromStr;

use clap::builder::{PossibleValuesParser, RangedU64ValueParser, TypedValueParser};
use clap::{ColorChoice, Parser, Subcommand, value_parser};
use hanoi_core::{Algorithm, MAX_DISKS, Numbering, Rule};
use hanoi_render::{Format, Labels, Template};

use super::check_args::CheckArgs;

/// In moves per second.
pub const SPEED_RANGE: RangeInclusive<f64> = 0.01..=1e9;

const MAX_RANDOM_COUNT: u64 = 10_000_000;

const START_HELP: &str = "0 to 128 disks, or a position such as [[3,2],[],[1]]";

const EXAMPLES_HELP: &str = "\
Examples:
  hanoi-cli 3 --format picture       hanoi-cli count '[[3,2],[],[1]]'
  hanoi-cli 64 --skip 999 --limit 5  hanoi-cli check 4 answers/*.txt";

/// Solve the Tower of Hanoi, printing the state after each move
#[derive(Parser)]
#[command(
    name = "hanoi-cli",
    bin_name = "hanoi-cli",
    version,
    override_usage = "hanoi-cli [COMMAND] [START] [OPTIONS]",
    after_help = EXAMPLES_HELP,
    disable_help_subcommand = true,
    allow_negative_numbers = true,
    mut_subcommands = |command| command.allow_negative_numbers(true)
)]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub solve: SolveArgs,
    #[command(flatten)]
    pub puzzle: PuzzleArgs,
    /// auto (default), always or never
    #[arg(
        long,
        global = true,
        value_name = "WHEN",
        hide_possible_values = true,
        display_order = 200
    )]
    pub color: Option<ColorChoice>,
}

// `defer` builds only the arguments of the command that runs, which shortens start-up.
#[derive(Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// Print the minimum number of moves
    Count {
        #[arg(help = START_HELP)]
        start: Option<String>,
    },
    /// Grade moves and positions, and report the first error
    Check(CheckArgs),
    /// Print random positions to use as puzzles
    Random(RandomArgs),
    /// Animate the solution and the algorithm's state
    Watch(WatchArgs),
    /// Solve the puzzle interactively
    Play {
        #[arg(help = START_HELP)]
        start: Option<String>,
    },
    /// Print a completion script for a shell
    Completions {
        /// The target shell
        shell: clap_complete::Shell,
    },
}

// The global options that define the puzzle together with `START`. `PuzzleOptions` validates them.
// A doc comment on a flattened struct would replace the command's description.
#[derive(clap::Args, Clone, Default)]
#[command(next_display_order = 100)]
pub struct PuzzleArgs {
    /// Peg of the starting tower [default: first peg]
    #[arg(long, global = true, value_name = "PEG")]
    pub from: Option<String>,
    /// A peg, a position or `any` [default: last peg]
    #[arg(long, global = true, value_name = "GOAL")]
    pub to: Option<String>,
    /// Number of pegs, from 3 to 10 [default: 3]
    #[arg(long, global = true, value_name = "COUNT", value_parser = value_parser!(u8).range(3..=10))]
    pub pegs: Option<u8>,
    /// classic (default), adjacent or cyclic
    #[arg(
        long,
        global = true,
        hide_possible_values = true,
        value_parser = create_choice_parser::<Rule>(Rule::ALL.map(Rule::name))
    )]
    pub rule: Option<Rule>,
    /// Comma-separated peg labels [default: A,B,C]
    #[arg(long, global = true, allow_hyphen_values = true)]
    pub labels: Option<Labels>,
    /// Disk numbering: smallest-first (default) or
    /// largest-first
    #[arg(
        long,
        global = true,
        value_name = "ORDER",
        hide_possible_values = true,
        value_parser = create_choice_parser::<Numbering>(Numbering::ALL.map(Numbering::name)),
        verbatim_doc_comment
    )]
    pub numbering: Option<Numbering>,
}

#[derive(clap::Args, Default, PartialEq)]
pub struct SolveArgs {
    #[arg(help = START_HELP)]
    pub start: Option<String>,
    /// columns (default), picture, moves, poles, calls,
    /// steps, json or svg
    #[arg(
        long,
        hide_possible_values = true,
        value_parser = create_choice_parser::<Format>(Format::ALL.iter().map(Format::name)),
        verbatim_doc_comment
    )]
    pub format: Option<Format>,
    /// Print one line per move, with the fields {step},
    /// {disk}, {from}, {to} and {state}
    #[arg(
        long,
        conflicts_with = "format",
        allow_hyphen_values = true,
        verbatim_doc_comment
    )]
    pub template: Option<Template>,
    #[command(flatten)]
    pub solution: SolutionArgs,
    /// Print at most COUNT moves
    #[arg(long, value_name = "COUNT", value_parser = parse_move_count)]
    pub limit: Option<u128>,
}

// The options that solving and `watch` share. `SolutionOptions` validates them.
#[derive(clap::Args, Default, PartialEq)]
pub struct SolutionArgs {
    /// recursive (default) or iterative
    #[arg(
        long,
        value_name = "NAME",
        hide_possible_values = true,
        value_parser = create_choice_parser::<Algorithm>(Algorithm::ALL.map(Algorithm::name))
    )]
    pub algorithm: Option<Algorithm>,
    /// Skip the first COUNT moves
    #[arg(long, value_name = "COUNT", value_parser = parse_move_count)]
    pub skip: Option<u128>,
}

#[derive(clap::Args)]
pub struct RandomArgs {
    /// Number of disks, from 0 to 128
    #[arg(value_name = "DISKS", value_parser = parse_disk_count)]
    pub disk_count: usize,
    /// Number of positions, up to 10,000,000 [default: 1]
    #[arg(
        long,
        default_value_t = 1,
        hide_default_value = true,
        value_parser = RangedU64ValueParser::<usize>::new().range(..=MAX_RANDOM_COUNT)
    )]
    pub count: usize,
    /// Print only positions COUNT moves from the goal
    #[arg(long, value_name = "COUNT", value_parser = parse_move_count)]
    pub moves: Option<u128>,
    /// Seed below 2^64, for reproducible output
    #[arg(long)]
    pub seed: Option<u64>,
}

#[derive(clap::Args)]
pub struct WatchArgs {
    #[arg(help = START_HELP)]
    pub start: Option<String>,
    /// Moves per second
    #[arg(long, default_value_t = 1.5, value_parser = parse_speed)]
    pub speed: f64,
    #[command(flatten)]
    pub solution: SolutionArgs,
}

/// Parses with `FromStr`, and gives clap the `names` for its errors and completions.
fn create_choice_parser<T>(
    names: impl IntoIterator<Item = &'static str>,
) -> impl TypedValueParser<Value = T>
where
    T: FromStr<Err: Error + Send + Sync + 'static> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(names).try_map(|name| name.parse::<T>())
}

fn parse_disk_count(text: &str) -> Result<usize, String> {
    match text.trim().parse() {
        Ok(disk_count @ ..=MAX_DISKS) => Ok(disk_count),
        _ => Err(format!("expected a disk count from 0 to {MAX_DISKS}")),
    }
}

fn parse_move_count(text: &str) -> Result<u128, &'static str> {
    text.trim()
        .parse()
        .map_err(|_| "expected an integer from 0 to 2^128 - 1")
}

fn parse_speed(text: &str) -> Result<f64, String> {
    match text.trim().parse() {
        Ok(speed) if SPEED_RANGE.contains(&speed) => Ok(speed),
        _ => Err(format!(
            "expected {} to {} moves per second",
            SPEED_RANGE.start(),
            SPEED_RANGE.end()
        )),
    }
}
