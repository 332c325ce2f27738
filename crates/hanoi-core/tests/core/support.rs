//! Shared constructors and assertions.

use std::{convert::Infallible, ops::ControlFlow};

use hanoi_core::{Algorithm, Disk, Move, Peg, Position, Solution, Window};
use proptest::test_runner::{Config, RngSeed};

pub fn create_seeded_config() -> Config {
    Config {
        rng_seed: RngSeed::Fixed(1883),
        failure_persistence: None,
        ..Config::with_cases(64)
    }
}

pub fn create_disk(size: usize) -> Disk {
    Disk::new(size).unwrap()
}

pub fn create_position(peg_count: usize, disk_pegs: &[Peg]) -> Position {
    Position::from_places(peg_count, disk_pegs).unwrap()
}

/// Creates a full tower on one of three pegs.
pub fn create_tower(disk_count: usize, peg: Peg) -> Position {
    Position::tower(disk_count, peg).unwrap()
}

pub fn parse_position(text: &str) -> Position {
    text.parse().unwrap()
}

pub fn solve_tower(peg_count: usize, disk_count: usize, from: Peg, to: Peg) -> Solution {
    let [start, goal] = [from, to].map(|peg| create_position(peg_count, &vec![peg; disk_count]));
    Solution::new(&start, &goal).unwrap()
}

pub fn collect_moves(window: Window<'_>, algorithm: Algorithm) -> Vec<Move> {
    let mut moves = Vec::new();
    let ControlFlow::Continue(()) = window.run(algorithm, |next_move| {
        moves.push(next_move);
        ControlFlow::<Infallible>::Continue(())
    });
    moves
}

/// Asserts that `solution` has `length` moves, which are legal and lead from `start` to `goal`.
pub fn assert_solves(solution: &Solution, start: &Position, goal: &Position, length: u128) {
    let mut position = start.clone();
    let mut move_count = 0;
    for next_move in solution {
        position.play_under(solution.rule(), next_move).unwrap();
        move_count += 1;
    }
    assert_eq!(&position, goal, "{solution:?}");
    assert_eq!([move_count, solution.length()], [length; 2], "{solution:?}");
}

/// Asserts that random access, every window and both algorithms agree with sequential iteration.
pub fn assert_random_access_matches_iteration(solution: &Solution) {
    let all_moves: Vec<_> = solution.moves().collect();
    let mut position = solution.start();
    let mut positions = solution.positions();
    for skip in 0..=all_moves.len() {
        assert_eq!(solution.position_after(skip as u128), position);
        assert_eq!(positions.next().as_ref(), Some(&position));
        assert_eq!(
            solution.move_after(skip as u128),
            all_moves.get(skip).copied()
        );
        for limit in 0..=all_moves.len() + 1 {
            let window = solution.window(skip as u128, limit as u128).unwrap();
            assert_window_moves(window, &all_moves[skip..all_moves.len().min(skip + limit)]);
        }
        if let Some(&next_move) = all_moves.get(skip) {
            position.play(next_move).unwrap();
        }
    }
    assert_eq!(positions.next(), None);
    assert_eq!(solution.goal(), position);
}

fn assert_window_moves(window: Window<'_>, expected: &[Move]) {
    for algorithm in Algorithm::ALL {
        assert_eq!(collect_moves(window, algorithm), expected);
    }
    assert!(window.moves().eq(expected.iter().copied()));
    assert!(
        window
            .moves()
            .step_by(3)
            .eq(expected.iter().copied().step_by(3))
    );
    assert_eq!(
        window.moves().size_hint(),
        (expected.len(), Some(expected.len()))
    );
    assert_eq!(window.moves().last(), expected.last().copied());
}
