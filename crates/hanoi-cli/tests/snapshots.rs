//! Snapshots of every format, the help and the error messages.
//! `cargo xtask snapshot --accept` updates them.
#![cfg(test)]

#[path = "cli/binary.rs"]
mod binary;

use std::fs;
use std::path::Path;

use binary::{create_command, decode_utf8, get_stdout, run_with_input};

/// Runs each pair of arguments and standard input, and formats the runs as a shell session.
fn record_transcript(working_directory: &Path, runs: &[(&str, &str)]) -> String {
    let entries: Vec<_> = runs
        .iter()
        .map(|(arguments, input)| record_run(working_directory, arguments, input))
        .collect();
    entries.join("\n")
}

fn record_run(working_directory: &Path, arguments: &str, input: &str) -> String {
    let output = run_with_input(
        create_command(arguments).current_dir(working_directory),
        input,
    );
    let status = output.status.code().unwrap();
    if !output.stderr.is_empty() {
        assert_eq!(
            (status, decode_utf8(&output.stdout)),
            (2, ""),
            "{arguments}"
        );
    }
    let redirection = match input {
        "" => String::new(),
        _ => format!(" < {input:?}"),
    };
    let visible_arguments = arguments.replace('\x1b', "^[");
    let visible_output = [decode_utf8(&output.stdout), decode_utf8(&output.stderr)]
        .concat()
        .replace('\x1b', "␛")
        .replace('\r', "␍");
    format!("$ hanoi-cli {visible_arguments}{redirection}\n{visible_output}[exit {status}]\n")
}

/// Runs each of `argument_lists` with empty input.
fn assert_transcript(snapshot_name: &str, argument_lists: &[&str]) {
    let runs: Vec<_> = argument_lists
        .iter()
        .map(|&arguments| (arguments, ""))
        .collect();
    insta::assert_snapshot!(snapshot_name, record_transcript(Path::new("."), &runs));
}

#[test]
fn formats_match_snapshots() {
    assert_transcript(
        "columns",
        &[
            "2",
            "10 --skip 500 --limit 1 --numbering largest-first",
            "3 --pegs 4 --limit 2",
        ],
    );
    assert_transcript(
        "picture",
        &[
            "2 --format picture",
            "1 --format picture --labels 左,middle,x",
        ],
    );
    assert_transcript(
        "color",
        &[
            "2 --color always --limit 1",
            "9 --color always --format picture --limit 0",
        ],
    );
    assert_transcript(
        "lines",
        &[
            "2 --format moves --from c",
            "2 --format poles --to 1",
            "3 --format calls --rule adjacent --skip 7 --limit 3",
            "[[3],[2,1],[]] --format calls --algorithm iterative",
            "[[3],[2,1],[]] --format steps",
            "[[2,1],[3],[]] --to [[3],[2,1],[]] --format json",
            "[[3],[2,1],[],[]] --format calls",
            "[[3],[2,1],[],[]] --format steps",
            "2 --template {{{step}}}:{disk}{from}{to}{state}",
        ],
    );
    assert_transcript(
        "still",
        &["2 --format svg --skip 1 --limit 0 --labels <a>,&,c"],
    );
}

/// The README shows this snapshot.
#[test]
fn animation_matches_snapshot() {
    insta::assert_binary_snapshot!("animation.svg", get_stdout("4 --format svg").into_bytes());
}

#[test]
fn help_matches_snapshot() {
    assert_transcript(
        "help",
        &[
            "--help",
            "count --help",
            "check --help",
            "watch --help",
            "play --help",
            "random --help",
        ],
    );
}

