//! `--run`.

use std::fs;
use std::io::{BufRead, BufReader};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, Stdio};

use rustix::process::{Pid, Signal, kill_process};
use serde_json::{Value, json};
use tempfile::TempDir;

use super::{parse_reports, select_values};
use crate::binary::{BINARY_PATH, create_command, decode_utf8, run_with_input};
use crate::tools::build_search_path;

/// Starts a process that writes to the test's pipe unless it is killed.
const BACKGROUND_PROCESS: &str = "(sleep 60; echo survived >&3) &";

/// Submissions that are shell scripts, and a private `TMPDIR`.
struct Class {
    directory: TempDir,
    temporary_directory: TempDir,
    file_names: Vec<String>,
}

impl Class {
    fn new(scripts: &[&str]) -> Self {
        let directory = tempfile::tempdir().unwrap();
        // The shell must not interpret any part of these names.
        let file_names: Vec<_> = (0..scripts.len())
            .map(|index| format!("{index} a;$(exit 1)'\"*"))
            .collect();
        for (file_name, script) in file_names.iter().zip(scripts) {
            fs::write(directory.path().join(file_name), script).unwrap();
        }
        Self {
            directory,
            temporary_directory: tempfile::tempdir().unwrap(),
            file_names,
        }
    }

    /// Every descendant inherits the standard error of `check` as descriptor 3, so that pipe
    /// reaches end of file only when all of them have ended.
    fn spawn_check(&self, args: &str) -> Child {
        Command::new("sh")
            .args(["-c", r#"exec "$@" 3>&2"#, "sh", BINARY_PATH, "check"])
            .args(args.split(' '))
            .args(["--run", r#". "$FILE""#, "--json"])
            .args(&self.file_names)
            .current_dir(&self.directory)
            .env("PATH", build_search_path())
            .env("TMPDIR", self.temporary_directory.path())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap()
    }

    /// Asserts that no process survives `child`, and that no temporary file is left.
    fn wait_for_cleanup(&self, child: Child) -> std::process::Output {
        let output = child.wait_with_output().unwrap();
        assert_eq!(decode_utf8(&output.stderr), "");
        assert_eq!(fs::read_dir(&self.temporary_directory).unwrap().count(), 0);
        output
    }

    fn grade(&self, args: &str, keys: &[&str]) -> Value {
        let output = self.wait_for_cleanup(self.spawn_check(args));
        select_values(&parse_reports(&output.stdout), keys)
    }
}

fn wait_for_stderr_line(child: &mut Child) {
    let mut line = String::new();
    let mut stderr = BufReader::new(child.stderr.as_mut().unwrap());
    stderr.read_line(&mut line).unwrap();
    assert_eq!(line, "started\n");
}

#[test]
fn command_gets_disk_count_terminal_and_empty_directory() {
    let script = r#"set -e
        test "$(cat)" = "$DISKS"; test -t 1; test -z "$(ls -A)"; test "${FILE#/}" != "$FILE"
        touch leftover "$TMPDIR/leftover"; hanoi-cli "$DISKS""#;
    assert_eq!(
        Class::new(&[script]).grade("2,3", &["disks", "verdict"]),
        json!([[2, "optimal"], [3, "optimal"]])
    );
}

#[test]
fn no_input_executes_once_for_all_disk_counts() {
    let script = r#"set -e; test -z "$(cat)"; test "$DISKS" = 1,2
        for n in 1 2; do echo "n = $n"; hanoi-cli $n --format moves; done"#;
    assert_eq!(
        Class::new(&[script]).grade("1,2 --no-input", &["disks", "verdict"]),
        json!([[1, "optimal"], [2, "optimal"]])
    );
}

#[test]
fn command_without_files_runs_in_current_directory() {
    let class = Class::new(&["A to C"]);
    let mut check = create_command("check 1 --json --run");
    check.arg("cat 0*").env("PATH", build_search_path());
    let reports = parse_reports(&run_with_input(check.current_dir(&class.directory), "").stdout);
    assert_eq!(
        select_values(&reports, &["file", "verdict"]),
        json!([[null, "optimal"]])
    );
}

#[test]
fn illegal_outranks_crashed_and_other_keys_describe_output() {
    let class = Class::new(&[
        "echo A to C; echo failure >&2; exit 7",
        "echo A to B; kill -TERM $$",
        "echo A to B; echo A to B; exit 1",
    ]);
    let keys = [
        "verdict",
        "moves",
        "run/exit_code",
        "run/signal",
        "run/stderr",
    ];
    assert_eq!(
        class.grade("1", &keys),
        json!([
            ["crashed", 1, 7, null, "failure\n"],
            ["crashed", 1, null, 15, ""],
            ["illegal", 1, 1, null, ""],
        ])
    );
    assert_eq!(
        class.grade("1 --by disks", &["illegal", "crashed", "timeout"]),
        json!([[1, 2, 0]])
    );
}

#[test]
fn missing_file_is_not_executed() {
    assert_eq!(
        Class::new(&[]).grade("1 missing", &["error/kind", "run"]),
        json!([["io", null]])
    );
}

#[test]
fn timeout_kills_process_group_even_during_stderr_flood() {
    let hang = format!("trap '' TERM; {BACKGROUND_PROCESS} wait");
    let class = Class::new(&[&hang, "yes >&2", "exec >&- 2>&-; sleep 60"]);
    assert_eq!(
        class.grade("1 --timeout 0.2", &["verdict"]),
        json!([["timeout"], ["timeout"], ["timeout"]])
    );
}

#[test]
fn exit_kills_background_process_that_holds_terminal() {
    let script = format!("{BACKGROUND_PROCESS} echo A to C");
    let verdicts = Class::new(&[&script]).grade("1 --timeout 1e300", &["verdict"]);
    assert_eq!(verdicts, json!([["optimal"]]));
}

#[test]
fn endless_output_is_killed_at_input_limit() {
    let script = format!("{BACKGROUND_PROCESS} yes {}", "x".repeat(200));
    let verdicts = Class::new(&[&script]).grade("1 --timeout inf", &["verdict", "run/signal"]);
    assert_eq!(verdicts, json!([["unreadable", 9]]));
}

#[test]
fn stderr_keeps_its_end_and_first_error() {
    let script = r"{ echo 'error: first'; yes é | head -c 300000; printf '\033end'; } >&2; exit 1";
    let class = Class::new(&[script]);
    let expected_tail = "\né".repeat(681) + "\n\x1bend";
    assert_eq!(class.grade("1", &["run/stderr"]), json!([[expected_tail]]));
    let problem = &class.grade("1 --by file", &["problem"])[0][0];
    assert!(
        problem.as_str().unwrap().ends_with("error: first"),
        "{problem}"
    );
}

#[test]
fn read_only_directories_are_removed() {
    let script = "mkdir -p a/b; touch a/b/c; chmod 0 a/b a .; echo A to C";
    assert_eq!(
        Class::new(&[script]).grade("1", &["verdict"]),
        json!([["optimal"]])
    );
}

#[test]
fn jobs_run_in_parallel_and_results_keep_order() {
    // The first submission can finish only after the third has started.
    let class = Class::new(&[
        r#"until test -e "${FILE%/*}/flag"; do sleep 0.01; done; echo A to C"#,
        "echo A to B",
        r#"touch "${FILE%/*}/flag"; exit 1"#,
    ]);
    assert_eq!(
        class.grade("1 --jobs 2 --timeout 60", &["verdict"]),
        json!([["optimal"], ["incomplete"], ["crashed"]])
    );
}

#[test]
fn fatal_signal_leaves_no_process_or_directory() {
    // If this process ignores SIGHUP, a handler keeps its children from inheriting that.
    let is_fatal = std::sync::Arc::new(true.into());
    signal_hook::flag::register_conditional_default(Signal::HUP.as_raw(), is_fatal).unwrap();
    let class = Class::new(&[&format!(
        "{BACKGROUND_PROCESS} touch a; echo started >&3; wait"
    )]);
    for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
        let mut child = class.spawn_check("1,2 --jobs 1 --timeout inf");
        wait_for_stderr_line(&mut child);
        kill_process(Pid::from_child(&child), signal).unwrap();
        let output = class.wait_for_cleanup(child);
        assert_eq!(output.status.signal(), Some(signal.as_raw()));
        assert_eq!(decode_utf8(&output.stdout), "");
    }
}

#[test]
fn closed_pipe_cancels_remaining_executions() {
    let class = Class::new(&[
        r#"until test -e "${FILE%/*}/flag"; do sleep 0.01; done; echo A to C"#,
        &format!("{BACKGROUND_PROCESS} echo started >&3; wait"),
    ]);
    let mut child = class.spawn_check("1 --jobs 2 --timeout inf");
    drop(child.stdout.take());
    wait_for_stderr_line(&mut child);
    fs::write(class.directory.path().join("flag"), "").unwrap();
    assert_eq!(class.wait_for_cleanup(child).status.code(), Some(2));
}

#[test]
fn invalid_option_error_names_parameter() {
    for (args, parameter) in [
        ("1 --run true --timeout 0", "--timeout"),
        ("1 --run true --timeout NaN", "--timeout"),
        ("1 --run true --jobs 0", "--jobs"),
        ("1 --timeout 5", "--run"),
        ("1 --no-input", "--run"),
        ("1 --run true -", "FILE"),
        ("[[1],[],[]] --run true", "START"),
        ("--batch - --run true", "--batch"),
    ] {
        let output = run_with_input(&mut create_command(&format!("check {args}")), "");
        assert_eq!(
            (output.status.code(), decode_utf8(&output.stdout)),
            (Some(2), ""),
            "{args}"
        );
        assert!(decode_utf8(&output.stderr).contains(parameter), "{args}");
    }
}

#[test]
fn full_report_shows_status_and_escaped_stderr() {
    let mut check = create_command("check 1 --run");
    check.arg(r"printf '\033[2Ja\n\tb' >&2; exit 139");
    let output = run_with_input(&mut check, "");
    let (_, report) = decode_utf8(&output.stdout).split_once(": ").unwrap();
    assert_eq!(
        report,
        "crashed: exit status 139 (SIGSEGV); no output\n\n\
         Standard error:\n  | \\u{1b}[2Ja\n  |     b\n"
    );
    assert_eq!(output.status.code(), Some(1));
}
