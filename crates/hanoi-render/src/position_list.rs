//! A position as nested lists: `[[3,2],[],[1]]`.

use core::fmt::NumBuffer;

use hanoi_core::{Disk, Numbering, Peg, Position};

/// Formats the positions of one puzzle, whole or in the parts that the printer caches.
#[derive(Clone, Copy)]
pub(crate) struct PositionList {
    numbering: Numbering,
    disk_count: usize,
}

impl PositionList {
    /// The text after the disks of the last peg.
    pub(crate) const SUFFIX: &[u8; 2] = b"]]";

    pub(crate) fn new(position: &Position, numbering: Numbering) -> Self {
        Self {
            numbering,
            disk_count: position.disk_count(),
        }
    }

    pub(crate) fn format_position(self, position: &Position) -> String {
        let mut text = String::new();
        for &peg in position.pegs() {
            self.push_tower(&mut text, peg, position[peg].disks());
        }
        text.extend(Self::SUFFIX.map(char::from));
        text
    }

    /// Appends the brackets that precede the tower on `peg`, and then its bottom `disks`.
    pub(crate) fn push_tower(self, text: &mut String, peg: Peg, disks: &[Disk]) {
        text.push_str(if peg == Peg::A { "[[" } else { "],[" });
        self.push_disks(text, disks, false);
    }

    /// Appends `disks`, which continue a tower if `follows_disk` is true.
    pub(crate) fn push_disks(self, text: &mut String, disks: &[Disk], follows_disk: bool) {
        for (index, &disk) in disks.iter().enumerate() {
            if follows_disk || index > 0 {
                text.push(',');
            }
            let number = self.numbering.number(disk, self.disk_count);
            text.push_str(number.format_into(&mut NumBuffer::new()));
        }
    }
}