#[test]
fn errors_match_snapshot() {
    assert_transcript(
        "errors",
        &[
            "",
            "-3",
            "count 129",
            "3.5",
            "\x1b[2J",
            "chek 3",
            "help",
            "solve 3",
            "--pegs 4 run 3",
            "3 count",
            "[[1,2],[],[]]",
            "[[2,1],[1],[]]",
            "[[3,1],[],[]]",
            "[[2,1],[]]",
            "[[2,1],[],[]",
            "[[2],[1],[]] --from A",
            "[[16,15,14,13,12,11,10,9,8,7,6,5,4,3,2],[1],[],[]]",
            "3 --to [[2,1],[],[]]",
            "3 --from 0",
            "3 --pegs 11",
            "3 --pegs 4 --labels A,B,C",
            "3 --labels A,a,C",
            "3 --labels A,B,\x1b[2J",
            "3 --skip 8",
            "3 --limit -1",
            "3 --format ascii",
            "3 --template {form}",
            "3 --template {to} --format json",
            "13 --format svg",
            "check 3 --template {from}",
            "check",
            "check 1,x",
            "check 3 --batch rows",
            "81 --rule cyclic",
            "3 --rule adjacent --pegs 4",
            "3 --rule cyclic --algorithm iterative",
            "3 --rule cyclic --format steps",
            "random 2 --count 9",
            "random 3 --moves 8",
            "random 3 --moves 2 --pegs 4",
            "random 3 --moves 2 --rule cyclic",
            "random 3 --moves 2 --to [[3],[2],[1]]",
            "random 3 --moves 4 --to any",
            "random 1 --to any",
            "random 5 --to [[2],[1],[]]",
            "random [[1],[],[]]",
            "watch 3",
            "watch 3 --speed 0",
            "play",
        ],
    );
}

#[test]
fn reports_match_snapshot() {
    let working_directory = tempfile::tempdir().unwrap();
    for (name, moves) in [
        ("ada", "AB AC BC"),
        ("grace", "A->B, A->C\nB->C maybe"),
        ("左", "1 3\n1 3"),
        ("empty", ""),
    ] {
        fs::write(working_directory.path().join(name), moves).unwrap();
    }
    let runs = [
        ("check 2", "AB AC BC"),
        ("check 1", "left middle\nmiddle right"),
        ("check 2", "AC AB CB"),
        (
            "check 3",
            "Mine:\n1. Move disk 1 from A to C\n2. Move disk 2 from A to C, I \x1b]2;think\x07\n",
        ),
        ("check 3", "moves = [[3, 0, 2], [2, 0, 1]]"),
        ("check 2", "Move disk 0 from X to Y"),
        ("check 2", "B to C"),
        ("check 1", "A to C\nC to A\n"),
        ("check 3", "A to C\nA to B\nA to C\n"),
        ("check 2 --require-positions", "AB AC BC"),
        ("check 2 --keep-going", "AB AB AC AA BC"),
        (
            "check 2",
            "[2,1] [] []\n[2,1] [] []\n[2,1] [] []\n[2,1] [] []\n",
        ),
        ("check 12 --pegs 4", "AB"),
        (
            "check 2",
            "Torres\nMueve de A a B\nMueve de A a X\nMueve de B a X\n",
        ),
        (
            "check 2",
            "Torre\nMueve de rojo a verde\nMueve de rojo a azul\n",
        ),
        ("check 2 --rule adjacent", "A to B\nA to C\n"),
        (
            "check 2",
            "A to B\n2 1 |\n=====\nA to C\n| 1 2\n=====\nB to C\n| | 2\n| | 1\n=====\n",
        ),
        ("check 2", "n=1\nA C\nn=2\nA B\nA C\nB C\n"),
        ("check 1,2", "n=1\n0 2\nn=2\n0 1\n0 1\n"),
        ("check 2 ada grace 左 empty --csv", ""),
        ("check 2 ada grace 左 empty", ""),
        ("check 2 ada grace 左 empty --json", ""),
        ("check 2 ada 左 --details", ""),
        ("check 2 ada grace 左 empty --by file", ""),
        ("check 1,2 ada 左 --by disks --csv", ""),
        ("check 1,2 ada 左 --by file,disks --json", ""),
    ];
    insta::assert_snapshot!(
        "reports",
        record_transcript(working_directory.path(), &runs)
    );
}
