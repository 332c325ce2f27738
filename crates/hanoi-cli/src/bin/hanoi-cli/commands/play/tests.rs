//! The game, without a terminal.

use std::thread;

use termina::event::KeyCode::{self, Char, Home, Left};

use super::game::Game;
use crate::tui::app::App;
use crate::tui::test_support::{
    EXTREME_PUZZLES, assert_fits_every_screen_size, assert_screen_contains, locate_sprite,
    parse_puzzle,
};

fn create_game(arguments: &str) -> Game {
    let spec = parse_puzzle(arguments);
    Game::new(&spec, spec.puzzle.style())
}

/// Presses `keys` one at a time, and lets each search finish.
fn play_game(arguments: &str, keys: &str) -> Game {
    let mut game = create_game(arguments);
    wait_for_search(&mut game);
    for key in keys.chars() {
        press_key(&mut game, Char(key));
    }
    game
}

fn press_key(game: &mut Game, key: KeyCode) {
    assert!(game.handle_key(key).is_continue());
    wait_for_search(game);
}

fn wait_for_search(game: &mut Game) {
    game.prepare_scene();
    while let Some(timeout) = game.get_redraw_timeout() {
        thread::sleep(timeout);
        game.prepare_scene();
    }
}

/// Requests hints and plays them until the puzzle is solved.
fn follow_hints(game: &mut Game) {
    press_key(game, Char('?'));
    while let Some(hint) = game.build_scene().messages.pop() {
        let (_, keys) = hint.split_once("(keys ").expect(&hint);
        for key in keys.chars().filter(char::is_ascii_digit).chain(['?']) {
            press_key(game, Char(key));
        }
    }
}

#[test]
fn status_shows_move_count_and_remaining_distance() {
    assert_screen_contains(&play_game("2", "13"), &["Moves made: 1", "Fewest left: 3"]);
}

#[test]
fn score_compares_move_count_with_minimum() {
    for (arguments, keys, expected_score) in [
        ("2", "12132331", "3 moves, the fewest possible."),
        ("1", "1223", "2 moves, 1 more than the fewest possible (1)."),
        ("1 --pegs 10", "10", "1 move, the fewest known."),
        (
            "[[2],[1],[],[],[]]",
            "1525",
            "2 moves, the fewest possible.",
        ),
        (
            "[[2],[1],[],[]]",
            "231434",
            "3 moves, 1 more than the fewest possible (2).",
        ),
    ] {
        assert_screen_contains(&play_game(arguments, keys), &["Solved in", expected_score]);
    }
}

#[test]
fn illegal_move_is_explained_and_not_applied() {
    for (keys, expected_message) in [
        ("1212", "smaller disk 1"),
        ("123", "Illegal: peg C"),
        ("1214", "Illegal: "),
    ] {
        let game = play_game("2", keys);
        assert_screen_contains(&game, &[expected_message, "Moves made: 1"]);
        assert_eq!(game.build_scene().position.to_string(), "[[2],[1],[]]");
        assert_eq!(locate_sprite(&game), None);
    }
}

#[test]
fn undo_and_restart_revert_moves() {
    assert_screen_contains(
        &play_game("3", "1312u"),
        &["Moves made: 1", "Fewest left: 6"],
    );
    assert_screen_contains(&play_game("3", "131u"), &["Moves made: 1"]);
    assert_screen_contains(
        &play_game("3", "1312ruu"),
        &["Moves made: 0", "Fewest left: 7"],
    );
    assert_screen_contains(&play_game("2", "1213u1323"), &["Solved in 3 moves"]);
    assert_screen_contains(
        &play_game("2 --rule cyclic", "abu"),
        &["Moves made: 0", "Fewest left: 7"],
    );
}

#[test]
fn hint_names_move_and_keys() {
    assert_screen_contains(
        &play_game("3", "12?"),
        &["Best move: disk 1 from B to C (keys 2 3)."],
    );
    assert_screen_contains(
        &play_game("2 --rule cyclic", "ab?"),
        &["Best move: disk 1 from B to C"],
    );
}

