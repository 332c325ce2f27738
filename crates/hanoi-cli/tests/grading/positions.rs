//! Positions, with and without moves.

use hanoi_cli::Verdict;
use hanoi_core::Slip;

use crate::support::*;

#[test]
fn every_layout_is_parsed_with_and_without_moves() {
    let (moves, grader) = (generate_solution(4), create_grader(create_puzzle(4)));
    assert_no_mismatch(LAYOUTS.iter().map(|draw| {
        let drawings: Vec<_> = list_positions(4, &moves).iter().map(draw).collect();
        let stale = interleave_moves(
            &[&drawings[..6], &drawings[3..4], &drawings[7..]].concat(),
            &moves,
        );
        let cases = [
            (drawings.concat(), "optimal 15"),
            (
                format!(
                    "Towers of Hanoi\n{}Done in 15 moves\n",
                    drawings[1..].concat()
                ),
                "optimal 15",
            ),
            (
                format!("Enter the number of disks: {}", drawings.concat()),
                "optimal 15",
            ),
            (drawings[..10].concat(), "incomplete 9"),
            (
                [&drawings[..6], &drawings[7..]].concat().concat(),
                "wrong-position 5",
            ),
            (interleave_moves(&drawings, &moves), "optimal 15"),
            (stale.clone(), "wrong-position 6"),
        ];
        let ignored = || find_mismatch(&grader.clone().ignoring_positions(), &stale, "optimal 15");
        cases
            .iter()
            .find_map(|(text, expected)| find_mismatch(&grader, text, expected))
            .or_else(ignored)
    }));
}

#[test]
fn position_mismatch_is_described() {
    let cases = [
        (
            "1\n3   2\n= = =\nA B C\n",
            "disk 1 is wrongly shown on peg A",
        ),
        (
            "  2\n3 1\n= = =\nA B C\n",
            "disk 2 is on the smaller disk 1 on peg B",
        ),
        ("  2 1\n= = =\nA B C\n", "disk 3 is missing"),
        ("3 1 2\n= = =\nA B C\n", "wrong order"),
        ("1\n3 2 1\n= = =\nA B C\n", "disk 1 is shown more than once"),
        (
            "    1\n3 2\n= = =\nA B C\n",
            "disk 1 has an empty slot under it on peg C",
        ),
        ("4 2 1\n= = =\nA B C\n", "not one of the puzzle's 3"),
    ];
    for (shown, description) in cases {
        // A wrong position is certain only after a correct one.
        let positions = list_positions(3, &generate_solution(3));
        let mut drawings: Vec<_> = positions.iter().map(draw_columns).collect();
        drawings[2] = shown.into();
        let text = interleave_moves(&drawings, &generate_solution(3));
        let problem = grade_first_run(&create_grader(create_puzzle(3)), &text)
            .problem
            .expect(description);
        assert!(problem.message.contains(description), "{problem:?}");
        assert!(
            problem.message.ends_with("the moves alone are correct"),
            "{problem:?}"
        );
    }
}

#[test]
fn moves_are_inferred_from_positions() {
    assert_verdicts(
        2,
        &[
            (
                "[2,1] [] []\n[2] [] [1]\n[] [] [1,2]",
                "larger-on-smaller 1",
            ),
            ("[2,1] [] []\n[1] [2] []\n[1] [] [2]", "wrong-position 0"),
            (
                "[2,1] [] []\n[2] [1] []\n[2] [1] []\n[] [] [2,1]",
                "wrong-position 1",
            ),
            (
                "[2,1] [] []\nGoal: [] [] [2,1]\n[2] [1] []\n[] [1] [2]\n[] [] [2,1]",
                "optimal 3",
            ),
            (
                "From [[2,1],[],[]]\nit takes 3 moves to reach\n[[],[],[2,1]]",
                "unreadable",
            ),
        ],
    );
    assert_verdicts(
        1,
        &[("1\n= = =\nA B C\n\n    1\n= = =\nA B C\n", "optimal 1")],
    );
}

#[test]
fn preceding_and_occasional_positions_are_verified() {
    assert_verdicts(
        2,
        &[
            (
                "[2] [1] []\nA to B\n[] [1] [2]\nA to C\n[] [] [2,1]\nB to C\n[] [] [2,1]",
                "optimal 3",
            ),
            (
                "Start: [[2,1],[],[]]\nGoal: [[],[],[2,1]]\nA to B\nAim for [[1],[2],[]]\nA to C\nB to C",
                "unreadable at 4",
            ),
            (
                "[[2,1],[],[]]\nGoal: [[],[],[2,1]]\nA to B: [[2],[1],[]]\nA to C: [[],[1],[2]]\nB to C: [[],[],[2,1]]",
                "optimal 3",
            ),
            (
                "A to B (A: 2, B: 1, C:)\nA to C (A:, B: 2, C: 1)\nB to C (A:, B:, C: 2 1)",
                "wrong-position 2",
            ),
            (
                "{from:A,to:B,state:[[2],[1],[]]}\n{from:A,to:C,state:[[],[2],[1]]}\n{from:B,to:C,state:[[],[],[2,1]]}",
                "wrong-position 2",
            ),
        ],
    );
}

