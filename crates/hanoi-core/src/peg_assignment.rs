//! A compact representation of a position.

use core::ops::{Deref, DerefMut};

use crate::{Disk, MAX_DISKS, Move, Peg, Position, PuzzleError};

/// The peg of each disk, smallest disk first. The order on a peg follows from the disk sizes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PegAssignment {
    disk_pegs: [Peg; MAX_DISKS],
    disk_count: u8,
    peg_count: usize,
}

impl Position {
    pub(crate) fn to_peg_assignment(&self) -> PegAssignment {
        let mut assignment = PegAssignment {
            disk_pegs: [Peg::A; MAX_DISKS],
            disk_count: 0,
            peg_count: self.peg_count(),
        };
        for &peg in self.pegs() {
            for disk in &self[peg] {
                assignment.disk_pegs[disk.index()] = peg;
                assignment.disk_count += 1;
            }
        }
        assignment
    }
}

impl PegAssignment {
    pub(crate) fn to_position(&self) -> Position {
        Position::from_fn(self.peg_count, self.disk_count, |disk| self[disk.index()])
    }

    pub(crate) const fn peg_count(&self) -> usize {
        self.peg_count
    }

    /// Returns a move for each disk whose peg differs in `other`, smallest disk first.
    pub(crate) fn diff(&self, other: &Self) -> impl Iterator<Item = Move> {
        let disks = (1..u8::MAX).map(Disk).zip(self.iter().zip(other.iter()));
        disks.filter_map(|(disk, (&from, &to))| (from != to).then_some(Move { disk, from, to }))
    }

    pub(crate) fn validate_same_size(&self, goal: &Self) -> Result<(), PuzzleError> {
        if self.peg_count != goal.peg_count {
            Err(PuzzleError::PegCountMismatch(
                self.peg_count,
                goal.peg_count,
            ))
        } else if self.disk_count != goal.disk_count {
            Err(PuzzleError::DiskCountMismatch(self.len(), goal.len()))
        } else {
            Ok(())
        }
    }

    /// Whether all disks are on one peg.
    pub(crate) fn is_full_tower(&self) -> bool {
        self.array_windows()
            .all(|[smaller, larger]| smaller == larger)
    }

    /// Returns the size of the largest disk whose peg differs in `other`, or 0. A shortest path
    /// never moves a larger disk.
    pub(crate) fn count_movable_disks(&self, other: &Self) -> u8 {
        self.diff(other).last().map_or(0, |largest| largest.disk.0)
    }
}

impl Deref for PegAssignment {
    type Target = [Peg];

    fn deref(&self) -> &[Peg] {
        &self.disk_pegs[..self.disk_count.into()]
    }
}

impl DerefMut for PegAssignment {
    fn deref_mut(&mut self) -> &mut [Peg] {
        &mut self.disk_pegs[..self.disk_count.into()]
    }
}
