//! Samples positions without replacement.
//!
//! The manual guarantees that a seed gives the same positions in every release. So neither the
//! generator nor the order and method of the draws may change.

use std::collections::{HashSet, TryReserveError};

use hanoi_core::{Peg, Position, PuzzleError};
use rand_pcg::Pcg64;
use rand_pcg::rand_core::{Rng, SeedableRng};

use super::sample_space::SampleSpace;

/// A draw uses four bits, which cover the maximum peg count.
const DRAW_VALUE_COUNT: usize = 16;

pub struct PositionSampler {
    space: SampleSpace,
    generator: Pcg64,
    /// The fingerprints of the positions already returned, which are far smaller than positions.
    used_fingerprints: HashSet<u128>,
}

impl PositionSampler {
    /// Allocates the memory for `sample_count` positions, and fails if it is not available.
    pub fn new(
        space: SampleSpace,
        seed: u64,
        sample_count: usize,
    ) -> Result<Self, TryReserveError> {
        let mut used_fingerprints = HashSet::new();
        used_fingerprints.try_reserve(sample_count)?;
        Ok(Self {
            space,
            generator: Pcg64::seed_from_u64(seed),
            used_fingerprints,
        })
    }

    /// Returns a position that was not returned before. The space must still have one.
    pub fn sample_new_position(&mut self) -> Result<Position, PuzzleError> {
        loop {
            let mut draws = DrawSequence {
                generator: &mut self.generator,
                fingerprint: 0,
            };
            let position = draws.draw_position(&self.space)?;
            if !self.space.goals.contains(&position)
                && self.used_fingerprints.insert(draws.fingerprint)
            {
                return Ok(position);
            }
        }
    }
}

/// The random draws for one position.
struct DrawSequence<'a> {
    generator: &'a mut Pcg64,
    /// The draws as the digits of one number, which identifies the position. It overflows only
    /// in a space so large that skipping a colliding position does not matter.
    fingerprint: u128,
}

impl DrawSequence<'_> {
    fn draw_position(&mut self, space: &SampleSpace) -> Result<Position, PuzzleError> {
        let Some(distance) = &space.distance else {
            let disk_pegs: Vec<_> = (0..space.disk_count)
                .map(|_| Peg::ALL[self.draw_index(space.peg_count)])
                .collect();
            return Position::from_places(space.peg_count, &disk_pegs);
        };
        let tower_peg = match &distance.tower_pegs[..] {
            // A draw here would change the positions of existing seeds.
            [peg] => *peg,
            pegs => pegs[self.draw_index(pegs.len())],
        };
        Position::at_distance(space.disk_count, tower_peg, distance.move_count, || {
            self.draw_index(2) == 1
        })
    }

    /// A uniform index below `length`, by rejection sampling.
    fn draw_index(&mut self, length: usize) -> usize {
        let accepted_value_count = DRAW_VALUE_COUNT - DRAW_VALUE_COUNT % length;
        loop {
            let value = usize::from(self.generator.next_u64().to_be_bytes()[0] >> 4);
            if value < accepted_value_count {
                let index = value % length;
                self.fingerprint = self
                    .fingerprint
                    .wrapping_mul(length as u128)
                    .wrapping_add(index as u128);
                return index;
            }
        }
    }
}