#[test]
fn hints_follow_shortest_path_on_four_pegs() {
    let mut game = play_game("[[5,2],[4],[1],[3]]", "");
    follow_hints(&mut game);
    assert_screen_contains(&game, &["moves, the fewest possible."]);
}

#[test]
fn hints_follow_frame_stewart_above_search_limit() {
    let mut game = play_game("16 --pegs 4", "");
    follow_hints(&mut game);
    assert_screen_contains(&game, &["Solved in 161 moves, the fewest possible."]);
}

#[test]
fn hint_reports_search_limit() {
    let game = play_game("[[16,15,14,13,12,11,10,9,8,7,6,5,4,3,2],[1],[],[]]", "?");
    assert_screen_contains(&game, &["No hint: ", "15"]);
    assert_eq!(game.build_scene().status, "Moves made: 0");
}

#[test]
fn hint_appears_when_search_ends() {
    let mut game = create_game("[[2],[1],[],[]]");
    assert!(game.handle_key(Char('?')).is_continue());
    assert_screen_contains(
        &game,
        &["Searching for a shortest path", "The hint appears"],
    );
    wait_for_search(&mut game);
    assert_screen_contains(&game, &["Fewest left: 2", "Best move: disk 2 from A to D"]);
}

#[test]
fn any_goal_accepts_every_peg_except_start_peg() {
    assert_screen_contains(
        &play_game("2 --to any --pegs 4", ""),
        &["on peg B, C or D."],
    );
    for keys in ["acabcb", "abacbc"] {
        assert_screen_contains(
            &play_game("2 --to any", keys),
            &["Solved in 3 moves, the fewest possible."],
        );
    }
    // The starting tower is no goal, also when the player returns to it.
    assert_screen_contains(
        &play_game("2 --to any", "abba"),
        &["Moves made: 2", "Fewest left: 3"],
    );
    assert_screen_contains(&play_game("2 --to any", "ab"), &["Fewest left: 2"]);
}

#[test]
fn position_goal_is_listed_by_peg() {
    assert_screen_contains(
        &play_game("3 --to [[3,2],[],[1]]", ""),
        &["Goal: A [3, 2]  B []  C [1]"],
    );
}

#[test]
fn arrow_keys_wrap_around_and_space_selects_peg() {
    let mut game = play_game("1", " ");
    press_key(&mut game, Left);
    assert_eq!(locate_sprite(&game), Some((8, 2)));
    press_key(&mut game, Char(' '));
    assert_screen_contains(&game, &["Solved in 1 move"]);
}

#[test]
fn unique_label_initial_selects_peg() {
    assert_screen_contains(&play_game("2", "abAC23"), &["Solved in 3 moves"]);
    assert_screen_contains(&play_game("1 --labels t1,t2,x", "tx"), &["Illegal: peg x"]);
}

#[test]
fn label_initial_overrides_restart_key() {
    let mut game = play_game("2 --labels left,middle,right", "lmlr");
    assert_screen_contains(&game, &["Moves made: 2", "Home restart"]);
    press_key(&mut game, Home);
    assert_screen_contains(&game, &["Moves made: 0"]);
}

#[test]
fn label_initial_overrides_number_key() {
    let game = play_game("2 --labels 0,1,2", "01?");
    let scene = game.build_scene();
    assert_eq!(scene.position.to_string(), "[[2],[1],[]]");
    assert_eq!(scene.peg_captions, ["0", "[1]", "2"]);
    assert_screen_contains(&game, &["disk 2 from 0 to 2 (keys 0 2)"]);
}

#[test]
fn adjacent_rule_is_shown_and_enforced() {
    assert_screen_contains(
        &play_game("1 --rule adjacent", ""),
        &["A ↔ B ↔ C only", "Fewest left: 2"],
    );
    assert_screen_contains(
        &play_game("1 --rule adjacent", "ac"),
        &["Illegal: ", "adjacent rule", "Moves made: 0"],
    );
}

#[test]
fn scene_fits_every_screen_size() {
    for arguments in EXTREME_PUZZLES {
        assert_fits_every_screen_size(&play_game(arguments, "1"));
    }
}
