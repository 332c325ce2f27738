//! Completions and job control in real shells.

use std::fs;
use std::path::Path;

use crate::pty::Session;
use crate::tools::is_installed;

const CTRL_U: &str = "\x15";
const CTRL_Z: &str = "\x1a";

/// Starts an interactive shell in `home_directory`, and waits until it has run `setup_command`.
fn spawn_shell(argv: &[&str], setup_command: &str, home_directory: &Path) -> Session {
    let mut session = Session::spawn_program(argv, &[("HOME", home_directory.to_str().unwrap())]);
    session
        .send_keys(&format!("cd; {setup_command}; clear; echo ready$PWD\r"))
        .wait_for_text("ready/");
    session
}

fn suspend_job(session: &mut Session) {
    session
        .send_keys(CTRL_Z)
        .wait_until(|screen| !screen.alternate_screen())
        .wait_for_text("Stopped");
}

#[test]
fn shells_complete_commands_options_values_and_files() {
    for (argv, setup_command) in [
        (["bash", "--norc"], "eval \"$(hanoi-cli completions bash)\""),
        (
            ["zsh", "-f"],
            "autoload compinit; compinit -u; source <(hanoi-cli completions zsh)",
        ),
        (
            ["fish", "--no-config"],
            "set fish_autosuggestion_enabled 0; hanoi-cli completions fish | source",
        ),
    ] {
        if !is_installed(argv[0]) {
            continue;
        }
        let home_directory = tempfile::tempdir().unwrap();
        fs::write(home_directory.path().join("answer.txt"), "").unwrap();
        let mut session = spawn_shell(&argv, setup_command, home_directory.path());
        for (prefix, expected_suffix) in [
            ("ran", "dom"),
            ("3 --form", "at"),
            ("--pegs 4 3 --form", "at"),
            ("completions fi", "sh"),
            ("3 --format pic", "ture"),
            ("3 --algorithm it", "erative"),
            ("3 --numbering la", "rgest-first"),
            ("check --opt", "imal"),
            ("check 3 ans", "wer.txt"),
            ("check --batch ans", "wer.txt"),
            ("watch 3 --rule cy", "clic"),
        ] {
            session
                .send_keys(&format!("{CTRL_U}hanoi-cli {prefix}\t"))
                .wait_for_text(&format!("hanoi-cli {prefix}{expected_suffix}"));
        }
    }
}

#[test]
fn suspended_game_can_be_resumed_and_killed() {
    let home_directory = tempfile::tempdir().unwrap();
    let mut session = spawn_shell(&["bash", "--norc"], ":", home_directory.path());
    session
        .send_keys("hanoi-cli play 3\r")
        .wait_for_text("q quit")
        .send_keys("13")
        .wait_for_text("Moves made: 1");
    suspend_job(&mut session);
    session
        .send_keys("clear; fg\r")
        .wait_for_text("Moves made: 1")
        .send_keys("12")
        .wait_for_text("Moves made: 2");
    suspend_job(&mut session);
    // Bash may report the job's termination late, so the process itself is polled.
    session
        .send_keys(
            "pid=$(jobs -p); kill %1; while kill -0 $pid; do sleep 0.1; done; echo exited$?\r",
        )
        .wait_for_text("exited0");
}

#[test]
fn ctrl_z_is_ignored_in_orphaned_process_group() {
    Session::spawn_binary("play 3")
        .wait_for_text("q quit")
        .send_keys(CTRL_Z)
        .send_keys("13")
        .wait_for_text("Moves made: 1")
        .send_keys("12")
        .wait_for_text("Moves made: 2")
        .send_keys("q")
        .wait_for_success();
}

/// The terminal is not the game's controlling terminal, so closing it sends no SIGHUP.
#[cfg(target_os = "linux")]
#[test]
fn game_exits_when_terminal_closes() {
    use std::io::Read;
    use std::thread;
    use std::time::{Duration, Instant};

    use portable_pty::{PtySize, native_pty_system};
    use rustix::fs::{Mode, OFlags};

    let pair = native_pty_system().openpty(PtySize::default()).unwrap();
    let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
    let terminal = rustix::fs::open(pair.master.tty_name().unwrap(), flags, Mode::empty()).unwrap();
    let mut game = crate::binary::create_command("play 3")
        .stdin(terminal.try_clone().unwrap())
        .stdout(terminal)
        .spawn()
        .unwrap();
    let mut reader = pair.master.try_clone_reader().unwrap();
    reader.read_exact(&mut [0; 200]).unwrap();
    drop((pair, reader));

    let deadline = Instant::now() + crate::pty::TIMEOUT;
    while game.try_wait().unwrap().is_none() && Instant::now() < deadline {
        thread::sleep(Duration::from_millis(10));
    }
    let _ = game.kill();
    assert!(game.wait().unwrap().success());
}
