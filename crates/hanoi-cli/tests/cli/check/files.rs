//! Several answer files.

use std::fs;

use serde_json::{Value, json};

use super::{get_reports, parse_reports, select_values};
use crate::binary::{create_command, decode_utf8, run_with_input};

#[test]
fn missing_file_gets_io_error_for_each_disk_count() {
    let directory = tempfile::tempdir().unwrap();
    fs::write(directory.path().join("correct"), "AC\nAB AC BC").unwrap();
    let mut check = create_command("check 1,2 missing correct --json");
    let reports = parse_reports(&run_with_input(check.current_dir(&directory), "").stdout);
    assert_eq!(
        select_values(&reports, &["file", "disks", "verdict", "error/kind"]),
        json!([
            ["missing", 1, "unreadable", "io"],
            ["missing", 2, "unreadable", "io"],
            ["correct", 1, "optimal", null],
            ["correct", 2, "optimal", null],
        ])
    );
}

#[test]
fn results_keep_argument_order() {
    let directory = tempfile::tempdir().unwrap();
    let names: Vec<_> = (0..300).map(|index| format!("file{index}")).collect();
    for (index, name) in names.iter().enumerate() {
        fs::write(
            directory.path().join(name),
            "A to B\nB to A\n".repeat(index + 1),
        )
        .unwrap();
    }
    let mut check = create_command("check 1 --json");
    let output = run_with_input(check.args(&names).current_dir(&directory), "");
    let expected = (0..300).map(|index| json!([names[index], 2 * (index + 1)]));
    assert_eq!(
        select_values(&parse_reports(&output.stdout), &["file", "moves"]),
        expected.collect::<Value>()
    );
}

#[test]
fn library_gives_same_report_and_json() {
    let answer = "A to C\nA to B\nA to C";
    let grader = hanoi_cli::Grader::new(vec![hanoi_cli::Puzzle::tower(3).unwrap()]).unwrap();
    let grade = grader.with_hints().grade(answer.as_bytes()).remove(0);
    let report = run_with_input(&mut create_command("check 3"), answer).stdout;
    assert_eq!(decode_utf8(&report), format!("standard input: {grade}"));
    let mut expected = serde_json::to_value(&grade).unwrap();
    expected["file"] = "-".into();
    assert_eq!(get_reports("check 3 --json", answer), [expected]);
}
