//! Validates `--algorithm`, `--skip` and `--limit`.

use anyhow::{Context, Result, bail};
use hanoi_core::{Algorithm, Rule, Solution, Window};

use crate::cli::args::SolutionArgs;
use crate::cli::option_error::format_invalid_value;

/// [`SolutionArgs`], validated against the rule.
pub struct SolutionOptions {
    pub algorithm: Algorithm,
    skipped_move_count: u128,
}

impl SolutionOptions {
    pub fn new(args: &SolutionArgs, rule: Rule) -> Result<Self> {
        let algorithm = args.algorithm.unwrap_or_default();
        if algorithm == Algorithm::Iterative && rule != Rule::Classic {
            bail!("--algorithm iterative requires --rule classic, not {rule}");
        }
        Ok(Self {
            algorithm,
            skipped_move_count: args.skip.unwrap_or(0),
        })
    }

    /// The moves of `solution` after `--skip`, up to `max_move_count` of them.
    pub fn select_window<'a>(
        &self,
        solution: &'a Solution,
        max_move_count: Option<u128>,
    ) -> Result<Window<'a>> {
        solution
            .window(self.skipped_move_count, max_move_count.unwrap_or(u128::MAX))
            .with_context(|| format_invalid_value("--skip", self.skipped_move_count))
    }
}
