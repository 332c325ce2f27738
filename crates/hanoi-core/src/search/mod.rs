//! Shortest paths on four or more pegs, by bidirectional breadth-first search.
//!
//! Three techniques reduce its cost. Positions are stored and expanded in [blocks](block) of up to
//! 128. Each side keeps only its [last two levels](expansion), so there is no visited set. And
//! positions that differ only by a [relabeling of unused pegs](symmetry) are stored once.

mod bits;
mod block;
mod block_table;
mod expansion;
mod frontier;
mod graph;
mod symmetry;

use alloc::{collections::TryReserveError, vec::Vec};
use core::{iter, slice};

use crate::peg_assignment::PegAssignment;
use crate::{Move, PuzzleError};
use block::Encoding;
use expansion::Expander;
use frontier::Frontier;
use symmetry::Relabeling;

/// The maximum of `peg_count ^ disk_count`.
const MAX_POSITION_COUNT: usize = 1 << 30;

/// A position on a shortest path. It is strictly between the endpoints if `distance` is 2 or more.
struct Midpoint {
    position: PegAssignment,
    /// The length of the whole path.
    distance: usize,
}

/// Returns the distance from `start` to the nearest of `goals`, and may relabel their pegs.
pub(crate) fn find_distance(
    start: &PegAssignment,
    goals: &mut [PegAssignment],
) -> Result<usize, PuzzleError> {
    // Goals that differ only in which empty pegs of `start` they use become equal, which leaves
    // more pegs unused by any goal.
    let disk_count = count_movable_disks(start, goals)?;
    let relabeling = Relabeling::new(start.peg_count(), &start[..disk_count]);
    for goal in &mut *goals {
        relabeling.canonicalize_position(&mut goal[..disk_count]);
    }
    Ok(find_midpoint(start, goals)?.distance)
}

/// Returns the moves of a shortest path from `start` to `goal`.
pub(crate) fn find_path(
    start: &PegAssignment,
    goal: &PegAssignment,
) -> Result<Vec<Move>, PuzzleError> {
    let mut moves = Vec::new();
    append_path(start, goal, &mut moves)?;
    Ok(moves)
}

/// Recurses on both sides of a midpoint. Those searches are shallower, and so much smaller.
fn append_path(
    start: &PegAssignment,
    goal: &PegAssignment,
    moves: &mut Vec<Move>,
) -> Result<(), PuzzleError> {
    let midpoint = find_midpoint(start, slice::from_ref(goal))?;
    if midpoint.distance <= 1 {
        return Ok(start
            .diff(goal)
            .try_for_each(|only_move| try_push(moves, only_move))?);
    }
    append_path(start, &midpoint.position, moves)?;
    append_path(&midpoint.position, goal, moves)
}

fn find_midpoint(start: &PegAssignment, goals: &[PegAssignment]) -> Result<Midpoint, PuzzleError> {
    let disk_count = count_movable_disks(start, goals)?;
    let encoding = Encoding::new(start.peg_count(), disk_count);
    let occupied_pegs = iter::chain([start], goals).flat_map(|endpoint| &endpoint[..disk_count]);
    let mut expander = Expander::new(encoding, Relabeling::new(start.peg_count(), occupied_pegs))?;
    let mut forward = Frontier::new(iter::once(encoding.encode_position(start)))?;
    let mut backward = Frontier::new(goals.iter().map(|goal| encoding.encode_position(goal)))?;
    // The graph is connected, so the frontiers meet.
    loop {
        if let Some(common) = forward.find_common_block(&backward) {
            let mut position = start.clone();
            encoding.decode_first_position(common, &mut position);
            let distance = forward.depth() + backward.depth();
            return Ok(Midpoint { position, distance });
        }
        // Depth breaks ties, so that the second expansion leaves the second endpoint.
        if (forward.block_count(), forward.depth()) <= (backward.block_count(), backward.depth()) {
            forward.advance(&mut expander)?;
        } else {
            backward.advance(&mut expander)?;
        }
    }
}

/// Returns how many of the smallest disks the search must move, or an error if it exceeds the
/// limit.
fn count_movable_disks(
    start: &PegAssignment,
    goals: &[PegAssignment],
) -> Result<usize, PuzzleError> {
    let disk_counts = goals.iter().map(|goal| start.count_movable_disks(goal));
    let disk_count = usize::from(disk_counts.max().ok_or(PuzzleError::NoGoal)?);
    let peg_count = start.peg_count();
    let max_disk_count = MAX_POSITION_COUNT.ilog(peg_count) as usize;
    if disk_count > max_disk_count {
        return Err(PuzzleError::SearchTooLarge {
            peg_count,
            disk_count,
            max_disk_count,
        });
    }
    Ok(disk_count)
}

/// Like `Vec::push`, but returns an error instead of aborting if allocation fails.
#[inline]
pub(crate) fn try_push<T>(items: &mut Vec<T>, item: T) -> Result<(), TryReserveError> {
    items.try_reserve(1)?;
    items.push(item);
    Ok(())
}

impl From<TryReserveError> for PuzzleError {
    fn from(_: TryReserveError) -> Self {
        Self::OutOfMemory
    }
}
