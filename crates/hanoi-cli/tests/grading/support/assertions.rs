//! Assertions that report every failing case at once.

use hanoi_cli::Grader;
use proptest::test_runner::{Config, RngSeed};

use super::graders::{create_grader, create_puzzle, grade_first_run, summarize_grade};
use super::simulator::{Move, generate_solution};
use super::texts::format_moves;

/// The configuration of a seeded property test.
pub fn configure_cases(case_count: u32) -> Config {
    Config {
        rng_seed: RngSeed::Fixed(1883),
        failure_persistence: None,
        max_shrink_iters: 256,
        ..Config::with_cases(case_count)
    }
}

#[track_caller]
pub fn assert_no_mismatch(mismatches: impl IntoIterator<Item = Option<String>>) {
    let mismatches: Vec<_> = mismatches.into_iter().flatten().collect();
    assert!(mismatches.is_empty(), "{}", mismatches.join("\n"));
}

/// A description, unless the summary of the grade of `text` is `expected`.
pub fn find_mismatch(grader: &Grader, text: &str, expected: &str) -> Option<String> {
    let actual = summarize_grade(&grade_first_run(grader, text));
    (actual != expected).then(|| {
        format!(
            "{actual}, not {expected}: {:.200}",
            text.escape_debug().to_string()
        )
    })
}

/// Each case is a text and its expected summary as an answer for `disk_count` disks.
#[track_caller]
pub fn assert_verdicts(disk_count: usize, cases: &[(&str, &str)]) {
    let grader = create_grader(create_puzzle(disk_count));
    assert_no_mismatch(
        cases
            .iter()
            .map(|(text, expected)| find_mismatch(&grader, text, expected)),
    );
}

/// Grades a correct, an incomplete and two illegal answers for five disks in one syntax.
pub fn find_syntax_mismatch(
    grader: &Grader,
    [header, template, footer]: [&str; 3],
    peg_names: &str,
) -> Option<String> {
    let compare_summary = |moves: &[Move], expected| {
        let text = format!(
            "{header}{}{footer}",
            format_moves(template, peg_names, moves)
        );
        find_mismatch(grader, &text, expected)
    };
    let correct = generate_solution(5);
    let mut wrong_disk = correct.clone();
    let mut wrong_target = correct.clone();
    wrong_disk[19].disk = 2;
    wrong_target[1].target = correct[0].target;
    let names_disks = template.contains("{disk}") && template.contains("{from}");
    compare_summary(&correct, "optimal 31")
        .or_else(|| compare_summary(&correct[..9], "incomplete 9"))
        .or_else(|| compare_summary(&wrong_disk, "wrong-disk 19").filter(|_| names_disks))
        .or_else(|| compare_summary(&wrong_target, "larger-on-smaller 1"))
}

/// Applies [`find_syntax_mismatch`] to each of `syntaxes` with each of `peg_name_sets`.
#[track_caller]
pub fn assert_syntaxes_parse<'a>(
    syntaxes: impl IntoIterator<Item = [&'a str; 3]>,
    peg_name_sets: &[&str],
) {
    let grader = create_grader(create_puzzle(5));
    assert_no_mismatch(syntaxes.into_iter().map(|syntax| {
        peg_name_sets
            .iter()
            .find_map(|peg_names| find_syntax_mismatch(&grader, syntax, peg_names))
    }));
}
