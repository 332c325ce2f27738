//! Iteration over a bitmask.

use core::iter;

/// Iterates over the indexes of the set bits of `mask`, lowest first.
pub(super) fn iterate_bits(mut mask: u128) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let index = mask.lowest_one()?;
        mask &= mask - 1;
        Some(index as usize)
    })
}
