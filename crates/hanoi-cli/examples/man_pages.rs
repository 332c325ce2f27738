//! Writes the man pages to the directory given as the first argument. `cargo xtask dist` runs it.

#[path = "../src/bin/hanoi-cli/cli/args.rs"]
mod args;
#[path = "../src/bin/hanoi-cli/cli/check_args.rs"]
mod check_args;

use std::env;

use anyhow::{Context, Result};
use clap::CommandFactory;

fn main() -> Result<()> {
    let output_directory = env::args_os()
        .nth(1)
        .context("usage: man_pages OUTPUT_DIRECTORY")?;
    Ok(clap_mangen::generate_to(
        args::Args::command(),
        output_directory,
    )?)
}
