//! The sequence of calls that leads from one position to another, computed without search.
//!
//! Disks larger than the largest differing disk never move. That disk moves as in a call, except
//! that the smaller disks are not a tower before or after it. So the call's first subcall is
//! replaced by gathering them into a tower, and its last by spreading them to their goal pegs.
//! Gathering and spreading apply the same replacement to each smaller disk.

use crate::call::{Split, Subcalls};
use crate::peg_assignment::PegAssignment;
use crate::{Call, MAX_DISKS, MIN_PEGS, Peg, PuzzleError, Rule};

/// Stores a constant number of pegs per disk, and computes each segment on demand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct CallChain {
    pub(crate) rule: Rule,
    pub(crate) start: PegAssignment,
    pub(crate) goal: PegAssignment,
    /// The number of moves.
    pub(crate) length: u128,
    /// The size of the largest disk that moves.
    movable_disk_count: u8,
    /// How many of the smallest disks share a peg at the start, excluding the largest that moves.
    start_tower_height: usize,
    /// The same count at the goal.
    goal_tower_height: usize,
    /// How the largest disk moves.
    split: Split,
    /// Indexed by disk, smallest first.
    intermediate_pegs: [IntermediatePegs; MAX_DISKS],
}

/// The pegs on which a disk is the base of a tower of all smaller disks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct IntermediatePegs {
    gather_to: Peg,
    spread_from: Peg,
}

/// A call without its first or last subcall.
struct TrimmedCall {
    subcalls: Subcalls,
    /// The peg of the smaller disks at the trimmed end.
    smaller_disks_peg: Peg,
}

impl CallChain {
    /// Computes the shortest chain.
    ///
    /// Returns [`PuzzleError::NotTowers`] if the puzzle is valid but requires a search.
    pub(crate) fn new(
        rule: Rule,
        start: &PegAssignment,
        goal: &PegAssignment,
    ) -> Result<Self, PuzzleError> {
        start.validate_same_size(goal)?;
        rule.validate_puzzle_size(start.peg_count(), start.len())?;
        let movable_disk_count = start.count_movable_disks(goal);
        if start.peg_count() > MIN_PEGS
            && movable_disk_count > 0
            && !(start.is_full_tower() && goal.is_full_tower())
        {
            return Err(PuzzleError::NotTowers);
        }

        let movable = ..usize::from(movable_disk_count);
        let smaller = ..movable.end.saturating_sub(1);
        let mut chain = Self {
            rule,
            start: start.clone(),
            goal: goal.clone(),
            length: 0,
            movable_disk_count,
            start_tower_height: measure_tower_height(&start[smaller]),
            goal_tower_height: measure_tower_height(&goal[smaller]),
            split: Split::Whole,
            intermediate_pegs: [IntermediatePegs {
                gather_to: Peg::A,
                spread_from: Peg::A,
            }; MAX_DISKS],
        };
        let is_start_tower = measure_tower_height(&start[movable]) == movable.end;
        let is_goal_tower = measure_tower_height(&goal[movable]) == movable.end;
        if is_start_tower && is_goal_tower {
            chain.length = chain.count_moves();
        } else {
            chain.select_shortest_split(is_start_tower || is_goal_tower);
        }
        Ok(chain)
    }

    /// The largest disk moves once or twice. If the rule allows both, twice can be shorter only
    /// when neither the start nor the goal is a tower.
    fn select_shortest_split(&mut self, has_tower_endpoint: bool) {
        let call = self.get_largest_call();
        if !call.allows_split(Split::Once) {
            return self.set_split(Split::Twice);
        }
        self.set_split(Split::Once);
        if !has_tower_endpoint && call.allows_split(Split::Twice) {
            let mut alternative = self.clone();
            alternative.set_split(Split::Twice);
            if alternative.length < self.length {
                *self = alternative;
            }
        }
    }

    /// Sets `split`, and derives each disk's intermediate pegs from those of the next larger disk.
    fn set_split(&mut self, split: Split) {
        self.split = split;
        let (_, mut pegs) = self.trim_largest_call();
        for disk_index in (0..usize::from(self.movable_disk_count) - 1).rev() {
            self.intermediate_pegs[disk_index] = pegs;
            pegs = IntermediatePegs {
                gather_to: self.build_gather_call(disk_index).smaller_disks_peg,
                spread_from: self.build_spread_call(disk_index).smaller_disks_peg,
            };
        }
        self.length = self.count_moves();
    }

    /// Saturates at `u128::MAX`. Only a split that is not the shortest can overflow.
    fn count_moves(&self) -> u128 {
        (0..)
            .map_while(|index| self.get_segment(index))
            .map(|segment| segment.count_moves())
            .fold(0, u128::saturating_add)
    }

