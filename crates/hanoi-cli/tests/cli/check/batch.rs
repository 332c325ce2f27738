//! `--batch`.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::{Value, json};

use super::{format_rows, get_reports, parse_reports, select_values};
use crate::binary::{create_command, decode_utf8, run_with_input};

const BATCH_JSON: &str = "check --batch - --json";

#[test]
fn row_overrides_options_and_invalid_row_does_not_stop_batch() {
    let rows = format_rows([
        json!({"id": "a", "start": 1, "answer": "A to B"}),
        json!({"id": [7], "start": [[2], [1], []], "to": [[2], [], [1]], "answer": [[1, 1, 2]]}),
        json!({"start": "1", "labels": [0, 1, 2, 3], "from": 3, "goal": 0, "answer": "3 0"}),
        json!({"start": 1, "to": "C", "rule": "cyclic", "answer": "A to C", "model": {}}),
        json!({"start": 2, "numbering": "largest-first", "answer": "2 A C\n1 A B\n2 C B"}),
        json!({"start": 500, "answer": ""}),
        json!({"start": 1, "answer": null}),
        json!({"start": 1, "to": "C", "goal": "B", "answer": "A to C"}),
    ]);
    let input = format!("\u{feff}{}\n\n{{broken", rows.replace('\n', "\r\n"));
    let args = "check --batch - --json --to B";
    let output = run_with_input(&mut create_command(args), &input);
    let keys = ["id", "disks", "verdict", "error/kind"];
    assert_eq!(
        select_values(&parse_reports(&output.stdout), &keys),
        json!([
            ["a", 1, "optimal", null],
            [[7], 2, "optimal", null],
            [3, 1, "optimal", null],
            [4, 1, "illegal", "forbidden-move"],
            [5, 2, "optimal", null],
            [6, null, "unreadable", "invalid-row"],
            [7, 1, "unreadable", "invalid-row"],
            [8, 1, "optimal", null],
            [10, null, "unreadable", "invalid-row"],
        ])
    );
    assert_eq!(output.status.code(), Some(2));
    let utf16: Vec<_> = input.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(
        run_with_input(&mut create_command(args), utf16).stdout,
        output.stdout
    );
}

#[test]
fn results_keep_row_order_across_chunks() {
    // Row 100 is longer than the input buffer.
    let create_row = |index| {
        let padding = "x".repeat(if index == 100 { 1 << 20 } else { index });
        json!({"id": index, "start": 1, "answer": "A to C", "padding": padding})
    };
    let reports = get_reports(BATCH_JSON, format_rows((0..1000).map(create_row)));
    let expected: Value = (0..1000).map(|index| json!([index, "optimal"])).collect();
    assert_eq!(select_values(&reports, &["id", "verdict"]), expected);
}

#[test]
fn verdict_is_printed_while_next_row_is_incomplete() {
    let mut child = create_command(BATCH_JSON)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    for (input, expected) in [
        (
            "{\"start\":1,\"answer\":\"A to C\"}\n\n{\"start\":1,",
            "optimal",
        ),
        ("\"answer\":\"A to B\"}\n", "incomplete"),
    ] {
        stdin.write_all(input.as_bytes()).unwrap();
        let report: Value = serde_json::from_str(&lines.next().unwrap().unwrap()).unwrap();
        assert_eq!(report["verdict"], expected);
    }
    drop(stdin);
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn batch_is_graded_if_no_thread_can_start() {
    let rows = format_rows([json!({"start": 1, "answer": "A to C"})]);
    let stack_size = (usize::MAX / 4).to_string();
    let output = run_with_input(
        create_command(BATCH_JSON).env("RUST_MIN_STACK", stack_size),
        rows,
    );
    assert_eq!(parse_reports(&output.stdout)[0]["verdict"], "optimal");
}

#[test]
fn json_from_python_is_accepted() {
    let rows = r#"{"start": 2.0, "answer": "[[1,0,1],\n[2,0,2],\n[1,1,2]]\n\ud83d"}
        {"start": 1, "loss": NaN, "cost": [-Infinity], "labels": "NaN,b,c", "answer": "NaN to c"}
        {"start": 1, "labels": "\u5de6,b,c", "answer": [["\u5de6", "c"]]}"#;
    assert_eq!(
        select_values(&get_reports(BATCH_JSON, rows), &["verdict"]),
        json!([["optimal"], ["optimal"], ["optimal"]])
    );
}

#[test]
fn invalid_row_error_names_key() {
    for (key, value) in [
        ("start", json!("many")),
        ("start", json!("1,2")),
        ("to", json!("Z")),
        ("goal", json!("Z")),
        ("pegs", json!(300)),
        ("pegs", json!(2)),
        ("labels", json!(["a,b", "c", "d"])),
        ("rule", json!("none")),
        ("answer", json!(7)),
    ] {
        let mut row = json!({"start": 1, "answer": "A to C"});
        row[key] = value;
        let error = &get_reports(BATCH_JSON, row.to_string())[0]["error"];
        let message = error["message"].as_str().unwrap();
        assert_eq!(error["kind"], "invalid-row");
        assert!(message.contains(&format!("`{key}`")), "{message}");
        assert!(!message.contains("--"), "{message}");
    }
}

#[test]
fn empty_batch_and_invalid_template_are_errors() {
    let row = r#"{"start": 1, "answer": "A to C"}"#;
    for (args, input) in [
        ("check --batch -", "\n"),
        ("check --batch - --template x", row),
    ] {
        let output = run_with_input(&mut create_command(args), input);
        assert_eq!(
            (output.status.code(), decode_utf8(&output.stdout)),
            (Some(2), "")
        );
    }
}

#[test]
fn numeric_id_keeps_its_digits() {
    let output = run_with_input(&mut create_command(BATCH_JSON), r#"{"id":1e400}"#);
    assert!(decode_utf8(&output.stdout).starts_with(r#"{"id":1e400,"#));
}

#[test]
fn control_characters_are_escaped_in_every_format() {
    let id = "é\u{9b}\u{202e}\x1b";
    let row = json!({"id": id, "model": [id], "start": 1, "answer": "A to \u{9b}C\nA to A"});
    for format in ["", " --json", " --csv"] {
        for grouping in ["", " --by id,model,\u{9b}"] {
            let args = format!("check --batch -{format}{grouping}");
            let stdout = run_with_input(&mut create_command(&args), row.to_string()).stdout;
            assert!(decode_utf8(&stdout).contains('é'), "{args}");
            assert!(
                !decode_utf8(&stdout).contains(['\u{9b}', '\u{202e}', '\x1b']),
                "{args}"
            );
        }
    }
    let reports = get_reports("check --batch - --json --by id,model", row.to_string());
    assert_eq!(
        select_values(&reports, &["id", "model"]),
        json!([[id, [id]]])
    );
}

#[test]
fn csv_quotes_text_and_disables_formulas() {
    let rows = format_rows([json!({"id": " =1+1, \"x"}), json!({"id": "a;=1+1"})]);
    let stdout = run_with_input(&mut create_command("check --batch - --csv"), rows).stdout;
    assert!(decode_utf8(&stdout).starts_with("\u{feff}\"id\",\"disks\","));
    assert!(decode_utf8(&stdout).contains("\r\n\"a;=1+1\","));
    let mut reader = csv::Reader::from_reader(&stdout[..]);
    assert_eq!(&reader.records().next().unwrap().unwrap()[0], "' =1+1, \"x");
}
