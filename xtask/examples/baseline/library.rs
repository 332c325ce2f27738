//! Generates every move of a tower, with the library or with the bit-trick loop.

use std::{convert::Infallible, ops::ControlFlow};

use anyhow::{Result, bail};
use hanoi_core::{Move, Peg, Position, Solution, iterative, recursive};

/// Returns a digest of the moves that `algorithm` generates. `disk_count` must be odd, because the
/// bit-trick loop moves an even tower to peg B.
pub fn digest_moves(algorithm: &str, disk_count: usize) -> Result<usize> {
    let mut digest = Digest(0);
    match algorithm {
        "bit-trick" => {
            for step in 1..1_usize << disk_count {
                let size = step.trailing_zeros() as usize + 1;
                digest.add_fields(size, (step & (step - 1)) % 3, ((step | (step - 1)) + 1) % 3);
            }
        }
        "iterative" => iterative::hanoi(disk_count, Peg::A, Peg::C)?
            .for_each(|next_move| digest.add_move(next_move)),
        "moves" => {
            let [start, goal] = [Peg::A, Peg::C].map(|peg| Position::tower(disk_count, peg));
            for next_move in Solution::new(&start?, &goal?)?.moves() {
                digest.add_move(next_move);
            }
        }
        "recursive" => {
            let ControlFlow::Continue(()) =
                recursive::hanoi(disk_count, Peg::A, Peg::C, |next_move| {
                    digest.add_move(next_move);
                    ControlFlow::<Infallible>::Continue(())
                })?;
        }
        _ => bail!("unknown algorithm `{algorithm}`"),
    }
    Ok(digest.0)
}

/// Depends on every move and on their order, so that the compiler cannot remove a loop.
struct Digest(usize);

impl Digest {
    fn add_move(&mut self, Move { disk, from, to }: Move) {
        self.add_fields(disk.size(), from.index(), to.index());
    }

    fn add_fields(&mut self, size: usize, from: usize, to: usize) {
        self.0 = self
            .0
            .wrapping_mul(3)
            .wrapping_add(16 * size + 4 * from + to);
    }
}