    /// Returns the segment at `index`. There is one to gather each smaller disk, then one for the
    /// largest disk, then one to spread each smaller disk.
    pub(crate) fn get_segment(&self, index: usize) -> Option<Subcalls> {
        let smaller_disk_count = usize::from(self.movable_disk_count).checked_sub(1)?;
        if self.split == Split::Whole {
            return (index == 0).then(|| self.get_largest_call().split_as(Split::Whole));
        }
        Some(match index.checked_sub(smaller_disk_count) {
            None => self.get_gather_segment(index),
            Some(0) => self.trim_largest_call().0,
            Some(offset) => self.get_spread_segment(smaller_disk_count.checked_sub(offset)?),
        })
    }

    fn get_gather_segment(&self, disk_index: usize) -> Subcalls {
        if disk_index >= self.start_tower_height {
            return self.build_gather_call(disk_index).subcalls;
        }
        let to = self.intermediate_pegs[disk_index].gather_to;
        self.get_tower_segment(
            disk_index,
            self.start_tower_height,
            self.start[disk_index],
            to,
        )
    }

    fn get_spread_segment(&self, disk_index: usize) -> Subcalls {
        if disk_index >= self.goal_tower_height {
            return self.build_spread_call(disk_index).subcalls;
        }
        let from = self.intermediate_pegs[disk_index].spread_from;
        self.get_tower_segment(
            disk_index,
            self.goal_tower_height,
            from,
            self.goal[disk_index],
        )
    }

    /// A tower of the `height` smallest disks moves in one call, in the segment of its base disk.
    fn get_tower_segment(&self, disk_index: usize, height: usize, from: Peg, to: Peg) -> Subcalls {
        if disk_index + 1 == height && from != to {
            self.create_call(disk_index, from, to)
                .split_as(Split::Whole)
        } else {
            Subcalls::EMPTY
        }
    }

    fn get_largest_call(&self) -> Call {
        let disk_index = usize::from(self.movable_disk_count) - 1;
        self.create_call(disk_index, self.start[disk_index], self.goal[disk_index])
    }

    /// Returns the largest call without its first and last subcalls, and the intermediate pegs of
    /// the next smaller disk.
    fn trim_largest_call(&self) -> (Subcalls, IntermediatePegs) {
        let mut subcalls = self.get_largest_call().split_as(self.split);
        let pegs = IntermediatePegs {
            gather_to: subcalls.remove_first(),
            spread_from: subcalls.remove_last(),
        };
        (subcalls, pegs)
    }

    /// The call that moves a disk from its start peg to its `gather_to` peg, and the smaller disks onto it.
    fn build_gather_call(&self, disk_index: usize) -> TrimmedCall {
        let to = self.intermediate_pegs[disk_index].gather_to;
        self.trim_call(
            disk_index,
            self.start[disk_index],
            to,
            Subcalls::remove_first,
        )
    }

    /// The call that moves the smaller disks off a disk, and that disk from its `spread_from` peg
    /// to its goal.
    fn build_spread_call(&self, disk_index: usize) -> TrimmedCall {
        let from = self.intermediate_pegs[disk_index].spread_from;
        self.trim_call(
            disk_index,
            from,
            self.goal[disk_index],
            Subcalls::remove_last,
        )
    }

    fn trim_call(
        &self,
        disk_index: usize,
        from: Peg,
        to: Peg,
        remove_subcall: fn(&mut Subcalls) -> Peg,
    ) -> TrimmedCall {
        if from == to {
            return TrimmedCall {
                subcalls: Subcalls::EMPTY,
                smaller_disks_peg: to,
            };
        }
        let mut subcalls = self.create_call(disk_index, from, to).split();
        TrimmedCall {
            smaller_disks_peg: remove_subcall(&mut subcalls),
            subcalls,
        }
    }

    /// Creates the call that moves the disk at `disk_index` and all smaller disks.
    #[expect(clippy::cast_possible_truncation, reason = "disk_index is below 128")]
    fn create_call(&self, disk_index: usize, from: Peg, to: Peg) -> Call {
        let disk_count = disk_index as u8 + 1;
        Call::new(self.rule, self.start.peg_count(), disk_count, from, to)
    }
}

/// Counts the consecutive disks, from the smallest, that are on the smallest disk's peg.
fn measure_tower_height(disk_pegs: &[Peg]) -> usize {
    disk_pegs
        .iter()
        .take_while(|&&peg| peg == disk_pegs[0])
        .count()
}
