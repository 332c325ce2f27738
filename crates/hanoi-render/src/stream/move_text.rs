//! The segment that depends only on the move, such as `disk 1 from A to C`.

use hanoi_core::{Move, Position};

use super::frame::{LengthBounds, SegmentWriter};
use super::inline_bytes::InlineBytes;
use super::slice_writer::SliceWriter;
use crate::Style;

/// A template segment whose text depends only on the move.
pub(crate) enum MoveField {
    Literal(String),
    Disk,
    From,
    To,
}

/// Formats a sequence of fields once for each distinct move.
pub(crate) struct MoveTextCache {
    fields: Vec<MoveField>,
    style: Style,
    disk_count: usize,
    peg_count: usize,
    length_bounds: LengthBounds,
    /// Indexed by disk, source peg and destination peg. It grows on demand.
    texts: Vec<Option<InlineBytes<32>>>,
}

impl MoveTextCache {
    pub(crate) fn new(fields: Vec<MoveField>, start: &Position, style: &Style) -> Self {
        let labels = start.pegs().iter().map(|&peg| style.labels.get(peg));
        let label_bounds = LengthBounds::from_lengths(labels.map(str::len));
        let field_bounds = fields.iter().map(|field| match field {
            MoveField::Literal(text) => LengthBounds {
                min: text.len(),
                max: text.len(),
            },
            MoveField::Disk => LengthBounds {
                min: 1,
                max: start.disk_count().to_string().len(),
            },
            MoveField::From | MoveField::To => label_bounds,
        });
        Self {
            length_bounds: field_bounds.sum(),
            fields,
            style: style.clone(),
            disk_count: start.disk_count(),
            peg_count: start.peg_count(),
            texts: Vec::new(),
        }
    }

    fn format_move(&self, Move { disk, from, to }: Move) -> String {
        let Style {
            labels, numbering, ..
        } = &self.style;
        let disk_number = numbering.number(disk, self.disk_count).to_string();
        let texts = self.fields.iter().map(|field| match field {
            MoveField::Literal(text) => text,
            MoveField::Disk => disk_number.as_str(),
            MoveField::From => labels.get(from),
            MoveField::To => labels.get(to),
        });
        texts.collect()
    }

    #[cold]
    fn insert_text(&mut self, index: usize, next_move: Move) -> &InlineBytes<32> {
        let text = InlineBytes::new(&self.format_move(next_move));
        if self.texts.len() <= index {
            self.texts.resize_with(index + 1, || None);
        }
        self.texts[index].insert(text)
    }
}

impl SegmentWriter for MoveTextCache {
    fn length_bounds(&self) -> LengthBounds {
        self.length_bounds
    }

    #[inline(always)]
    fn write_segment(&mut self, next_move: &Move, output: &mut SliceWriter<'_>) {
        let Move { disk, from, to } = *next_move;
        let index = (disk.size() * self.peg_count + from.index()) * self.peg_count + to.index();
        match self.texts.get(index) {
            Some(Some(text)) => output.write(text),
            _ => output.write(self.insert_text(index, *next_move)),
        }
    }
}
