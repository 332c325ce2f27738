//! Standard streams that have `O_NONBLOCK` set.

use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::process::{Child, Stdio};
use std::time::Duration;
use std::{fs, thread};

use rustix::io::ioctl_fionbio;

use crate::binary::{create_command, decode_utf8, get_stdout};

/// A byte that the binary never writes.
const FILLER: u8 = 0;

/// A pipe whose write end is non-blocking and full.
fn create_full_pipe() -> (PipeReader, PipeWriter) {
    let (reader, mut writer) = io::pipe().unwrap();
    ioctl_fionbio(&writer, true).unwrap();
    while writer.write(&[FILLER; 4096]).is_ok() {}
    (reader, writer)
}

/// Waits until `child` sleeps or has exited, which is after its first `EAGAIN`.
fn wait_until_blocked(child: &Child) {
    let status_path = format!("/proc/{}/status", child.id());
    loop {
        let status = fs::read_to_string(&status_path).unwrap();
        if status.contains("(sleeping)") || status.contains("(zombie)") {
            return;
        }
        thread::sleep(Duration::from_millis(1));
    }
}

/// Once `child` is blocked, returns what it writes to the pipe.
fn drain_pipe(child: &Child, mut reader: PipeReader) -> String {
    wait_until_blocked(child);
    let mut text = String::new();
    reader.read_to_string(&mut text).unwrap();
    text.trim_start_matches(char::from(FILLER)).to_owned()
}

#[test]
fn waits_for_full_stdout_pipe() {
    // 16 disks fill an enlarged pipe, and use the background writer.
    for arguments in [
        "3",
        "16",
        "count 3",
        "random 9 --seed 1",
        "completions zsh",
        "--help",
    ] {
        let (reader, writer) = create_full_pipe();
        let mut child = create_command(arguments).stdout(writer).spawn().unwrap();
        let is_output_complete = drain_pipe(&child, reader) == get_stdout(arguments);
        assert!(is_output_complete, "{arguments}");
        assert!(child.wait().unwrap().success(), "{arguments}");
    }
}

#[test]
fn waits_for_full_stderr_pipe() {
    let (reader, writer) = create_full_pipe();
    let mut child = create_command("129").stderr(writer).spawn().unwrap();
    assert!(drain_pipe(&child, reader).starts_with("error: invalid value '129'"));
    assert_eq!(child.wait().unwrap().code(), Some(2));
}

#[test]
fn waits_for_empty_stdin_pipe() {
    for (arguments, input, expected_text) in [
        ("count", "3\n", "7"),
        ("check 1", "A to C\n", "optimal"),
        (
            "check --batch -",
            r#"{"start":1,"answer":"A to C"}"#,
            "optimal",
        ),
    ] {
        let (reader, mut writer) = io::pipe().unwrap();
        ioctl_fionbio(&reader, true).unwrap();
        let child = create_command(arguments)
            .stdin(reader)
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        wait_until_blocked(&child);
        writer.write_all(input.as_bytes()).unwrap();
        drop(writer);
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success(), "{arguments}");
        assert!(
            decode_utf8(&output.stdout).contains(expected_text),
            "{arguments}"
        );
    }
}
