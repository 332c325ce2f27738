//! Seeded properties of the parser.

use hanoi_render::Format;
use proptest::{prelude::*, sample::select};

use crate::support::*;

/// The fields in any order, with some text between each two.
fn any_template() -> impl Strategy<Value = String> {
    let fields = proptest::sample::subsequence(&["{step}", "{disk}", "{state}"][..], 0..=3);
    let fields = fields
        .prop_map(|optional| [optional, vec!["{from}", "{to}"]].concat())
        .prop_shuffle();
    let texts = prop::collection::vec(r"[ -/:-@\[\\\]^|~é→]{1,3}|( [a-z]{2,5} )|\{\{|\}\}", 6);
    (fields, texts, any::<bool>()).prop_map(|(fields, texts, has_outer_literals)| {
        let segments = texts
            .iter()
            .zip(&fields)
            .flat_map(|(text, field)| [text.as_str(), field]);
        let segments: Vec<_> = segments.chain([texts[5].as_str()]).collect();
        if has_outer_literals {
            segments.concat()
        } else {
            segments[1..segments.len() - 1].concat()
        }
    })
}

/// A move template of random words.
fn any_foreign_template() -> impl Strategy<Value = String> {
    let words = || "([bfgkvz][aeiouü][bfgkvz][aeiou] |[жщ][яю][жщ] ){1,2}";
    let step = select(&["", "{step}. ", "[{step}] ", "{step}: "][..]);
    let disk = select(&["", "{disk} "][..]);
    let end = select(&["", ".", " zuk", "!"][..]);
    (step, words(), disk, words(), words(), end).prop_map(|(step, verb, disk, from, to, end)| {
        format!("{step}{verb}{disk}{from}{{from}} {to}{{to}}{end}\n")
    })
}

const NON_MOVE_LINES: &[&str] = &[
    "",
    "# Towers of Hanoi",
    "Now the 3 smaller disks go from B to C:",
    "-----",
    "That took 2^5 - 1 = 31 moves.",
    "hanoi(4, A, B, C)",
];

/// Tokens that the parser treats specially, separated by `¦`.
const FRAGMENTS: &str = "[¦]¦(¦)¦[[¦]]¦{¦}¦,¦;¦|¦\t¦ ¦\n¦\n¦\"¦'¦#¦/*¦*/¦...¦:¦.¦=¦0¦1¦2¦3¦1000¦-1¦A¦b¦AC¦left¦é¦漢¦→¦<-¦\\¦\
    from¦to¦Move¦disk¦disks¦pegA¦<think>¦</think>¦<answer>¦</answer>¦\x1b¦from,to\n¦A to B\n¦[2,1]¦= = =\n¦=|=";

proptest! {
    #![proptest_config(configure_cases(256))]

    #[test]
    fn unknown_language_is_parsed_and_no_mutated_move_passes(
        template in any_foreign_template(),
        pegs in select(&["A,B,C", "a,b,c", "0,1,2", "1,2,3", "left,middle,right"][..]),
        non_move_lines in prop::collection::vec((0..=31_usize, select(NON_MOVE_LINES)), 0..5),
        (index, mutation) in (0..31_usize, 0..6),
    ) {
        // After a gap, a second step 1 begins a new sequence.
        prop_assume!((index, mutation) != (0, 3));
        let join_lines = |lines: &[String]| {
            let mut lines = lines.to_vec();
            for &(index, non_move_line) in &non_move_lines {
                lines.insert(index.min(lines.len()), format!("{non_move_line}\n"));
            }
            lines.concat()
        };
        let format_lines = |moves: &[_]| format_moves(&template, pegs, moves).split_inclusive('\n').map(str::to_owned).collect::<Vec<_>>();
        let (mut moves, correct) = (generate_solution(5), format_lines(&generate_solution(5)));
        prop_assert_eq!(summarize_answer(5, join_lines(&correct)), "optimal 31");

        let Move { disk, source, target } = moves[index];
        let truncated = correct[index].rsplit_once(pegs.split(',').nth(target).unwrap()).unwrap().0;
        moves[index] = if mutation == 0 { Move::new(disk, target, source) } else { Move::new(disk, source, 3 - source - target) };
        let mut mutated_lines = if mutation < 2 { format_lines(&moves) } else { correct.clone() };
        match mutation {
            2 => drop(mutated_lines.remove(index)),
            3 => mutated_lines.insert(index, correct[index].clone()),
            4 => mutated_lines.insert(index + 1, format!("{truncated}\n")),
            5 => mutated_lines.insert(index + 1, format!("{truncated}Mars\n")),
            _ => {}
        }
        prop_assert!(!grade_first_run(&create_grader(create_puzzle(5)), join_lines(&mutated_lines)).verdict.passes(), "{}", join_lines(&mutated_lines));
    }

    #[test]
    fn template_output_is_parsed_by_the_same_template(template in any_template(), labels in any_labels(), index in 0..31_usize) {
        let text = print_puzzle(&create_labelled_puzzle(5, labels), &Format::Template(template.parse().unwrap()), u128::MAX);
        let grader = create_template_grader(create_labelled_puzzle(5, labels), &template);
        prop_assert_eq!(summarize_grade(&grade_first_run(&grader, &text)), "optimal 31");

        // In this solution no move is legal twice in a row.
        let mut lines: Vec<_> = text.lines().collect();
        lines.insert(index, lines[index]);
        let problem = grade_first_run(&grader, lines.join("\n")).problem.unwrap();
        prop_assert_eq!((problem.step, problem.line), (Some(index as u64 + 2), Some(index as u64 + 2)));
    }

    #[test]
    fn arbitrary_bytes_never_pass(bytes: Vec<u8>) {
        prop_assert!(!grade_first_run(&create_grader(create_puzzle(5)), bytes).verdict.passes());
    }

    #[test]
    fn line_ends_never_change_a_verdict(fragments in prop::collection::vec(select(FRAGMENTS.split('¦').collect::<Vec<_>>()), 0..60)) {
        let text = fragments.concat();
        prop_assert_eq!(summarize_answer(2, &text), summarize_answer(2, text.replace('\n', "\r\n")));
    }
}
