//! The iterative algorithm.
//!
//! Between two pegs there is only one legal move: the smaller top disk moves onto the larger. So a
//! solution only has to specify the next pair of pegs, and the shortest solution cycles through the
//! three pairs. That is because the smallest disk makes every other move, always rotating in the
//! same direction, and each move in between must use the two pegs that it is not on.

use core::iter::FusedIterator;

use crate::{Disk, Move, Peg, PuzzleError, Tower, Transfer};

/// Returns a lazy iterator over the moves that take `ndisks` disks from `src` to `dest`.
///
/// ```
/// # use hanoi_core::{Peg, iterative};
/// let sizes: Vec<_> = iterative::hanoi(3, Peg::A, Peg::C)?.map(|step| step.disk.size()).collect();
/// assert_eq!(sizes, [1, 2, 1, 3, 1, 2, 1]);
/// # Ok::<(), hanoi_core::PuzzleError>(())
/// ```
///
/// # Errors
///
/// If `ndisks` exceeds [`MAX_DISKS`](crate::MAX_DISKS), or a peg is not `A`, `B` or `C`.
pub fn hanoi(ndisks: usize, src: Peg, dest: Peg) -> Result<Iterative, PuzzleError> {
    Transfer::new(ndisks, src, dest).map(Iterative::new)
}

/// Returns the three pairs of pegs that `transfer` cycles through, in order.
pub fn get_peg_pairs(transfer: Transfer) -> [(Peg, Peg); 3] {
    let Transfer { from, to, via, .. } = transfer;
    if transfer.disk_count.is_multiple_of(2) {
        [(from, via), (from, to), (via, to)]
    } else {
        [(from, to), (from, via), (to, via)]
    }
}

/// The iterator that [`hanoi`] returns.
#[derive(Clone, Debug)]
pub struct Iterative {
    poles: [Tower; 3],
    cycle: [(Peg, Peg); 3],
    /// The index in `cycle` of the next pair.
    pair_index: usize,
}

impl Iterative {
    /// `transfer` must use the pegs `A`, `B` and `C`.
    pub(crate) fn new(transfer: Transfer) -> Self {
        let mut poles = [Tower::new(), Tower::new(), Tower::new()];
        for size in (1..=transfer.disk_count).rev() {
            poles[transfer.from.index()].push_smaller(Disk(size));
        }
        Self {
            poles,
            cycle: get_peg_pairs(transfer),
            pair_index: 0,
        }
    }
}

impl Iterator for Iterative {
    type Item = Move;

    /// Runs one iteration of the loop. It ends at a pair of empty poles, with every disk on the
    /// third.
    #[inline(always)]
    fn next(&mut self) -> Option<Move> {
        let (a, b) = self.cycle[self.pair_index];
        let next_move = move_disk(&mut self.poles, a, b)?;
        self.pair_index = if self.pair_index == 2 {
            0
        } else {
            self.pair_index + 1
        };
        Some(next_move)
    }
}

impl FusedIterator for Iterative {}

/// Makes the legal move between poles `a` and `b`, in either direction. Each tower has a sentinel
/// at the bottom that is larger than any disk, so an empty pole needs no special case.
#[inline]
fn move_disk(poles: &mut [Tower; 3], a: Peg, b: Peg) -> Option<Move> {
    let [pole_a, pole_b] = poles.get_disjoint_mut([a.index(), b.index()]).ok()?;
    if pole_a.top_or_sentinel() < pole_b.top_or_sentinel() {
        let disk = pole_a.pop()?;
        pole_b.push_smaller(disk);
        Some(Move::new(disk, a, b))
    } else {
        let disk = pole_b.pop()?;
        pole_a.push_smaller(disk);
        Some(Move::new(disk, b, a))
    }
}
