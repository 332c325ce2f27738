//! The `calls` format.

use hanoi_core::{Peg, Rule};
use hanoi_render::{Format, Style};
use proptest::prelude::*;

use crate::support::{
    create_seeded_config, generate_solutions, print_window, replay_window, select_window,
    solve_tower_under,
};

/// The call tree of the textbook recursion, with the five-part split that a restricted rule needs.
fn format_textbook_calls(
    rule: Rule,
    disk_count: usize,
    [from, to, via]: [Peg; 3],
    indent: &str,
) -> String {
    if disk_count == 0 {
        return String::new();
    }
    let body_indent = format!("{indent}  ");
    let recurse = |pegs| format_textbook_calls(rule, disk_count - 1, pegs, &body_indent);
    let move_disk = |from, to| format!("{body_indent}move disk {disk_count} from {from} to {to}\n");
    let body = if rule.allows(from, to) {
        vec![
            recurse([from, via, to]),
            move_disk(from, to),
            recurse([via, to, from]),
        ]
    } else {
        vec![
            recurse([from, to, via]),
            move_disk(from, via),
            recurse([to, from, via]),
            move_disk(via, to),
            recurse([from, to, via]),
        ]
    };
    format!(
        "{indent}hanoi({disk_count}, from {from}, to {to}, via {via})\n{}",
        body.concat()
    )
}

/// The lines of `tree` for `limit` moves after the first `skip`, after their enclosing calls.
fn extract_window(tree: &str, skip: usize, limit: usize) -> String {
    let lines: Vec<_> = tree.split_inclusive('\n').collect();
    let move_indexes: Vec<_> = (0..lines.len())
        .filter(|&index| lines[index].contains("move"))
        .collect();
    let first_index = move_indexes[skip];
    let last_index = move_indexes[skip + limit - 1];
    let get_indent = |index: usize| lines[index].len() - lines[index].trim_start().len();
    let encloses_first_move = |&index: &usize| {
        (index + 1..=first_index).all(|inner| get_indent(inner) > get_indent(index))
    };
    let indexes = (0..first_index)
        .filter(encloses_first_move)
        .chain(first_index..=last_index);
    indexes.map(|index| lines[index]).collect()
}

#[test]
fn call_tree_and_its_windows_match_the_textbook_recursion() {
    let style = Style::default();
    for (rule, disk_count) in [(Rule::Classic, 11), (Rule::Adjacent, 7), (Rule::Cyclic, 8)] {
        let solution = solve_tower_under(rule, disk_count);
        let tree = format_textbook_calls(rule, disk_count, [Peg::A, Peg::C, Peg::B], "");
        assert_eq!(print_window(&solution, &Format::Calls, &style), tree);
        for skip in [0, 1, 2, 700] {
            let window = solution.window(skip as u128, 1000).unwrap();
            assert_eq!(
                print_window(window, &Format::Calls, &style),
                extract_window(&tree, skip, 1000)
            );
        }
    }
}

proptest! {
    #![proptest_config(create_seeded_config(60))]

    #[test]
    fn move_lines_are_the_moves_of_the_window(solution in generate_solutions(), offset: u128) {
        let window = select_window(&solution, offset, 40);
        let output = print_window(window, &Format::Calls, &Style::default());
        let move_lines: Vec<_> =
            output.lines().map(str::trim_start).filter(|line| !line.starts_with("hanoi(")).collect();
        let expected: Vec<_> =
            replay_window(window).iter().map(|replayed| format!("move {}", replayed.played)).collect();
        prop_assert_eq!(move_lines, expected);
    }
}
