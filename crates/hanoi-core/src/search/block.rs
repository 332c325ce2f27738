//! Sets of up to 128 positions, and their encoding.
//!
//! The *small* disks are the most whose arrangements fit the bits of a `u128`: three on four pegs.
//! The other disks are *large*. Positions that agree on the large disks belong to one block.

use core::iter;

use crate::Peg;

/// The maximum number of positions in a block.
pub(super) const MAX_MEMBER_COUNT: usize = u128::BITS as usize;

/// A set of positions that agree on the large disks.
#[derive(Clone, Copy, Debug)]
// Aligning `members` would pad each block from 20 bytes to 32.
#[repr(Rust, packed(4))]
pub(super) struct Block {
    /// The peg index of each large disk in a bit field, smallest disk lowest.
    pub(super) key: u32,
    /// One bit per position. The bit index is the small disks' peg indexes in base `peg_count`.
    pub(super) members: u128,
}

/// The layout of blocks for one peg count and disk count.
#[derive(Clone, Copy)]
pub(super) struct Encoding {
    pub(super) peg_count: usize,
    pub(super) small_disk_count: usize,
    pub(super) large_disk_count: usize,
    /// The width of a disk's bit field in a key.
    pub(super) bits_per_disk: usize,
}

impl Encoding {
    /// Encodes the `disk_count` smallest disks. Every size within the search limit fits a key.
    pub(super) fn new(peg_count: usize, disk_count: usize) -> Self {
        let small_disk_count = disk_count.min(MAX_MEMBER_COUNT.ilog(peg_count) as usize);
        Self {
            peg_count,
            small_disk_count,
            large_disk_count: disk_count - small_disk_count,
            bits_per_disk: (peg_count - 1).bit_width() as usize,
        }
    }

    /// The number of arrangements of the small disks.
    pub(super) fn member_count(self) -> usize {
        iter::repeat_n(self.peg_count, self.small_disk_count).product()
    }

    /// Returns the peg index of the large disk at `disk_index`, where the smallest large disk is 0.
    pub(super) const fn get_large_disk_peg(self, key: u32, disk_index: usize) -> usize {
        (key >> (disk_index * self.bits_per_disk)) as usize & ((1 << self.bits_per_disk) - 1)
    }

    /// Returns `key` with the large disk at `disk_index` moved between two peg indexes.
    #[expect(clippy::cast_possible_truncation, reason = "a peg index is below 10")]
    pub(super) const fn move_large_disk(
        self,
        key: u32,
        disk_index: usize,
        pegs: [usize; 2],
    ) -> u32 {
        key ^ ((pegs[0] ^ pegs[1]) as u32) << (disk_index * self.bits_per_disk)
    }

    /// Iterates over the peg indexes of the small disks of `member`, smallest disk first.
    pub(super) fn decode_member(self, mut member: usize) -> impl Iterator<Item = usize> {
        (0..self.small_disk_count).map(move |_| {
            let peg_index = member % self.peg_count;
            member /= self.peg_count;
            peg_index
        })
    }

    /// Returns the block that contains only the position whose disks are on `disk_pegs`.
    pub(super) fn encode_position(self, disk_pegs: &[Peg]) -> Block {
        let (small, large) = disk_pegs.split_at(self.small_disk_count);
        let member = small
            .iter()
            .rfold(0, |member, peg| member * self.peg_count + peg.index());
        let key = large[..self.large_disk_count]
            .iter()
            .rfold(0, |key, &peg| key << self.bits_per_disk | peg as u32);
        Block {
            key,
            members: 1 << member,
        }
    }

    /// Writes the lowest member of `block` to `disk_pegs`. Disks that are not encoded are
    /// unchanged.
    pub(super) fn decode_first_position(self, block: Block, disk_pegs: &mut [Peg]) {
        let small = self.decode_member(block.members.trailing_zeros() as usize);
        let large =
            (0..self.large_disk_count).map(|index| self.get_large_disk_peg(block.key, index));
        for (peg, peg_index) in disk_pegs.iter_mut().zip(small.chain(large)) {
            *peg = Peg::ALL[peg_index];
        }
    }
}
