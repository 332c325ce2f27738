//! A direct-address table that merges and sorts blocks without comparing them.

use alloc::{collections::TryReserveError, vec::Vec};
use core::mem;

use super::bits::iterate_bits;
use super::block::Block;
use super::try_push;

const WORD_BITS: usize = u128::BITS as usize;

/// Holds one *group*: blocks whose keys differ only in the low `index_bits` bits.
pub(super) struct BlockTable {
    index_bits: usize,
    members: Vec<u128>,
    /// One bit for each entry of `members` that may be nonzero.
    written_entries: Vec<u128>,
}

impl BlockTable {
    pub(super) fn new(index_bits: usize) -> Result<Self, TryReserveError> {
        let entry_count = 1 << index_bits;
        Ok(Self {
            index_bits,
            members: allocate_zeros(entry_count)?,
            written_entries: allocate_zeros(entry_count.div_ceil(WORD_BITS))?,
        })
    }

    /// Returns the key of `block` with its index bits cleared, which identifies its group.
    pub(super) const fn get_group(&self, block: &Block) -> u32 {
        block.key >> self.index_bits << self.index_bits
    }

    const fn get_index(&self, block: Block) -> usize {
        block.key as usize & (self.members.len() - 1)
    }

    pub(super) fn insert(&mut self, block: Block) {
        let index = self.get_index(block);
        self.members[index] |= block.members;
        self.written_entries[index / WORD_BITS] |= 1 << (index % WORD_BITS);
    }

    pub(super) fn remove(&mut self, block: Block) {
        let index = self.get_index(block);
        self.members[index] &= !block.members;
    }

    /// Empties the table, and appends its non-empty blocks to `level` in key order.
    #[expect(clippy::cast_possible_truncation, reason = "an index is part of a key")]
    pub(super) fn drain_into(
        &mut self,
        group: u32,
        level: &mut Vec<Block>,
    ) -> Result<(), TryReserveError> {
        for (word_index, word) in self.written_entries.iter_mut().enumerate() {
            for bit_index in iterate_bits(mem::take(word)) {
                let index = word_index * WORD_BITS + bit_index;
                let members = mem::take(&mut self.members[index]);
                if members != 0 {
                    try_push(
                        level,
                        Block {
                            key: group | index as u32,
                            members,
                        },
                    )?;
                }
            }
        }
        Ok(())
    }
}

fn allocate_zeros(length: usize) -> Result<Vec<u128>, TryReserveError> {
    let mut words = Vec::new();
    words.try_reserve_exact(length)?;
    words.resize(length, 0);
    Ok(words)
}
