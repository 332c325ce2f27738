//! Runs the built binary.

use std::io::{Seek, Write};
use std::process::{Command, Output};

pub const BINARY_PATH: &str = env!("CARGO_BIN_EXE_hanoi-cli");

/// `arguments` is split at spaces. The environment is empty, because many variables affect colour.
pub fn create_command(arguments: &str) -> Command {
    let mut command = Command::new(BINARY_PATH);
    command.args(arguments.split_terminator(' ')).env_clear();
    command
}

/// Runs `command` to completion, with a file that contains `input` as its standard input.
pub fn run_with_input(command: &mut Command, input: impl AsRef<[u8]>) -> Output {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_ref()).unwrap();
    file.rewind().unwrap();
    command.stdin(file).output().unwrap()
}

/// Returns the standard output of a run that must succeed.
#[track_caller]
pub fn get_stdout(arguments: &str) -> String {
    let output = run_with_input(&mut create_command(arguments), "");
    assert!(
        output.status.success(),
        "{arguments}: {}",
        decode_utf8(&output.stderr)
    );
    decode_utf8(&output.stdout).to_owned()
}

pub fn decode_utf8(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).unwrap()
}
