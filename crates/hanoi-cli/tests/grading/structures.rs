//! Moves in lists, tables and JSON.

use crate::support::*;

#[test]
fn lists_are_parsed() {
    let syntaxes = [
        ["moves = [", "[{disk},{from},{to}], ", "]"],
        [
            "{\"moves\": [\n",
            "  [\n    {disk},\n    \"{from}\",\n    \"{to}\"\n  ],\n",
            "]}",
        ],
        ["[", "('{from}', '{to}'), ", ""],
        [
            "[ # [[9,9]]\n",
            "[{from}, {to}], // from A to B... [[1,1]]\n",
            "]",
        ],
        [
            "[[\"disk\", \"from\", \"to\"], ",
            "[{disk}, {from}, {to}],",
            "]",
        ],
        [
            "[",
            "[{disk}, {from}, {to}], ",
            "\nThe token limit is reached (sorry).",
        ],
        ["[", "[{disk} {from} {to}]\n ", "]"],
    ];
    assert_syntaxes_parse(syntaxes, &["a,b,c", "0,1,2", "1,2,3"]);
}

#[test]
fn tables_are_parsed() {
    let tables = [
        ("from,to\n", "{from},{to}\n"),
        (
            "Disk ID,sourcePeg,Spare,Target position\n",
            "{disk},{from},,{to}\n",
        ),
        (
            "Step No.  Disk No  From  To\n",
            "{step}  {disk}  {from}  {to}\n",
        ),
        ("My answer\n\nTo;From;Disk\n", "{to};{from};{disk}\n;;\n"),
        (
            "\"n\",\"state\",\"from_peg\",\"to_peg\"\n",
            "\"{step}\",\"3, 2\",\"{from}\",\"{to}\"\n",
        ),
        (
            "| Move | Disk moved | Source | Destination |\n|---|---|---|---|\n",
            "| {step} | Disk {disk} | Peg {from} | Peg {to} |\n",
        ),
        (
            "step\tfrom\tto\tnote\n",
            "{step}\t{from}\t{to}\tmove A to B\n",
        ),
        (
            "Step  Disk  From  To\n----  ----  ----  --\n",
            "{step}  {disk}  {from}  {to}\n",
        ),
        ("disk_count,disk,from,to\n", "5,{disk},{from},{to}\n"),
        (
            "\"disk\" \"from\" \"to\"\n",
            "\"{step}\" {disk} \"{from}\" \"{to}\"\n",
        ),
        (",disk,from,to\n", "{step},{disk},{from},{to}\n\n"),
    ];
    assert_syntaxes_parse(
        tables.map(|(header, row)| [header, row, "Total,31\nIt takes 31 moves\n"]),
        &["A,B,C", "0,1,2"],
    );
}

#[test]
fn objects_are_parsed() {
    let objects = [
        "{\"step\":{step},\"disk\":{disk},\"from\":\"{from}\",\"to\":\"{to}\"}\n",
        "{\"from_peg\": \"{from}\", \"to_peg\": \"{to}\", \"disk\": {disk}}, ",
        "{'toPeg': '{to}', 'path': [[2, 1], []], 'diskId': {disk}, 'fromPeg': '{from}'}\n",
        "  {\n    \"source\": \"Peg {from}\",\n    \"step\": {step},\n    \"target\": \"{to}\"\n  },\n",
        "INFO {from: {from}, to: {to}}\nsaving\n",
    ];
    let wrappers = [
        ["Towers of Hanoi\n", "\nDone.\n"],
        ["[", "]"],
        ["Here: {\"moves\": [\n", "]}"],
    ];
    let syntaxes = objects
        .iter()
        .flat_map(|template| wrappers.map(|[before, after]| [before, template, after]));
    assert_syntaxes_parse(syntaxes, &["A,B,C", "0,1,2", "1,2,3"]);
}

