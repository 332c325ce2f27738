use hanoi_core::{
    Algorithm, Illegal,
    Peg::{self, A, B, C},
    Position, PuzzleError, Referee, Rule, Solution,
};
use proptest::prelude::*;

use crate::support::{collect_moves, create_position, create_seeded_config, create_tower};

fn compute_distance(rule: Rule, start: &Position, goal: &Position) -> u128 {
    Solution::under(rule, start, goal).unwrap().length()
}

fn count_tower_moves(rule: Rule, disk_count: usize, to: Peg) -> u128 {
    compute_distance(
        rule,
        &create_tower(disk_count, A),
        &create_tower(disk_count, to),
    )
}

#[test]
fn tower_lengths_match_published_sequences() {
    for (disk_count, power) in (0..=80).zip((0..).map(|exponent| 3_u128.pow(exponent))) {
        assert_eq!(count_tower_moves(Rule::Adjacent, disk_count, C), power - 1);
        assert_eq!(count_tower_moves(Rule::Adjacent, disk_count, B), power / 2);
    }
    // OEIS A005665 and A005666.
    for (to, lengths) in [
        (B, [0, 1, 5, 15, 43, 119, 327]),
        (C, [0, 2, 7, 21, 59, 163, 447]),
    ] {
        for (disk_count, length) in lengths.into_iter().enumerate() {
            assert_eq!(count_tower_moves(Rule::Cyclic, disk_count, to), length);
        }
    }
}

#[test]
fn unsupported_sizes_are_rejected() {
    for rule in [Rule::Adjacent, Rule::Cyclic] {
        for position in [create_tower(81, A), create_position(4, &[A])] {
            let expected = PuzzleError::UnsupportedSizeForRule(rule);
            assert_eq!(Solution::under(rule, &position, &position), Err(expected));
            assert_eq!(
                Referee::under(rule, &position, &position).unwrap_err(),
                expected
            );
        }
    }
}

#[test]
fn forbidden_move_error_precedes_empty_peg_error() {
    let mut position = create_tower(2, A);
    let rule = Rule::Cyclic;
    assert_eq!(position.play_under(rule, (B, B)), Err(Illegal::SamePeg(B)));
    assert_eq!(position.play_under(rule, (B, C)), Err(Illegal::EmptyPeg(B)));
    assert_eq!(
        position.play_under(rule, (B, A)).unwrap_err().to_string(),
        "under the cyclic rule, a move from B to A must pass through C"
    );
}

fn generate_max_size_puzzle() -> impl Strategy<Value = (Rule, Position, Position)> {
    prop::sample::select(&Rule::ALL).prop_flat_map(|rule| {
        let disk_count = if rule == Rule::Classic { 128 } else { 80 };
        let disk_pegs = prop::collection::vec(prop::sample::select(&Peg::ALL[..3]), disk_count);
        let position = disk_pegs.prop_map(|disk_pegs| create_position(3, &disk_pegs));
        (Just(rule), position.clone(), position)
    })
}

proptest! {
    #![proptest_config(create_seeded_config())]

    #[test]
    fn each_move_is_legal_and_reduces_distance_at_max_size(
        (rule, start, goal) in generate_max_size_puzzle(),
        skip: u128,
    ) {
        let solution = Solution::under(rule, &start, &goal).unwrap();
        let length = solution.length();
        prop_assert!(rule == Rule::Cyclic || length == compute_distance(rule, &goal, &start));
        prop_assert_eq!(&solution.position_after(length), &goal);

        let window = solution.window(skip % length, 20).unwrap();
        let [recursive, iterative] = Algorithm::ALL.map(|algorithm| collect_moves(window, algorithm));
        prop_assert_eq!((&recursive, recursive.len()), (&iterative, 20));
        prop_assert!(window.moves().eq(iterative));
        let mut position = window.start();
        for (index, next_move) in (window.skipped_move_count()..).zip(recursive) {
            prop_assert_eq!(solution.move_after(index), Some(next_move));
            position.play_under(rule, next_move).unwrap();
            prop_assert_eq!(compute_distance(rule, &position, &goal), length - index - 1);
        }
    }
}
