//! The animation, without a terminal.

use std::time::Duration;

use hanoi_core::Algorithm::{self, Iterative, Recursive};
use termina::event::KeyCode::{self, Char, End, Enter, Home, Left, Right};

use super::animation::Animation;
use crate::commands::solver::solve_puzzle;
use crate::tui::app::App;
use crate::tui::test_support::{
    EXTREME_PUZZLES, assert_fits_every_screen_size, assert_screen_contains, locate_sprite,
    parse_puzzle, render_rows,
};

/// An animation at one move per second.
fn create_animation(arguments: &str, algorithm: Algorithm, skipped_move_count: u128) -> Animation {
    let spec = parse_puzzle(arguments);
    let solution = solve_puzzle(&spec).unwrap();
    let window = solution.window(skipped_move_count, 0).unwrap();
    Animation::new(window, spec.puzzle.style(), algorithm, 1.0)
}

#[track_caller]
fn press_key(animation: &mut Animation, key: KeyCode) {
    assert!(animation.handle_key(key).is_continue());
}

#[test]
fn advances_at_selected_speed_and_stops_at_goal() {
    let mut animation = create_animation("4", Recursive, 0);
    animation.advance_time(Duration::from_secs(3));
    assert_screen_contains(&animation, &["Move 3 of 15"]);
    press_key(&mut animation, Char('+'));
    animation.advance_time(Duration::from_secs(2));
    assert_screen_contains(&animation, &["Move 7 of 15", "Speed 2/s"]);
    press_key(&mut animation, Enter);

    animation.advance_time(Duration::from_secs(60));
    animation.advance_time(Duration::from_secs(1));
    assert_screen_contains(&animation, &["Move 15 of 15", "Solved in 15 moves."]);
    assert_eq!(animation.get_redraw_timeout(), None);
    assert!(animation.handle_key(Enter).is_break());
}

#[test]
fn disk_moves_up_across_and_down() {
    let mut animation = create_animation("3", Recursive, 0);
    press_key(&mut animation, Right);
    let mut cells = Vec::new();
    while let Some(timeout) = animation.get_redraw_timeout() {
        cells.extend(locate_sprite(&animation));
        animation.advance_time(timeout);
    }
    assert_eq!(cells.first(), Some(&(2, 4)));
    assert_eq!(cells.last(), Some(&(18, 6)));
    for &(column, row) in &cells {
        assert!(column == 2 || column == 18 || row == 2, "{cells:?}");
    }
    assert!(
        cells.contains(&(10, 2)) || cells.contains(&(11, 2)),
        "{cells:?}"
    );
    assert_eq!(locate_sprite(&animation), None);
}

#[test]
fn keys_seek_within_solution_bounds() {
    let mut animation = create_animation("64", Recursive, 5);
    for (key, expected_status) in [
        (Char(' '), "Move 5 of 18446744073709551615   Paused"),
        (End, "Solved in 18446744073709551615 moves."),
        (Right, "Solved in"),
        (Left, "Move 18446744073709551614 of"),
        (Home, "Move 0 of"),
        (Left, "Move 0 of"),
    ] {
        press_key(&mut animation, key);
        animation.advance_time(Duration::from_secs(9));
        assert_screen_contains(&animation, &[expected_status]);
    }
}

#[test]
fn recursive_algorithm_shows_call_stack() {
    let call_stack = "
hanoi(4, from A, to C, via B)
 hanoi(3, from A, to B, via C)
  hanoi(2, from A, to C, via B) moves disk 2 from A to C

";
    assert_screen_contains(&create_animation("4", Recursive, 2), &[call_stack]);
    assert_screen_contains(
        &create_animation("2 --rule adjacent", Recursive, 3),
        &["\nhanoi(2, from A, to C, via B) moves disk 2 from A to B\n"],
    );
}

#[test]
fn deep_call_stack_is_elided() {
    for step in [1, 4] {
        assert_screen_contains(
            &create_animation("64", Recursive, step),
            &[
                "\nhanoi(64, from A, to C, via B)\n ... 54 more\n",
                "moves disk",
            ],
        );
    }
    assert_screen_contains(
        &create_animation("64", Recursive, 1 << 40),
        &["hanoi(64, from A, to C, via B)", "moves disk 41"],
    );
}

#[test]
fn iterative_algorithm_shows_peg_pair_and_top_disks() {
    assert_screen_contains(
        &create_animation("4", Iterative, 2),
        &[" A and B  [A and C]  B and C", "A has 2, C is empty"],
    );
}

#[test]
fn every_move_of_searched_path_is_described() {
    let arguments = "[[5,2],[4],[1],[3]]";
    let solution = solve_puzzle(&parse_puzzle(arguments)).unwrap();
    for algorithm in Algorithm::ALL {
        for (step, disk_move) in (1..).zip(solution.moves()) {
            let animation = create_animation(arguments, algorithm, step);
            assert_screen_contains(&animation, &[&disk_move.to_string()]);
        }
    }
}

#[test]
fn scene_fits_every_screen_size() {
    for arguments in EXTREME_PUZZLES {
        assert_fits_every_screen_size(&create_animation(arguments, Recursive, 0));
    }
}

#[test]
fn all_128_disks_are_visible_on_80_by_24_screen() {
    for (arguments, step) in [
        ("128", 0),
        ("128", u128::MAX / 3),
        ("128 --pegs 4", 300_000),
        ("128 --pegs 10", 0),
    ] {
        let rows = render_rows(&create_animation(arguments, Recursive, step));
        let mut disk_numbers: Vec<u8> = rows
            .iter()
            .filter_map(|row| Some(row.text.split_once('|')?.1))
            .flat_map(str::split_whitespace)
            .map(|number| number.parse().unwrap())
            .collect();
        disk_numbers.sort_unstable();
        assert!(disk_numbers.into_iter().eq(1..=128), "{arguments}");
        assert!(rows[23].text.contains("q quit"));
    }
}
