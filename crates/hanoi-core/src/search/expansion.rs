//! Computes the next level of a breadth-first search from the last two.
//!
//! Moves are reversible, so a neighbor of a position at depth d has depth d − 1, d or d + 1.
//! Subtracting the last two levels from the neighbors therefore removes every visited position.
//!
//! A level is processed one group at a time, in a table that fits the CPU cache. Only moves of the
//! largest disks leave a group. They are rare, so they are generated first and sorted.

use alloc::{collections::TryReserveError, vec::Vec};

use super::block::{Block, Encoding};
use super::block_table::BlockTable;
use super::graph::BlockGraph;
use super::symmetry::Relabeling;

/// Limits the table to 1 MiB.
const MAX_TABLE_INDEX_BITS: usize = 16;

/// The state that both sides of a search share.
pub(super) struct Expander {
    encoding: Encoding,
    graph: BlockGraph,
    relabeling: Option<Relabeling>,
    table: BlockTable,
    /// How many of the large disks, from the smallest, are in the table's index.
    indexed_disk_count: usize,
}

impl Expander {
    pub(super) fn new(encoding: Encoding, relabeling: Relabeling) -> Result<Self, TryReserveError> {
        let indexed_disk_count = encoding
            .large_disk_count
            .min(MAX_TABLE_INDEX_BITS / encoding.bits_per_disk);
        Ok(Self {
            encoding,
            graph: BlockGraph::new(encoding),
            relabeling: relabeling.is_worthwhile().then_some(relabeling),
            table: BlockTable::new(indexed_disk_count * encoding.bits_per_disk)?,
            indexed_disk_count,
        })
    }

    /// Returns the level after `current_level`.
    pub(super) fn expand_level(
        &mut self,
        mut current_level: &[Block],
        mut previous_level: &[Block],
    ) -> Result<Vec<Block>, TryReserveError> {
        let cross_group_neighbors = self.generate_cross_group_neighbors(current_level)?;
        let mut incoming = cross_group_neighbors.as_slice();
        let mut next_level = Vec::new();
        while let Some(group) = self.find_first_group([current_level, incoming]) {
            let current_blocks = self.take_group(&mut current_level, group);
            for &block in current_blocks {
                self.insert_in_group_neighbors(block);
            }
            for &block in self.take_group(&mut incoming, group) {
                self.table.insert(block);
            }
            for &block in self
                .take_group(&mut previous_level, group)
                .iter()
                .chain(current_blocks)
            {
                self.table.remove(block);
            }
            self.table.drain_into(group, &mut next_level)?;
        }
        Ok(next_level)
    }

    fn generate_cross_group_neighbors(
        &self,
        level: &[Block],
    ) -> Result<Vec<Block>, TryReserveError> {
        let disk_indexes = self.indexed_disk_count..self.encoding.large_disk_count;
        let mut neighbors = Vec::new();
        if disk_indexes.is_empty() {
            return Ok(neighbors);
        }
        for &block in level {
            neighbors.try_reserve(self.encoding.peg_count.pow(2))?;
            self.graph
                .move_large_disks(block, disk_indexes.clone(), |neighbor| {
                    if neighbor.members != 0 {
                        neighbors.push(canonicalize(self.relabeling, self.encoding, neighbor));
                    }
                });
        }
        neighbors.sort_unstable_by_key(|block| block.key);
        Ok(neighbors)
    }

    /// Canonicalization starts at the largest disk, so it keeps these neighbors in the group.
    fn insert_in_group_neighbors(&mut self, block: Block) {
        let mut insert = |neighbor| {
            self.table
                .insert(canonicalize(self.relabeling, self.encoding, neighbor));
        };
        insert(self.graph.move_small_disks(block));
        self.graph
            .move_large_disks(block, 0..self.indexed_disk_count, insert);
    }

    fn find_first_group(&self, sorted_lists: [&[Block]; 2]) -> Option<u32> {
        let first_blocks = sorted_lists.into_iter().filter_map(<[Block]>::first);
        first_blocks.map(|block| self.table.get_group(block)).min()
    }

    /// Returns the blocks of `group`, and advances `sorted_blocks` past them.
    fn take_group<'a>(&self, sorted_blocks: &mut &'a [Block], group: u32) -> &'a [Block] {
        let start = sorted_blocks.partition_point(|block| self.table.get_group(block) < group);
        let end = sorted_blocks.partition_point(|block| self.table.get_group(block) <= group);
        let group_blocks = &sorted_blocks[start..end];
        *sorted_blocks = &sorted_blocks[end..];
        group_blocks
    }
}

#[inline]
fn canonicalize(relabeling: Option<Relabeling>, encoding: Encoding, block: Block) -> Block {
    match relabeling {
        Some(relabeling) if block.members != 0 => relabeling.canonicalize_block(encoding, block),
        _ => block,
    }
}

/// Sorts `blocks` by key, and replaces blocks that have equal keys with their union.
pub(super) fn sort_and_merge(blocks: &mut Vec<Block>) {
    blocks.sort_unstable_by_key(|block| block.key);
    blocks.dedup_by(|block, retained| {
        let is_duplicate = block.key == retained.key;
        if is_duplicate {
            retained.members |= block.members;
        }
        is_duplicate
    });
}
