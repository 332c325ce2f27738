//! A verdict does not depend on the size of the answer or the offset of a line.

use hanoi_cli::Grader;
use hanoi_render::Format;

use crate::support::*;

#[test]
fn wrong_disk_is_found_in_large_answer() {
    let mut moves = generate_solution(11);
    moves[1500].disk = 9;
    let syntaxes = [
        ("", ENGLISH_TEMPLATE),
        ("disk,from,to\n", "{disk},{from},{to}\n"),
        ("[\n", "[{disk},{from},{to}],\n"),
    ];
    assert_no_mismatch(syntaxes.map(|(before, template)| {
        find_mismatch(
            &create_grader(create_puzzle(11)),
            &(before.to_owned() + &format_moves(template, "A,B,C", &moves)),
            "wrong-disk 1500",
        )
    }));
}

#[test]
fn text_after_large_answer_is_parsed() {
    let correct = format_moves(ENGLISH_TEMPLATE, "A,B,C", &generate_solution(10));
    assert_verdicts(
        10,
        &[
            (&format!("{correct}Again:\n{correct}"), "optimal 1023"),
            (
                &format!("{correct}Move disk 1 from C to A"),
                "incomplete 1024",
            ),
            (&format!("<think>{correct}</think>A to B"), "incomplete 1"),
            (&format!("{correct}<answer>A to B</answer>"), "incomplete 1"),
        ],
    );
}

#[test]
fn list_on_one_long_line_is_parsed_completely() {
    let list = format_moves(
        "[{disk},{from},{to}],",
        "0,1,2",
        &generate_solution(18)[..150_000],
    );
    assert_verdicts(18, &[(&format!("[{list}[1,1,1]]"), "same-peg 150000")]);
}

#[test]
fn last_position_of_large_answer_is_verified() {
    let correct = print_solution(&Format::Columns, 14, u128::MAX);
    let (before, after) = correct.rsplit_once("14\n").unwrap();
    assert_verdicts(
        14,
        &[(&format!("{before}13\n{after}"), "wrong-position 16383")],
    );
}

#[test]
fn picture_is_parsed_before_largest_disks_move() {
    assert_verdicts(
        12,
        &[(&print_solution(&Format::Picture, 12, 100), "incomplete 100")],
    );
}

#[test]
fn large_runs_are_delimited() {
    let disk_counts = [8, 9, 10];
    let grader = Grader::new(disk_counts.map(create_puzzle).into()).unwrap();
    for heading in ["", "\n", "{disk} disks\n"] {
        let format_run = |disk_count| {
            heading.replace("{disk}", &format!("{disk_count}"))
                + &format_moves(ENGLISH_TEMPLATE, "A,B,C", &generate_solution(disk_count))
        };
        let run_grades = grader.grade(disk_counts.map(format_run).concat().as_bytes());
        assert!(run_grades.iter().map(summarize_grade).eq([
            "optimal 255",
            "optimal 511",
            "optimal 1023"
        ]));
    }
}

#[test]
fn wide_multibyte_pictures_are_parsed() {
    let wide = print_solution(&Format::Picture, 60, 110)
        .replace('=', "█")
        .replace('|', "┃");
    assert_verdicts(60, &[(&wide, "incomplete 110")]);
}

#[test]
fn malformed_line_is_reported_at_any_offset() {
    let text = format_moves(ENGLISH_TEMPLATE, "A,B,C", &generate_solution(16));
    for index in [100, 60_000] {
        let mut lines: Vec<_> = text.lines().map(str::to_owned).collect();
        lines[index] += ", then from B to B";
        let grade = grade_first_run(&create_grader(create_puzzle(16)), lines.join("\n"));
        assert_eq!(grade.problem.unwrap().line, Some(index as u64 + 1));
    }
}
