//! Formats answers.

use hanoi_cli::Puzzle;
use hanoi_core::Algorithm;
use hanoi_render::{Format, Printer};
use proptest::{sample::select, strategy::Strategy};

use super::graders::create_puzzle;
use super::simulator::Move;

pub const ENGLISH_TEMPLATE: &str = "Move disk {disk} from {from} to {to}\n";

/// Fills in `template` for each of `moves`. `peg_names` is comma-separated.
pub fn format_moves(template: &str, peg_names: &str, moves: &[Move]) -> String {
    let peg_names: Vec<_> = peg_names.split(',').collect();
    let format_move = |(step, played): (u32, &Move)| {
        template
            .replace("{step}", &step.to_string())
            .replace("{disk}", &played.disk.to_string())
            .replace("{from}", peg_names[played.source])
            .replace("{to}", peg_names[played.target])
    };
    (1..).zip(moves).map(format_move).collect()
}

/// The first of `drawings`, and then each of `moves` followed by the next drawing.
pub fn interleave_moves(drawings: &[String], moves: &[Move]) -> String {
    let mut text = drawings[0].clone();
    for (&played, drawing) in moves.iter().zip(&drawings[1..]) {
        text += &format_moves(ENGLISH_TEMPLATE, "A,B,C", &[played]);
        text += drawing;
    }
    text
}

/// The program's own output for at most `max_move_count` moves of the solution of `puzzle`.
pub fn print_puzzle(puzzle: &Puzzle, format: &Format, max_move_count: u128) -> String {
    let solution = puzzle.solve().unwrap();
    let window = solution.window(0, max_move_count).unwrap();
    let mut output = Vec::new();
    let printer = Printer::new(window, Algorithm::Recursive, format, &puzzle.style()).unwrap();
    printer.print(&mut output).unwrap();
    String::from_utf8(output).unwrap()
}

/// As [`print_puzzle`], for a tower of `disk_count` disks.
pub fn print_solution(format: &Format, disk_count: usize, max_move_count: u128) -> String {
    print_puzzle(&create_puzzle(disk_count), format, max_move_count)
}

/// Labels for three pegs.
pub fn any_labels() -> impl Strategy<Value = &'static str> {
    select(
        &[
            "A,B,C",
            "0,1,2",
            "3,2,1",
            "left,mid,right",
            "a,aa,aaa",
            "左,中,右",
            "x.1,x 2,(x)",
        ][..],
    )
}
