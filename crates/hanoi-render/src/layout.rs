//! Text drawings: the rows of a formatter, above a base and the peg labels.

use hanoi_core::{Disk, Peg, Position, Tower};
use unicode_width::UnicodeWidthStr;

use crate::{Style, columns::Columns, picture::Picture, row_formatter::RowFormatter};

/// Draws `position` as columns of disk numbers.
///
/// ```
/// use hanoi_render::{Style, columns};
///
/// let position = "[[2],[],[1]]".parse()?;
/// assert_eq!(columns(&position, &Style::default()), "2   1\n= = =\nA B C\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn columns(position: &Position, style: &Style) -> String {
    Layout::columns(position, style).draw(position.towers())
}

/// Draws `position` as an ASCII picture.
///
/// ```
/// use hanoi_render::{Style, picture};
///
/// let drawing = picture(&"[[1],[],[]]".parse()?, &Style::default());
/// assert_eq!(drawing, " |   |   |\n=|=  |   |\n-----------\n A   B   C\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn picture(position: &Position, style: &Style) -> String {
    Layout::picture(position, style).draw(position.towers())
}

/// The dimensions and style of one puzzle's drawings. Unlike [`columns()`] and [`picture()`], it
/// can draw towers that are not a complete position.
///
/// ```
/// use hanoi_core::{Peg, Position};
/// use hanoi_render::{Layout, Style};
///
/// let position = Position::tower(2, Peg::A)?;
/// let layout = Layout::columns(&position, &Style::default());
/// let mut towers = position.towers().to_vec();
/// let lifted_disk = towers[0].pop().unwrap();
///
/// assert_eq!(layout.draw(&towers), "2\n= = =\nA B C\n");
/// assert_eq!(layout.sprite(lifted_disk, Peg::C), (4, "1".to_owned()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Layout {
    kind: LayoutKind,
    style: Style,
    peg_count: usize,
}

#[derive(Clone, Debug)]
enum LayoutKind {
    Columns(Columns),
    Picture(Picture),
}

impl Layout {
    /// Disks as right-aligned numbers, for the disk count and peg count of `position`.
    pub fn columns(position: &Position, style: &Style) -> Self {
        Self::new(
            LayoutKind::Columns(Columns::new(position, style)),
            position,
            style,
        )
    }

    /// Disks as bars on pegs, for the disk count and peg count of `position`.
    pub fn picture(position: &Position, style: &Style) -> Self {
        Self::new(
            LayoutKind::Picture(Picture::new(position, style)),
            position,
            style,
        )
    }

    fn new(kind: LayoutKind, position: &Position, style: &Style) -> Self {
        Self {
            kind,
            style: style.clone(),
            peg_count: position.peg_count(),
        }
    }

    /// Draws `towers`, which need not contain every disk.
    pub fn draw(&self, towers: &[Tower]) -> String {
        let row_count = towers
            .iter()
            .map(Tower::len)
            .fold(self.min_row_count(), usize::max);
        let mut text = String::new();
        for height in (0..row_count).rev() {
            text += &self.format_row(towers, height);
        }
        text + &self.format_footer(towers.len())
    }

    /// The width of a drawing, in terminal columns.
    pub fn width(&self) -> usize {
        self.peg_spacing() * self.peg_count - 1
    }

    /// The terminal column, counted from 0, at which `disk` starts when it is over `peg`, and its
    /// text. An animation draws a lifted disk with these.
    pub fn sprite(&self, disk: Disk, peg: Peg) -> (usize, String) {
        let cell = self.format_cell(disk);
        let indent = cell.len() - cell.trim_start().len();
        (
            self.peg_spacing() * peg.index() + indent,
            cell.trim().to_owned(),
        )
    }

    /// The line of the disks at `height`, or an empty string if that row is blank.
    pub(crate) fn format_row(&self, towers: &[Tower], height: usize) -> String {
        let mut row = self.formatter().format_row(towers, height);
        row.truncate(row.trim_end().len());
        if !row.is_empty() {
            row.push('\n');
        }
        row
    }

    /// The base line and the label line.
    pub(crate) fn format_footer(&self, peg_count: usize) -> String {
        let mut labels = String::new();
        for label in self.style.labels.iter_first(peg_count) {
            self.formatter()
                .push_cell(&mut labels, label, label.width());
        }
        format!(
            "{}\n{}\n",
            self.formatter().format_base(peg_count),
            labels.trim_end()
        )
    }

    pub(crate) fn peg_count(&self) -> usize {
        self.peg_count
    }

    /// The number of rows that are drawn even if no tower reaches them.
    pub(crate) fn min_row_count(&self) -> usize {
        self.formatter().min_row_count()
    }

    /// The maximum length of [`format_row`](Self::format_row), in bytes.
    pub(crate) fn max_row_len(&self) -> usize {
        (self.peg_spacing() + self.style.max_escape_len()) * self.peg_count
    }

    /// Whether each disk's cell has the same number of bytes, even at the end of a row.
    pub(crate) fn has_fixed_size_cells(&self) -> bool {
        matches!(self.kind, LayoutKind::Columns(_)) && !self.style.color
    }

    /// The cell of each of `disk_count` disks, smallest first.
    pub(crate) fn format_cells(&self, disk_count: usize) -> Vec<String> {
        let disks = (1..=disk_count).filter_map(Disk::new);
        disks.map(|disk| self.format_cell(disk)).collect()
    }

    /// The cell of `disk`, without trailing spaces.
    fn format_cell(&self, disk: Disk) -> String {
        let row = self.format_row(&[create_single_disk_tower(disk)], 0);
        row.trim_end().to_owned()
    }

    /// A lower bound on the length of a drawing of `disk_count` disks, in bytes.
    pub(crate) fn estimate_min_drawing_len(&self, disk_count: usize) -> usize {
        // A disk takes a character and a separator, and a row of pegs is over half the width.
        let rows_len = (2 * disk_count).max(self.min_row_count() * self.width() / 2);
        rows_len + self.format_footer(self.peg_count).len()
    }

    /// The distance between adjacent pegs, in terminal columns.
    pub(crate) fn peg_spacing(&self) -> usize {
        self.formatter().cell_width() + 1
    }

    fn formatter(&self) -> &dyn RowFormatter {
        match &self.kind {
            LayoutKind::Columns(columns) => columns,
            LayoutKind::Picture(picture) => picture,
        }
    }
}

pub(crate) fn create_single_disk_tower(disk: Disk) -> Tower {
    let mut tower = Tower::new();
    // Pushing onto an empty tower cannot fail.
    let _ = tower.push(disk);
    tower
}
