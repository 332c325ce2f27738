//! Several puzzles in one text, and hints.

use hanoi_cli::{Grader, Puzzle};
use hanoi_render::Format;

use crate::support::*;

fn format_runs(heading: &str, moves: impl Fn(usize) -> Vec<Move>) -> String {
    let format_run = |disk_count: usize| {
        heading.replace('#', &disk_count.to_string())
            + &format_moves(
                "Move disk from pole {from} to pole {to}\n",
                "0,1,2",
                &moves(disk_count),
            )
    };
    (1..=4).map(format_run).collect()
}

fn summarize_runs(text: &str) -> String {
    let grades = Grader::new((1..=4).map(create_puzzle).collect())
        .unwrap()
        .grade(text.as_bytes());
    grades
        .iter()
        .map(summarize_grade)
        .collect::<Vec<_>>()
        .join(", ")
}

const ALL_OPTIMAL: &str = "optimal 1, optimal 3, optimal 7, optimal 15";

#[test]
fn runs_are_delimited_under_any_heading() {
    for heading in [
        "",
        "\n",
        "-----\n",
        "\nn = #\n",
        "Moving # disk(s) from pole 0 to pole 2:\n",
        "Move # disks from pole 0 to pole 2\n",
        "hanoi(#, 0, 2)\n",
        "Solution for # disk (pole 0 -> pole 2)\n",
        "ndisks = #, src = 0, dest = 2\n",
        "#\n",
    ] {
        assert_eq!(
            summarize_runs(&format_runs(heading, generate_solution)),
            ALL_OPTIMAL,
            "{heading}"
        );
    }
    let summarize =
        |show: &dyn Fn(usize) -> String| summarize_runs(&(1..=4).map(show).collect::<String>());
    assert_eq!(
        summarize(&|disk_count| format!(
            "{disk_count} disks\n{}",
            format_moves("{from} {to}\n", "1,2,3", &generate_solution(disk_count))
        )),
        ALL_OPTIMAL
    );
    assert_eq!(
        summarize(&|disk_count| format!(
            "[{}]\n",
            format_moves(
                "[{disk},{from},{to}],",
                "0,1,2",
                &generate_solution(disk_count)
            )
        )),
        ALL_OPTIMAL
    );
    assert_eq!(
        summarize(
            &|disk_count| list_positions(disk_count, &generate_solution(disk_count))
                .iter()
                .map(draw_columns)
                .collect()
        ),
        ALL_OPTIMAL
    );
}

#[test]
fn failing_run_does_not_affect_delimited_runs() {
    let swap_goal_if_even = |disk_count| {
        generate_solution(disk_count)
            .into_iter()
            .map(
                |Move {
                     disk,
                     source,
                     target,
                 }| {
                    let swap = |peg| {
                        if disk_count % 2 == 0 {
                            [0, 2, 1][peg]
                        } else {
                            peg
                        }
                    };
                    Move::new(disk, swap(source), swap(target))
                },
            )
            .collect()
    };
    assert_eq!(
        summarize_runs(&format_runs("# disks\n", swap_goal_if_even)),
        "optimal 1, incomplete 3, optimal 7, incomplete 15"
    );
    let add_extra_move = |disk_count| {
        [
            generate_solution(disk_count),
            vec![Move::new(2, 0, 1); usize::from(disk_count == 3)],
        ]
        .concat()
    };
    assert_eq!(
        summarize_runs(&format_runs("\n", add_extra_move)),
        "optimal 1, optimal 3, empty-peg 7, optimal 15"
    );
    let prepend_illegal_move = |disk_count| {
        [
            vec![Move::new(1, 1, 0); usize::from(disk_count == 2)],
            generate_solution(disk_count),
        ]
        .concat()
    };
    assert_eq!(
        summarize_runs(&format_runs("", prepend_illegal_move)),
        "optimal 1, empty-peg 0, unreadable, unreadable"
    );
    let missing = format_runs("\n", |disk_count| generate_solution(disk_count % 4));
    assert_eq!(
        summarize_runs(&missing),
        "optimal 1, optimal 3, optimal 7, incomplete 0"
    );
}

