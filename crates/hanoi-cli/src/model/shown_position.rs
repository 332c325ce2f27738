//! Positions as a text shows them. They may break any rule.

use hanoi_core::MAX_PEGS;

use super::peg_name::PegName;
use super::terms::PuzzleTerms;

/// The cell of an empty slot under a disk.
pub const GAP_CELL: u8 = u8::MAX;

/// The cell of a number that no disk has.
pub const INVALID_CELL: u8 = u8::MAX - 1;

const LENGTH_BYTES: usize = size_of::<u32>();

/// What the cells of a position mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellEncoding {
    /// Disk numbers in the order in which they are listed, which may start at either end.
    ListedNumbers,
    /// Disk numbers from the bottom up.
    ColumnNumbers,
    /// Disk sizes from the bottom up.
    Sizes,
}

/// The cell for a disk number.
pub fn to_cell(number: u16) -> u8 {
    u8::try_from(number).unwrap_or(u8::MAX).min(INVALID_CELL)
}

/// A position under construction. It is reused, to avoid an allocation per position.
#[derive(Clone, Debug, Default)]
pub struct PositionBuffer {
    pub labels: Vec<PegName>,
    /// The index in `cells` at which each tower ends.
    tower_ends: Vec<usize>,
    /// The cells of all towers. Those after the last end belong to the next tower.
    pub cells: Vec<u8>,
}

impl PositionBuffer {
    pub fn clear(&mut self) {
        self.labels.clear();
        self.tower_ends.clear();
        self.cells.clear();
    }

    pub fn end_tower(&mut self, label: PegName) {
        self.labels.push(label);
        self.tower_ends.push(self.cells.len());
    }

    pub const fn tower_count(&self) -> usize {
        self.tower_ends.len()
    }

    pub fn towers(&self) -> impl Iterator<Item = &[u8]> + Clone {
        let starts = [0].into_iter().chain(self.tower_ends.iter().copied());
        starts
            .zip(&self.tower_ends)
            .map(|(start, &end)| &self.cells[start..end])
    }

    /// Appends the form that [`ShownPosition::decode`] reads. The text has `byte_count` bytes.
    pub fn encode(&self, encoding: CellEncoding, byte_count: usize, output: &mut Vec<u8>) {
        output.extend([
            encoding as u8,
            u8::try_from(self.tower_count()).unwrap_or(0),
        ]);
        output.extend(u32::try_from(byte_count).unwrap_or(u32::MAX).to_le_bytes());
        output.extend(self.labels.iter().map(|label| label.to_byte()));
        // A tower of more than 255 cells is wrong whatever the others are.
        let heights = self
            .towers()
            .map(|tower| u8::try_from(tower.len()).unwrap_or(u8::MAX));
        output.extend(heights.clone());
        for (tower, height) in self.towers().zip(heights) {
            output.extend_from_slice(&tower[..height.into()]);
        }
    }
}

/// A view of an encoded position.
#[derive(Clone, Copy, Debug)]
pub struct ShownPosition<'a> {
    pub encoding: CellEncoding,
    /// The length of its text.
    pub byte_count: usize,
    labels: &'a [u8],
    heights: &'a [u8],
    pub cells: &'a [u8],
}

impl<'a> ShownPosition<'a> {
    /// The offset of the labels in the encoded form.
    pub const LABELS_OFFSET: usize = 2 + LENGTH_BYTES;

    /// Reads a position from the start of `bytes`, and advances `bytes` past it.
    #[inline]
    pub fn decode(bytes: &mut &'a [u8]) -> Option<Self> {
        let (&[encoding, tower_count], remaining) = bytes.split_first_chunk()?;
        let (&byte_count, mut remaining) = remaining.split_first_chunk::<LENGTH_BYTES>()?;
        let labels = remaining.split_off(..usize::from(tower_count))?;
        let heights = remaining.split_off(..usize::from(tower_count))?;
        let cell_count: usize = heights.iter().map(|&height| usize::from(height)).sum();
        let cells = remaining.split_off(..cell_count)?;
        *bytes = remaining;
        let encodings = [
            CellEncoding::ListedNumbers,
            CellEncoding::ColumnNumbers,
            CellEncoding::Sizes,
        ];
        Some(Self {
            encoding: *encodings.get(usize::from(encoding))?,
            byte_count: u32::from_le_bytes(byte_count) as usize,
            labels,
            heights,
            cells,
        })
    }

    /// The label of each tower, in the order of the text.
    pub fn labels(self) -> impl Iterator<Item = PegName> + Clone {
        self.labels.iter().map(|&byte| PegName::from_byte(byte))
    }

    /// The cells of each tower in the order of the text, followed by empty towers.
    #[inline]
    pub fn towers(self) -> [&'a [u8]; MAX_PEGS] {
        let mut towers: [&[u8]; MAX_PEGS] = [&[]; MAX_PEGS];
        let mut cells = self.cells;
        for (tower, &height) in towers.iter_mut().zip(self.heights) {
            *tower = cells.split_off(..usize::from(height)).unwrap_or_default();
        }
        towers
    }
}

/// How closely a set of cells resembles the puzzle's disks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Plausibility {
    /// A disk is repeated or unknown, or several are missing.
    Implausible,
    /// One disk is missing. Disks that are numbered from 0 appear so, because zeros may be padding.
    LacksOneDisk,
    /// Every disk appears once.
    Complete,
}

pub fn assess_cells(cells: impl IntoIterator<Item = u8>, terms: &PuzzleTerms) -> Plausibility {
    let mut disk_set = 0_u128;
    for cell in cells
        .into_iter()
        .filter(|&cell| cell != 0 && cell != GAP_CELL)
    {
        if usize::from(cell) > terms.disk_count || disk_set >> (cell - 1) & 1 == 1 {
            return Plausibility::Implausible;
        }
        disk_set |= 1 << (cell - 1);
    }
    let disk_count = disk_set.count_ones() as usize;
    if disk_set.trailing_ones() == disk_set.count_ones()
        && terms.disk_counts().contains(&disk_count)
    {
        Plausibility::Complete
    } else if disk_count + 1 >= terms.disk_count && disk_count > 0 {
        Plausibility::LacksOneDisk
    } else {
        Plausibility::Implausible
    }
}
