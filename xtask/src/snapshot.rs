//! Verifies and updates the insta snapshots, without cargo-insta.

use std::{
    collections::HashSet,
    ffi::OsStr,
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};

use crate::process::{create_cargo_command, run_command};
use crate::target_directory::create_empty_directory;

const SNAPSHOT_DIRECTORY: &str = "crates/hanoi-cli/tests/snapshots";
const SUGGESTED_FIX: &str =
    "if that is intended, run `cargo xtask snapshot --accept` and review the diff";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    /// Fails on a changed, missing or unreferenced snapshot.
    Verify,
    /// Updates the snapshots, and deletes unreferenced ones.
    Accept,
}

pub fn run(mode: Mode) -> Result<()> {
    let failure_message = format!("a snapshot is changed or missing; {SUGGESTED_FIX}");
    run_tests(
        "test --locked --workspace --test snapshots",
        mode,
        &failure_message,
    )
}

/// Runs cargo with `cargo_args`, which must select every snapshot test.
pub fn run_tests(cargo_args: &str, mode: Mode, failure_message: &str) -> Result<()> {
    let references_path = create_empty_directory("snapshot")?.join("references");
    let mut command = create_cargo_command(cargo_args);
    command.env("INSTA_SNAPSHOT_REFERENCES_FILE", &references_path);
    if mode == Mode::Accept {
        command.env("INSTA_UPDATE", "always");
    }
    run_command(&mut command).with_context(|| failure_message.to_owned())?;

    let unreferenced = find_unreferenced_snapshots(&fs::read_to_string(references_path)?)?;
    ensure!(
        mode == Mode::Accept || unreferenced.is_empty(),
        "no test references {unreferenced:?}; {SUGGESTED_FIX}"
    );
    Ok(unreferenced.iter().try_for_each(fs::remove_file)?)
}

/// `references` has the path of one referenced snapshot per line.
fn find_unreferenced_snapshots(references: &str) -> Result<Vec<PathBuf>> {
    let referenced_names: HashSet<_> = references
        .lines()
        .map(|line| Path::new(line).file_name())
        .collect();
    let mut unreferenced = Vec::new();
    for entry in fs::read_dir(SNAPSHOT_DIRECTORY)? {
        let path = entry?.path();
        if !referenced_names.contains(&get_snapshot_name(&path)) {
            unreferenced.push(path);
        }
    }
    Ok(unreferenced)
}

/// Returns `NAME.snap`, also for that snapshot's image `NAME.snap.svg`.
fn get_snapshot_name(path: &Path) -> Option<&OsStr> {
    if path.extension().is_some_and(|extension| extension == "svg") {
        path.file_stem()
    } else {
        path.file_name()
    }
}
