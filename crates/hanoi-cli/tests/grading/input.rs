//! Encodings, escape sequences and the size limit.

use std::io::{self, Read};

use hanoi_cli::{ProblemKind, UnreadableKind, Verdict};

use crate::support::*;

#[test]
fn encoding_and_line_ends_do_not_change_the_grade() {
    // The text spans several read buffers.
    let mut moves = generate_solution(13);
    moves.push(Move::new(1, 0, 1));
    for end in ["\n", "\r\n", "\r", "\x1b[0m\r\n"] {
        let text = format!(
            "\u{feff}{}",
            format_moves(&format!("{{from}} → {{to}}{end}"), "A,B,C", &moves)
        );
        let little_endian = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big_endian = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [text.into_bytes(), little_endian, big_endian] {
            let problem = grade_first_run(&create_grader(create_puzzle(13)), bytes)
                .problem
                .unwrap();
            assert_eq!((problem.step, problem.line), (Some(8192), Some(8192)));
        }
    }
}

#[test]
fn invalid_utf8_is_replaced() {
    assert_eq!(summarize_answer(1, b"L\xf6sung\nA to C\n\xff"), "optimal 1");
}

#[test]
fn long_lines_and_long_templates_are_parsed() {
    assert_eq!(
        summarize_answer(
            15,
            format_moves("{from}->{to}, ", "1,2,3", &generate_solution(15))
        ),
        "optimal 32767"
    );
    for mark in [
        "[", "-", "=", "<", "<-", "{a", "{\"a\":", "enter ", "漢", " ", "7", "(", "| ", "A",
    ] {
        assert_eq!(
            summarize_answer(1, mark.repeat(100_000)),
            "unreadable",
            "{mark}"
        );
    }
    let template = format!("{} {{from}} {{to}}", "é-".repeat(7000));
    let text = format_moves(&format!("{template}\n"), "左,中,右", &generate_solution(3));
    assert_eq!(
        summarize_grade(&grade_first_run(
            &create_template_grader(create_labelled_puzzle(3, "左,中,右"), &template),
            text
        )),
        "optimal 7"
    );
}

struct EndlessReader<'a>(std::iter::Cycle<std::str::Bytes<'a>>);

impl Read for EndlessReader<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        buffer.fill_with(|| self.0.next().unwrap());
        Ok(buffer.len())
    }
}

#[test]
fn endless_input_gets_a_verdict() {
    let remark = "the disk is lifted with care, carried across and set down. ".repeat(4);
    let add_remarks = |moves: &str| moves.replace(';', &format!(" ({remark})\n"));
    for (text, expected) in [
        (add_remarks("A to C;"), "larger-on-smaller 1"),
        (add_remarks("A to B;B to A;"), "unreadable"),
        ("Still thinking\n".to_owned(), "unreadable"),
    ] {
        let grades = create_grader(create_puzzle(3)).grade(EndlessReader(text.bytes().cycle()));
        assert_eq!(summarize_grade(&grades[0]), expected, "{text}");
    }
}

#[test]
fn late_illegal_move_has_line_number_and_quote() {
    let mut moves = generate_solution(16);
    moves[65_000].disk = 99;
    let template = format!(
        "{{step}}. {} disk {{disk}} from {{from}} to {{to}}\n\n",
        "so ".repeat(100)
    );
    let wrong = grade_first_run(
        &create_grader(create_puzzle(16)),
        format_moves(&template, "A,B,C", &moves),
    );
    let problem = wrong.problem.unwrap();
    assert_eq!((problem.step, problem.line), (Some(65_001), Some(130_001)));
    assert!(wrong.quote.unwrap().starts_with("  130001 | 65001. so so"));
}

#[test]
fn escape_sequences_are_removed() {
    for escape in [
        "\x1b]0;title\x07",
        "\x1b]0;A to C\x1b\\",
        "\x1b[38:5:196m",
        "\x1b[m\x0f",
        "\x1b(B",
    ] {
        let text = format!("{escape}A to B\nA to {escape}C\nB to C{escape}");
        assert_eq!(summarize_answer(2, text), "optimal 3", "{escape:?}");
    }
    assert_eq!(
        summarize_answer(2, "A B\x1b[2;1HA C\x1b[3;1HB C"),
        "optimal 3"
    );
}

#[test]
fn input_over_the_limit_is_illegal_or_unreadable() {
    let text = "A to B\nA to C\nB to C\n";
    let limit_grader = |max_bytes| create_grader(create_puzzle(2)).with_max_input_bytes(max_bytes);
    let byte_count = text.len() as u64;
    assert_no_mismatch([
        find_mismatch(&limit_grader(byte_count), text, "optimal 3"),
        find_mismatch(
            &limit_grader(byte_count),
            &text.replace("A to C", "A to B").repeat(2),
            "larger-on-smaller 1",
        ),
    ]);
    let problem = grade_first_run(&limit_grader(byte_count - 1), text)
        .problem
        .unwrap();
    assert_eq!(
        problem.kind,
        Some(ProblemKind::Unreadable(UnreadableKind::TooLarge))
    );
    assert!(problem.message.contains("20 bytes") && problem.message.contains("--max-size"));
}

/// Each of these inputs can cause a quadratic scan, which would stall this test.
#[test]
fn repeated_brackets_comments_and_restarts_get_a_verdict() {
    let unclosed_brackets = "[1".repeat(200_000);
    let commented_lists = "-- C: [2, 1]\n".repeat(30_000);
    for text in [unclosed_brackets, commented_lists] {
        let grade = grade_first_run(&create_grader(create_puzzle(3)), text);
        assert_eq!(grade.verdict, Verdict::Unreadable);
    }
    let restarts = "A to B\nA to C\nB to C\n\n".repeat(20_000) + "[[],[],[2,1]]";
    assert_eq!(summarize_answer(2, restarts), "optimal 3");
    let titles = "Solve from A to C.\n\n".repeat(40_000) + "1. Move disk 2 from A to B";
    assert_eq!(summarize_answer(1, titles), "wrong-disk 0");
}
