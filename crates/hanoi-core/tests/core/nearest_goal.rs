use hanoi_core::{Peg, PuzzleError, Rule, Solution, find_distance};
use proptest::prelude::*;

use crate::oracle::{DiskPegs, compute_distances, generate_all_positions};
use crate::support::{
    assert_solves, create_position, create_seeded_config, create_tower, parse_position,
};

/// The peg counts that this build solves between any positions.
const MAX_PEG_COUNT: usize = if cfg!(feature = "alloc") { 7 } else { 3 };

fn assert_nearest_goal_matches_oracle(
    rule: Rule,
    peg_count: usize,
    start_pegs: &[Peg],
    goals: &[DiskPegs],
) {
    let distances = compute_distances(rule, peg_count, start_pegs);
    let nearest = goals
        .iter()
        .rev()
        .min_by_key(|&goal| distances[goal])
        .unwrap();
    let start = create_position(peg_count, start_pegs);
    let goals: Vec<_> = goals
        .iter()
        .map(|goal| create_position(peg_count, goal))
        .collect();
    let solution = Solution::to_nearest(rule, &start, &goals).unwrap();
    assert_solves(
        &solution,
        &start,
        &create_position(peg_count, nearest),
        distances[nearest],
    );
    assert_eq!(find_distance(rule, &start, &goals), Ok(distances[nearest]));
}

#[test]
fn goal_towers_exclude_only_starting_tower() {
    let cases: [(&str, &[&str]); 3] = [
        ("[][1][][]", &["[1][][][]", "[][][1][]", "[][][][1]"]),
        ("[2][1][]", &["[2,1][][]", "[][2,1][]", "[][][2,1]"]),
        ("[][][]", &["[][][]"]),
    ];
    for (start, expected) in cases {
        let expected = expected.iter().copied().map(parse_position);
        assert!(
            parse_position(start).generate_goal_towers().eq(expected),
            "{start}"
        );
    }
}

#[test]
fn nearest_tower_matches_oracle() {
    let three_peg_cases = Rule::ALL.map(|rule| (rule, 3));
    let search_cases = (4..=MAX_PEG_COUNT.min(5)).map(|peg_count| (Rule::Classic, peg_count));
    for (rule, peg_count) in three_peg_cases.into_iter().chain(search_cases) {
        let disk_count = if peg_count < 5 { 4 } else { 3 };
        let towers: Vec<_> = Peg::ALL[..peg_count]
            .iter()
            .map(|&peg| vec![peg; disk_count])
            .collect();
        for start_pegs in generate_all_positions(peg_count, disk_count) {
            assert_nearest_goal_matches_oracle(rule, peg_count, &start_pegs, &towers[1..]);
        }
    }
}

#[cfg(feature = "alloc")]
#[test]
fn farther_towers_may_exceed_search_limit() {
    let mut disk_pegs = [Peg::B; 100];
    disk_pegs[0] = Peg::A;
    let start = create_position(4, &disk_pegs);
    let goals: Vec<_> = start.generate_goal_towers().collect();
    assert_eq!(find_distance(Rule::Classic, &start, &goals), Ok(1));
    assert_eq!(
        Solution::to_nearest(Rule::Classic, &start, &goals)
            .unwrap()
            .goal(),
        goals[1]
    );
}

#[test]
fn invalid_goal_lists_are_rejected() {
    let start = create_tower(2, Peg::A);
    let mismatched_goals = [start.clone(), create_tower(3, Peg::A)];
    let cases = [
        (&[][..], PuzzleError::NoGoal),
        (&mismatched_goals, PuzzleError::DiskCountMismatch(2, 3)),
    ];
    for (goals, expected) in cases {
        assert_eq!(find_distance(Rule::Classic, &start, goals), Err(expected));
        assert_eq!(
            Solution::to_nearest(Rule::Classic, &start, goals),
            Err(expected)
        );
    }
}

/// Generates a peg count, and a start followed by one to four goals.
fn generate_puzzle() -> impl Strategy<Value = (usize, Vec<DiskPegs>)> {
    (3..=MAX_PEG_COUNT).prop_flat_map(|peg_count| {
        let disk_pegs = prop::collection::vec(prop::sample::select(&Peg::ALL[..peg_count]), 4);
        (Just(peg_count), prop::collection::vec(disk_pegs, 2..=5))
    })
}

proptest! {
    #![proptest_config(create_seeded_config())]

    #[test]
    fn nearest_position_matches_oracle((peg_count, positions) in generate_puzzle()) {
        assert_nearest_goal_matches_oracle(Rule::Classic, peg_count, &positions[0], &positions[1..]);
    }
}
