//! The `calls` format: the recursive algorithm's call tree.
//!
//! ```text
//! hanoi(2, from A, to C, via B)
//!   hanoi(1, from A, to B, via C)
//!     move disk 1 from A to B
//!   move disk 2 from A to C
//!   hanoi(1, from B, to C, via A)
//!     move disk 1 from B to C
//! ```

use std::io;

use hanoi_core::{Algorithm, Call, CallNode, Move, Window};

use crate::Style;
use crate::moves::collect_moves;
use crate::stream::block_writer::BlockWriter;
use crate::stream::call_cache::{CallCache, MAX_CALL_TEXT_BYTES};

const INDENT: &str = "  ";

/// The length of the shortest line that describes a move.
pub(crate) const MIN_MOVE_LINE_LEN: usize = "move disk 1 from A to B\n".len();

pub(crate) struct CallsWriter {
    style: Style,
    disk_count: usize,
}

impl CallsWriter {
    pub(crate) fn new(disk_count: usize, style: &Style) -> Self {
        Self {
            style: style.clone(),
            disk_count,
        }
    }

    /// Prints the calls that contain the moves of `window`, which `algorithm` generates.
    pub(crate) fn print(
        &self,
        window: Window<'_>,
        algorithm: Algorithm,
        output: &mut BlockWriter<'_>,
    ) -> io::Result<()> {
        // There is about one call line per move line, and each is indented up to once per disk.
        let bytes_per_move = 2 * INDENT.len() * self.disk_count + 64;
        let mut cache = CallCache::for_vectors();
        for node in window.calls((MAX_CALL_TEXT_BYTES / bytes_per_move) as u128) {
            let move_count = if node.is_leaf { node.call.length() } else { 0 };
            let format = || self.format_node(node, algorithm).into_bytes();
            match algorithm {
                Algorithm::Recursive => {
                    output.append(move_count, cache.get_or_insert_with(node, format))?;
                }
                // Not cached, so that the loop generates every move.
                Algorithm::Iterative => output.append(move_count, &format())?,
            }
        }
        Ok(())
    }

    /// The whole subtree of a leaf node. For any other node, only its own line.
    fn format_node(&self, node: CallNode, algorithm: Algorithm) -> String {
        let mut text = String::new();
        if node.is_leaf {
            let mut moves = collect_moves(node.call, algorithm).into_iter();
            self.push_subtree(&mut text, node.call, node.depth, &mut moves);
        } else {
            self.push_call_line(&mut text, node.call, node.depth);
        }
        text
    }

    /// Appends the lines of `call` and its subcalls, and takes their moves from `moves`.
    fn push_subtree(
        &self,
        text: &mut String,
        call: Call,
        depth: usize,
        moves: &mut impl Iterator<Item = Move>,
    ) {
        let body_depth = self.push_call_line(text, call, depth);
        if call.length() > 1 {
            for subcall in call.subcalls() {
                self.push_subtree(text, subcall, body_depth, moves);
            }
        } else if let Some(next_move) = moves.next() {
            text.push_str(&INDENT.repeat(body_depth));
            text.push_str(&format_move_line(next_move, self.disk_count, &self.style));
        }
    }

    /// Appends the line of `call`, and returns the depth of its body. A call with no spare peg is
    /// a move that its caller makes, and has no line.
    fn push_call_line(&self, text: &mut String, call: Call, depth: usize) -> usize {
        if call.spare_pegs().next().is_none() {
            return depth;
        }
        text.extend([&INDENT.repeat(depth), &self.style.describe_call(call), "\n"]);
        depth + 1
    }
}

/// `move disk 1 from A to B`, with a line terminator.
pub(crate) fn format_move_line(next_move: Move, disk_count: usize, style: &Style) -> String {
    format!("move {}\n", style.describe_move(next_move, disk_count))
}
