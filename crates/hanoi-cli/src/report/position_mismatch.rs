//! Describes how a shown position differs from the expected one.

use hanoi_core::{Disk, Peg, Position};
use hanoi_render::Labels;

use crate::replay::towers::{GAP_SIZE, Towers};

pub struct PositionMismatch<'a> {
    pub shown: &'a Towers,
    /// The position after the stated move. If no move is stated, the position before `shown`.
    pub expected: &'a Position,
    pub labels: &'a Labels,
    pub get_disk_number: &'a dyn Fn(Disk) -> usize,
}

impl PositionMismatch<'_> {
    pub fn describe(&self, is_move_stated: bool) -> String {
        self.find_wrong_disk_set()
            .or_else(|| self.find_wrong_stacking())
            .or_else(|| self.find_permuted_towers())
            .unwrap_or_else(|| self.describe_misplaced_disks(is_move_stated))
    }

    fn towers(&self) -> impl Iterator<Item = (Peg, &Vec<u8>)> {
        Peg::ALL.into_iter().zip(self.shown.as_slice())
    }

    fn disks(&self) -> impl DoubleEndedIterator<Item = Disk> {
        (1..=self.expected.disk_count()).filter_map(Disk::new)
    }

    /// The pegs on which `disk` is shown, once for each occurrence.
    fn find_pegs(&self, disk: Disk) -> impl Iterator<Item = Peg> {
        self.towers().flat_map(move |(peg, sizes)| {
            sizes
                .iter()
                .filter(move |&&size| usize::from(size) == disk.size())
                .map(move |_| peg)
        })
    }

    fn find_wrong_disk_set(&self) -> Option<String> {
        let disk_count = self.expected.disk_count();
        if self
            .shown
            .as_slice()
            .iter()
            .flatten()
            .any(|&size| usize::from(size) > disk_count)
        {
            return Some(format!(
                "a disk is shown that is not one of the puzzle's {disk_count}"
            ));
        }
        self.disks().rev().find_map(|disk| {
            let number = (self.get_disk_number)(disk);
            match self.find_pegs(disk).count() {
                0 => Some(format!("disk {number} is missing")),
                1 => None,
                _ => Some(format!("disk {number} is shown more than once")),
            }
        })
    }

    fn find_wrong_stacking(&self) -> Option<String> {
        let get_number = |size: u8| Disk::new(size.into()).map_or(0, self.get_disk_number);
        self.towers().find_map(|(peg, sizes)| {
            let &[lower, upper] = sizes.array_windows().find(|[lower, upper]| lower < upper)?;
            let (number, label) = (get_number(upper), self.labels.get(peg));
            Some(match lower {
                GAP_SIZE => format!("disk {number} has an empty slot under it on peg {label}"),
                _ => format!(
                    "disk {number} is on the smaller disk {} on peg {label}",
                    get_number(lower)
                ),
            })
        })
    }

    fn find_permuted_towers(&self) -> Option<String> {
        let expected = Towers::from_position(self.expected);
        let is_permuted = expected
            .as_slice()
            .iter()
            .all(|tower| self.shown.as_slice().contains(tower));
        is_permuted.then(|| {
            "the towers are shown in the wrong order, or under the wrong labels".to_owned()
        })
    }

    fn describe_misplaced_disks(&self, is_move_stated: bool) -> String {
        let mut misplaced = self.disks().filter_map(|disk| {
            let peg = self
                .find_pegs(disk)
                .next()
                .filter(|&peg| self.expected.peg_of(disk) != Some(peg))?;
            Some(((self.get_disk_number)(disk), self.labels.get(peg)))
        });
        match (misplaced.next(), misplaced.next()) {
            (Some((number, label)), _) if is_move_stated => {
                format!("disk {number} is wrongly shown on peg {label}")
            }
            (Some((first, _)), Some((second, _))) => {
                format!("disks {first} and {second} moved at once")
            }
            _ => "a disk moved from under another".to_owned(),
        }
    }
}
