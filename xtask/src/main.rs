//! Development tasks. Run them with `cargo xtask`.

mod bench;
mod ci;
mod dist;
mod process;
mod snapshot;
mod target_directory;

use anyhow::{Result, bail};

use crate::snapshot::Mode;

const USAGE: &str = "\
usage: cargo xtask TASK

  snapshot [--accept]  verify the snapshots, or update them
  ci                   run every CI check
  bench [FILTER]       time the rows whose name contains FILTER, and their baselines
  dist                 archive the binary, man pages and completions";

fn main() -> Result<()> {
    std::env::set_current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/.."))?;
    let args: Vec<_> = std::env::args().skip(1).collect();
    match args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["snapshot"] => snapshot::run(Mode::Verify),
        ["snapshot", "--accept"] => snapshot::run(Mode::Accept),
        ["ci"] => ci::run(),
        ["bench"] => bench::run(""),
        ["bench", filter] => bench::run(filter),
        ["dist"] => dist::run(),
        _ => bail!(USAGE),
    }
}
