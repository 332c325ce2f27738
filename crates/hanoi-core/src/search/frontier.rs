//! One side of a bidirectional breadth-first search.

use alloc::{collections::TryReserveError, vec::Vec};
use core::{cmp::Ordering, mem};

use super::block::Block;
use super::expansion::{Expander, sort_and_merge};

/// The last two levels of a search. A level is the positions at one depth, as non-empty blocks
/// with strictly ascending keys.
pub(super) struct Frontier {
    depth: usize,
    current_level: Vec<Block>,
    previous_level: Vec<Block>,
}

impl Frontier {
    /// Creates a frontier with `sources` at depth 0.
    pub(super) fn new(
        sources: impl ExactSizeIterator<Item = Block>,
    ) -> Result<Self, TryReserveError> {
        let mut current_level = Vec::new();
        current_level.try_reserve_exact(sources.len())?;
        current_level.extend(sources);
        sort_and_merge(&mut current_level);
        Ok(Self {
            depth: 0,
            current_level,
            previous_level: Vec::new(),
        })
    }

    pub(super) const fn depth(&self) -> usize {
        self.depth
    }

    pub(super) const fn block_count(&self) -> usize {
        self.current_level.len()
    }

    /// Advances to the next depth.
    pub(super) fn advance(&mut self, expander: &mut Expander) -> Result<(), TryReserveError> {
        let next_level = expander.expand_level(&self.current_level, &self.previous_level)?;
        self.previous_level = mem::replace(&mut self.current_level, next_level);
        self.depth += 1;
        Ok(())
    }

    /// Returns a non-empty block of positions that are in the current level of both frontiers.
    pub(super) fn find_common_block(&self, other: &Self) -> Option<Block> {
        let mut index = 0;
        let mut other_index = 0;
        loop {
            let Block { key, members } = *self.current_level.get(index)?;
            let other_block = *other.current_level.get(other_index)?;
            let ordering = key.cmp(&{ other_block.key });
            let members = members & other_block.members;
            if ordering == Ordering::Equal && members != 0 {
                return Some(Block { key, members });
            }
            index += usize::from(ordering.is_le());
            other_index += usize::from(ordering.is_ge());
        }
    }
}
