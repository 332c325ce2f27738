//! The set of positions that `random` may print.

use anyhow::{Context, Result, bail, ensure};
use hanoi_core::{MIN_PEGS, Peg, Position, PuzzleError, Rule};

use crate::cli::option_error::format_invalid_value;
use crate::cli::puzzle_options::{GoalMode, PuzzleSpec};

pub struct SampleSpace {
    pub disk_count: usize,
    pub peg_count: usize,
    /// These positions are excluded. With `--to any`, they are all the full towers.
    pub goals: Vec<Position>,
    pub distance: Option<TowerDistance>,
}

/// Restricts the positions to those `move_count` moves from the tower on one of `tower_pegs`.
pub struct TowerDistance {
    pub move_count: u128,
    pub tower_pegs: Vec<Peg>,
}

impl SampleSpace {
    /// `move_count` is the value of `--moves`.
    pub fn new(spec: &PuzzleSpec, move_count: Option<u128>) -> Result<Self> {
        let goal = &spec.puzzle.goal;
        let mut goals = vec![goal.clone()];
        if spec.goal_mode == GoalMode::AnyPeg {
            goals.extend(goal.generate_goal_towers());
            // With 0 disks, all towers are the same position.
            goals.dedup();
        }
        let distance = move_count
            .map(|move_count| {
                TowerDistance::new(spec, move_count)
                    .with_context(|| format_invalid_value("--moves", move_count))
            })
            .transpose()?;
        Ok(Self {
            disk_count: goal.disk_count(),
            peg_count: goal.peg_count(),
            goals,
            distance,
        })
    }

    /// The size of the set, or `None` if it exceeds `u128::MAX`.
    pub fn count_positions(&self) -> Option<u128> {
        match &self.distance {
            Some(distance) if distance.move_count == 0 => Some(0),
            // Each set bit of the distance is a disk with two possible pegs.
            Some(distance) => 2_u128
                .checked_pow(distance.move_count.count_ones())?
                .checked_mul(distance.tower_pegs.len() as u128),
            None => {
                let total =
                    (self.peg_count as u128).checked_pow(self.disk_count.try_into().ok()?)?;
                Some(total - self.goals.len() as u128)
            }
        }
    }
}

impl TowerDistance {
    fn new(spec: &PuzzleSpec, move_count: u128) -> Result<Self> {
        let goal = &spec.puzzle.goal;
        let rule = spec.puzzle.rule;
        let peg_count = goal.peg_count();
        ensure!(
            peg_count == MIN_PEGS,
            "it requires {MIN_PEGS} pegs, not {peg_count}"
        );
        ensure!(
            rule == Rule::Classic,
            "it requires --rule classic, not {rule}"
        );
        let Some(goal_peg) = goal.find_full_tower_peg() else {
            bail!("it requires a full tower as the goal");
        };
        let (tower_pegs, movable_disk_count) = match spec.goal_mode {
            GoalMode::Exact => (vec![goal_peg], goal.disk_count()),
            // The nearest tower is on the largest disk's peg, so that disk never moves.
            GoalMode::AnyPeg => (goal.pegs().to_vec(), goal.disk_count().saturating_sub(1)),
        };
        validate_distance(movable_disk_count, move_count)?;
        Ok(Self {
            move_count,
            tower_pegs,
        })
    }
}

/// Fails if no position of `disk_count` disks is `move_count` moves from a given tower.
fn validate_distance(disk_count: usize, move_count: u128) -> Result<(), PuzzleError> {
    Position::at_distance(disk_count, Peg::A, move_count, || false).map(drop)
}