#[test]
fn malformed_entry_is_reported() {
    assert_verdicts(
        2,
        &[
            ("disk,from,to\n1,A,B\n2,A\n2,A,C\n1,B,C", "unreadable at 3"),
            (
                "disk,from,to\n1,A,B\nNone,None,None\n2,A,C\n1,B,C",
                "unreadable at 3",
            ),
            ("disk,from,to\n1,A,B\nbig,A,C\n1,B,C", "optimal 3"),
            ("disk,from,to\n1,A,B\n2,A,C\n1,B,C\nMoves,3", "optimal 3"),
            (
                "{from:A,to:B}\n{from:A,to:''}\n{from:A,to:C}\n{from:B,to:C}",
                "no-such-peg 1",
            ),
            (
                "{from:A,to:B}\n{from:A}\n{from:A,to:C}\n{from:B,to:C}",
                "unreadable at 2",
            ),
            (
                "{from:A,to:B}\n{from:A,to:C\n{from:A,to:C}\n{from:B,to:C}",
                "unreadable at 2",
            ),
            ("[[1,0,1],[2,0,2],[1,1,2], ..., [1,0,2]]", "unreadable at 1"),
            ("[[1,0,1],oops,[2,0,2],[1,1,2]]", "unreadable at 1"),
        ],
    );
}

#[test]
fn multiline_entry_is_reported_at_its_first_line() {
    let problem = grade_first_run(
        &create_grader(create_puzzle(2)),
        "[[1,0,1],\n[\n2,\n0,\n1\n]]",
    )
    .problem
    .unwrap();
    assert_eq!((problem.step, problem.line), (Some(2), Some(2)));
}

#[test]
fn json_answer_is_unwrapped_and_record_is_rejected() {
    let correct = "[[1,0,1],[2,0,2],[1,1,2]]";
    assert_verdicts(
        2,
        &[
            (
                &format!(r#"{{"solution": {correct}, "total": 3}}"#),
                "optimal 3",
            ),
            (
                &format!(
                    r#"{{"source": "A", "target": "C", "moves": [[1,0,1]], "best": {correct}}}"#
                ),
                "incomplete 1",
            ),
            (
                r#"{"text": "<think>A to C</think>A to B\r\nA to C\nB \u2192 C"}"#,
                "optimal 3",
            ),
            (r#"{"from": "A", "to": "B"}"#, "incomplete 1"),
        ],
    );
    for record in [
        format!(r#"{{"answer": "I give up", "optimal_moves": {correct}}}"#),
        format!(r#"{{"result": {{"moves": {correct}}}}}"#),
        format!("{{\"id\": 1, \"answer\": \"A to C\"}}\n{{\"id\": 2, \"answer\": {correct}}}"),
        format!(r#"[{{"id": 1, "reply": [[1,0,2]]}}, {{"id": 2, "reply": {correct}}}]"#),
        format!(r#"[{{"run": {{"got": "A to C", "due": {correct}}}}}]"#),
    ] {
        let problem = grade_first_run(&create_grader(create_puzzle(2)), &record)
            .problem
            .expect(&record);
        assert!(
            problem.step.is_none() && problem.message.contains("--batch"),
            "{record}"
        );
    }
}

#[test]
fn quoted_newline_in_a_table_cell_loses_no_move() {
    assert_verdicts(
        2,
        &[(
            "from,to,note\nA,B,\"first,\nsmall\"\nA,C,\nB,C,last",
            "optimal 3",
        )],
    );
}

#[test]
fn json_strings_are_decoded_in_lists() {
    let grader = create_grader(create_labelled_puzzle(1, "左,Infinity,右"));
    assert_no_mismatch([
        find_mismatch(
            &grader,
            r#"[["\u5de6", "Infinity"], ["Infinity", "\u53f3"]]"#,
            "solved 2",
        ),
        find_mismatch(
            &grader,
            r#"{"score": NaN, "text": "左 to Infinity\nInfinity to 右"}"#,
            "solved 2",
        ),
    ]);
}

#[test]
fn table_ends_at_any_ellipsis() {
    for ellipsis in ["...", "…", "⋮"] {
        let table = format!("end,begin\nB,A\n{ellipsis},{ellipsis}\nC,B");
        assert_verdicts(2, &[(&table, "incomplete 1")]);
    }
}
