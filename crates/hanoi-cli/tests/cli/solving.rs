//! Solving and `count` with searched paths and `--to any`.

use hanoi_core::{Move, Position};

use crate::binary::get_stdout;

const FOUR_PEG_START: &str = "[[5,2],[4],[1],[3]]";

#[test]
fn searched_path_is_legal_and_has_counted_length() {
    let goal = "[[1],[5,3],[],[4,2]]";
    let moves = get_stdout(&format!("{FOUR_PEG_START} --to {goal} --format moves"));
    let mut position: Position = FOUR_PEG_START.parse().unwrap();
    for line in moves.lines() {
        position.play(line.parse::<Move>().unwrap()).unwrap();
    }
    assert_eq!(position.to_string(), goal);
    assert_eq!(
        get_stdout(&format!("count {FOUR_PEG_START} --to {goal}")),
        format!("{}\n", moves.lines().count())
    );
}

#[test]
fn window_of_searched_path_has_same_moves_in_every_format() {
    let all_moves = get_stdout(&format!("{FOUR_PEG_START} --format moves"));
    for format in ["columns", "picture", "moves", "calls", "steps"] {
        for algorithm in ["recursive", "iterative"] {
            let output = get_stdout(&format!(
                "{FOUR_PEG_START} --format {format} --algorithm {algorithm} --skip 2 --limit 3"
            ));
            let moves: Vec<_> = output
                .lines()
                .filter_map(|line| Some(line.split_once(" disk ")?.1))
                .collect();
            let expected: Vec<_> = all_moves
                .lines()
                .skip(2)
                .take(3)
                .map(|line| line.trim_start_matches("Move disk "))
                .collect();
            assert_eq!(moves, expected, "{format}, {algorithm}");
        }
    }
}

#[test]
fn any_goal_selects_nearest_then_rightmost_tower() {
    for (arguments, expected_goal) in [
        ("2", "[[],[],[2,1]]"),
        ("2 --from C", "[[],[2,1],[]]"),
        ("[[],[],[2,1]]", "[[],[2,1],[]]"),
        ("2 --rule cyclic", "[[],[2,1],[]]"),
        ("2 --pegs 4", "[[],[],[],[2,1]]"),
        ("[[3,2],[1],[]]", "[[3,2,1],[],[]]"),
        ("[[2],[3],[1],[]]", "[[],[3,2,1],[],[]]"),
        // A label takes precedence.
        ("2 --labels x,Any,z", "[[],[2,1],[]]"),
    ] {
        let positions = get_stdout(&format!("{arguments} --to any --template {{state}}"));
        assert_eq!(positions.lines().last(), Some(expected_goal), "{arguments}");
        assert_eq!(
            get_stdout(&format!("count {arguments} --to any")),
            format!("{}\n", positions.lines().count()),
            "{arguments}"
        );
    }
}

#[test]
fn any_goal_with_no_disks_needs_no_moves() {
    assert_eq!(get_stdout("count 0 --to any"), "0\n");
}
