//! The Frame–Stewart recurrence, for a full tower on any number of pegs.
//!
//! Move the k smallest disks to a spare peg using every peg, move the others using one peg fewer,
//! and move the k disks onto them. On three pegs k must be n − 1, which is the classic recursion.

use crate::{MAX_DISKS, MAX_PEGS, MIN_PEGS, transfer};

#[derive(Clone, Copy)]
struct OptimalSplit {
    move_count: u32,
    /// The value of k.
    size: u8,
}

/// Indexed by peg count, from four, and then by disk count.
type SplitTable = [[OptimalSplit; MAX_DISKS + 1]; MAX_PEGS - MIN_PEGS];

static SPLIT_TABLE: SplitTable = build_split_table();

/// Returns the length of the Frame–Stewart solution.
pub(crate) fn count_moves(disk_count: u8, peg_count: usize) -> u128 {
    get_move_count(&SPLIT_TABLE, disk_count.into(), peg_count)
}

/// Returns the optimal k, which is at least 1 if `disk_count` is at least 2.
pub(crate) fn get_split_size(disk_count: u8, peg_count: usize) -> u8 {
    if peg_count <= MIN_PEGS {
        disk_count - 1
    } else {
        SPLIT_TABLE[peg_count - MIN_PEGS - 1][usize::from(disk_count)].size
    }
}

const fn get_move_count(table: &SplitTable, disk_count: usize, peg_count: usize) -> u128 {
    if peg_count <= MIN_PEGS {
        transfer::count_moves(disk_count)
    } else {
        table[peg_count - MIN_PEGS - 1][disk_count].move_count as u128
    }
}

const fn build_split_table() -> SplitTable {
    let no_disks = OptimalSplit {
        move_count: 0,
        size: 0,
    };
    let mut table = [[no_disks; MAX_DISKS + 1]; MAX_PEGS - MIN_PEGS];
    let mut peg_count = MIN_PEGS + 1;
    while peg_count <= MAX_PEGS {
        let mut disk_count = 1;
        while disk_count <= MAX_DISKS {
            table[peg_count - MIN_PEGS - 1][disk_count] =
                find_optimal_split(&table, disk_count, peg_count);
            disk_count += 1;
        }
        peg_count += 1;
    }
    table
}

/// `table` must be complete for fewer disks and for fewer pegs.
#[expect(
    clippy::cast_possible_truncation,
    reason = "both values are compared with bounds that fit"
)]
const fn find_optimal_split(
    table: &SplitTable,
    disk_count: usize,
    peg_count: usize,
) -> OptimalSplit {
    let mut best = OptimalSplit {
        move_count: u32::MAX,
        size: 0,
    };
    let mut size = 0;
    while size < disk_count {
        let move_count = 2 * get_move_count(table, size, peg_count)
            + get_move_count(table, disk_count - size, peg_count - 1);
        // The larger size wins a tie, so that a call of two or more disks always divides them.
        if move_count <= best.move_count as u128 {
            best = OptimalSplit {
                move_count: move_count as u32,
                size: size as u8,
            };
        }
        size += 1;
    }
    best
}
