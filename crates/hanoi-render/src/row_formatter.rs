//! The interface of the two text formatters, `columns` and `picture`.

use hanoi_core::Tower;

/// Formats the lines of a drawing, which has one cell per peg in each row. A line has no
/// terminator, and may end in spaces.
pub(crate) trait RowFormatter {
    /// The row of the disks at `height`, counted from 0 at the bottom.
    fn format_row(&self, towers: &[Tower], height: usize) -> String;

    /// The line between the disks and the labels.
    fn format_base(&self, peg_count: usize) -> String;

    /// Appends `text`, padded to the cell width, and then one space. `text_width` is its width in
    /// terminal columns.
    fn push_cell(&self, row: &mut String, text: &str, text_width: usize);

    /// The width of one peg's cell, in terminal columns.
    fn cell_width(&self) -> usize;

    /// The number of rows that are drawn even if no tower reaches them.
    fn min_row_count(&self) -> usize;
}
