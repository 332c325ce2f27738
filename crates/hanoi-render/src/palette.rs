//! The disks' colours.

use hanoi_core::Disk;

/// One colour, for terminals and for SVG.
#[derive(Clone, Copy)]
pub(crate) struct DiskColor {
    pub(crate) xterm_index: u8,
    pub(crate) hex: &'static str,
}

impl DiskColor {
    const fn new(xterm_index: u8, hex: &'static str) -> Self {
        Self { xterm_index, hex }
    }
}

/// Mid-tones, which are visible on both black and white backgrounds.
const PALETTE: [DiskColor; 8] = [
    DiskColor::new(167, "#d75f5f"),
    DiskColor::new(28, "#008700"),
    DiskColor::new(33, "#0087ff"),
    DiskColor::new(166, "#d75f00"),
    DiskColor::new(134, "#af5fd7"),
    DiskColor::new(30, "#008787"),
    DiskColor::new(136, "#af8700"),
    DiskColor::new(162, "#d70087"),
];

pub(crate) fn get_disk_color(disk: Disk) -> DiskColor {
    PALETTE[(disk.size() - 1) % PALETTE.len()]
}