#[test]
fn rows_with_other_delimiters_are_parsed() {
    let marks = [("", " ", "", "(empty)"), ("[", "][", "]", "")];
    assert_no_mismatch(marks.map(|(open, between, close, empty)| {
        let row = |(label, tower): (&str, &Vec<usize>)| {
            let disks = tower
                .iter()
                .map(usize::to_string)
                .collect::<Vec<_>>()
                .join(between);
            if tower.is_empty() {
                format!("{label}: {empty}\n")
            } else {
                format!("{label}: {open}{disks}{close}\n")
            }
        };
        let draw = |towers: &Towers| {
            ["A", "B", "C"]
                .into_iter()
                .zip(towers)
                .map(row)
                .collect::<String>()
                + "\n"
        };
        find_mismatch(
            &create_grader(create_puzzle(3)),
            &list_positions(3, &generate_solution(3))
                .iter()
                .map(draw)
                .collect::<String>(),
            "optimal 7",
        )
    }));
}

#[test]
fn answer_with_only_wrong_positions_does_not_pass() {
    let [first, second, third] = ["1 from A to B", "2 from A to C", "1 from B to C"]
        .map(|fields| format!("Move disk {fields}\n"));
    let format_answer =
        |start: &str, [a, b, c]: [&str; 3]| format!("{start}{first}{a}{second}{b}{third}{c}");
    let (none, poles) = ("A: [] B: [] C: []\n", "| | |\n| | |\n");
    let picture =
        |top, bottom| format!("{top}\n{bottom}\n-----------------------\n   A       B       C\n\n");
    let start = picture("  =|=      |       |", " ==|==     |       |");
    let never_popped = [
        picture("  =|=      |       |", " ==|==    =|=      |"),
        picture("  =|=      |       |", " ==|==    =|=    ==|=="),
        picture("  =|=      |      =|=", " ==|==    =|=    ==|=="),
    ];
    let unmoved = picture("  =|=", " ==|==");
    assert_verdicts(
        2,
        &[
            (
                &format_answer("", [none, none, "A: [] B: [] C: [2]\n"]),
                "unreadable at 2",
            ),
            (
                &format_answer("", [poles, poles, "| | |\n| | 2\n"]),
                "unreadable at 2",
            ),
            (
                &format_answer(&start, never_popped.each_ref().map(String::as_str)),
                "unreadable at 7",
            ),
            (&format_answer("", [&unmoved; 3]), "unreadable at 2"),
            (
                "Enter N: 0 0 0\n2 1 0\n-----\nA B C\n\n0 0 0\n0 1 2\n-----\nA B C\n\n0 0 1\n0 0 2\n-----\nA B C\n",
                "optimal 3",
            ),
        ],
    );
}

#[test]
fn unknown_layout_is_unreadable() {
    let draw = |towers: &Towers| {
        let disks = towers.each_ref().map(|tower| {
            tower
                .iter()
                .map(usize::to_string)
                .collect::<Vec<_>>()
                .join(" ")
        });
        format!(
            "Tower A:\n{}\nTower B:\n{}\nTower C:\n{}\n",
            disks[0], disks[1], disks[2]
        )
    };
    let text: String = list_positions(3, &generate_solution(3))
        .iter()
        .map(draw)
        .collect();
    assert_eq!(
        grade_first_run(&create_grader(create_puzzle(3)), text).verdict,
        Verdict::Unreadable
    );
}

#[test]
fn table_with_a_column_per_peg_is_verified() {
    let tables = [
        "| Move | A | B | C |\n|-|-|-|-|\n| A → B | 2 | 1 | — |\n| A → C | — | 1 | 2 |\n| B → C | — | — | 2, 1 |",
        "| From | To | A | B | C |\n| A | B | 2 | 1 | - |\n| A | C | - | 1 | 2 |\n| B | C | - | - | 2, 1 |",
    ];
    let grader = create_grader(create_puzzle(2)).requiring_positions();
    for table in tables {
        assert_no_mismatch([
            find_mismatch(&grader, table, "optimal 3"),
            find_mismatch(
                &grader,
                &table.replace("1 | 2", "2 | 1"),
                "wrong-position 2",
            ),
        ]);
    }
}

#[test]
fn slip_is_found_from_positions_alone() {
    // With `if n == 1: return`, real stacks move the top two of three disks.
    let drawings = list_positions(
        3,
        &[Move::new(1, 0, 1), Move::new(2, 0, 2), Move::new(1, 1, 2)],
    );
    let text: String = drawings.iter().map(draw_columns).collect();
    let grade = grade_first_run(&create_grader(create_puzzle(3)).with_hints(), text);
    assert_eq!(grade.slip.map(Slip::kind), Some("base-case"));
}

#[test]
fn correct_moves_with_a_wrong_position_have_no_slip() {
    let moves = generate_solution(3);
    let text = interleave_moves(&vec!["A: 3 2 1\nB:\nC:\n".to_owned(); 8], &moves);
    let grade = grade_first_run(
        &create_grader(create_puzzle(3))
            .accepting_any_goal_peg()
            .with_hints(),
        text,
    );
    assert_eq!((grade.verdict, grade.slip), (Verdict::Illegal, None));
}

#[test]
fn top_row_of_each_drawing_may_follow_a_prompt() {
    let positions = list_positions(4, &generate_solution(4));
    let drawings: Vec<_> = positions
        .iter()
        .map(|towers| format!("Press Enter: {}", draw_columns(towers)))
        .collect();
    assert_verdicts(
        4,
        &[(
            &interleave_moves(&drawings, &generate_solution(4)),
            "optimal 15",
        )],
    );
}
