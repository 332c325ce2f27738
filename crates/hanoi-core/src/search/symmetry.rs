//! Symmetry reduction: pegs that are empty at the start and at the goal are interchangeable.
//!
//! Relabeling them changes no distance, so the search stores only *canonical* positions, in which
//! those pegs are first used in ascending order, going from the largest disk to the smallest.

use super::bits::iterate_bits;
use super::block::{Block, Encoding};
use crate::{MAX_PEGS, Peg};

/// With two interchangeable pegs, canonicalization costs more time than it saves.
const MIN_INTERCHANGEABLE_PEG_COUNT: u32 = 3;

/// A permutation of the interchangeable pegs, built in the order in which they are first used.
#[derive(Clone, Copy)]
pub(super) struct Relabeling {
    /// The new index of each peg, or `None` for an interchangeable peg that is not yet used.
    labels: [Option<u8>; MAX_PEGS],
    /// A bitmask of the indexes that are not yet in `labels`.
    unused_labels: u16,
}

impl Relabeling {
    /// Treats the pegs that are not in `occupied_pegs` as interchangeable.
    pub(super) fn new<'a>(
        peg_count: usize,
        occupied_pegs: impl IntoIterator<Item = &'a Peg>,
    ) -> Self {
        let mut relabeling = Self {
            labels: [None; MAX_PEGS],
            unused_labels: (1 << peg_count) - 1,
        };
        for &peg in occupied_pegs {
            relabeling.labels[peg.index()] = Some(peg as u8);
            relabeling.unused_labels &= !(1 << peg.index());
        }
        relabeling
    }

    /// Whether enough pegs are interchangeable for canonicalization to save time.
    pub(super) const fn is_worthwhile(self) -> bool {
        self.unused_labels.count_ones() >= MIN_INTERCHANGEABLE_PEG_COUNT
    }

    #[expect(clippy::cast_possible_truncation, reason = "a bit index is at most 16")]
    fn relabel_peg(&mut self, peg_index: usize) -> usize {
        let label = self.labels[peg_index].get_or_insert_with(|| {
            let label = self.unused_labels.trailing_zeros();
            self.unused_labels ^= 1 << label;
            label as u8
        });
        usize::from(*label)
    }

    /// Replaces the position whose disks are on `disk_pegs` with its canonical form.
    pub(super) fn canonicalize_position(mut self, disk_pegs: &mut [Peg]) {
        for peg in disk_pegs.iter_mut().rev() {
            *peg = Peg::ALL[self.relabel_peg(peg.index())];
        }
    }

    /// Returns the canonical forms of the positions in `block`.
    pub(super) fn canonicalize_block(mut self, encoding: Encoding, block: Block) -> Block {
        let mut key = block.key;
        for disk_index in (0..encoding.large_disk_count).rev() {
            let peg_index = encoding.get_large_disk_peg(key, disk_index);
            key =
                encoding.move_large_disk(key, disk_index, [peg_index, self.relabel_peg(peg_index)]);
        }
        let members = iterate_bits(block.members).fold(0, |members, member| {
            members | 1 << self.canonicalize_member(encoding, member)
        });
        Block { key, members }
    }

    /// Continues the relabeling through the small disks. Any fixed order of them is canonical.
    fn canonicalize_member(mut self, encoding: Encoding, member: usize) -> usize {
        let mut canonical_member = 0;
        let mut digit_weight = 1;
        for peg_index in encoding.decode_member(member) {
            canonical_member += self.relabel_peg(peg_index) * digit_weight;
            digit_weight *= encoding.peg_count;
        }
        canonical_member
    }
}
