//! Which sequence of a text is the answer.

use crate::support::*;

#[test]
fn think_blocks_are_ignored() {
    assert_verdicts(
        2,
        &[
            (
                "<think>A to C\n<answer>A to C</answer></think>A to B",
                "incomplete 1",
            ),
            ("A to B <THINK>\nA to C\nB to C", "incomplete 1"),
            ("A to C\nA to C\n</think>\nA to B", "incomplete 1"),
            ("A to C\n<think>\nA to C\n</think>\nA to C", "incomplete 1"),
        ],
    );
}

#[test]
fn last_answer_tag_with_a_move_is_selected() {
    assert_verdicts(
        2,
        &[
            (
                "[[1,0,2]] <answer>A to B, A to C</answer> B to C",
                "incomplete 2",
            ),
            ("<answer>A to B</answer><answer>A B\nA C\nB C", "optimal 3"),
            (
                "<answer>A to B</answer> so the <answer> tags hold it",
                "incomplete 1",
            ),
            (
                "A to B, A to C, B to C <answer>I give up</answer>",
                "unreadable",
            ),
        ],
    );
}

#[test]
fn last_sequence_is_selected_whatever_its_syntax() {
    assert_verdicts(
        2,
        &[
            (
                "A to B, A to C, B to C\n[[1,0,1],[2,0,2]]",
                "unreadable at 2",
            ),
            (
                "from,to\nA,B\nA,C\n\nMove A to B, A to C, B to C",
                "optimal 3",
            ),
            (
                "A to B\nA to C\nB to C\nA move is written [[1,0,1]]",
                "optimal 3",
            ),
            (
                "If n is 1, move disk 1 from source to target.\nA to B, A to C, B to C",
                "unreadable at 1",
            ),
        ],
    );
}

#[test]
fn last_list_or_table_is_selected() {
    assert_verdicts(
        2,
        &[
            (
                "[[0,1],[0,2],[1,2]] or rather\n[[0,1],[0,2]]",
                "unreadable at 2",
            ),
            ("[[0,1]]\nfrom,to\nA,B\nA,C", "incomplete 2"),
            ("from,to\nA,B\nA,C\n\n[[0,2],[0,1]]", "incomplete 2"),
            (
                "from,to\nA,B\nA,C\nfrom,to\nA,B\nA,C\nB,C\nfrom,to",
                "optimal 3",
            ),
            ("from,to\nA,B\nA,C\n\nfrom,to\nB,C", "optimal 3"),
        ],
    );
}

#[test]
fn later_sequence_of_lines_replaces_earlier_one() {
    let correct = "Move disk 1 from A to B\nMove disk 2 from A to C\nMove disk 1 from B to C\n";
    assert_verdicts(
        2,
        &[
            (
                &format!("recursive\n{correct}iterative\n{correct}"),
                "optimal 3",
            ),
            (
                &format!("{correct}No, I mean:\nMove disk 1 from A to B\n"),
                "unreadable at 5",
            ),
            (
                &format!("{correct}In short:\n1. A → B\n2. A → C\n3. B → A\n"),
                "unreadable at 5",
            ),
            (&format!("{correct}{correct}"), "empty-peg 3"),
            (
                &format!("{correct}\nThe key was to move disk 2 from A to C.\n"),
                "unreadable at 5",
            ),
            (
                "1. A to B\n2. A to B\n\nNo:\n1. A to B\n2. A to C\n3. B to C",
                "optimal 3",
            ),
        ],
    );
}

#[test]
fn unclosed_think_tag_is_reported() {
    let problem = grade_first_run(&create_grader(create_puzzle(1)), "<think>A to C")
        .problem
        .unwrap();
    assert!(problem.message.contains("<think>"));
}
