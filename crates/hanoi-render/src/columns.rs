//! A position as columns of disk numbers.
//!
//! ```text
//! 4 1
//! 5 2 3
//! = = =
//! A B C
//! ```

use std::iter::repeat_n;

use hanoi_core::{Position, Tower};

use crate::Style;
use crate::row_formatter::RowFormatter;

#[derive(Clone, Debug)]
pub(crate) struct Columns {
    style: Style,
    disk_count: usize,
    cell_width: usize,
}

impl Columns {
    pub(crate) fn new(position: &Position, style: &Style) -> Self {
        let disk_count = position.disk_count();
        let label_width = style.labels.max_width(position.peg_count());
        Self {
            style: style.clone(),
            disk_count,
            cell_width: disk_count.to_string().len().max(label_width),
        }
    }
}

impl RowFormatter for Columns {
    fn format_row(&self, towers: &[Tower], height: usize) -> String {
        let mut row = String::with_capacity(towers.len() * (self.cell_width + 1));
        for tower in towers {
            match tower.get(height) {
                Some(disk) => {
                    let number = self
                        .style
                        .numbering
                        .number(disk, self.disk_count)
                        .to_string();
                    self.push_cell(&mut row, &self.style.paint(disk, &number), number.len());
                }
                None => self.push_cell(&mut row, "", 0),
            }
        }
        row
    }

    fn format_base(&self, peg_count: usize) -> String {
        vec!["=".repeat(self.cell_width); peg_count].join(" ")
    }

    /// Aligns `text` to the right.
    fn push_cell(&self, row: &mut String, text: &str, text_width: usize) {
        row.extend(repeat_n(' ', self.cell_width.saturating_sub(text_width)));
        row.push_str(text);
        row.push(' ');
    }

    fn cell_width(&self) -> usize {
        self.cell_width
    }

    fn min_row_count(&self) -> usize {
        0
    }
}
