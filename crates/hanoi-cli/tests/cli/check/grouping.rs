//! `--by`.

use serde_json::{Value, json};

use super::{format_rows, get_reports, select_values};
use crate::binary::{create_command, decode_utf8, run_with_input};

fn group_rows(options: &str, keys: &[&str]) -> Value {
    let rows = format_rows([
        json!({"id": "b", "model": "y", "start": 2, "answer": "AB AC BC", "problem": 7}),
        json!({"id": "a", "model": "x", "start": 1, "answer": "AB BC", "problem": 7}),
        json!({"id": "b", "model": "y", "start": 1, "answer": "BC", "problem": 7}),
        json!({"id": "b", "model": "y", "start": 2, "answer": "AB", "problem": 7}),
        json!({"id": "c", "start": 500}),
    ]);
    let reports = get_reports(&format!("check --batch - --json {options}"), rows);
    select_values(&reports, keys)
}

#[test]
fn disk_counts_ascend_with_null_last() {
    assert_eq!(
        group_rows(
            "--by disks",
            &["disks", "puzzles", "passed", "solved", "illegal"]
        ),
        json!([[1, 2, 1, 1, 1], [2, 2, 1, 0, 0], [null, 1, 0, 0, 0]])
    );
}

#[test]
fn file_is_synonym_of_id_and_optimal_option_decides_passes() {
    assert_eq!(
        group_rows(
            "--by file,id --optimal",
            &["id", "puzzles", "passed", "solved"]
        ),
        json!([["b", 3, 1, 0], ["a", 1, 0, 1], ["c", 1, 0, 0]])
    );
}

#[test]
fn row_key_groups_keep_order_of_first_appearance() {
    assert_eq!(
        group_rows("--by model,disks", &["model", "disks", "pass_rate"]),
        json!([["y", 1, 0], ["y", 2, 0.5], ["x", 1, 1], [null, null, 0]])
    );
}

#[test]
fn row_key_does_not_replace_result_column() {
    assert_eq!(
        group_rows("--by problem", &["row.problem", "puzzles"]),
        json!([[7, 4], [null, 1]])
    );
}

#[test]
fn row_key_requires_batch() {
    let output = run_with_input(&mut create_command("check 1 --by model"), "A to C");
    assert_eq!(output.status.code(), Some(2));
    assert!(decode_utf8(&output.stderr).contains("'model' for --by"));
}
