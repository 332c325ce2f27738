//! `random`: prints distinct, uniformly sampled positions.

mod sample_space;
mod sampler;

use std::hash::{BuildHasher, RandomState};
use std::io::{BufWriter, Write};

use anyhow::{Context, Result, bail, ensure};

use self::sample_space::SampleSpace;
use self::sampler::PositionSampler;
use crate::cli::args::RandomArgs;
use crate::cli::option_error::format_invalid_value;
use crate::cli::puzzle_options::{PuzzleOptions, Start};
use crate::io::stdout::{self, Output};

const OUTPUT_BUFFER_BYTES: usize = 64 << 10;

pub fn run(args: &RandomArgs, options: &PuzzleOptions) -> Result<()> {
    let spec = options.build_puzzle(Start::Tower {
        disk_count: args.disk_count,
    })?;
    let space = SampleSpace::new(&spec, args.moves)?;
    if let Some(available_count) = space.count_positions() {
        ensure!(
            available_count > 0,
            "every position with these options is a goal, so there are 0 to print"
        );
        if available_count < args.count as u128 {
            bail!(
                "{}: only {available_count} such positions are not a goal",
                format_invalid_value("--count", args.count)
            );
        }
    }

    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
    let mut sampler = PositionSampler::new(space, seed, args.count)
        .with_context(|| format_invalid_value("--count", args.count))?;
    let style = spec.puzzle.style();
    let mut output = BufWriter::with_capacity(OUTPUT_BUFFER_BYTES, Output::open()?);
    for _ in 0..args.count {
        let position = sampler.sample_new_position()?;
        if let Err(error) = writeln!(output, "{}", style.format_position(&position)) {
            return stdout::ignore_broken_pipe(Err(error));
        }
    }
    stdout::ignore_broken_pipe(output.flush())
}
