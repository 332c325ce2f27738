//! The printer's errors, and the terms for a solution's length.

use std::{assert_matches, io};

use hanoi_core::{Algorithm, Peg, Position, Rule};
use hanoi_render::{Format, PrintError, Printer, Style, words::Minimality};

use crate::support::{solve_tower, solve_tower_under};

#[test]
fn write_error_stops_printing() {
    let solution = solve_tower(3, 128);
    for format in Format::ALL.iter().filter(|&format| *format != Format::Svg) {
        for algorithm in [Algorithm::Recursive, Algorithm::Iterative] {
            let printer = Printer::new(&solution, algorithm, format, &Style::default()).unwrap();
            let full_output = io::Cursor::new([]);
            assert_matches!(printer.print(full_output), Err(PrintError::Io(_)));
        }
    }
}

#[test]
fn steps_format_requires_the_classic_rule() {
    let solution = solve_tower_under(Rule::Cyclic, 2);
    let result = Printer::new(
        &solution,
        Algorithm::Recursive,
        &Format::Steps,
        &Style::default(),
    );
    assert_matches!(
        result,
        Err(PrintError::UnsupportedRuleForSteps(Rule::Cyclic))
    );
}

#[test]
fn svg_format_rejects_too_many_moves() {
    let solution = solve_tower(3, 13);
    let window = solution.window(0, 4097).unwrap();
    let result = Printer::new(
        window,
        Algorithm::Recursive,
        &Format::Svg,
        &Style::default(),
    );
    assert_matches!(result, Err(PrintError::TooManyMovesForSvg(4097)));
}

#[test]
fn only_frame_stewart_on_five_or_more_pegs_is_unproved() {
    let create_tower = |peg_count, peg| Position::tower_among(peg_count, 2, peg).unwrap();
    let goal = create_tower(5, Peg::C);
    assert_eq!(
        Minimality::between(&create_tower(4, Peg::A), &create_tower(4, Peg::C)).to_string(),
        "fewest possible"
    );
    assert_eq!(
        Minimality::between(&create_tower(5, Peg::A), &goal).to_string(),
        "fewest known"
    );
    assert_eq!(
        Minimality::between(&"[2][1][][][]".parse().unwrap(), &goal).to_string(),
        "fewest possible"
    );
}
