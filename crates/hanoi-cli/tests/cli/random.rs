//! The `random` command.

use std::collections::HashSet;

use hanoi_core::{Position, Rule, find_distance};

use crate::binary::{create_command, decode_utf8, get_stdout, run_with_input};

fn sample_positions(arguments: &str) -> Vec<Position> {
    let output = get_stdout(&format!("random {arguments}"));
    output.lines().map(|line| line.parse().unwrap()).collect()
}

/// Asserts that `arguments` allow exactly `expected_count` distinct positions, and returns them.
#[track_caller]
fn sample_all_positions(arguments: &str, expected_count: usize) -> HashSet<Position> {
    let excess_arguments = format!("random {arguments} --count {}", expected_count + 1);
    let error = run_with_input(&mut create_command(&excess_arguments), "").stderr;
    assert!(decode_utf8(&error).contains(&format!("only {expected_count} ")));

    let positions = sample_positions(&format!("{arguments} --count {expected_count}"));
    let distinct_positions = HashSet::from_iter(positions);
    assert_eq!(distinct_positions.len(), expected_count);
    distinct_positions
}

/// The manual guarantees these positions in every release.
#[test]
fn seed_gives_released_positions() {
    for (options, expected_output) in [
        ("--count 2", "[[3,2],[5,4,1],[]]\n[[4,2,1],[],[5,3]]\n"),
        (
            "--count 2 --moves 21",
            "[[4,1],[5,3],[2]]\n[[5,2],[4],[3,1]]\n",
        ),
        ("--pegs 7", "[[1],[],[],[],[5,4],[3,2],[]]\n"),
    ] {
        assert_eq!(
            get_stdout(&format!("random 5 --seed 1883 {options}")),
            expected_output
        );
    }
}

#[test]
fn default_seed_differs_between_runs() {
    assert_ne!(sample_positions("60"), sample_positions("60"));
}

#[test]
fn disks_are_uniformly_distributed() {
    // Each peg's expected total is 4,000 disks, with a standard deviation of 60.
    let positions = sample_positions("40 --pegs 10 --count 1000 --seed 1");
    for &peg in positions[0].pegs() {
        let disk_count: usize = positions.iter().map(|position| position[peg].len()).sum();
        assert!(disk_count.abs_diff(4000) < 200, "peg {peg}: {disk_count}");
    }
}

#[test]
fn goal_is_excluded() {
    let positions = sample_all_positions("3 --pegs 4", 63);
    assert!(!positions.contains(&"[[],[],[],[3,2,1]]".parse().unwrap()));
}

#[test]
fn any_goal_excludes_every_full_tower() {
    for position in sample_all_positions("3 --pegs 4 --to any", 60) {
        assert_eq!(position.find_full_tower_peg(), None);
    }
}

#[test]
fn any_goal_measures_moves_to_nearest_tower() {
    for move_count in 1..8_u128 {
        let expected_count = 3 << move_count.count_ones();
        for position in
            sample_all_positions(&format!("4 --to any --moves {move_count}"), expected_count)
        {
            let goals: Vec<_> = position.generate_goal_towers().collect();
            assert_eq!(
                find_distance(Rule::Classic, &position, &goals),
                Ok(move_count)
            );
        }
    }
}
