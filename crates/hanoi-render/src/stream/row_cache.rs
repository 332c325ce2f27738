//! A direct-mapped cache of the rows of drawings.

use hanoi_core::{Disk, Peg, Position};

use super::inline_bytes::InlineBytes;
use crate::layout::{Layout, create_single_disk_tower};

const MAX_SLOT_COUNT: usize = 1 << 14;

/// Limits the slot count for wide drawings.
const MAX_TEXT_BYTES: usize = 4 * 1024 * 1024;

/// A row of uncoloured columns fits in this many bytes on up to four pegs.
pub(super) const INLINE_ROW_BYTES: usize = 16;

/// The disks in a row, which determine its text: for each peg, a byte with the disk's size, or 0.
#[derive(Clone, Copy, Default)]
pub(super) struct RowKey([u64; 2]);

impl RowKey {
    /// Equals the key of no row.
    const UNUSED: Self = Self([u64::MAX; 2]);

    /// The key of the row at `height` in `position`.
    pub(super) fn new(position: &Position, height: usize) -> Self {
        let mut key = Self::default();
        for &peg in position.pegs() {
            if let Some(disk) = position[peg].get(height) {
                key.toggle_disk(disk, peg);
            }
        }
        key
    }

    /// Adds `disk` to `peg`, or removes it if it is there.
    #[inline(always)]
    pub(super) fn toggle_disk(&mut self, disk: Disk, peg: Peg) {
        self.0[peg.index() / 8] ^= (disk.size() as u64) << (peg.index() % 8 * 8);
    }

    /// The size of the disk on `peg`, or 0 if there is none.
    pub(super) fn get_disk_size(self, peg: Peg) -> usize {
        self.0[peg.index() / 8].to_le_bytes()[peg.index() % 8].into()
    }

    /// Equality, one word at a time. A derived comparison loads both words at once, which stalls
    /// after [`toggle_disk`](Self::toggle_disk) has stored one.
    #[inline(always)]
    fn matches(self, other: Self) -> bool {
        self.0[0] == other.0[0] && self.0[1] == other.0[1]
    }

    /// A Fibonacci hash, below [`MAX_SLOT_COUNT`].
    #[inline(always)]
    #[expect(clippy::cast_possible_truncation, reason = "the hash is small")]
    fn hash(self) -> usize {
        let product = (self.0[0] ^ self.0[1]).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (product >> (u64::BITS - MAX_SLOT_COUNT.ilog2())) as usize
    }
}

/// Aligned so that it occupies one CPU cache line.
#[derive(Clone)]
#[repr(align(64))]
pub(super) struct Row {
    pub(super) key: RowKey,
    pub(super) text: InlineBytes<INLINE_ROW_BYTES>,
}

impl Row {
    pub(super) fn blank() -> Self {
        Self {
            key: RowKey::UNUSED,
            text: InlineBytes::new(""),
        }
    }
}

pub(super) struct RowCache {
    layout: Layout,
    /// The length is a power of two.
    slots: Vec<Row>,
}

impl RowCache {
    /// The cache is small if `move_count` is, so that short runs start quickly.
    pub(super) fn new(layout: Layout, move_count: u128) -> Self {
        let slot_count = usize::try_from(move_count)
            .unwrap_or(usize::MAX)
            .min(MAX_SLOT_COUNT)
            .min(MAX_TEXT_BYTES / layout.max_row_len())
            .next_power_of_two();
        Self {
            layout,
            slots: vec![Row::blank(); slot_count],
        }
    }

    pub(super) fn layout(&self) -> &Layout {
        &self.layout
    }

    /// Sets the text of `row` to that of its key.
    #[inline(always)]
    pub(super) fn update_text(&mut self, row: &mut Row) {
        let index = row.key.hash() & (self.slots.len() - 1);
        let slot = &mut self.slots[index];
        if !slot.key.matches(row.key) {
            fill_slot(slot, row.key, &self.layout);
        }
        row.text.copy_from(&slot.text);
    }
}

/// Formats the row `key` as the bottom row of towers that have no other disks.
#[cold]
fn fill_slot(slot: &mut Row, key: RowKey, layout: &Layout) {
    let towers: Vec<_> = Peg::ALL[..layout.peg_count()]
        .iter()
        .map(|&peg| Disk::new(key.get_disk_size(peg)).map_or_default(create_single_disk_tower))
        .collect();
    slot.key = key;
    slot.text = InlineBytes::new(&layout.format_row(&towers, 0));
}
