//! Every check that CI runs.

use anyhow::Result;

use crate::process::{create_cargo_command, run_cargo, run_command};
use crate::snapshot::{self, Mode};

pub fn run() -> Result<()> {
    run_cargo("fmt --all --check")?;
    run_cargo("clippy --locked --workspace --all-targets -- --deny warnings")?;
    let mut doc =
        create_cargo_command("doc --locked --workspace --no-deps --document-private-items");
    run_command(doc.env("RUSTDOCFLAGS", "--deny warnings"))?;
    run_cargo("check --locked --package hanoi-cli --no-default-features")?;

    // The workspace enables hanoi-core's `alloc` feature, so its default build needs its own run.
    run_cargo("clippy --locked --package hanoi-core --all-targets -- --deny warnings")?;
    run_cargo("test --locked --package hanoi-core")?;

    snapshot::run_tests(
        "test --locked --workspace",
        Mode::Verify,
        "a test failed; if it is a snapshot test, run `cargo xtask snapshot` for the fix",
    )
}
