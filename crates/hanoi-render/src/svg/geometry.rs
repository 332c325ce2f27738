//! The coordinates of an image, in pixels.

use hanoi_core::{Peg, Position};

use crate::Labels;

pub(super) const ROW_HEIGHT: usize = 20;
pub(super) const MARGIN: usize = 20;

/// An upper estimate of the width of one terminal column of a label.
const LABEL_COLUMN_WIDTH: usize = 15;

#[derive(Clone, Copy)]
pub(super) struct Point {
    pub(super) x: usize,
    pub(super) y: usize,
}

#[derive(Clone, Copy)]
pub(super) struct Geometry {
    disk_count: usize,
    /// The distance between adjacent pegs.
    pub(super) peg_spacing: usize,
}

impl Geometry {
    pub(super) fn new(position: &Position, labels: &Labels) -> Self {
        let disk_count = position.disk_count();
        let label_width = LABEL_COLUMN_WIDTH * labels.max_width(position.peg_count());
        Self {
            disk_count,
            peg_spacing: compute_disk_width(disk_count, disk_count).max(label_width) + MARGIN,
        }
    }

    /// The centre of the top edge of the disk at `height` on `peg`, counted from 0 at the bottom.
    pub(super) fn locate_disk(self, peg: Peg, height: usize) -> Point {
        Point {
            x: MARGIN + self.peg_spacing * (2 * peg.index() + 1) / 2,
            y: self.base_y() - ROW_HEIGHT * (height + 1),
        }
    }

    /// The top edge of the base. Above a full tower are a row for the tip of the peg, and a row in
    /// which disks move horizontally.
    pub(super) fn base_y(self) -> usize {
        MARGIN + ROW_HEIGHT * (self.disk_count + 2)
    }
}

/// The width increment decreases with `disk_count`, which limits the image's aspect ratio.
pub(super) fn compute_disk_width(size: usize, disk_count: usize) -> usize {
    28 + 2 * size * (60 / disk_count.max(1)).clamp(2, 14)
}
