//! Wrong cycles of peg pairs in the iterative algorithm.

use core::fmt;

use super::{Arguments, Attempts, matches_move};
use crate::{Peg, Position, transfer};

/// The four-step cycle equals the correct cycle for its first four steps.
const MIN_FOUR_STEP_MOVE_COUNT: usize = 5;

/// With one disk, a wrong cycle is indistinguishable from a wrong `move` line.
const MIN_DISK_COUNT: usize = 2;

const ODD_CYCLE: &str = "from-to, from-via, via-to";
const EVEN_CYCLE: &str = "from-via, from-to, via-to";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum CycleBug {
    /// The cycle for an odd disk count has its first pair again as a fourth step.
    FourSteps,
    /// The program uses the cycle of the other parity, which moves the tower to the spare peg.
    WrongParity {
        is_disk_count_odd: bool,
        /// If not, it skips the pair of empty pegs and continues until it reaches the goal.
        stops_on_spare_peg: bool,
    },
}

impl CycleBug {
    pub(super) fn find(
        start: &Position,
        arguments: Arguments,
        attempts: &impl Attempts,
    ) -> Option<Self> {
        let Arguments {
            disk_count,
            pegs: [from, to, via],
        } = arguments;
        if disk_count < MIN_DISK_COUNT {
            return None;
        }
        let is_disk_count_odd = disk_count % 2 == 1;
        let four_step_cycle = [(from, to), (from, via), (via, to), (from, to)];
        if is_disk_count_odd
            && attempts.len() >= MIN_FOUR_STEP_MOVE_COUNT
            && follows_cycle(start, &four_step_cycle, attempts)
        {
            return Some(Self::FourSteps);
        }

        let other_parity_cycle = if is_disk_count_odd {
            [(from, via), (from, to), (via, to)]
        } else {
            [(from, to), (from, via), (via, to)]
        };
        let move_count = attempts.len() as u128;
        let transfer_length = transfer::count_moves(disk_count);
        let stops_on_spare_peg = move_count == transfer_length;
        let is_match = (stops_on_spare_peg || move_count == 2 * transfer_length)
            && follows_cycle(start, &other_parity_cycle, attempts);
        is_match.then_some(Self::WrongParity {
            is_disk_count_odd,
            stops_on_spare_peg,
        })
    }

    pub(super) const fn kind(self) -> &'static str {
        match self {
            Self::FourSteps => "four-step-cycle",
            Self::WrongParity { .. } => "cycle-parity",
        }
    }
}

/// Whether each attempt is the legal move between the next pair of `cycle` that has a disk.
fn follows_cycle(start: &Position, cycle: &[(Peg, Peg)], attempts: &impl Attempts) -> bool {
    let mut position = start.clone();
    let expected_moves = cycle.iter().cycle().filter_map(|&(first, second)| {
        let result = position.play((first, second));
        result.or_else(|_| position.play((second, first))).ok()
    });
    let mut pairs = attempts.clone().zip(expected_moves);
    pairs.all(|(attempt, expected)| matches_move(attempt, expected))
}

impl fmt::Display for CycleBug {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (parity, actual, expected) = match self {
            Self::FourSteps => ("odd", "from-to, from-via, via-to, from-to", ODD_CYCLE),
            Self::WrongParity {
                is_disk_count_odd: true,
                ..
            } => ("odd", EVEN_CYCLE, ODD_CYCLE),
            Self::WrongParity { .. } => ("even", ODD_CYCLE, EVEN_CYCLE),
        };
        write!(
            f,
            "These are exactly the moves of a program whose cycle for an {parity} number of disks \
             is `{actual}`.\nIn hanoi(n, from, to, via) it should be `{expected}`."
        )?;
        if let Self::WrongParity {
            stops_on_spare_peg, ..
        } = *self
        {
            f.write_str("\nOdd and even numbers of disks need different cycles.")?;
            if stops_on_spare_peg {
                f.write_str(
                    "\nA program called with `to` and `via` swapped makes the same moves.",
                )?;
            }
        }
        Ok(())
    }
}
