use std::collections::BTreeSet;

use hanoi_core::{
    Attempt, Illegal, MoveInferenceError, Moves, Peg, Position, PuzzleError, Referee, Rule,
    Solution, Tower, iterative::Iterative,
};

use crate::oracle::{compute_distances, generate_all_positions, generate_neighbors};
use crate::support::{create_disk, create_position, create_tower, parse_position};

#[test]
fn tower_is_stack_with_indexed_access() {
    let [smallest, second, largest] = [1, 2, 128].map(create_disk);
    let mut tower = Tower::new();
    assert_eq!([tower.top(), tower.pop(), tower.get(0)], [None; 3]);
    for size in (1..=128).rev() {
        tower.push(create_disk(size)).unwrap();
    }
    assert_eq!(
        tower.push(smallest),
        Err(Illegal::LargerOnSmaller {
            disk: smallest,
            onto: smallest
        })
    );
    assert_eq!(tower.pop(), Some(smallest));
    let disks = [0, 126, 127, usize::MAX].map(|index| tower.get(index));
    assert_eq!(disks, [Some(largest), Some(second), None, None]);
    while tower.pop().is_some() {}
    assert_eq!(tower, Tower::new());
    assert!(tower.cmp(&Tower::new()).is_eq());
}

#[test]
fn type_sizes_match_readme() {
    assert!(size_of::<Tower>() <= 144);
    assert!(size_of::<Iterative>() < 512);
    assert!(size_of::<Position>() < 1536);
    assert!(size_of::<Solution>() < 1024);
    assert!(size_of::<Moves>() < 2560);
    assert!(size_of::<Referee>() < 4 * 1024);
}

#[test]
fn move_validation_matches_oracle() {
    for disk_pegs in generate_all_positions(4, 4) {
        let before = create_position(4, &disk_pegs);
        let neighbors = generate_neighbors(Rule::Classic, 4, &disk_pegs);
        assert_eq!(before.legal_moves().count(), neighbors.len());
        for pegs in Peg::ALL
            .into_iter()
            .flat_map(|from| Peg::ALL.map(|to| (from, to)))
        {
            let expected = neighbors.iter().find(|neighbor| neighbor.pegs == pegs);
            let mut position = before.clone();
            let result = position.play(pegs);
            assert_eq!(
                [result.is_ok(), before.is_legal(pegs)],
                [expected.is_some(); 2]
            );
            let expected_pegs = expected.map_or(&disk_pegs, |neighbor| &neighbor.disk_pegs);
            assert_eq!(position, create_position(4, expected_pegs));
            if let Ok(legal_move) = result {
                position.play(legal_move.reverse()).unwrap();
                assert_eq!(position, before);
            }
        }
    }
}

#[test]
fn first_applicable_error_is_returned() {
    let mut position = parse_position("[[3,2],[],[1]]");
    let mut get_error = |size, from, to| {
        position
            .play(Attempt {
                disk: Some(size),
                from,
                to,
            })
            .unwrap_err()
    };
    assert_eq!(get_error(9, 3, 3), Illegal::NoSuchPeg);
    assert_eq!(get_error(9, 0, usize::MAX), Illegal::NoSuchPeg);
    assert_eq!(get_error(9, 1, 1), Illegal::SamePeg(Peg::B));
    assert_eq!(get_error(9, 1, 0), Illegal::EmptyPeg(Peg::B));
    assert_eq!(
        get_error(3, 0, 2).to_string(),
        "the move names disk 3, but the top disk of peg A is 2"
    );
    for size in [0, 4, 258] {
        assert_eq!(
            get_error(size, 0, 2),
            Illegal::WrongDisk {
                disk: None,
                peg: Peg::A,
                top: create_disk(2)
            }
        );
    }
    assert_eq!(
        get_error(2, 0, 2).to_string(),
        "disk 2 cannot go on the smaller disk 1"
    );
}

#[test]
fn move_is_inferred_only_if_exactly_one_disk_differs() {
    let all_positions = generate_all_positions(3, 3);
    for before_pegs in &all_positions {
        for after_pegs in &all_positions {
            let [before, after] = [before_pegs, after_pegs].map(|pegs| create_position(3, pegs));
            let moved_disks: Vec<_> = (1..=3)
                .filter(|size| before_pegs[size - 1] != after_pegs[size - 1])
                .map(create_disk)
                .collect();
            let result = before.move_to(&after);
            match moved_disks[..] {
                [] => assert_eq!(result, Err(MoveInferenceError::EqualPositions)),
                [first, second, ..] => assert_eq!(
                    result,
                    Err(MoveInferenceError::MultipleDisksMoved(first, second))
                ),
                [disk] => {
                    let inferred = result.unwrap();
                    assert_eq!(inferred.disk, disk);
                    assert_eq!(Some(inferred.from), before.peg_of(disk));
                    assert_eq!(Some(inferred.to), after.peg_of(disk));
                }
            }
        }
    }
    let result = create_tower(1, Peg::B).move_to(&create_tower(2, Peg::B));
    assert_eq!(result, Err(MoveInferenceError::SizeMismatch));
}

#[test]
fn peg_beyond_last_has_empty_tower() {
    let position = create_tower(2, Peg::B);
    assert_eq!([Peg::B, Peg::J].map(|peg| position[peg].len()), [2, 0]);
}

#[test]
fn ordering_is_lexicographic_by_tower() {
    let ascending = [
        "[][][2,1]",
        "[][1][2]",
        "[][2,1][]",
        "[1][2][]",
        "[2][][1]",
        "[2,1][][]",
        "[2,1][][][]",
    ];
    assert!(
        ascending
            .map(parse_position)
            .is_sorted_by(|first, second| first < second)
    );
}

#[test]
fn at_distance_maps_choices_one_to_one_to_positions() {
    let distances = compute_distances(Rule::Classic, 3, &[Peg::B; 5]);
    for distance in 0..32_u128 {
        let generated = (0..1 << distance.count_ones()).map(|choices: u32| {
            let mut bits = (0..).map(|index| choices >> index & 1 == 1);
            Position::at_distance(5, Peg::B, distance, || bits.next().unwrap()).unwrap()
        });
        let expected: BTreeSet<_> = distances
            .iter()
            .filter(|&(_, &other_distance)| other_distance == distance)
            .map(|(disk_pegs, _)| create_position(3, disk_pegs))
            .collect();
        assert_eq!(generated.len(), expected.len());
        assert_eq!(generated.collect::<BTreeSet<_>>(), expected);
    }
    assert_eq!(
        Position::at_distance(5, Peg::B, 32, || true),
        Err(PuzzleError::DistanceOutOfRange(31))
    );
}
