//! The recursive algorithm.
//!
//! The largest disk can move to its destination only while all the others are on the third peg.
//! Moving them there is the same puzzle with one disk fewer, and so is moving them back onto it.
//! The largest disk never obstructs them, because every one of them is smaller.

use core::ops::ControlFlow;

use crate::{Disk, Move, Peg, PuzzleError, Transfer};

/// Moves `n` disks from `from` to `to`. Each `?` ends the recursion early if `visit` breaks.
pub(crate) fn move_tower<B>(
    n: u8,
    from: Peg,
    to: Peg,
    via: Peg,
    visit: &mut impl FnMut(Move) -> ControlFlow<B>,
) -> ControlFlow<B> {
    if n == 0 {
        return ControlFlow::Continue(());
    }
    move_tower(n - 1, from, via, to, visit)?;
    visit(Move::new(Disk(n), from, to))?;
    move_tower(n - 1, via, to, from, visit)
}

/// Moves `ndisks` disks from `src` to `dest`, and passes each move to `visit` until it breaks.
///
/// ```
/// # use core::ops::ControlFlow;
/// # use hanoi_core::{Peg, recursive};
/// let mut sizes = Vec::new();
/// let _ = recursive::hanoi(3, Peg::A, Peg::C, |step| {
///     sizes.push(step.disk.size());
///     ControlFlow::<()>::Continue(())
/// })?;
/// assert_eq!(sizes, [1, 2, 1, 3, 1, 2, 1]);
/// # Ok::<(), hanoi_core::PuzzleError>(())
/// ```
///
/// # Errors
///
/// If `ndisks` exceeds [`MAX_DISKS`](crate::MAX_DISKS), or a peg is not `A`, `B` or `C`.
pub fn hanoi<B>(
    ndisks: usize,
    src: Peg,
    dest: Peg,
    mut visit: impl FnMut(Move) -> ControlFlow<B>,
) -> Result<ControlFlow<B>, PuzzleError> {
    let transfer = Transfer::new(ndisks, src, dest)?;
    Ok(move_tower(
        transfer.disk_count,
        src,
        dest,
        transfer.via,
        &mut visit,
    ))
}
