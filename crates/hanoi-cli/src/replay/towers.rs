//! The disks that a text shows on each peg. Unlike a [`Position`], they may break any rule.

use hanoi_core::{Attempt, Disk, Peg, Position};

/// The size that stands for an empty slot under a disk.
pub const GAP_SIZE: u8 = 0;

/// The size that stands for a disk that the puzzle does not have.
pub const INVALID_SIZE: u8 = u8::MAX;

/// The disk sizes on each peg, bottom first.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Towers(Vec<Vec<u8>>);

impl Towers {
    pub fn new(peg_count: usize) -> Self {
        Self(vec![Vec::new(); peg_count])
    }

    pub fn from_position(position: &Position) -> Self {
        let to_size = |disk: &Disk| u8::try_from(disk.size()).unwrap_or(INVALID_SIZE);
        Self(
            position
                .towers()
                .iter()
                .map(|tower| tower.disks().iter().map(to_size).collect())
                .collect(),
        )
    }

    pub fn as_slice(&self) -> &[Vec<u8>] {
        &self.0
    }

    pub fn clear_tower(&mut self, peg: usize) -> &mut Vec<u8> {
        self.0[peg].clear();
        &mut self.0[peg]
    }

    pub fn matches(&self, position: &Position) -> bool {
        self.0.iter().zip(position.towers()).all(|(sizes, tower)| {
            sizes.len() == tower.len()
                && sizes
                    .iter()
                    .zip(tower.disks())
                    .all(|(&size, disk)| usize::from(size) == disk.size())
        })
    }

    /// The position that these towers are, if they are one of `disk_count` disks.
    pub fn to_position(&self, disk_count: usize) -> Option<Position> {
        let mut pegs = vec![Peg::A; disk_count];
        for (tower, peg) in self.0.iter().zip(Peg::ALL) {
            for &size in tower {
                *pegs.get_mut(usize::from(size).checked_sub(1)?)? = peg;
            }
        }
        Position::from_places(self.0.len(), &pegs)
            .ok()
            .filter(|position| self.matches(position))
    }

    /// The move of one top disk, legal or not, that turns these towers into `next`.
    pub fn infer_move(&self, next: &Self) -> Option<Attempt> {
        let (mut removed, mut added) = (None, None);
        for (peg, (before, after)) in self.0.iter().zip(&next.0).enumerate() {
            match (before.split_last(), after.split_last()) {
                _ if before == after => {}
                (Some((&top, below)), _) if below == after && removed.is_none() => {
                    removed = Some((peg, top));
                }
                (_, Some((&top, below))) if below == before && added.is_none() => {
                    added = Some((peg, top));
                }
                _ => return None,
            }
        }
        let ((from, size), (to, added_size)) = removed.zip(added)?;
        (size == added_size).then_some(Attempt {
            disk: Some(size.into()),
            from,
            to,
        })
    }
}
