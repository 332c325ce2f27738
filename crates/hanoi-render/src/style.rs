//! The options that all formats share, and the phrases that depend on them.

use std::fmt::Display;

use hanoi_core::{Call, Disk, Move, Numbering, Peg, Position, Transfer, iterative};
use owo_colors::{OwoColorize, XtermColors};

use crate::{Labels, palette::get_disk_color, position_list::PositionList};

/// Peg labels, disk numbering and colour. The default has letters as labels, the smallest disk as
/// disk 1, and no ANSI colour.
///
/// ```
/// use hanoi_core::Numbering;
/// use hanoi_render::{Style, columns};
///
/// let style = Style {
///     labels: "x,y,z".parse()?,
///     numbering: Numbering::LargestFirst,
///     ..Style::default()
/// };
/// assert_eq!(columns(&"[[2],[],[1]]".parse()?, &style), "1   2\n= = =\nx y z\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Style {
    /// The peg labels.
    pub labels: Labels,
    /// Whether disk 1 is the smallest or the largest.
    pub numbering: Numbering,
    /// Whether columns and pictures use ANSI colour.
    pub color: bool,
    /// Whether an SVG image has grey disks. It is in colour by default, whatever `color` is.
    pub monochrome_svg: bool,
}

impl Style {
    /// Returns `text`, in the ANSI colour of `disk` if [`color`](Self::color) is set.
    pub fn paint(&self, disk: Disk, text: impl Display) -> String {
        if self.color {
            let color = XtermColors::from(get_disk_color(disk).xterm_index);
            text.color(color).to_string()
        } else {
            text.to_string()
        }
    }

    /// The maximum number of bytes that [`paint`](Self::paint) adds to a text.
    pub(crate) fn max_escape_len(&self) -> usize {
        if self.color {
            "\x1b[38;5;255m\x1b[39m".len()
        } else {
            0
        }
    }

    /// Describes a move in a puzzle of `disk_count` disks.
    ///
    /// ```
    /// use hanoi_render::{Puzzle, Style};
    ///
    /// let first_move = Puzzle::tower(3)?.solve()?.moves().next().unwrap();
    /// assert_eq!(Style::default().describe_move(first_move, 3), "disk 1 from A to C");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn describe_move(&self, Move { disk, from, to }: Move, disk_count: usize) -> String {
        let disk_number = self.numbering.number(disk, disk_count);
        let [from, to] = [from, to].map(|peg| self.labels.get(peg));
        format!("disk {disk_number} from {from} to {to}")
    }

    /// Describes a call of the recursive algorithm: `hanoi(3, from A, to C, via B)`.
    pub fn describe_call(&self, call: Call) -> String {
        let Move { from, to, .. } = call.largest_disk_move();
        let [from, to] = [from, to].map(|peg| self.labels.get(peg));
        let spare_labels: Vec<_> = call.spare_pegs().map(|peg| self.labels.get(peg)).collect();
        let via = spare_labels.join(" and ");
        format!(
            "hanoi({}, from {from}, to {to}, via {via})",
            call.disk_count()
        )
    }

    /// Describes a pair of pegs, the leftmost first: `A and C`.
    pub fn describe_pair(&self, (first, second): (Peg, Peg)) -> String {
        let [left, right] = [first.min(second), first.max(second)].map(|peg| self.labels.get(peg));
        format!("{left} and {right}")
    }

    /// Describes the three pairs of pegs that the iterative algorithm cycles through in `transfer`.
    pub fn describe_cycle(&self, transfer: Transfer) -> [String; 3] {
        iterative::get_peg_pairs(transfer).map(|pair| self.describe_pair(pair))
    }

    /// Describes the top disk of `peg` in a puzzle of `disk_count` disks: `A has 2` or `B is empty`.
    pub fn describe_top(&self, peg: Peg, top_disk: Option<Disk>, disk_count: usize) -> String {
        let label = self.labels.get(peg);
        match top_disk {
            Some(disk) => format!("{label} has {}", self.numbering.number(disk, disk_count)),
            None => format!("{label} is empty"),
        }
    }

    /// Returns the disk numbers on each peg of `position`, bottom first.
    pub fn get_disk_numbers(&self, position: &Position) -> Vec<Vec<usize>> {
        let get_number = |&disk: &Disk| self.numbering.number(disk, position.disk_count());
        position
            .towers()
            .iter()
            .map(|tower| tower.disks().iter().map(get_number).collect())
            .collect()
    }

    /// Formats `position` as nested lists of disk numbers, bottom first.
    ///
    /// ```
    /// use hanoi_core::Numbering;
    /// use hanoi_render::Style;
    ///
    /// let style = Style { numbering: Numbering::LargestFirst, ..Style::default() };
    /// assert_eq!(style.format_position(&"[[3,2],[],[1]]".parse()?), "[[1,2],[],[3]]");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn format_position(&self, position: &Position) -> String {
        PositionList::new(position, self.numbering).format_position(position)
    }
}
