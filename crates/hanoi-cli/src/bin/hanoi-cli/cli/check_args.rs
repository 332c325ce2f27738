//! The arguments of `check`.

use std::num::NonZeroU64;
use std::path::PathBuf;
use std::time::Duration;

use clap::{ValueHint, value_parser};
use hanoi_render::Template;

const MAX_JOBS: i64 = 1024;

#[derive(clap::Args)]
#[expect(clippy::struct_excessive_bools, reason = "each is a command-line flag")]
pub struct CheckArgs {
    /// A disk count, a position, or disk counts: 1,2,3,4
    #[arg(required_unless_present = "batch")]
    pub start: Option<String>,
    /// Answers, or programs for --run [default: standard input]
    #[arg(value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub files: Vec<PathBuf>,
    /// Grade JSON Lines with `start` and `answer` keys
    #[arg(long, value_name = "FILE", conflicts_with = "start", value_hint = ValueHint::FilePath)]
    pub batch: Option<PathBuf>,
    /// Grade the output of a shell command, executed for
    /// each $FILE and disk count. This is not a sandbox
    #[arg(
        long,
        value_name = "COMMAND",
        conflicts_with = "batch",
        value_hint = ValueHint::CommandString,
        verbatim_doc_comment
    )]
    pub run: Option<String>,
    /// Time limit of one execution
    #[arg(
        long,
        value_name = "SECONDS",
        default_value = "10",
        requires = "run",
        conflicts_with = "batch",
        value_parser = parse_timeout
    )]
    pub timeout: Duration,
    /// Parallel executions [default: the core count]
    #[arg(
        long,
        value_name = "COUNT",
        requires = "run",
        conflicts_with = "batch",
        value_parser = value_parser!(u16).range(1..=MAX_JOBS)
    )]
    pub jobs: Option<u16>,
    /// Execute once, with no input, for all disk counts
    #[arg(long, requires = "run", conflicts_with = "batch")]
    pub no_input: bool,
    /// Parse only moves that match, as in '{from} {to}'
    #[arg(long, value_name = "TEMPLATE", allow_hyphen_values = true)]
    pub template: Option<Template>,
    /// Size limit of an answer, such as 64M [default: 16M to 1G]
    #[arg(long, value_name = "SIZE", conflicts_with = "batch", value_parser = parse_size)]
    pub max_size: Option<u64>,
    /// Verify the moves only, not the positions
    #[arg(long)]
    pub ignore_positions: bool,
    /// Require a position after every move
    #[arg(long, conflicts_with_all = ["ignore_positions", "template"])]
    pub require_positions: bool,
    /// Skip and count illegal moves instead of stopping
    #[arg(long)]
    pub keep_going: bool,
    /// Fail a solution that is longer than the shortest
    #[arg(long)]
    pub optimal: bool,
    /// Print one line of JSON for each verdict
    #[arg(long)]
    pub json: bool,
    /// Print one CSV row for each verdict
    #[arg(long, conflicts_with = "json")]
    pub csv: bool,
    /// Count the verdicts by file, id, disks or batch
    /// keys, as in model,disks
    #[arg(
        long,
        value_name = "KEYS",
        value_delimiter = ',',
        value_parser = parse_group_key,
        verbatim_doc_comment
    )]
    pub by: Vec<GroupKey>,
    /// Print the full report for every verdict
    #[arg(long, conflicts_with_all = ["json", "csv", "by"])]
    pub details: bool,
}

/// One key of `--by`.
#[derive(Clone, PartialEq)]
pub enum GroupKey {
    /// `file` or `id`, which are synonyms.
    Subject,
    Disks,
    /// Any other key of the batch rows.
    RowKey(String),
}

fn parse_group_key(text: &str) -> Result<GroupKey, &'static str> {
    match text.trim() {
        "" => Err("expected file, id, disks or a key of the batch rows"),
        "file" | "id" => Ok(GroupKey::Subject),
        "disks" => Ok(GroupKey::Disks),
        key => Ok(GroupKey::RowKey(key.into())),
    }
}

/// A value above the range of `Duration`, such as `inf`, disables the timeout.
fn parse_timeout(text: &str) -> Result<Duration, &'static str> {
    match text.trim().parse::<f64>() {
        Ok(seconds) if seconds > 0.0 => {
            Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
        }
        _ => Err("expected a number of seconds above 0, such as 2.5"),
    }
}

/// A byte count with an optional binary suffix, such as `64M` or `64MiB`.
fn parse_size(text: &str) -> Result<u64, &'static str> {
    const EXPECTED: &str = "expected a number of bytes above 0, with an optional suffix K, M or G";
    let text = text.trim().to_ascii_uppercase();
    let digits = text.trim_end_matches(char::is_alphabetic);
    let shift = match &text[digits.len()..] {
        "" | "B" => 0,
        "K" | "KB" | "KIB" => 10,
        "M" | "MB" | "MIB" => 20,
        "G" | "GB" | "GIB" => 30,
        _ => return Err(EXPECTED),
    };
    let count = digits.trim_end().parse::<NonZeroU64>().or(Err(EXPECTED))?;
    Ok(count.get().saturating_mul(1 << shift))
}
