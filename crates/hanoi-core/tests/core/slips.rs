use hanoi_core::{
    Attempt, Move,
    Peg::{self, A, B, C},
    Slip, iterative,
};

use crate::support::{create_disk, create_tower};

const ODD_CYCLE: [(Peg, Peg); 3] = [(A, C), (A, B), (B, C)];
const EVEN_CYCLE: [(Peg, Peg); 3] = [(A, B), (A, C), (B, C)];

fn find_slip<M: Into<Attempt> + Copy>(disk_count: usize, moves: &[M]) -> Option<Slip> {
    Slip::find(
        &create_tower(disk_count, A),
        &create_tower(disk_count, C),
        moves,
    )
}

fn find_kind<M: Into<Attempt> + Copy>(disk_count: usize, moves: &[M]) -> Option<&'static str> {
    find_slip(disk_count, moves).map(Slip::kind)
}

fn remove_disks(moves: &[Move]) -> Vec<(Peg, Peg)> {
    moves.iter().map(|entry| (entry.from, entry.to)).collect()
}

/// Defines the recursive program that returns at `n == $base` and has these three lines.
macro_rules! define_program {
    ($base:literal, |$from:ident, $to:ident, $via:ident| $first:expr, $pegs:expr, $second:expr) => {{
        fn hanoi(n: usize, [$from, $to, $via]: [Peg; 3]) -> Vec<Move> {
            if n == $base {
                return Vec::new();
            }
            let own_move = Move::new(create_disk(n), $pegs.0, $pegs.1);
            [hanoi(n - 1, $first), vec![own_move], hanoi(n - 1, $second)].concat()
        }
        (|disk_count| hanoi(disk_count, [A, C, B])) as fn(usize) -> Vec<Move>
    }};
}

/// Replays `moves` on unchecked stacks until one is empty, and names each popped disk.
fn replay_on_stacks(disk_count: usize, moves: &[Move]) -> Vec<Move> {
    let mut stacks = [
        (1..=disk_count).rev().map(create_disk).collect(),
        Vec::new(),
        Vec::new(),
    ];
    let replayed = moves.iter().map_while(|&entry| {
        let disk = stacks[entry.from.index()].pop()?;
        stacks[entry.to.index()].push(disk);
        Some(Move { disk, ..entry })
    });
    replayed.collect()
}

/// Runs the iterative algorithm with `cycle` until the tower is on `stop_peg`.
fn run_cycle(disk_count: usize, cycle: &[(Peg, Peg)], stop_peg: Peg) -> Vec<Move> {
    let mut position = create_tower(disk_count, A);
    let mut moves = Vec::new();
    for &(first, second) in cycle.iter().cycle() {
        if position.find_full_tower_peg() == Some(stop_peg) {
            break;
        }
        moves.extend(
            position
                .play((first, second))
                .or_else(|_| position.play((second, first))),
        );
    }
    moves
}

#[test]
fn message_has_wrong_line_and_then_correct_line() {
    #[rustfmt::skip]
    let cases = [
        (define_program!(0, |from, to, via| [from, to, via], (from, to), [via, to, from]),
         "first-call", ["`hanoi(n-1, from, to, via)`.", "`hanoi(n-1, from, via, to)`."]),
        (define_program!(0, |from, to, via| [from, via, to], (from, to), [via, from, to]),
         "second-call", ["`hanoi(n-1, via, from, to)`.", "`hanoi(n-1, via, to, from)`."]),
        (define_program!(0, |from, to, via| [from, via, to], (from, via), [via, to, from]),
         "move", ["`move(from, via)`.", "`move(from, to)`."]),
        (define_program!(1, |from, to, via| [from, via, to], (from, to), [via, to, from]),
         "base-case", ["`if n == 1: return`.", "`if n == 0: return`."]),
    ];
    for (program, kind, [wrong_line, correct_line]) in cases {
        for disk_count in [3, 4, 10] {
            let mut moves = program(disk_count);
            let slip = find_slip(disk_count, &moves).unwrap();
            let message = slip.to_string();
            let (first_sentence, second_sentence) = message.split_once('\n').unwrap();
            assert_eq!(slip.kind(), kind);
            assert!(first_sentence.ends_with(wrong_line), "{message}");
            assert!(second_sentence.ends_with(correct_line), "{message}");
            assert_eq!(find_slip(disk_count, &remove_disks(&moves)), Some(slip));

            moves.push(moves[0]);
            assert_eq!(find_slip(disk_count, &moves), None);
        }
        for disk_count in [2, 11] {
            assert_eq!(find_slip(disk_count, &program(disk_count)), None);
        }
    }
}

