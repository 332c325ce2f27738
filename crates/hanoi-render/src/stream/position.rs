//! The `{state}` segment: the position after the move, as nested lists.
//!
//! Nearly every move is of a small disk, so the text of every set of small disks is precomputed.
//! The rest of a tower is formatted again only when a large disk moves.

use hanoi_core::{Disk, MIN_PEGS, Move, Numbering, Peg, Position};

use super::frame::{LengthBounds, SegmentWriter};
use super::inline_bytes::InlineBytes;
use super::slice_writer::SliceWriter;
use crate::position_list::PositionList;

const SMALL_DISK_COUNT: usize = 8;

/// In an index of `small_disk_texts`, the flag for a tower that also has large disks. The lower
/// bits are the set of small disks, with disk 1 lowest.
const HAS_LARGE_DISKS: usize = 1 << SMALL_DISK_COUNT;

pub(super) struct PositionWriter {
    list: PositionList,
    towers: Vec<TowerText>,
    small_disk_texts: Vec<InlineBytes<32>>,
    length_bounds: LengthBounds,
}

struct TowerText {
    /// Bottom first.
    large_disks: Vec<Disk>,
    /// The brackets before the tower, and its large disks.
    large_disk_text: InlineBytes<32>,
    /// An index of `small_disk_texts`.
    small_disk_index: usize,
}

impl PositionWriter {
    pub(super) fn new(start: &Position, numbering: Numbering) -> Self {
        let list = PositionList::new(start, numbering);
        let index_count = match start.disk_count() {
            disk_count @ ..=SMALL_DISK_COUNT => 1 << disk_count,
            _ => 2 * HAS_LARGE_DISKS,
        };
        // Positions differ in length only because each occupied peg saves one separator.
        let occupied_pegs = start.towers().iter().filter(|tower| !tower.is_empty());
        let max_len = list.format_position(start).len() + occupied_pegs.count();
        Self {
            list,
            towers: start
                .pegs()
                .iter()
                .map(|&peg| TowerText::new(start, peg, list))
                .collect(),
            small_disk_texts: (0..index_count)
                .map(|index| format_small_disks(index, list))
                .collect(),
            length_bounds: LengthBounds {
                min: max_len - start.peg_count(),
                max: max_len,
            },
        }
    }

    #[inline(always)]
    fn write_towers(&self, towers: &[TowerText], output: &mut SliceWriter<'_>) {
        for tower in towers {
            let small_disk_text = &self.small_disk_texts[tower.small_disk_index];
            output.write_all([&tower.large_disk_text, small_disk_text]);
        }
    }

    #[cold]
    fn move_large_disk(&mut self, Move { disk, from, to }: Move) {
        self.towers[from.index()].large_disks.pop();
        self.towers[to.index()].large_disks.push(disk);
        for peg in [from, to] {
            self.towers[peg.index()].format_large_disks(peg, self.list);
        }
    }
}

impl SegmentWriter for PositionWriter {
    fn length_bounds(&self) -> LengthBounds {
        self.length_bounds
    }

    #[inline(always)]
    fn write_segment(&mut self, next_move: &Move, output: &mut SliceWriter<'_>) {
        if let Some(bit) = get_small_disk_bit(next_move.disk) {
            self.towers[next_move.from.index()].small_disk_index ^= bit;
            self.towers[next_move.to.index()].small_disk_index ^= bit;
        } else {
            self.move_large_disk(*next_move);
        }
        // The three pegs that every puzzle has are unrolled.
        let (first_towers, other_towers) = self.towers.split_at(MIN_PEGS);
        self.write_towers(first_towers, output);
        self.write_towers(other_towers, output);
        output.write_padded(PositionList::SUFFIX, PositionList::SUFFIX.len());
    }
}

impl TowerText {
    fn new(position: &Position, peg: Peg, list: PositionList) -> Self {
        let disks = position[peg].disks().iter().copied();
        let mut tower = Self {
            small_disk_index: disks.clone().filter_map(get_small_disk_bit).sum(),
            large_disks: disks
                .filter(|disk| disk.size() > SMALL_DISK_COUNT)
                .collect(),
            large_disk_text: InlineBytes::new(""),
        };
        tower.format_large_disks(peg, list);
        tower
    }

    /// Updates the fields that depend on `large_disks`.
    fn format_large_disks(&mut self, peg: Peg, list: PositionList) {
        let mut text = String::with_capacity(64);
        list.push_tower(&mut text, peg, &self.large_disks);
        self.large_disk_text = InlineBytes::new(&text);
        self.small_disk_index &= !HAS_LARGE_DISKS;
        if !self.large_disks.is_empty() {
            self.small_disk_index |= HAS_LARGE_DISKS;
        }
    }
}

/// The bit of `disk` in an index of `small_disk_texts`, or `None` if it is a large disk.
fn get_small_disk_bit(disk: Disk) -> Option<usize> {
    (disk.size() <= SMALL_DISK_COUNT).then(|| 1 << (disk.size() - 1))
}

/// The entry of `small_disk_texts` at `index`.
fn format_small_disks(index: usize, list: PositionList) -> InlineBytes<32> {
    let disks: Vec<_> = (1..=SMALL_DISK_COUNT)
        .rev()
        .filter_map(Disk::new)
        .filter(|&disk| get_small_disk_bit(disk).is_some_and(|bit| index & bit != 0))
        .collect();
    let mut text = String::new();
    list.push_disks(&mut text, &disks, index & HAS_LARGE_DISKS != 0);
    InlineBytes::new(&text)
}
