//! Preorder traversal of the call tree, starting at any move.

use crate::{Call, MAX_DISKS, call::Subcalls, solution_plan::SolutionPlan};

/// A call in the preorder traversal of a [`Window`](crate::Window).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CallNode {
    /// The call.
    pub call: Call,
    /// The number of enclosing calls.
    pub depth: usize,
    /// Whether the node represents all of the call's moves. If not, its subcalls follow.
    pub is_leaf: bool,
}

/// An explicit call stack for the recursion.
#[derive(Clone, Debug)]
pub(crate) struct CallTraversal {
    /// The unvisited calls of the current segment, and then of each active call.
    stack: [Subcalls; 1 + MAX_DISKS],
    depth: usize,
    next_segment_index: usize,
    moves_to_skip: u128,
    pub(crate) remaining_moves: u128,
}

impl CallTraversal {
    /// Traverses the calls of `move_count` moves, from the move at `start_index`.
    pub(crate) const fn new(start_index: u128, move_count: u128) -> Self {
        Self {
            stack: [Subcalls::EMPTY; 1 + MAX_DISKS],
            depth: 0,
            next_segment_index: 0,
            moves_to_skip: start_index,
            remaining_moves: move_count,
        }
    }

    /// Returns the next node. A call is a leaf if it is a single move, or if all its moves are in
    /// range and `can_be_leaf` accepts it. Calls before the first move are passed to `on_skip`.
    pub(crate) fn next(
        &mut self,
        plan: &SolutionPlan,
        can_be_leaf: impl Fn(Call) -> bool,
        mut on_skip: impl FnMut(Call),
    ) -> Option<CallNode> {
        while self.remaining_moves > 0 {
            let depth = self.depth;
            let Some(call) = self.stack[depth].next() else {
                if depth > 0 {
                    self.depth -= 1;
                } else {
                    self.stack[0] = plan.get_segment(self.next_segment_index)?;
                    self.next_segment_index += 1;
                }
                continue;
            };
            let length = call.length();
            if length <= self.moves_to_skip {
                self.moves_to_skip -= length;
                on_skip(call);
                continue;
            }
            let is_in_range = self.moves_to_skip == 0 && length <= self.remaining_moves;
            let is_leaf = length == 1 || is_in_range && can_be_leaf(call);
            if is_leaf {
                self.remaining_moves -= length;
            } else {
                self.depth += 1;
                self.stack[self.depth] = call.split();
            }
            return Some(CallNode {
                call,
                depth,
                is_leaf,
            });
        }
        None
    }
}
