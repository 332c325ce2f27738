use hanoi_core::{
    Peg::{self, A, B, C, E},
    PuzzleError, Rule, Solution, iterative,
};

use crate::oracle::{compute_distances, generate_all_positions};
use crate::support::{
    assert_random_access_matches_iteration, assert_solves, create_position, parse_position,
    solve_tower,
};

fn solve_text(start: &str, goal: &str) -> Result<Solution, PuzzleError> {
    Solution::new(&parse_position(start), &parse_position(goal))
}

#[test]
fn every_three_peg_pair_up_to_five_disks_matches_oracle() {
    for rule in Rule::ALL {
        for start_pegs in (0..=5).flat_map(|disk_count| generate_all_positions(3, disk_count)) {
            let start = create_position(3, &start_pegs);
            for (goal_pegs, distance) in compute_distances(rule, 3, &start_pegs) {
                let goal = create_position(3, &goal_pegs);
                assert_solves(
                    &Solution::under(rule, &start, &goal).unwrap(),
                    &start,
                    &goal,
                    distance,
                );
            }
        }
    }
}

#[test]
fn towers_on_four_and_five_pegs_match_oracle() {
    for (peg_count, max_disk_count) in [(4, 7), (5, 6)] {
        for disk_count in 0..=max_disk_count {
            let start_pegs = vec![B; disk_count];
            let start = create_position(peg_count, &start_pegs);
            let distances = compute_distances(Rule::Classic, peg_count, &start_pegs);
            for &to in start.pegs() {
                let goal_pegs = vec![to; disk_count];
                let goal = create_position(peg_count, &goal_pegs);
                assert_solves(
                    &Solution::new(&start, &goal).unwrap(),
                    &start,
                    &goal,
                    distances[&goal_pegs],
                );
            }
        }
    }
}

/// Frame's closed form: on p pegs, for t = 0, 1, …, each of the next C(t + p − 3, t) disks adds 2ᵗ
/// moves.
#[test]
fn frame_stewart_length_matches_closed_form() {
    for peg_count in 3..=10 {
        let mut expected_length = 0;
        let mut exponent = 0;
        let mut binomial = 1;
        let mut disks_at_exponent = 0;
        for disk_count in 1..=128 {
            if disks_at_exponent == binomial {
                binomial = binomial * (exponent + peg_count - 2) / (exponent + 1);
                exponent += 1;
                disks_at_exponent = 0;
            }
            expected_length += 1_u128 << exponent;
            disks_at_exponent += 1;
            assert_eq!(
                solve_tower(peg_count, disk_count, A, C).length(),
                expected_length
            );
        }
    }
}

#[test]
fn frame_stewart_moves_are_legal_for_128_disks() {
    for peg_count in 5..=10 {
        let [start, goal] = [C, B].map(|peg| create_position(peg_count, &[peg; 128]));
        let solution = Solution::new(&start, &goal).unwrap();
        assert_solves(&solution, &start, &goal, solution.length());
    }
}

#[test]
fn random_access_matches_iteration() {
    let [start, goal] = ["[4,1][3][2]", "[2][1][4,3]"].map(parse_position);
    for rule in Rule::ALL {
        assert_random_access_matches_iteration(&Solution::under(rule, &start, &goal).unwrap());
    }
    assert_random_access_matches_iteration(&solve_tower(3, 5, A, C));
    assert_random_access_matches_iteration(&solve_tower(5, 11, E, B));
}

#[test]
fn window_beyond_end_is_rejected() {
    let error = solve_tower(3, 3, A, C).window(8, 0).unwrap_err();
    assert_eq!(error, PuzzleError::MoveIndexOutOfRange(7));
}

#[test]
fn call_stack_matches_textbook_recursion() {
    let solution = solve_tower(3, 3, A, C);
    let arguments = solution.calls_after(2).map(|call| {
        let largest_disk_move = call.largest_disk_move();
        (
            call.disk_count(),
            largest_disk_move.from,
            largest_disk_move.to,
        )
    });
    assert_eq!(
        arguments.collect::<Vec<_>>(),
        [(3, A, C), (2, A, B), (1, C, B)]
    );
}

#[test]
fn peg_pairs_match_textbook_cycles() {
    for (disk_count, expected) in [(3, [(A, C), (A, B), (C, B)]), (4, [(A, B), (A, C), (B, C)])] {
        let call = solve_tower(3, disk_count, A, C)
            .calls_after(0)
            .next()
            .unwrap();
        assert_eq!(iterative::get_peg_pairs(call.transfer().unwrap()), expected);
    }
}

#[test]
fn size_mismatch_is_rejected() {
    assert_eq!(
        solve_text("[1][][]", "[2,1][][]"),
        Err(PuzzleError::DiskCountMismatch(1, 2))
    );
    assert_eq!(
        solve_text("[1][][]", "[1][][][]"),
        Err(PuzzleError::PegCountMismatch(3, 4))
    );
}

#[test]
fn non_tower_on_four_pegs_requires_alloc_unless_solved() {
    let result = solve_text("[2][1][][]", "[2,1][][][]").map(|solution| solution.length());
    let expected = if cfg!(feature = "alloc") {
        Ok(1)
    } else {
        Err(PuzzleError::NotTowers)
    };
    assert_eq!(result, expected);
    assert_eq!(solve_text("[2][1][][]", "[2][1][][]").unwrap().length(), 0);
}

#[test]
fn overflow_of_longer_split_is_ignored() {
    let [start, goal] = [A, C].map(|largest_disk_peg: Peg| {
        let mut disk_pegs = [B; 128];
        disk_pegs[127] = largest_disk_peg;
        create_position(3, &disk_pegs)
    });
    assert_eq!(Solution::new(&start, &goal).unwrap().length(), 1);
}

#[test]
fn iterator_nth_seeks_directly() {
    let solution = solve_tower(3, 128, A, C);
    let index = usize::MAX as u128;
    let mut moves = solution.moves();
    assert_eq!(moves.size_hint(), (usize::MAX, None));
    assert_eq!(moves.nth(usize::MAX), solution.move_after(index));
    assert_eq!(moves.next(), solution.move_after(index + 1));
    assert_eq!(moves.remaining(), u128::MAX - index - 2);
}

#[test]
fn iterator_crosses_end_of_longest_counted_transfer() {
    let solution = solve_tower(3, 128, A, C);
    let skip = (1 << 31) - 3;
    let expected = (skip..skip + 6).map(|index| solution.move_after(index).unwrap());
    assert!(solution.window(skip, 6).unwrap().moves().eq(expected));
}

#[test]
fn debug_output_describes_puzzle() {
    assert_eq!(
        format!("{:?}", solve_tower(3, 2, A, C)),
        "Solution([[2,1],[],[]] to [[],[],[2,1]], classic rule, length 3)"
    );
}
