//! Disks, and their two numberings.

use core::fmt;

use crate::PuzzleError;

/// The maximum disk count. The solution for 128 disks has `u128::MAX` moves.
pub const MAX_DISKS: usize = 128;

/// A disk, identified by its size: 1 is the smallest.
///
/// ```
/// # use hanoi_core::Disk;
/// assert_eq!(Disk::new(3).map(Disk::size), Some(3));
/// assert_eq!(Disk::new(0), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Disk(pub(crate) u8);

impl Disk {
    /// Returns `None` unless `size` is 1 to [`MAX_DISKS`].
    pub fn new(size: usize) -> Option<Self> {
        validate_disk_count(size)
            .ok()
            .filter(|&size| size > 0)
            .map(Self)
    }

    /// The size, from 1 to [`MAX_DISKS`].
    pub const fn size(self) -> usize {
        self.0 as usize
    }

    /// The zero-based index, smallest disk first.
    pub(crate) const fn index(self) -> usize {
        self.size() - 1
    }
}

impl fmt::Display for Disk {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

pub(crate) fn validate_disk_count(disk_count: usize) -> Result<u8, PuzzleError> {
    u8::try_from(disk_count)
        .ok()
        .filter(|_| disk_count <= MAX_DISKS)
        .ok_or(PuzzleError::TooManyDisks(disk_count))
}

/// Which end of a tower is disk 1 in text. A [`Disk`] itself is always identified by its size.
///
/// ```
/// # use hanoi_core::{Disk, Numbering};
/// let smallest = Disk::new(1).ok_or("invalid size")?;
/// assert_eq!(Numbering::LargestFirst.number(smallest, 5), 5);
/// assert_eq!(Numbering::LargestFirst.disk(5, 5), Some(smallest));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Numbering {
    /// Disk 1 is the smallest.
    #[default]
    SmallestFirst,
    /// Disk 1 is the largest.
    LargestFirst,
}

impl Numbering {
    /// Every variant, with the default first.
    pub const ALL: [Self; 2] = [Self::SmallestFirst, Self::LargestFirst];

    /// The name that `Display` writes and `FromStr` parses.
    ///
    /// ```
    /// # use hanoi_core::Numbering;
    /// assert_eq!(Numbering::ALL.map(Numbering::name), ["smallest-first", "largest-first"]);
    /// assert_eq!("largest-first".parse(), Ok(Numbering::LargestFirst));
    /// ```
    pub const fn name(self) -> &'static str {
        match self {
            Self::SmallestFirst => "smallest-first",
            Self::LargestFirst => "largest-first",
        }
    }

    /// Converts `disk` to its number in a puzzle of `disk_count` disks.
    pub const fn number(self, disk: Disk, disk_count: usize) -> usize {
        match self {
            Self::SmallestFirst => disk.size(),
            Self::LargestFirst => disk_count.saturating_sub(disk.index()),
        }
    }

    /// Converts `number` to a disk. Returns `None` unless `number` is 1 to `disk_count`.
    pub fn disk(self, number: usize, disk_count: usize) -> Option<Disk> {
        // The conversion is its own inverse.
        let numbered = Disk::new(number).filter(|_| number <= disk_count)?;
        Disk::new(self.number(numbered, disk_count))
    }
}

impl fmt::Display for Numbering {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
