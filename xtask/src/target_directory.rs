//! Files under Cargo's target directory.

use std::{env, fs, path::PathBuf};

use anyhow::{Context, Result};

use crate::process::run_cargo;

/// Derives the target directory from this executable's path, which respects `CARGO_TARGET_DIR`.
fn get_target_directory() -> Result<PathBuf> {
    let executable = env::current_exe()?;
    let directory = executable.ancestors().nth(2);
    let directory = directory
        .with_context(|| format!("{} is not in a target directory", executable.display()))?;
    Ok(directory.to_owned())
}

/// Creates the subdirectory `name`, and deletes any previous contents.
pub fn create_empty_directory(name: &str) -> Result<PathBuf> {
    let directory = get_target_directory()?.join(name);
    if directory.exists() {
        fs::remove_dir_all(&directory)?;
    }
    fs::create_dir_all(&directory)?;
    Ok(directory)
}

/// Builds `hanoi-cli` in `profile`, and returns its path.
pub fn build_cli(profile: &str) -> Result<PathBuf> {
    run_cargo(&format!(
        "build --locked --package hanoi-cli --profile {profile}"
    ))?;
    get_executable_path(&format!("{profile}/hanoi-cli"))
}

/// Builds the `baseline` example in the release profile, and returns its path.
pub fn build_baseline() -> Result<PathBuf> {
    run_cargo("build --locked --release --package xtask --example baseline")?;
    get_executable_path("release/examples/baseline")
}

fn get_executable_path(relative_path: &str) -> Result<PathBuf> {
    let path = get_target_directory()?.join(relative_path);
    Ok(path.with_extension(env::consts::EXE_EXTENSION))
}
