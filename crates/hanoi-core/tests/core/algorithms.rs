use std::ops::ControlFlow;

use hanoi_core::{Peg, PuzzleError, Rule, iterative, recursive};

use crate::oracle::compute_distances;
use crate::support::create_tower;

#[test]
fn both_algorithms_generate_the_shortest_path_between_every_peg_pair() {
    for disk_count in 0..=7 {
        for &src in &Peg::ALL[..3] {
            let distances = compute_distances(Rule::Classic, 3, &vec![src; disk_count]);
            for &dest in &Peg::ALL[..3] {
                let mut moves = Vec::new();
                let flow = recursive::hanoi(disk_count, src, dest, |next_move| {
                    moves.push(next_move);
                    ControlFlow::<()>::Continue(())
                });
                assert_eq!(flow, Ok(ControlFlow::Continue(())));
                let iterative_moves: Vec<_> =
                    iterative::hanoi(disk_count, src, dest).unwrap().collect();
                assert_eq!(iterative_moves, moves);
                assert_eq!(moves.len() as u128, distances[&vec![dest; disk_count]]);

                let mut position = create_tower(disk_count, src);
                for next_move in moves {
                    position.play(next_move).unwrap();
                }
                assert_eq!(position, create_tower(disk_count, dest));
            }
        }
    }
}

#[test]
fn recursion_stops_when_visitor_breaks() {
    let mut expected_moves = iterative::hanoi(128, Peg::A, Peg::C).unwrap();
    let mut move_count = 0;
    let flow = recursive::hanoi(128, Peg::A, Peg::C, |next_move| {
        assert_eq!(Some(next_move), expected_moves.next());
        move_count += 1;
        if move_count == 1000 {
            ControlFlow::Break("stop")
        } else {
            ControlFlow::Continue(())
        }
    });
    assert_eq!((flow, move_count), (Ok(ControlFlow::Break("stop")), 1000));
}

#[test]
fn iterative_iterator_is_fused() {
    let mut moves = iterative::hanoi(2, Peg::A, Peg::C).unwrap();
    assert_eq!(moves.by_ref().count(), 3);
    assert_eq!([moves.next(), moves.next(), moves.next()], [None; 3]);
}

#[test]
fn invalid_arguments_are_rejected() {
    let get_error = |disk_count, dest| iterative::hanoi(disk_count, Peg::A, dest).unwrap_err();
    assert_eq!(get_error(129, Peg::C), PuzzleError::TooManyDisks(129));
    assert_eq!(get_error(256, Peg::A), PuzzleError::TooManyDisks(256));
    assert_eq!(get_error(3, Peg::D), PuzzleError::NoSuchPeg(Peg::D));
}
