//! The stack of disks on one peg.

use core::{cmp::Ordering, fmt, hash, iter::Copied, slice};

use crate::{Disk, Illegal, MAX_DISKS};

/// The bottom slot of every tower. It is larger than any disk, so an empty tower needs no special
/// case.
const SENTINEL: Disk = Disk(u8::MAX);

/// An array stack of disks in strictly decreasing size, which therefore cannot overflow.
///
/// ```
/// # use hanoi_core::{Disk, Tower};
/// let [small, large] = [1, 2].map(|size| Disk::new(size).ok_or("invalid size"));
/// let mut tower = Tower::new();
/// tower.push(large?)?;
/// tower.push(small?)?;
/// assert!(tower.push(large?).is_err());
/// assert_eq!(tower.get(0), Some(large?));
/// assert_eq!(tower.iter().map(Disk::size).collect::<Vec<_>>(), [2, 1]);
/// assert_eq!(tower.pop(), Some(small?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Tower {
    slots: [Disk; 1 + MAX_DISKS],
    len: usize,
}

impl Tower {
    /// Creates an empty tower.
    pub const fn new() -> Self {
        Self {
            slots: [SENTINEL; 1 + MAX_DISKS],
            len: 0,
        }
    }

    /// The number of disks.
    pub const fn len(&self) -> usize {
        self.len
    }

    /// Whether it has no disks.
    pub const fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The disk at `index`, where 0 is the bottom.
    pub fn get(&self, index: usize) -> Option<Disk> {
        self.slots[1..]
            .get(index)
            .copied()
            .filter(|_| index < self.len())
    }

    /// The disks, bottom first.
    pub fn disks(&self) -> &[Disk] {
        &self.slots[1..=self.len()]
    }

    /// Iterates over the disks, bottom first.
    pub fn iter(&self) -> Copied<slice::Iter<'_, Disk>> {
        self.disks().iter().copied()
    }

    /// The top disk.
    pub fn top(&self) -> Option<Disk> {
        (!self.is_empty()).then(|| self.top_or_sentinel())
    }

    pub(crate) const fn top_or_sentinel(&self) -> Disk {
        self.slots[self.len()]
    }

    /// Removes and returns the top disk.
    pub fn pop(&mut self) -> Option<Disk> {
        let top = self.top()?;
        self.len -= 1;
        Some(top)
    }

    /// Pushes `disk` onto the stack.
    ///
    /// # Errors
    ///
    /// [`Illegal::LargerOnSmaller`], with the tower unchanged, unless `disk` is smaller than the
    /// top.
    pub fn push(&mut self, disk: Disk) -> Result<(), Illegal> {
        self.validate_push(disk)?;
        self.push_smaller(disk);
        Ok(())
    }

    pub(crate) fn validate_push(&self, disk: Disk) -> Result<(), Illegal> {
        let onto = self.top_or_sentinel();
        if disk < onto {
            Ok(())
        } else {
            Err(Illegal::LargerOnSmaller { disk, onto })
        }
    }

    /// Pushes without validation. `disk` must be smaller than the top disk.
    pub(crate) fn push_smaller(&mut self, disk: Disk) {
        debug_assert!(disk < self.top_or_sentinel());
        self.slots[self.len() + 1] = disk;
        self.len += 1;
    }
}

impl Default for Tower {
    fn default() -> Self {
        Self::new()
    }
}

// Comparison and hashing are not derived, because the slots above the top hold stale disks.
impl PartialEq for Tower {
    fn eq(&self, other: &Self) -> bool {
        self.disks() == other.disks()
    }
}

impl Eq for Tower {}

impl PartialOrd for Tower {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// Compares the disks lexicographically, bottom first.
impl Ord for Tower {
    fn cmp(&self, other: &Self) -> Ordering {
        self.disks().cmp(other.disks())
    }
}

impl<'a> IntoIterator for &'a Tower {
    type Item = Disk;
    type IntoIter = Copied<slice::Iter<'a, Disk>>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl hash::Hash for Tower {
    fn hash<H: hash::Hasher>(&self, state: &mut H) {
        self.disks().hash(state);
    }
}

impl fmt::Debug for Tower {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter().map(Disk::size)).finish()
    }
}
