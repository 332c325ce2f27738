//! A position as an ASCII picture.
//!
//! ```text
//!   |     |     |
//!   |     |     |
//! ==|==   |    =|=
//! -----------------
//!   A     B     C
//! ```

use std::iter::repeat_n;

use hanoi_core::{Position, Tower};

use crate::Style;
use crate::row_formatter::RowFormatter;

#[derive(Clone, Debug)]
pub(crate) struct Picture {
    style: Style,
    disk_count: usize,
    cell_width: usize,
}

impl Picture {
    pub(crate) fn new(position: &Position, style: &Style) -> Self {
        let disk_count = position.disk_count();
        let label_width = style.labels.max_width(position.peg_count());
        Self {
            style: style.clone(),
            disk_count,
            // Odd, so that the peg is centred.
            cell_width: (2 * disk_count).max(label_width) | 1,
        }
    }
}

impl RowFormatter for Picture {
    fn format_row(&self, towers: &[Tower], height: usize) -> String {
        let mut row = String::with_capacity(towers.len() * (self.cell_width + 1));
        for tower in towers {
            match tower.get(height) {
                Some(disk) => {
                    let bar = format!("{0}|{0}", "=".repeat(disk.size()));
                    self.push_cell(&mut row, &self.style.paint(disk, &bar), bar.len());
                }
                None => self.push_cell(&mut row, "|", 1),
            }
        }
        row
    }

    fn format_base(&self, peg_count: usize) -> String {
        vec!["-".repeat(self.cell_width); peg_count].join("-")
    }

    /// Centres `text`.
    fn push_cell(&self, row: &mut String, text: &str, text_width: usize) {
        let padding = self.cell_width.saturating_sub(text_width);
        row.extend(repeat_n(' ', padding / 2));
        row.push_str(text);
        row.extend(repeat_n(' ', padding.div_ceil(2) + 1));
    }

    fn cell_width(&self) -> usize {
        self.cell_width
    }

    /// A peg is visible above even a full tower.
    fn min_row_count(&self) -> usize {
        self.disk_count + 1
    }
}
