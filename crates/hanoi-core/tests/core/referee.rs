use hanoi_core::{
    Peg::{self, A, B, C, D},
    Referee, Rule, Verdict,
};

use crate::oracle::{Distances, compute_distances, generate_all_positions, generate_neighbors};
use crate::support::{create_position, parse_position, solve_tower};

fn create_referee(start: &str, goal: &str) -> Referee {
    Referee::new(&parse_position(start), &parse_position(goal)).unwrap()
}

/// Follows every shortest path from `current`, and tries every single move that leaves one.
fn assert_detects_suboptimal_moves(
    rule: Rule,
    referee: &Referee,
    current: &[Peg],
    distances_to_goal: &Distances,
) {
    let distance = distances_to_goal[current];
    let expected = if distance == 0 {
        Verdict::Optimal
    } else {
        Verdict::Incomplete
    };
    assert_eq!((referee.verdict(), referee.detour()), (expected, None));
    for neighbor in generate_neighbors(rule, 3, current) {
        let mut referee = referee.clone();
        referee.play(neighbor.pegs).unwrap();
        let neighbor_distance = distances_to_goal[&neighbor.disk_pegs];
        if neighbor_distance < distance {
            assert_detects_suboptimal_moves(rule, &referee, &neighbor.disk_pegs, distances_to_goal);
        } else {
            assert_eq!(referee.detour(), Some(referee.move_count()));
            assert_eq!(referee.rest().unwrap().length(), neighbor_distance);
        }
    }
}

#[test]
fn detour_is_first_move_that_leaves_every_shortest_path() {
    for (rule, disk_count) in Rule::ALL.into_iter().zip([4, 3, 3]) {
        let all_positions = generate_all_positions(3, disk_count);
        let distances_by_start: Vec<_> = all_positions
            .iter()
            .map(|start| compute_distances(rule, 3, start))
            .collect();
        for goal_pegs in &all_positions {
            let distances = distances_by_start
                .iter()
                .map(|distances| distances[goal_pegs]);
            let distances_to_goal = all_positions.iter().cloned().zip(distances).collect();
            for start_pegs in &all_positions {
                let [start, goal] = [start_pegs, goal_pegs].map(|pegs| create_position(3, pegs));
                let referee = Referee::under(rule, &start, &goal).unwrap();
                assert_detects_suboptimal_moves(rule, &referee, start_pegs, &distances_to_goal);
            }
        }
    }
}

#[test]
fn detour_is_detected_at_any_step_of_long_solution() {
    let solution = solve_tower(3, 11, A, C);
    let moves: Vec<_> = solution.moves().collect();
    for step in [2, 511, 512, 513, 1024, 1025, 2047] {
        let mut referee = Referee::new(&solution.start(), &solution.goal()).unwrap();
        let undo = [moves[step - 2].reverse()];
        for next_move in [&moves[..step - 1], &undo, &moves[step - 2..]].concat() {
            referee.play(next_move).unwrap();
        }
        assert_eq!(
            (referee.verdict(), referee.detour()),
            (Verdict::Solved, Some(step as u64))
        );
    }
}

#[test]
fn first_detour_and_illegal_verdict_persist() {
    let mut referee = create_referee("[1][][]", "[][][1]");
    for pegs in [(A, B), (B, A), (A, C)] {
        referee.play(pegs).unwrap();
    }
    assert_eq!(
        (referee.verdict(), referee.detour()),
        (Verdict::Solved, Some(1))
    );
    referee.play((A, B)).unwrap_err();
    referee.play((C, C)).unwrap_err();
    assert_eq!(referee.verdict(), Verdict::Illegal);
    assert!(referee.is_at_goal());
}

#[test]
fn referee_never_searches_on_four_pegs() {
    let mut between_towers = create_referee("[2,1][][][]", "[][][][2,1]");
    between_towers.play((A, C)).unwrap();
    assert_eq!(between_towers.rest(), None);
    between_towers.play((A, D)).unwrap();
    between_towers.play((C, D)).unwrap();
    assert_eq!(
        (between_towers.verdict(), between_towers.detour()),
        (Verdict::Optimal, None)
    );

    let mut from_non_tower = create_referee("[1][][][2]", "[][][][2,1]");
    from_non_tower.play((A, D)).unwrap();
    assert_eq!(
        (from_non_tower.verdict(), from_non_tower.shortest_length()),
        (Verdict::Solved, None)
    );
}
