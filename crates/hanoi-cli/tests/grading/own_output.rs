//! The program's own output is `optimal`.

use hanoi_cli::{Puzzle, Verdict};
use hanoi_core::{Numbering, Peg, Position, Rule};
use hanoi_render::Format;
use proptest::{collection::vec, prelude::*, sample::select};

use crate::support::*;

fn any_text_format() -> impl Strategy<Value = Format> {
    select(
        Format::ALL
            .into_iter()
            .filter(|format| *format != Format::Svg)
            .collect::<Vec<_>>(),
    )
}

/// A full tower in half of the cases.
fn any_position(peg_count: usize, disk_count: usize) -> impl Strategy<Value = Position> {
    let any_peg = || select(Peg::ALL[..peg_count].to_vec());
    let pegs = prop_oneof![
        vec(any_peg(), disk_count),
        any_peg().prop_map(move |peg| vec![peg; disk_count])
    ];
    pegs.prop_map(move |pegs| Position::from_places(peg_count, &pegs).unwrap())
}

fn any_puzzle() -> impl Strategy<Value = Puzzle> {
    let variant = prop_oneof![
        (
            select(Rule::ALL.to_vec()),
            Just(3),
            prop::option::of(any_labels())
        ),
        (Just(Rule::Classic), 4..=10_usize, Just(None)),
    ];
    (variant, 0..=5_usize, select(Numbering::ALL.to_vec())).prop_flat_map(
        |((rule, peg_count, labels), disk_count, numbering)| {
            let ends = [(); 2].map(|()| any_position(peg_count, disk_count));
            ends.prop_map(move |[start, goal]| Puzzle {
                rule,
                numbering,
                labels: labels.map(|labels| labels.parse().unwrap()),
                ..Puzzle::new(start, goal)
            })
        },
    )
}

proptest! {
    #![proptest_config(configure_cases(2000))]

    #[test]
    fn own_output_is_optimal(puzzle in any_puzzle(), format in any_text_format()) {
        // `steps` describes only the classic recursion.
        let format = if format == Format::Steps && puzzle.rule != Rule::Classic { Format::Columns } else { format };
        let text = print_puzzle(&puzzle, &format, u128::MAX);
        let grader = create_grader(puzzle);
        let shows_positions = matches!(format, Format::Columns | Format::Picture | Format::Json);
        let grader = if shows_positions { grader.requiring_positions() } else { grader };
        let grade = grade_first_run(&grader, &text);
        prop_assert_eq!(grade.verdict, Verdict::Optimal, "{:?}\n{}", grade.problem, text);
    }
}

#[test]
fn only_drawing_with_one_disk_per_peg_is_not_a_move() {
    let start: Position = "[[2],[1],[3]]".parse().unwrap();
    let puzzle = Puzzle::new(start.clone(), start);
    let text = print_puzzle(&puzzle, &Format::Columns, u128::MAX);
    assert_no_mismatch([find_mismatch(&create_grader(puzzle), &text, "optimal 0")]);
}
