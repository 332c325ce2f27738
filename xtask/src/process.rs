//! Runs child processes.

use std::{
    env,
    process::{Command, Stdio},
};

use anyhow::{Context, Result, ensure};

/// Creates a cargo command from the space-separated `args`.
pub fn create_cargo_command(args: &str) -> Command {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    command.args(args.split(' '));
    // Several of insta's environment variables make a changed snapshot pass, so none is inherited.
    for (name, _) in env::vars_os() {
        if name.as_encoded_bytes().starts_with(b"INSTA_") {
            command.env_remove(name);
        }
    }
    command.env("INSTA_UPDATE", "no");
    command
}

/// Runs cargo with the space-separated `args`.
pub fn run_cargo(args: &str) -> Result<()> {
    run_command(&mut create_cargo_command(args))
}

/// Runs `command` with inherited standard output. Fails on a nonzero exit status.
pub fn run_command(command: &mut Command) -> Result<()> {
    capture_stdout(command.stdout(Stdio::inherit())).map(drop)
}

/// Runs `command`, and returns its standard output unless that is redirected. Fails on a nonzero
/// exit status.
pub fn capture_stdout(command: &mut Command) -> Result<Vec<u8>> {
    let output = command.stderr(Stdio::inherit()).output();
    let output = output.with_context(|| format!("cannot start {command:?}"))?;
    ensure!(
        output.status.success(),
        "{command:?} failed with {}",
        output.status
    );
    Ok(output.stdout)
}
