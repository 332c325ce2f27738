//! A plain bidirectional breadth-first search on four pegs, with a visited bitmap per side.

use std::mem;

use anyhow::{Result, ensure};
use hanoi_core::Position;

const PEG_COUNT: usize = 4;
const MAX_DISK_COUNT: usize = 15;

/// A position index has the peg of each disk in two bits, smallest disk lowest.
type PositionIndex = u32;

/// Returns the length of a shortest path. Always expands the smaller frontier.
pub fn find_distance(start: &Position, goal: &Position) -> Result<usize> {
    let disk_count = start.disk_count();
    ensure!(
        start.peg_count() == PEG_COUNT && goal.peg_count() == PEG_COUNT,
        "the peg count must be {PEG_COUNT}"
    );
    ensure!(
        disk_count == goal.disk_count() && disk_count <= MAX_DISK_COUNT,
        "the disk counts must be equal and at most {MAX_DISK_COUNT}"
    );
    let [mut smaller, mut larger] = [start, goal].map(Side::new);
    let mut distance = 0;
    let mut has_met = start == goal;
    while !has_met {
        if smaller.frontier.len() > larger.frontier.len() {
            mem::swap(&mut smaller, &mut larger);
        }
        has_met = smaller.expand_until_meeting(&larger, disk_count);
        distance += 1;
    }
    Ok(distance)
}

struct Side {
    visited: Vec<u64>,
    frontier: Vec<PositionIndex>,
}

impl Side {
    fn new(source: &Position) -> Self {
        let mut side = Self {
            visited: vec![0; (1_usize << (2 * source.disk_count())).div_ceil(64)],
            frontier: Vec::new(),
        };
        let mut index = 0;
        for (tower, peg) in source.towers().iter().zip(0..) {
            for disk in tower {
                index |= peg << (2 * (disk.size() - 1));
            }
        }
        side.visit_position(index);
        side
    }

    fn is_visited(&self, index: PositionIndex) -> bool {
        self.visited[index as usize / 64] >> (index % 64) & 1 == 1
    }

    fn visit_position(&mut self, index: PositionIndex) {
        self.visited[index as usize / 64] |= 1 << (index % 64);
        self.frontier.push(index);
    }

    /// Expands one level. Returns `true` as soon as it reaches a position that `other` has visited.
    fn expand_until_meeting(&mut self, other: &Self, disk_count: usize) -> bool {
        for index in mem::take(&mut self.frontier) {
            // A bitmask of the pegs that have no smaller disk.
            let mut clear_pegs: u32 = 0b1111;
            for shift in (0..2 * disk_count).step_by(2) {
                let from = index >> shift & 0b11;
                if clear_pegs >> from & 1 == 0 {
                    continue;
                }
                clear_pegs ^= 1 << from;
                for to in (0..4).filter(|to| clear_pegs >> to & 1 == 1) {
                    let neighbor = index ^ (from ^ to) << shift;
                    if !self.is_visited(neighbor) {
                        if other.is_visited(neighbor) {
                            return true;
                        }
                        self.visit_position(neighbor);
                    }
                }
                if clear_pegs.count_ones() < 2 {
                    break;
                }
            }
        }
        false
    }
}
