//! Standard input, standard output and the exit status.

use std::io::{Read, Seek, Write};
use std::process::{Child, Stdio};

use crate::binary::{create_command, decode_utf8, get_stdout, run_with_input};

fn spawn_with_pipes(arguments: &str) -> Child {
    create_command(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

#[test]
fn start_is_read_from_first_non_empty_line() {
    let expected = "Start\n1\n= = =\nA B C\n\nMove 1: disk 1 from A to C\n    1\n= = =\nA B C\n\nSolved in 1 move.\n";
    for input in ["1", "\n \n+01 \r\n", "\u{feff}1\r\nmore", "[1] [] []\n"] {
        let output = run_with_input(&mut create_command(""), input);
        assert_eq!(decode_utf8(&output.stdout), expected, "{input:?}");
        assert_eq!(decode_utf8(&output.stderr), "", "{input:?}");
    }
}

#[test]
fn start_is_read_before_end_of_input() {
    let mut child = spawn_with_pipes("count");
    let mut input = child.stdin.take().unwrap();
    input.write_all(b"128\n").unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(decode_utf8(&output.stdout), format!("{}\n", u128::MAX));
}

#[test]
fn endless_input_is_rejected() {
    for byte in *b"1\n" {
        let mut child = spawn_with_pipes("");
        let mut input = child.stdin.take().unwrap();
        while input.write_all(&[byte; 4096]).is_ok() {}
        let output = child.wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert_eq!(decode_utf8(&output.stdout), "");
    }
}

#[test]
fn broken_pipe_is_not_an_error() {
    for arguments in [
        "128",
        "64 --format poles --algorithm iterative",
        "64 --format json",
    ] {
        let mut child = spawn_with_pipes(arguments);
        child
            .stdout
            .take()
            .unwrap()
            .read_exact(&mut [0; 100])
            .unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(0));
        assert_eq!(decode_utf8(&output.stderr), "");
    }
}

#[test]
fn check_keeps_exit_status_after_broken_pipe() {
    let mut child = spawn_with_pipes("check 2");
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(b"A to B").unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn check_exit_status_follows_verdict() {
    let answers = ["AC", "AB BC", "AB", "BC", ""];
    for (arguments, expected_statuses) in [
        ("check 1", [0, 0, 1, 1, 2]),
        ("check 1 --optimal --json", [0, 1, 1, 1, 2]),
    ] {
        let outputs = answers.map(|answer| run_with_input(&mut create_command(arguments), answer));
        assert_eq!(
            outputs.map(|output| output.status.code().unwrap()),
            expected_statuses
        );
    }
}

#[test]
fn color_option_overrides_environment() {
    for (arguments, variables, expects_color) in [
        ("1", &[][..], false),
        ("1", &["CLICOLOR_FORCE"], true),
        ("1", &["CLICOLOR_FORCE", "NO_COLOR"], false),
        ("1 --color always", &["NO_COLOR"], true),
        ("--color never check 1", &["CLICOLOR_FORCE"], false),
    ] {
        let environment = variables.iter().map(|name| (name, "1"));
        let output = run_with_input(create_command(arguments).envs(environment), "AC");
        assert!(output.status.success());
        assert_eq!(
            output.stdout.contains(&0x1b),
            expects_color,
            "{arguments} with {variables:?}"
        );
    }
}

#[test]
fn svg_is_monochrome_only_with_color_never() {
    for (option, expects_color) in [
        ("", true),
        (" --color always", true),
        (" --color never", false),
    ] {
        let svg = get_stdout(&format!("3 --format svg{option}"));
        assert_eq!(svg.contains("#d75f5f"), expects_color, "{option}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn write_error_is_reported() {
    for arguments in [
        "1",
        "16 --format moves",
        "count 1",
        "check 1",
        "completions bash",
        "--help",
    ] {
        let full_device = std::fs::File::create("/dev/full").unwrap();
        let output = run_with_input(create_command(arguments).stdout(full_device), "AC");
        assert_eq!(output.status.code(), Some(2), "{arguments}");
        assert!(
            decode_utf8(&output.stderr).contains("cannot write to standard output"),
            "{arguments}"
        );
    }
}

#[cfg(unix)]
#[test]
fn output_larger_than_free_space_is_rejected_before_writing() {
    let file = tempfile::tempfile().unwrap();
    let output = run_with_input(create_command("128").stdout(file.try_clone().unwrap()), "");
    assert_eq!(output.status.code(), Some(2));
    assert_eq!(file.metadata().unwrap().len(), 0);
    assert!(decode_utf8(&output.stderr).contains("--limit"));

    let output = run_with_input(create_command("128 --limit 5").stdout(file), "");
    assert!(output.status.success());
}

#[cfg(target_os = "linux")]
#[test]
fn line_larger_than_memory_limit_is_unreadable() {
    for (arguments, byte) in [("3", " "), ("--batch -", r"\377")] {
        let script = format!(
            r#"head -c 300000000 /dev/zero | tr '\0' '{byte}' | (ulimit -v 200000; "$0" check {arguments})"#
        );
        let mut shell = std::process::Command::new("sh");
        let output = run_with_input(shell.args(["-c", &script, crate::binary::BINARY_PATH]), "");
        assert_eq!(
            output.status.code(),
            Some(2),
            "{}",
            decode_utf8(&output.stderr)
        );
        assert!(decode_utf8(&output.stdout).contains("unreadable"));
    }
}

#[test]
fn pipe_and_file_get_same_output() {
    let mut file = tempfile::tempfile().unwrap();
    let output = run_with_input(create_command("17").stdout(file.try_clone().unwrap()), "");
    assert!(output.status.success());
    let mut file_content = String::new();
    file.rewind().unwrap();
    file.read_to_string(&mut file_content).unwrap();
    // `assert_eq!` would print megabytes.
    let is_identical = get_stdout("17") == file_content;
    assert!(is_identical);
}

#[test]
fn solution_is_printed_if_no_thread_can_start() {
    let impossible_stack_size = (usize::MAX / 4).to_string();
    let output = run_with_input(
        create_command("17").env("RUST_MIN_STACK", impossible_stack_size),
        "",
    );
    assert!(decode_utf8(&output.stdout).ends_with("Solved in 131071 moves.\n"));
}

/// The capacity of the output pipe after a complete run.
#[cfg(target_os = "linux")]
fn measure_pipe_capacity(arguments: &str) -> usize {
    let mut child = spawn_with_pipes(arguments);
    let mut pipe = child.stdout.take().unwrap();
    pipe.read_to_end(&mut Vec::new()).unwrap();
    child.wait().unwrap();
    rustix::pipe::fcntl_getpipe_size(pipe).unwrap()
}

#[cfg(target_os = "linux")]
#[test]
fn pipe_is_enlarged_only_for_output_that_fills_it() {
    let default_capacity = measure_pipe_capacity("count 1");
    assert_eq!(measure_pipe_capacity("1"), default_capacity);
    assert!(measure_pipe_capacity("16") > default_capacity);
}

#[cfg(target_os = "linux")]
#[test]
fn short_lines_do_not_abort_under_a_memory_limit() {
    for line_end in [r"\n", r"\r"] {
        let script = format!(
            r#"yes 1 | head -c 17000000 | tr '\n' '{line_end}' | (ulimit -v 130000; "$0" check 20)"#
        );
        let mut shell = std::process::Command::new("sh");
        let output = run_with_input(shell.args(["-c", &script, crate::binary::BINARY_PATH]), "");
        assert!(
            decode_utf8(&output.stdout).contains("available memory"),
            "{}",
            decode_utf8(&output.stderr)
        );
    }
}
