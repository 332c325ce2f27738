//! The drawing segment: the position after the move, as columns or a picture.
//!
//! A move changes only two rows, and their new text is nearly always in the [`RowCache`].

use hanoi_core::{Call, Disk, MAX_PEGS, Move, Peg, Position};

use super::frame::{LengthBounds, SegmentWriter};
use super::inline_bytes::InlineBytes;
use super::row_cache::{INLINE_ROW_BYTES, Row, RowCache, RowKey};
use super::slice_writer::{GROUP_SIZE, SliceWriter};
use crate::Layout;

/// Holds the current drawing. Rows are indexed from the top, in the order of output.
pub(super) struct DrawingWriter {
    cache: RowCache,
    /// Padded at the top with blank rows, to a multiple of [`GROUP_SIZE`].
    rows: Vec<Row>,
    footer: InlineBytes<32>,
    /// For each peg, the row of its top disk, or `rows.len()` if it is empty.
    top_rows: [usize; MAX_PEGS],
    /// The rows above this one are blank.
    first_visible_row: usize,
    are_rows_inline: bool,
    length_bounds: LengthBounds,
}

impl DrawingWriter {
    pub(super) fn new(layout: Layout, start: &Position, move_count: u128) -> Self {
        let row_count = layout.min_row_count().max(start.disk_count());
        let footer = layout.format_footer(start.peg_count());
        let length_bounds = LengthBounds {
            min: layout.estimate_min_drawing_len(start.disk_count()),
            max: row_count * layout.max_row_len() + footer.len(),
        };
        let are_rows_inline = layout.max_row_len() <= INLINE_ROW_BYTES;
        let mut cache = RowCache::new(layout, move_count);
        let mut rows = vec![Row::blank(); row_count.next_multiple_of(GROUP_SIZE)];
        for (height, row) in (0..row_count).zip(rows.iter_mut().rev()) {
            row.key = RowKey::new(start, height);
            cache.update_text(row);
        }
        Self {
            cache,
            top_rows: Peg::ALL.map(|peg| rows.len() - start[peg].len()),
            rows,
            footer: InlineBytes::new(&footer),
            first_visible_row: 0,
            are_rows_inline,
            length_bounds,
        }
    }

    pub(super) fn layout(&self) -> &Layout {
        self.cache.layout()
    }

    pub(super) fn get_tower_height(&self, peg: Peg) -> usize {
        self.rows.len() - self.top_rows[peg.index()]
    }

    /// The size of the disk at `height` on `peg`, or 0 if there is none.
    pub(super) fn get_disk_size(&self, peg: Peg, height: usize) -> usize {
        self.rows[self.rows.len() - 1 - height]
            .key
            .get_disk_size(peg)
    }

    /// For each row, bottom first, the number of bytes from its start to the end of the drawing.
    pub(super) fn iter_row_distances(&self) -> impl Iterator<Item = usize> {
        self.rows
            .iter()
            .rev()
            .scan(self.footer.len(), |distance, row| {
                *distance += row.text.len();
                Some(*distance)
            })
    }

    /// Moves the disks of `call` directly to their destination, without writing.
    pub(super) fn apply_call(&mut self, call: Call) {
        let Move { disk, from, to } = call.largest_disk_move();
        let disks = (disk.size() + 1 - call.disk_count()..=disk.size()).filter_map(Disk::new);
        for disk in disks.clone() {
            self.pop_disk(disk, from);
        }
        for disk in disks.rev() {
            self.push_disk(disk, to);
        }
    }

    #[inline(always)]
    fn push_disk(&mut self, disk: Disk, peg: Peg) {
        let index = self.top_rows[peg.index()] - 1;
        self.top_rows[peg.index()] = index;
        self.toggle_disk(disk, peg, index);
        self.first_visible_row = self.first_visible_row.min(index);
    }

    #[inline(always)]
    fn pop_disk(&mut self, disk: Disk, peg: Peg) {
        let index = self.top_rows[peg.index()];
        self.top_rows[peg.index()] = index + 1;
        self.toggle_disk(disk, peg, index);
        // Only the top row of the drawing can become blank.
        if self.rows[index].text.len() == 0 {
            self.first_visible_row = index + 1;
        }
    }

    #[inline(always)]
    fn toggle_disk(&mut self, disk: Disk, peg: Peg, row_index: usize) {
        let row = &mut self.rows[row_index];
        row.key.toggle_disk(disk, peg);
        self.cache.update_text(row);
    }
}

impl SegmentWriter for DrawingWriter {
    fn length_bounds(&self) -> LengthBounds {
        self.length_bounds
    }

    #[inline(always)]
    fn write_segment(&mut self, next_move: &Move, output: &mut SliceWriter<'_>) {
        self.push_disk(next_move.disk, next_move.to);
        self.pop_disk(next_move.disk, next_move.from);
        if self.are_rows_inline {
            let (groups, _) = self.rows.as_chunks::<GROUP_SIZE>();
            for group in &groups[self.first_visible_row / GROUP_SIZE..] {
                output.write_inline_group(group.each_ref().map(|row| &row.text));
            }
        } else {
            for row in &self.rows[self.first_visible_row..] {
                output.write(&row.text);
            }
        }
        output.write(&self.footer);
    }
}
