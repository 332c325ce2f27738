//! Fixtures and helpers.

use hanoi_core::{Algorithm, Move, Peg, Position, Rule, Solution, Window};
use hanoi_render::{Format, Printer, Style};
use proptest::{prelude::*, test_runner::RngSeed};

/// The solution that moves a full tower from peg A to peg C.
pub fn solve_tower(peg_count: usize, disk_count: usize) -> Solution {
    let [start, goal] =
        [Peg::A, Peg::C].map(|peg| Position::tower_among(peg_count, disk_count, peg).unwrap());
    Solution::new(&start, &goal).unwrap()
}

/// Like [`solve_tower`], on three pegs under `rule`.
pub fn solve_tower_under(rule: Rule, disk_count: usize) -> Solution {
    let [start, goal] = [Peg::A, Peg::C].map(|peg| Position::tower(disk_count, peg).unwrap());
    Solution::under(rule, &start, &goal).unwrap()
}

pub fn create_style(labels: &str) -> Style {
    Style {
        labels: labels.parse().unwrap(),
        ..Style::default()
    }
}

pub fn parse_template(template: &str) -> Format {
    Format::Template(template.parse().unwrap())
}

/// Prints `window` with both algorithms, and returns the output. Asserts that they agree, that the
/// size estimate is a lower bound, and that the progress reaches the last move.
pub fn print_window<'a>(window: impl Into<Window<'a>>, format: &Format, style: &Style) -> String {
    let window = window.into();
    let [recursive, iterative] = [Algorithm::Recursive, Algorithm::Iterative].map(|algorithm| {
        let printer = Printer::new(window, algorithm, format, style).unwrap();
        let min_bytes = printer.estimate_min_output_bytes();
        let mut output = Vec::new();
        let mut progress = 0;
        printer
            .print_with_progress(&mut output, |move_count| progress = move_count)
            .unwrap();
        assert!(min_bytes <= output.len() as u128);
        assert!(progress == window.length() || *format == Format::Svg);
        String::from_utf8(output).unwrap()
    });
    assert_eq!(recursive, iterative);
    recursive
}

/// One move of a replayed window.
pub struct ReplayedMove {
    /// Counted from 1.
    pub step: u128,
    pub played: Move,
    pub before: Position,
    pub after: Position,
}

/// Plays the moves of `window` one at a time, without the printer.
pub fn replay_window(window: Window<'_>) -> Vec<ReplayedMove> {
    let mut position = window.start();
    let first_index = window.skipped_move_count();
    let replay_move = |index| {
        let before = position.clone();
        let played = position
            .play(window.solution().move_after(index).unwrap())
            .unwrap();
        ReplayedMove {
            step: index + 1,
            played,
            before,
            after: position.clone(),
        }
    };
    (first_index..first_index + window.length())
        .map(replay_move)
        .collect()
}

/// Concatenates the result of `format_move` for each move of `window`.
pub fn format_each_move(
    window: Window<'_>,
    format_move: impl Fn(&ReplayedMove) -> String,
) -> String {
    replay_window(window).iter().map(format_move).collect()
}

pub fn create_seeded_config(case_count: u32) -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(1883),
        failure_persistence: None,
        ..ProptestConfig::with_cases(case_count)
    }
}

/// Solutions between two random positions of up to `max_disk_count` disks.
pub fn generate_solutions_between_positions(
    peg_count: usize,
    max_disk_count: usize,
) -> impl Strategy<Value = Solution> {
    let any_peg = || prop::sample::select(&Peg::ALL[..peg_count]);
    prop::collection::vec((any_peg(), any_peg()), 0..=max_disk_count).prop_map(move |peg_pairs| {
        let (start, goal): (Vec<_>, Vec<_>) = peg_pairs.into_iter().unzip();
        let [start, goal] =
            [start, goal].map(|pegs| Position::from_places(peg_count, &pegs).unwrap());
        Solution::new(&start, &goal).unwrap()
    })
}

/// Solutions that the search finds, on 4 to 10 pegs.
pub fn generate_searched_solutions() -> impl Strategy<Value = Solution> {
    prop_oneof![
        generate_solutions_between_positions(4, 9),
        (5..=10_usize)
            .prop_flat_map(|peg_count| generate_solutions_between_positions(peg_count, 5)),
    ]
}

/// Solutions of every kind under the classic rule.
pub fn generate_solutions() -> impl Strategy<Value = Solution> {
    prop_oneof![
        generate_solutions_between_positions(3, 128),
        (3..=10_usize, 0..=128_usize)
            .prop_map(|(peg_count, disk_count)| solve_tower(peg_count, disk_count)),
        generate_searched_solutions(),
    ]
}

/// The window of up to `limit` moves that starts at `offset` modulo the number of positions.
pub fn select_window(solution: &Solution, offset: u128, limit: u128) -> Window<'_> {
    let skip = offset % solution.length().saturating_add(1);
    solution.window(skip, limit).unwrap()
}
