//! Describes the state of an algorithm when it makes a move.

use hanoi_core::{Algorithm, Call, Peg, Solution};
use hanoi_render::Style;

/// Deeper calls are not indented further.
const MAX_INDENT_WIDTH: usize = 12;

#[derive(Default)]
pub struct Explanation {
    pub lines: Vec<String>,
    /// The most lines that any move of the current tower transfer needs, or 0 if it is unknown.
    pub max_line_count: usize,
}

/// Explains the move at `move_index`, counted from 0.
pub fn explain_move(
    solution: &Solution,
    move_index: u128,
    algorithm: Algorithm,
    style: &Style,
) -> Explanation {
    match algorithm {
        Algorithm::Recursive => explain_recursive_move(solution, move_index, style),
        Algorithm::Iterative => {
            explain_iterative_move(solution, move_index, style).unwrap_or_default()
        }
    }
}

/// One line per call on the stack. The last line also has the move.
fn explain_recursive_move(solution: &Solution, move_index: u128, style: &Style) -> Explanation {
    let mut explanation = Explanation::default();
    // A call with no spare peg is a single move, which is shown on its caller's line.
    let call_stack = solution
        .calls_after(move_index)
        .filter(|call| call.spare_pegs().next().is_some());
    for (depth, call) in call_stack.enumerate() {
        let indent = " ".repeat(depth.min(MAX_INDENT_WIDTH));
        explanation.lines.push(indent + &style.describe_call(call));
        // With one spare peg, each nested call has one disk fewer.
        explanation.max_line_count = match call.spare_pegs().count() {
            1 => depth + call.disk_count(),
            _ => 0,
        };
    }
    if let Some(disk_move) = solution.move_after(move_index) {
        let disk_count = solution.position_after(0).disk_count();
        let description = style.describe_move(disk_move, disk_count);
        let last_line = match explanation.lines.pop() {
            Some(caller) => format!("{caller} moves {description}"),
            None => format!("Move {description}"),
        };
        explanation.lines.push(last_line);
    }
    explanation
}

/// The cycle of peg pairs with the current pair in brackets, and the two top disks that are
/// compared. Returns `None` if the solution has no such move.
fn explain_iterative_move(
    solution: &Solution,
    move_index: u128,
    style: &Style,
) -> Option<Explanation> {
    let transfer = solution.calls_after(move_index).find_map(Call::transfer)?;
    let disk_move = solution.move_after(move_index)?;
    let position = solution.position_after(move_index);
    let disk_count = position.disk_count();

    let current_pair = style.describe_pair((disk_move.from, disk_move.to));
    let pairs = style.describe_cycle(transfer).map(|pair| {
        if pair == current_pair {
            format!("[{pair}]")
        } else {
            format!(" {pair} ")
        }
    });
    // A transfer of one disk uses only the first pair, and may have no third peg.
    let pair_count = if transfer.disk_count() == 1 {
        1
    } else {
        pairs.len()
    };

    let describe_top = |peg: Peg| style.describe_top(peg, position[peg].top(), disk_count);
    let lines = vec![
        format!("Peg pair: {}", pairs[..pair_count].join(" ")),
        format!(
            "Top disks: {}, {}",
            describe_top(disk_move.from.min(disk_move.to)),
            describe_top(disk_move.from.max(disk_move.to))
        ),
        format!(
            "The smaller top disk moves: {}",
            style.describe_move(disk_move, disk_count)
        ),
    ];
    Some(Explanation {
        max_line_count: lines.len(),
        lines,
    })
}