#[test]
fn drawings_of_different_widths_need_headings() {
    for (format, disk_counts) in [(Format::Picture, [2, 3]), (Format::Columns, [9, 10])] {
        let first_grade = |heading: &str| {
            let format_run = |disk_count: usize| {
                heading.replace('#', &disk_count.to_string())
                    + &print_solution(&format, disk_count, u128::MAX)
            };
            grade_first_run(
                &Grader::new(disk_counts.map(create_puzzle).into()).unwrap(),
                disk_counts.map(format_run).concat(),
            )
        };
        let problem = first_grade("").problem.unwrap();
        assert!(
            problem.step.is_none() && problem.message.contains("print a heading"),
            "{problem:?}"
        );
        assert!(first_grade("# disks\n").verdict.passes());
    }
}

#[test]
fn hint_is_given_only_if_its_option_works() {
    let get_hint = |puzzle: Puzzle, text: &str| {
        grade_first_run(&create_grader(puzzle).with_hints(), text).hint
    };
    assert_eq!(
        get_hint(create_puzzle(2), "AC AB CB"),
        Some("If that peg is the goal, pass --to B.".into())
    );
    assert_eq!(
        get_hint(create_puzzle(2), "BA BC AC"),
        Some("If the tower starts on another peg, pass --from B.".into())
    );
    assert_eq!(
        get_hint(create_puzzle(2), "2 A B\n1 A C\n2 B C"),
        Some("If disk 1 is the largest, pass --numbering largest-first.".into())
    );
    assert_eq!(
        get_hint(create_puzzle(2), "CB CA BA"),
        Some("If the tower starts on another peg, pass --from C --to A.".into())
    );
    assert_eq!(
        get_hint(create_puzzle(2), "A to B\nA to D\nB to D"),
        Some("If the puzzle has 4 pegs, pass --pegs 4.".into())
    );
    for disk_count in [1, 3, 4] {
        assert_eq!(
            get_hint(
                create_puzzle(disk_count),
                &format_runs("n = #\n", generate_solution)
            ),
            Some("The file has several runs. To grade each, use `check 1,2,3,4`.".into())
        );
    }
    for text in [
        "AB BA",
        "B to C\nB to C",
        "Move disk 2 from A to C",
        "A to B",
    ] {
        assert_eq!(get_hint(create_puzzle(2), text), None, "{text}");
    }
    assert_eq!(
        get_hint(
            Puzzle {
                start: "[][][2,1]".parse().unwrap(),
                ..create_puzzle(2)
            },
            "A to B"
        ),
        None
    );
}

#[test]
fn heading_with_peg_names_is_not_a_move() {
    let omit_last_move = |disk_count| {
        generate_solution(disk_count)[..(1 << disk_count) - 1 - usize::from(disk_count == 2)]
            .to_vec()
    };
    for heading in [
        "Solution for # disk (pole 0 -> pole 2)\n",
        "ndisks = #, src = 0, dest = 2\n",
    ] {
        let summary = summarize_runs(&format_runs(heading, omit_last_move));
        assert_eq!(summary, "optimal 1, incomplete 2, optimal 7, optimal 15");
    }
}

#[test]
fn numbering_hint_is_given_for_one_of_several_runs() {
    let text = "n=1\nMove disk 1 from A to C\nn=2\nMove disk 2 from A to B\nMove disk 1 from A to C\nMove disk 2 from B to C\n";
    let grades = Grader::new(vec![create_puzzle(1), create_puzzle(2)])
        .unwrap()
        .with_hints()
        .grade(text.as_bytes());
    assert_eq!(
        grades[1].hint,
        Some("If disk 1 is the largest, pass --numbering largest-first.".into())
    );
}

#[test]
fn goal_peg_is_not_suggested_if_another_run_passes() {
    let grader = Grader::new(vec![create_puzzle(1), create_puzzle(2)])
        .unwrap()
        .with_hints();
    let get_last_hint = |first_run| {
        grader
            .grade_text(&format!("n = 1\n{first_run}\nn = 2\nAC AB CB"))
            .remove(1)
            .hint
    };
    assert_eq!(get_last_hint("AC"), None);
    assert!(get_last_hint("AB").unwrap().contains("--to B"));
}
