//! Move generation for a whole block at once.
//!
//! Moving a small disk stays within the block. Moving a large disk takes every member whose small
//! disks are on other pegs to the same bit of another block, so one AND applies it to all of them.

use core::ops::Range;

use super::bits::iterate_bits;
use super::block::{Block, Encoding, MAX_MEMBER_COUNT};
use crate::MAX_PEGS;

/// The position graph for one encoding.
pub(super) struct BlockGraph {
    encoding: Encoding,
    /// For each member, the members that one move of a small disk reaches.
    small_disk_neighbors: [u128; MAX_MEMBER_COUNT],
    /// For each peg, the members that have no small disk on it.
    members_clear_of_peg: [u128; MAX_PEGS],
}

impl BlockGraph {
    pub(super) fn new(encoding: Encoding) -> Self {
        let mut graph = Self {
            encoding,
            small_disk_neighbors: [0; MAX_MEMBER_COUNT],
            members_clear_of_peg: [u128::MAX; MAX_PEGS],
        };
        (0..encoding.member_count()).for_each(|member| graph.tabulate_member(member));
        graph
    }

    fn tabulate_member(&mut self, member: usize) {
        // A bitmask of the pegs that have no disk smaller than the current one.
        let mut clear_pegs = (1 << self.encoding.peg_count) - 1;
        let mut digit_weight = 1;
        for from in self.encoding.decode_member(member) {
            if clear_pegs >> from & 1 == 1 {
                clear_pegs ^= 1 << from;
                self.members_clear_of_peg[from] &= !(1 << member);
                for to in iterate_bits(clear_pegs) {
                    let neighbor = member - from * digit_weight + to * digit_weight;
                    self.small_disk_neighbors[member] |= 1 << neighbor;
                }
            }
            digit_weight *= self.encoding.peg_count;
        }
    }

    /// Returns the positions that one move of a small disk reaches from `block`.
    pub(super) fn move_small_disks(&self, block: Block) -> Block {
        let neighbors = iterate_bits(block.members).map(|member| self.small_disk_neighbors[member]);
        Block {
            key: block.key,
            members: neighbors.fold(0, |all, members| all | members),
        }
    }

    /// Passes to `visit` each block that one move of a large disk in `disk_indexes` reaches from
    /// `block`. A visited block may be empty.
    #[inline]
    pub(super) fn move_large_disks(
        &self,
        block: Block,
        disk_indexes: Range<usize>,
        mut visit: impl FnMut(Block),
    ) {
        let mut top_disks = [usize::MAX; MAX_PEGS];
        for disk_index in (0..disk_indexes.end).rev() {
            top_disks[self.encoding.get_large_disk_peg(block.key, disk_index)] = disk_index;
        }
        // Between two pegs, only the smaller top disk can move.
        for first in 1..self.encoding.peg_count {
            if top_disks[first] < disk_indexes.start {
                continue;
            }
            let members = block.members & self.members_clear_of_peg[first];
            for second in 0..first {
                let disk_index = top_disks[first].min(top_disks[second]);
                if disk_indexes.contains(&disk_index) {
                    visit(Block {
                        key: self
                            .encoding
                            .move_large_disk(block.key, disk_index, [first, second]),
                        members: members & self.members_clear_of_peg[second],
                    });
                }
            }
        }
    }
}
