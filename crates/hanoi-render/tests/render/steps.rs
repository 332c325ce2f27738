//! The `steps` format.

use hanoi_core::{Move, Peg, Position, Solution, Window};
use hanoi_render::{Format, Style};
use proptest::prelude::*;

use crate::support::{
    create_seeded_config, generate_solutions, print_window, replay_window, select_window,
    solve_tower,
};

fn print_steps<'a>(window: impl Into<Window<'a>>) -> String {
    print_window(window, &Format::Steps, &Style::default())
}

fn is_heading(line: &str) -> bool {
    line.starts_with("hanoi(")
}

fn describe_top(position: &Position, peg: Peg) -> String {
    match position[peg].top() {
        Some(disk) => format!("{peg} has {disk}"),
        None => format!("{peg} is empty"),
    }
}

/// Asserts that there is a line for each move, and that an indented one has the actual top disks.
fn assert_steps_match_replay(window: Window<'_>) {
    let output = print_steps(window);
    let lines: Vec<_> = output.lines().filter(|line| !is_heading(line)).collect();
    assert_eq!(lines.len() as u128, window.length());
    for (line, replayed) in lines.into_iter().zip(replay_window(window)) {
        let Move { from, to, .. } = replayed.played;
        let [left, right] =
            [from.min(to), from.max(to)].map(|peg| describe_top(&replayed.before, peg));
        let comparison = if line.starts_with(' ') {
            format!("  {left}, {right}: ")
        } else {
            String::new()
        };
        assert_eq!(line, format!("{comparison}move {}", replayed.played));
    }
}

fn create_solutions() -> [Solution; 3] {
    let start = "[9,4,1][8,7,2][6,5,3]".parse().unwrap();
    let goal = "[7,6][5,1][9,8,4,3,2]".parse().unwrap();
    [
        solve_tower(3, 7),
        solve_tower(4, 20),
        Solution::new(&start, &goal).unwrap(),
    ]
}

#[test]
fn whole_solution_shows_the_actual_top_disks() {
    for solution in create_solutions() {
        assert_steps_match_replay((&solution).into());
    }
    assert_steps_match_replay((&solve_tower(3, 13)).into());
}

#[test]
fn window_of_one_move_has_the_heading_of_its_transfer() {
    for solution in create_solutions() {
        let mut heading = "";
        let mut skip = 0;
        for line in print_steps(&solution).split_inclusive('\n') {
            if is_heading(line) {
                heading = line;
                continue;
            }
            let expected_heading = if line.starts_with(' ') { heading } else { "" };
            assert_eq!(
                print_steps(solution.window(skip, 1).unwrap()),
                format!("{expected_heading}{line}")
            );
            skip += 1;
        }
    }
}

proptest! {
    #![proptest_config(create_seeded_config(60))]

    #[test]
    fn any_window_shows_the_actual_top_disks(solution in generate_solutions(), offset: u128) {
        assert_steps_match_replay(select_window(&solution, offset, 40));
    }
}