#[test]
fn prefix_of_correct_solution_has_no_slip() {
    for disk_count in 0..=6 {
        let moves: Vec<_> = iterative::hanoi(disk_count, A, C).unwrap().collect();
        for length in 0..=moves.len() {
            assert_eq!(
                find_slip(disk_count, &moves[..length]),
                None,
                "{length} moves"
            );
        }
    }
}

#[test]
fn disk_numbers_distinguish_base_case_from_smaller_solution() {
    let three_disk_solution: Vec<_> = iterative::hanoi(3, A, C).unwrap().collect();
    assert_eq!(find_kind(4, &three_disk_solution), None);
    assert_eq!(
        find_kind(4, &remove_disks(&three_disk_solution)),
        Some("base-case")
    );
}

#[test]
fn program_that_stops_at_empty_stack_is_identified() {
    #[rustfmt::skip]
    let program = define_program!(0, |from, to, via| [from, via, to], (from, to), [via, from, to]);
    let all_moves = program(4);
    let popped_moves = replay_on_stacks(4, &all_moves);
    let crash_index = popped_moves.len();
    for moves in [&popped_moves, &all_moves[..crash_index]] {
        let slip = find_slip(4, moves).unwrap();
        assert!(
            slip.to_string()
                .contains("`hanoi(n-1, via, from, to)`, until it pops an empty stack.")
        );
    }
    assert_eq!(find_slip(4, &all_moves[..crash_index - 1]), None);
    assert_eq!(find_slip(4, &all_moves[..=crash_index]), None);
}

#[test]
fn empty_stack_that_fits_several_mutations_has_no_slip() {
    // These two programs differ, but both pop an empty stack after the same moves.
    #[rustfmt::skip]
    let programs = [
        define_program!(0, |from, to, via| [from, via, to], (from, to), [from, to, via]),
        define_program!(0, |from, to, via| [from, via, to], (from, to), [from, to, to]),
    ];
    let [first, second] = programs.map(|program| replay_on_stacks(3, &program(3)));
    assert_eq!(first, second);
    assert_eq!(find_slip(3, &first), None);
}

#[test]
fn four_step_cycle_is_identified_from_fifth_move() {
    let moves = run_cycle(3, &[(A, C), (A, B), (B, C), (A, C)], C);
    assert_eq!(moves.len(), 44);
    let kinds = [4, 5, 44].map(|length| find_kind(3, &moves[..length]));
    assert_eq!(
        kinds,
        [None, Some("four-step-cycle"), Some("four-step-cycle")]
    );
}

#[test]
fn cycle_of_other_parity_is_identified_from_two_disks() {
    for disk_count in 1..=7 {
        let wrong_cycle = if disk_count % 2 == 0 {
            ODD_CYCLE
        } else {
            EVEN_CYCLE
        };
        let expected = (disk_count >= 2).then_some("cycle-parity");
        for stop_peg in [B, C] {
            let moves = run_cycle(disk_count, &wrong_cycle, stop_peg);
            assert_eq!(
                find_kind(disk_count, &moves),
                expected,
                "{disk_count} disks"
            );
            assert_ne!(
                find_kind(disk_count, &moves[..moves.len() - 1]),
                Some("cycle-parity")
            );
        }
    }
}
