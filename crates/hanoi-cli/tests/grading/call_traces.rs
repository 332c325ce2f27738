//! Traces of recursive calls, whose subproblem lines are not moves.

use crate::support::*;

const SUBPROBLEM_TEMPLATE: &str = "Move {disk} disks from {from} to {to}\n";

fn format_trace(disk_count: usize, [source, target, spare]: [usize; 3], template: &str) -> String {
    if disk_count == 0 {
        return String::new();
    }
    let moves = [Move::new(disk_count, source, target)];
    format_moves(SUBPROBLEM_TEMPLATE, "A,B,C", &moves)
        + &format_trace(disk_count - 1, [source, spare, target], template)
        + &format_moves(template, "A,B,C", &moves)
        + &format_trace(disk_count - 1, [spare, target, source], template)
}

#[test]
fn subproblem_line_at_each_call_is_excluded() {
    let templates = [
        "Move disk {disk} from {from} to {to}\n",
        "Move 1 disk from {from} to {to}\n",
        "{from} {to}\n",
    ];
    for disk_count in [1, 2, 3, 9] {
        let expected = format!("optimal {}", generate_solution(disk_count).len());
        assert_no_mismatch(templates.map(|template| {
            find_mismatch(
                &create_grader(create_puzzle(disk_count)),
                &format_trace(disk_count, [0, 2, 1], template),
                &expected,
            )
        }));
    }
}
