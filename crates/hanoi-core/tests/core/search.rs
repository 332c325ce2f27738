use hanoi_core::{
    Peg::{self, A, B, C, D},
    PuzzleError, Rule, Solution, find_distance,
};

use crate::oracle::compute_distances;
use crate::support::{
    assert_random_access_matches_iteration, assert_solves, create_position, parse_position,
    solve_tower,
};

/// Each peg count, and the maximum disk count of its search.
const LIMITS: [(usize, usize); 7] = [(4, 15), (5, 12), (6, 11), (7, 10), (8, 10), (9, 9), (10, 9)];

/// Compares every `stride`-th start with the oracle.
fn assert_paths_match_oracle(peg_count: usize, goal_pegs: &[Peg], stride: usize) {
    let goals = [create_position(peg_count, goal_pegs)];
    let distances = compute_distances(Rule::Classic, peg_count, goal_pegs);
    for (start_pegs, &distance) in distances.iter().step_by(stride) {
        let start = create_position(peg_count, start_pegs);
        assert_eq!(
            find_distance(Rule::Classic, &start, &goals),
            Ok(distance),
            "{start}"
        );
        assert_solves(
            &Solution::new(&start, &goals[0]).unwrap(),
            &start,
            &goals[0],
            distance,
        );
    }
}

#[test]
fn every_small_puzzle_matches_oracle() {
    assert_paths_match_oracle(4, &[B, A, D, A, C], 1);
    assert_paths_match_oracle(4, &[D; 5], 1);
    for peg_count in 4..=10 {
        assert_paths_match_oracle(peg_count, &[B, A], 1);
        assert_paths_match_oracle(peg_count, &[C, B, C], 1);
    }
}

#[test]
fn sampled_larger_puzzles_match_oracle() {
    assert_paths_match_oracle(4, &[B, A, D, A, C, C, B, D], 331);
    assert_paths_match_oracle(5, &[D, D, A, D, A, A], 101);
    assert_paths_match_oracle(6, &[C; 6], 101);
    assert_paths_match_oracle(8, &[B, D, B, B, D], 101);
}

/// Every part of a shortest path is a shortest path, and Frame–Stewart is optimal at these sizes.
#[test]
fn frame_stewart_subpaths_have_equal_length_at_large_sizes() {
    for (peg_count, max_disk_count) in LIMITS {
        let tower_solution = solve_tower(peg_count, max_disk_count.min(12), B, D);
        let length = tower_solution.length();
        let [start, goal] =
            [1, length - 2].map(|move_count| tower_solution.position_after(move_count));
        assert_solves(
            &Solution::new(&start, &goal).unwrap(),
            &start,
            &goal,
            length - 3,
        );
    }
}

/// OEIS A382111: this position is one move farther from a tower than another tower is.
#[test]
fn published_15_disk_eccentricity_is_130() {
    let start = parse_position("[[11],[12,8,2,1],[15,14,10,9,7,6,5,3],[13,4]]");
    let goal = create_position(4, &[A; 15]);
    assert_eq!(find_distance(Rule::Classic, &start, &[goal]), Ok(130));
    assert_eq!(solve_tower(4, 15, B, A).length(), 129);
}

#[test]
fn random_access_matches_iteration() {
    let [start, goal] = ["[5,2][4][1][3]", "[1][3][2][5,4]"].map(parse_position);
    assert_random_access_matches_iteration(&Solution::new(&start, &goal).unwrap());
}

#[test]
fn each_searched_move_is_one_call_without_spare_pegs() {
    let [start, goal] = ["[3,1][2][][]", "[][][][3,2,1]"].map(parse_position);
    let solution = Solution::new(&start, &goal).unwrap();
    let nodes: Vec<_> = solution.window(0, u128::MAX).unwrap().transfers().collect();
    assert!(
        nodes
            .iter()
            .map(|node| node.call.largest_disk_move())
            .eq(&solution)
    );
    for node in nodes {
        assert!(node.is_leaf && node.call.transfer().is_some());
        assert_eq!((node.depth, node.call.spare_pegs().count()), (0, 0));
    }
}

#[test]
fn limit_excludes_largest_disks_at_goal() {
    for (peg_count, max_disk_count) in LIMITS {
        // One move takes the disk at the given index from C to D.
        let solve_one_move = |disk_index: usize| {
            let mut disk_pegs = [A; 128];
            disk_pegs[disk_index] = C;
            let start = create_position(peg_count, &disk_pegs);
            disk_pegs[disk_index] = D;
            Solution::new(&start, &create_position(peg_count, &disk_pegs))
        };
        assert_eq!(solve_one_move(max_disk_count - 1).unwrap().length(), 1);
        let expected = PuzzleError::SearchTooLarge {
            peg_count,
            disk_count: max_disk_count + 1,
            max_disk_count,
        };
        assert_eq!(solve_one_move(max_disk_count), Err(expected));
    }
}
