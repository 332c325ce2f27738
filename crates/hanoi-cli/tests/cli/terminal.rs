//! The prompt, progress lines, `watch` and `play` on a pseudo-terminal.

use rustix::process::Signal;

use crate::binary::{BINARY_PATH, decode_utf8};
use crate::pty::Session;

const LEFT: &str = "\x1b[D";
const HOME: &str = "\x1b[H";
const END: &str = "\x1b[F";
const CTRL_C: &str = "\x03";
const CTRL_D: &str = "\x04";
const CTRL_H: &str = "\x08";
const ESCAPE_BYTE: u8 = 0x1b;

/// 130 moves from the tower on A, which is the longest search on four pegs (OEIS A382111).
const LONG_SEARCH: &str = "[[11],[12,8,2,1],[15,14,10,9,7,6,5,3],[13,4]] --to A";

#[test]
fn prompt_repeats_after_invalid_input() {
    Session::spawn_binary("")
        .wait_for_text("Number of disks: ")
        .send_keys("many\r")
        .wait_for_text("invalid value 'many' for START")
        .send_keys("1\r")
        .wait_for_text("Solved in 1 move.")
        .wait_for_success();
}

#[test]
fn prompt_requires_confirmation_for_long_output() {
    let mut session = Session::spawn_binary("");
    session
        .send_keys("17\r")
        .wait_for_text("That is 131071 moves. Print them all? [y/N]")
        .send_keys("\r")
        .wait_for_success();
    assert!(!decode_utf8(&session.raw_output).contains("Start"));

    Session::spawn_binary("")
        .send_keys("17\r")
        .wait_for_text("[y/N]")
        .send_keys("y\r")
        .wait_for_text("from A to");
}

#[test]
fn watch_plays_to_goal_and_waits_for_key() {
    Session::spawn_binary("watch 3 --speed 100")
        .wait_for_text("Move 7 of 7   Solved in 7 moves.")
        .send_keys("\r")
        .wait_for_success();
}

#[test]
fn watch_seeks_in_64_disk_solution() {
    Session::spawn_binary("watch 64")
        .wait_for_text("hanoi(")
        .send_keys(END)
        .wait_for_text("Solved in 18446744073709551615 moves.")
        .send_keys(LEFT)
        .wait_for_text("Move 18446744073709551614 of")
        .send_keys(HOME)
        .wait_for_text("Move 0 of")
        .send_keys("q")
        .wait_for_success();
}

#[test]
fn watch_animates_searched_path_to_nearest_tower() {
    Session::spawn_binary("watch [[3],[2],[1],[]] --to any --speed 100")
        .wait_for_text("Solved in 2 moves.");
}

#[test]
fn play_handles_moves_undo_and_resize() {
    Session::spawn_binary("play 2")
        .wait_for_text("==|==")
        .send_keys("1212")
        .wait_for_text("Illegal: disk 2")
        .resize_screen(60, 10)
        .wait_for_text("B | 1")
        .resize_screen(80, 24)
        .wait_for_text("==|==")
        .send_keys("13")
        .wait_for_text("Moves made: 2")
        .send_keys(CTRL_H)
        .wait_for_text("Moves made: 1")
        .send_keys("1323")
        .wait_for_text("Solved in 3 moves")
        .send_keys("q")
        .wait_for_success();
}

#[test]
fn play_accepts_keys_during_search() {
    Session::spawn_binary(&format!("play {LONG_SEARCH}"))
        .send_keys("21")
        .wait_for_text("Moves made: 1   Searching for a shortest path")
        .send_keys("q")
        .wait_for_success();
}

#[test]
fn play_accepts_typed_ahead_and_pasted_keys() {
    Session::spawn_binary("play 2")
        .send_keys("ab")
        .wait_for_text("Moves made: 1")
        .send_keys(&"baab".repeat(750))
        .wait_for_text("Moves made: 1501")
        .send_keys("q")
        .wait_for_success();
}

#[test]
fn unterminated_escape_sequence_does_not_disable_quitting() {
    for arguments in ["watch 9", "play 9"] {
        for (sequence, quit_key) in [
            ("\x1b]", "q"),
            ("\x1bP", "q"),
            ("\x1b]", CTRL_C),
            ("\x1b[", CTRL_C),
            ("\x1bO", CTRL_C),
            ("\x1b[?", CTRL_C),
            ("\x1b[200~", CTRL_C),
        ] {
            Session::spawn_binary(arguments)
                .wait_for_text("q quit")
                .send_keys(sequence)
                .send_keys(quit_key)
                .wait_for_success();
        }
    }
}

#[test]
fn terminal_is_restored_after_ctrl_c_and_signals() {
    for arguments in ["watch 9", "play 9"] {
        Session::spawn_binary(arguments)
            .wait_for_text("q quit")
            .send_keys(CTRL_C)
            .wait_for_success();
        for signal in [Signal::TERM, Signal::INT, Signal::HUP] {
            let status = Session::spawn_binary(arguments)
                .wait_for_text("q quit")
                .send_signal(signal)
                .wait_for_exit();
            assert!(status.signal().is_some());
        }
    }
}

#[test]
fn check_input_ends_at_first_ctrl_d() {
    Session::spawn_binary("check 1")
        .wait_for_text("Ctrl-D")
        .send_keys("A to C\r")
        .send_keys(CTRL_D)
        .wait_for_text("optimal")
        .wait_for_success();
}

#[test]
fn dumb_terminal_gets_escape_sequences_only_if_color_is_forced() {
    for (arguments, should_succeed) in [
        ("play 2", false),
        ("watch 2", false),
        ("2", true),
        ("--help", true),
    ] {
        for variable in ["UNRELATED", "CI", "CLICOLOR", "CLICOLOR_FORCE"] {
            let argv: Vec<_> = [BINARY_PATH]
                .into_iter()
                .chain(arguments.split(' '))
                .collect();
            let mut session = Session::spawn_program(&argv, &[("TERM", "dumb"), (variable, "1")]);
            assert_eq!(session.wait_for_exit().success(), should_succeed);
            assert_ne!(decode_utf8(&session.raw_output), "");
            assert_eq!(
                session.raw_output.contains(&ESCAPE_BYTE),
                should_succeed && variable == "CLICOLOR_FORCE",
                "{arguments} with {variable}"
            );
        }
    }
}

#[test]
fn help_follows_color_option() {
    for (arguments, expects_color) in [
        ("--help", true),
        ("--color never --help", false),
        ("check -h --color=never", false),
    ] {
        let mut session = Session::spawn_binary(arguments);
        session.wait_for_success();
        assert_eq!(
            session.raw_output.contains(&ESCAPE_BYTE),
            expects_color,
            "{arguments}"
        );
    }
}

#[test]
fn endless_batch_shows_progress() {
    let script = r#"yes '{"start":1,"answer":"A C"}' | hanoi-cli check --batch - > /dev/null"#;
    Session::spawn_program(&["sh", "-c", script], &[])
        .wait_for_text("MB read")
        .send_keys(CTRL_C);
}
