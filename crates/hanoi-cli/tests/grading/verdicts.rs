//! The two invariants: no incorrect answer passes, and no correct answer fails.

use hanoi_cli::{Puzzle, Verdict};

use crate::support::*;

const CORRECT: &str = "Move disk 1 from A to B\nMove disk 2 from A to C\nMove disk 1 from B to C\n";

#[test]
fn illegal_move_after_a_prompt_or_before_a_colon_does_not_pass() {
    assert_verdicts(
        2,
        &[
            (
                &format!("Enter N: Move disk 2 from A to C\n{CORRECT}"),
                "unreadable at 1",
            ),
            (
                &format!("{CORRECT}Move disk 1 from A to C:\n"),
                "unreadable at 4",
            ),
            (
                "A to B (disk 1)\nA to C (disk 1)\nB to C (disk 1)",
                "wrong-disk 1",
            ),
        ],
    );
}

#[test]
fn extra_move_after_a_blank_line_does_not_pass() {
    assert_verdicts(
        2,
        &[(
            &format!("{CORRECT}\nMove disk 1 from C to A\n"),
            "unreadable at 5",
        )],
    );
}

#[test]
fn count_line_must_equal_the_move_count() {
    assert_verdicts(
        2,
        &[
            (&format!("{CORRECT}Total moves: 3"), "optimal 3"),
            (&format!("{CORRECT}Total moves: 4"), "unreadable at 4"),
            (&format!("{CORRECT}Total moves: 1,024"), "unreadable at 4"),
            (&format!("3\n{CORRECT}"), "optimal 3"),
            (&format!("2\n{CORRECT}"), "optimal 3"),
            (&format!("4\n{CORRECT}"), "unreadable at 1"),
        ],
    );
}

#[test]
fn negated_sentence_is_not_the_only_move() {
    assert_verdicts(
        1,
        &[
            ("I cannot move the disk from A to C.", "unreadable"),
            ("Move the disk from A to C.", "optimal 1"),
        ],
    );
}

#[test]
fn garbage_in_a_late_position_does_not_pass() {
    let drawings: Vec<_> = list_positions(3, &generate_solution(3))
        .iter()
        .map(|[first, second, third]| format!("A: {first:?}\nB: {second:?}\nC: {third:?}\n"))
        .collect();
    let grader = create_grader(create_puzzle(3));
    for garbage in ["B: [-858993460]", "B: None of these", "B: [7]"] {
        let mut drawings = drawings.clone();
        drawings[7] = drawings[7].replace("B: []", garbage);
        let text = interleave_moves(&drawings, &generate_solution(3));
        assert!(
            !grade_first_run(&grader, text).verdict.passes(),
            "{garbage}"
        );
    }
}

#[test]
fn undirected_moves_and_spare_pegs_are_accepted() {
    assert_verdicts(
        2,
        &[
            (
                "Move a disk between A and B\nMove a disk between A and C\nMove a disk between C and B",
                "optimal 3",
            ),
            ("A to B via C\nA to C using B\nB to C with A", "optimal 3"),
        ],
    );
}

#[test]
fn strategy_paragraph_is_excluded() {
    let strategy = "Move n-1 disks from A to B.\nMove the largest disk from A to C.\nMove n-1 disks from B to C.\n\n";
    assert_verdicts(2, &[(&format!("{strategy}{CORRECT}"), "optimal 3")]);
}

#[test]
fn empty_answer_is_optimal_if_the_start_is_the_goal() {
    let start = create_puzzle(2).start;
    let grader = create_grader(Puzzle::new(start.clone(), start));
    assert_no_mismatch([
        find_mismatch(&grader, "", "optimal 0"),
        find_mismatch(&grader, "A to B", "incomplete 1"),
    ]);
}

#[test]
fn any_goal_peg_excludes_the_start_peg() {
    let grader = create_grader(create_puzzle(2)).accepting_any_goal_peg();
    assert_no_mismatch([
        find_mismatch(&grader, "AC AB CB", "optimal 3"),
        find_mismatch(&grader, "AB AC BC", "optimal 3"),
        find_mismatch(&grader, "AB BA", "incomplete 2"),
    ]);
}

#[test]
fn answer_for_another_disk_count_is_named_in_the_hint() {
    let text = format_moves(ENGLISH_TEMPLATE, "A,B,C", &generate_solution(3));
    let grade = grade_first_run(&create_grader(create_puzzle(4)).with_hints(), text);
    assert_eq!(grade.verdict, Verdict::Incomplete);
    assert_eq!(
        grade.hint.as_deref(),
        Some("The answer solves 3 disks, not 4.")
    );
}

#[test]
fn pattern_that_ends_in_a_colon_is_not_a_heading() {
    let moves = format_moves(
        "Move disk {disk} from rod {from} to rod {to}:\n",
        "1,2,3",
        &generate_solution(2),
    );
    let repeated_move = "Enter N: Move disk 1 from rod 1 to rod 2:\n";
    let with_rows = "Move from rod 1 to rod 2:\nRod 1: 2\nRod 2: 1\nRod 3:\nMove from rod 1 to rod 3:\nRod 1:\nRod 2: 1\nRod 3: 2\n";
    assert_verdicts(
        2,
        &[
            (&format!("{repeated_move}{moves}"), "unreadable at 1"),
            (with_rows, "incomplete 2"),
        ],
    );
}
