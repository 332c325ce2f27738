//! The elements of an SVG image.

use std::fmt::{self, Display, Formatter};

use hanoi_core::{Disk, Move, Peg, Position};

use super::animation::Animation;
use super::geometry::{Geometry, MARGIN, Point, ROW_HEIGHT, compute_disk_width};
use crate::{Style, palette::get_disk_color, words::count};

/// For the base, pegs and labels: a grey that is visible on light and dark backgrounds.
const FOREGROUND_COLOR: &str = "#7d7d7d";

/// Darker than the pegs, so that a disk is distinct from its peg.
const MONOCHROME_DISK_COLOR: &str = "#5a5a5a";

/// Displays as an `<svg>` element of `start`, which is animated if there are `moves`.
pub(super) struct Image<'a> {
    start: &'a Position,
    moves: &'a [Move],
    style: &'a Style,
    geometry: Geometry,
    class_prefix: String,
}

impl<'a> Image<'a> {
    pub(super) fn new(start: &'a Position, moves: &'a [Move], style: &'a Style) -> Self {
        let geometry = Geometry::new(start, &style.labels);
        Self {
            start,
            moves,
            style,
            geometry,
            class_prefix: generate_class_prefix(start, moves, geometry),
        }
    }

    fn base_width(&self) -> usize {
        self.geometry.peg_spacing * self.start.peg_count()
    }

    fn write_start_tag(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let width = self.base_width() + 2 * MARGIN;
        let height = self.geometry.base_y() + ROW_HEIGHT + MARGIN;
        write!(f, r#"<svg xmlns="http://www.w3.org/2000/svg" "#)?;
        write!(f, r#"viewBox="0 0 {width} {height}" width="{width}" "#)?;
        write!(
            f,
            r#"height="{height}" role="img" fill="{FOREGROUND_COLOR}" "#
        )?;
        write!(f, r#"font-family="sans-serif" font-weight="bold" "#)?;
        writeln!(f, r#"text-anchor="middle">"#)
    }

    fn write_title_and_animation(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if self.moves.is_empty() {
            return writeln!(f, "<title>Tower of Hanoi</title>");
        }
        let move_count = count(self.moves.len(), "move");
        let animation = Animation {
            start: self.start,
            moves: self.moves,
            geometry: self.geometry,
            class_prefix: &self.class_prefix,
        };
        write!(
            f,
            "<title>Tower of Hanoi: {move_count}</title>\n{animation}"
        )
    }

    fn write_base(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let y = self.geometry.base_y();
        let width = self.base_width();
        writeln!(
            f,
            r#"<rect x="{MARGIN}" y="{y}" width="{width}" height="6" rx="3"/>"#
        )
    }

    fn write_peg_and_label(&self, f: &mut Formatter<'_>, peg: Peg) -> fmt::Result {
        let Point { x, y } = self.geometry.locate_disk(peg, self.start.disk_count());
        let left = x - 3;
        let top = y + 6;
        let height = self.geometry.base_y() + 3 - top;
        write!(
            f,
            r#"<rect x="{left}" y="{top}" width="6" height="{height}" rx="3"/>"#
        )?;

        let baseline = self.geometry.base_y() + ROW_HEIGHT + 8;
        let label = escape_xml(self.style.labels.get(peg));
        writeln!(
            f,
            r#"<text x="{x}" y="{baseline}" font-size="16">{label}</text>"#
        )
    }

    fn write_disk(&self, f: &mut Formatter<'_>, disk: Disk, Point { x, y }: Point) -> fmt::Result {
        let class = format!("{}-{}", self.class_prefix, disk.size());
        write!(f, r#"<g class="{class}" transform="translate({x} {y})">"#)?;

        let width = compute_disk_width(disk.size(), self.start.disk_count());
        let height = ROW_HEIGHT - 1;
        let color = if self.style.monochrome_svg {
            MONOCHROME_DISK_COLOR
        } else {
            get_disk_color(disk).hex
        };
        write!(f, r#"<rect x="-{}" width="{width}" "#, width / 2)?;
        write!(f, r#"height="{height}" rx="7" fill="{color}"/>"#)?;

        let number = self.style.numbering.number(disk, self.start.disk_count());
        writeln!(
            f,
            r##"<text y="14" font-size="13" fill="#fff">{number}</text></g>"##
        )
    }
}

impl Display for Image<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.write_start_tag(f)?;
        self.write_title_and_animation(f)?;
        self.write_base(f)?;
        for &peg in self.start.pegs() {
            self.write_peg_and_label(f, peg)?;
        }
        for &peg in self.start.pegs() {
            for (height, &disk) in self.start[peg].disks().iter().enumerate() {
                self.write_disk(f, disk, self.geometry.locate_disk(peg, height))?;
            }
        }
        writeln!(f, "</svg>")
    }
}

/// Hashes the animation, because CSS names are global to a page that embeds several images.
fn generate_class_prefix(start: &Position, moves: &[Move], geometry: Geometry) -> String {
    let summary = format!("{start} {:?} {}", moves.last(), geometry.peg_spacing);
    let destinations = moves.iter().map(|next_move| next_move.to.index());
    let values = summary.bytes().map(usize::from).chain(destinations);
    let hash = values.fold(0, |hash, value| (hash * 251 + value) % 9_999_991);
    format!("hanoi{hash}")
}

fn escape_xml(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
}
