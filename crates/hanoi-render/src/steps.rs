//! The `steps` format: a trace of the iterative algorithm.
//!
//! ```text
//! hanoi(2, from A, to C): A and B, A and C, B and C, and again
//!   A has 1, B is empty: move disk 1 from A to B
//!   A has 2, C is empty: move disk 2 from A to C
//!   B has 1, C has 2: move disk 1 from B to C
//! ```

use std::io;

use hanoi_core::{Call, Disk, MAX_PEGS, Move, Peg, Position, Transfer, Window};

use crate::Style;
use crate::calls::format_move_line;
use crate::stream::block_writer::BlockWriter;
use crate::stream::frame::{
    FrameWriter, LengthBounds, SegmentWriter, print_transfer, write_each_frame,
};
use crate::stream::inline_bytes::InlineBytes;
use crate::stream::move_text::{MoveField, MoveTextCache};
use crate::stream::slice_writer::SliceWriter;

pub(crate) struct StepsWriter {
    style: Style,
    disk_count: usize,
    comparison: ComparisonWriter,
    move_text: MoveTextCache,
}

impl StepsWriter {
    pub(crate) fn new(start: &Position, style: &Style) -> Self {
        let move_fields = vec![
            MoveField::Literal(": move disk ".into()),
            MoveField::Disk,
            MoveField::Literal(" from ".into()),
            MoveField::From,
            MoveField::Literal(" to ".into()),
            MoveField::To,
            MoveField::Literal("\n".into()),
        ];
        Self {
            style: style.clone(),
            disk_count: start.disk_count(),
            comparison: ComparisonWriter::new(start, style),
            move_text: MoveTextCache::new(move_fields, start, style),
        }
    }

    /// Prints each outermost transfer of `window` under a heading, or as a plain move line if it
    /// has no spare peg.
    pub(crate) fn print(
        mut self,
        window: Window<'_>,
        output: &mut BlockWriter<'_>,
    ) -> io::Result<()> {
        // A transfer that is partly outside the window is followed by its subcalls, which are
        // deeper and share its heading.
        let mut heading_depth = None;
        for node in window.transfers() {
            heading_depth = heading_depth.filter(|&depth| depth < node.depth);
            let Some(transfer) = node.call.transfer() else {
                continue;
            };
            if heading_depth.is_none() {
                if node.call.spare_pegs().next().is_none() {
                    self.print_single_move(node.call.largest_disk_move(), output)?;
                    continue;
                }
                heading_depth = Some(node.depth);
                output.append(0, self.format_heading(node.call, transfer).as_bytes())?;
            }
            if node.is_leaf {
                print_transfer(&mut self, transfer, output)?;
            }
        }
        Ok(())
    }

    fn print_single_move(
        &mut self,
        next_move: Move,
        output: &mut BlockWriter<'_>,
    ) -> io::Result<()> {
        self.comparison.apply_move(next_move);
        output.append(
            1,
            format_move_line(next_move, self.disk_count, &self.style).as_bytes(),
        )
    }

    /// The heading of `call`, whose moves are those of `transfer`.
    fn format_heading(&self, call: Call, transfer: Transfer) -> String {
        let Move { from, to, .. } = call.largest_disk_move();
        let [from, to] = [from, to].map(|peg| self.style.labels.get(peg));
        let cycle = self.style.describe_cycle(transfer).join(", ");
        let disk_count = call.disk_count();
        format!("hanoi({disk_count}, from {from}, to {to}): {cycle}, and again\n")
    }
}

impl FrameWriter for StepsWriter {
    fn length_bounds(&self) -> LengthBounds {
        self.comparison.length_bounds + self.move_text.length_bounds()
    }

    fn write_frames(&mut self, moves: &[Move], buffer: &mut [u8]) -> usize {
        write_each_frame(moves, buffer, |next_move, output| {
            self.comparison.write_segment(next_move, output);
            self.move_text.write_segment(next_move, output);
        })
    }
}

/// Writes the two top disks that the algorithm compares: `  A has 2, C is empty`.
struct ComparisonWriter {
    /// For each peg, the size of its top disk, or 0 if it is empty.
    top_sizes: [usize; MAX_PEGS],
    /// For each disk size, the size of the disk below it, or 0. These linked lists are the towers.
    sizes_below: Vec<usize>,
    /// Indexed by `top_size * peg_count + peg_index`.
    top_texts: Vec<TopText>,
    peg_count: usize,
    length_bounds: LengthBounds,
}

/// The description of one peg's top disk, as either operand of a comparison.
struct TopText {
    as_left: InlineBytes<16>,
    as_right: InlineBytes<16>,
}

impl TopText {
    fn new(description: &str) -> Self {
        Self {
            as_left: InlineBytes::new(&["  ", description, ", "].concat()),
            as_right: InlineBytes::new(description),
        }
    }
}

impl ComparisonWriter {
    fn new(start: &Position, style: &Style) -> Self {
        let disk_count = start.disk_count();
        let mut top_texts = Vec::new();
        for top_disk in (0..=disk_count).map(Disk::new) {
            for &peg in start.pegs() {
                top_texts.push(TopText::new(&style.describe_top(peg, top_disk, disk_count)));
            }
        }
        let lengths = top_texts
            .iter()
            .map(|text| text.as_left.len() + text.as_right.len());
        let mut writer = Self {
            top_sizes: [0; MAX_PEGS],
            sizes_below: vec![0; disk_count + 1],
            length_bounds: LengthBounds::from_lengths(lengths),
            top_texts,
            peg_count: start.peg_count(),
        };
        for &peg in start.pegs() {
            for &disk in start[peg].disks() {
                writer.push_disk(disk, peg);
            }
        }
        writer
    }

    #[inline(always)]
    fn apply_move(&mut self, Move { disk, from, to }: Move) {
        self.top_sizes[from.index()] = self.sizes_below[disk.size()];
        self.push_disk(disk, to);
    }

    #[inline(always)]
    fn push_disk(&mut self, disk: Disk, peg: Peg) {
        self.sizes_below[disk.size()] = self.top_sizes[peg.index()];
        self.top_sizes[peg.index()] = disk.size();
    }

    #[inline(always)]
    fn get_top_text(&self, peg: Peg) -> &TopText {
        &self.top_texts[self.top_sizes[peg.index()] * self.peg_count + peg.index()]
    }
}

impl SegmentWriter for ComparisonWriter {
    fn length_bounds(&self) -> LengthBounds {
        self.length_bounds
    }

    #[inline(always)]
    fn write_segment(&mut self, next_move: &Move, output: &mut SliceWriter<'_>) {
        let Move { from, to, .. } = *next_move;
        let left = &self.get_top_text(from.min(to)).as_left;
        let right = &self.get_top_text(from.max(to)).as_right;
        output.write_all([left, right]);
        self.apply_move(*next_move);
    }
}
