//! Hints that the answer solves another puzzle: other pegs, disk counts or numbering.

use super::hint::{Hint, HintSearch, Progress};
use crate::model::settings::{GoalPolicy, PositionPolicy, Task};
use crate::pipeline::EventRange;
use crate::replay::interpretation_search::replay_best;
use crate::replay::plan::{ReplayEnd, ReplayPlan};
use crate::replay::result::ReplayResult;
use crate::runs::{Run, split_at_gaps, split_runs};
use crate::select::SequenceSyntax;
use hanoi_core::{Illegal, Numbering, Peg, Position, Rule};
use hanoi_render::Puzzle;

/// The maximum number of runs that a hint suggests.
const MAX_RUN_COUNT: usize = 10;

/// Another numbering or start peg makes one of this many first moves illegal.
pub const EARLY_MOVE_COUNT: u64 = 2;

impl HintSearch<'_> {
    pub fn find_other_puzzle(self, result: &ReplayResult<'_>) -> Option<Hint> {
        self.find_goal_peg(result)
            .or_else(|| self.find_early_mismatch(result))
            .or_else(|| self.find_peg_count(result))
            .or_else(|| self.find_disk_count(result))
            .or_else(|| self.find_runs(result))
    }

    fn passes_as(self, puzzle: Puzzle, goal_policy: GoalPolicy) -> bool {
        let task = Task::new(puzzle, goal_policy);
        let outcome = task.validate().ok().and_then(|()| {
            self.parsed
                .evaluate(self.range, &task, self.settings.position_policy)
        });
        outcome.is_some_and(|outcome| outcome.passes())
    }

    /// The puzzle, but with a tower of `disk_count` disks between these pegs.
    fn build_tower_puzzle(self, disk_count: usize, source: Peg, target: Peg) -> Option<Puzzle> {
        let build_tower =
            |peg| Position::tower_among(self.task.terms.peg_count, disk_count, peg).ok();
        Some(Puzzle {
            start: build_tower(source)?,
            goal: build_tower(target)?,
            ..self.task.puzzle.clone()
        })
    }

    fn resize_puzzle(self, disk_count: usize) -> Option<Puzzle> {
        let Puzzle { start, goal, .. } = &self.task.puzzle;
        self.build_tower_puzzle(
            disk_count,
            start.find_full_tower_peg()?,
            goal.find_full_tower_peg()?,
        )
    }

    fn find_goal_peg(self, result: &ReplayResult<'_>) -> Option<Hint> {
        let peg = result.position.find_full_tower_peg().filter(|_| {
            self.may_suggest_goal && result.failure.is_none() && !result.is_at_goal()
        })?;
        let puzzle = Puzzle {
            goal: (*result.position).clone(),
            ..self.task.puzzle.clone()
        };
        (puzzle.goal != puzzle.start && self.passes_as(puzzle, GoalPolicy::Exact))
            .then_some(Hint::GoalPeg(peg))
    }

    /// Another numbering or start peg.
    fn find_early_mismatch(self, result: &ReplayResult<'_>) -> Option<Hint> {
        result
            .failure
            .as_ref()
            .filter(|failure| failure.move_count < EARLY_MOVE_COUNT)?;
        let puzzle = &self.task.puzzle;
        let numbering = match puzzle.numbering {
            Numbering::SmallestFirst => Numbering::LargestFirst,
            Numbering::LargestFirst => Numbering::SmallestFirst,
        };
        if self.passes_as(
            Puzzle {
                numbering,
                ..puzzle.clone()
            },
            self.settings.goal_policy,
        ) {
            return Some(Hint::Numbering(numbering));
        }
        self.find_start_peg()
    }

    fn find_start_peg(self) -> Option<Hint> {
        let Puzzle { start, goal, .. } = &self.task.puzzle;
        let current_source = start.find_full_tower_peg()?;
        let current_target = goal.find_full_tower_peg()?;
        let last_peg = *start.pegs().last()?;
        let policy = self.settings.goal_policy;
        let mut sources = start
            .pegs()
            .iter()
            .filter(|&&source| source != current_source);
        sources.find_map(|&source| {
            let default_target = if source == last_peg { Peg::A } else { last_peg };
            let target = if source == current_target {
                default_target
            } else {
                current_target
            };
            let puzzle = self.build_tower_puzzle(self.task.terms.disk_count, source, target)?;
            let needs_option = policy == GoalPolicy::Exact
                && (target != current_target || target != default_target);
            self.passes_as(puzzle, policy).then_some(Hint::StartPeg {
                source,
                target: needs_option.then_some(target),
            })
        })
    }

    fn is_whole_text(self) -> bool {
        self.range.start.index == 0 && self.range.end == self.parsed.all_events().end
    }

    /// More pegs, for an answer that moves a full tower and names a peg that the puzzle lacks.
    fn find_peg_count(self, result: &ReplayResult<'_>) -> Option<Hint> {
        let puzzle = &self.task.puzzle;
        let source = puzzle.start.find_full_tower_peg()?;
        let has_unknown_peg = result.illegal_move() == Some(Illegal::NoSuchPeg);
        let mut last_pegs = Peg::ALL
            .into_iter()
            .skip(self.task.terms.peg_count)
            .take_while(|_| {
                has_unknown_peg && puzzle.labels.is_none() && puzzle.rule == Rule::Classic
            });
        last_pegs.find_map(|last_peg| {
            let peg_count = last_peg.index() + 1;
            let build_tower =
                |peg| Position::tower_among(peg_count, self.task.terms.disk_count, peg).ok();
            let other = Puzzle {
                start: build_tower(source)?,
                goal: build_tower(last_peg)?,
                ..puzzle.clone()
            };
            let task = Task::new(other, self.settings.goal_policy);
            let source = self.get_syntax_source();
            let plan = ReplayPlan {
                task: &task,
                verifies_positions: false,
                ..result.plan
            };
            (replay_best(plan).passes()
                && self.parse_again(self.parsed.document.text, &task, source) == Progress::Passes)
                .then_some(Hint::PegCount(peg_count))
        })
    }

    /// Another number of disks, which the number of moves or positions implies.
    fn find_disk_count(self, result: &ReplayResult<'_>) -> Option<Hint> {
        let plan = &result.plan;
        let record_count = match plan.sequence.syntax {
            SequenceSyntax::Positions => self.parsed.events.position_count(),
            _ => plan.moves().count(),
        };
        let disk_count = estimate_disk_count(record_count);
        // A verified position shows the right number of disks.
        let is_candidate = result.position_count == 0
            && disk_count > 0
            && disk_count != self.task.terms.disk_count
            && record_count <= (1 << disk_count) + 1;
        let task = Task::new(
            self.resize_puzzle(disk_count).filter(|_| is_candidate)?,
            self.settings.goal_policy,
        );
        // The layout of the positions was detected for the wrong number of disks.
        let solves_puzzle = if self.parsed.events.position_count() > 0 && self.is_whole_text() {
            self.parse_again(self.parsed.document.text, &task, self.get_syntax_source())
                == Progress::Passes
        } else {
            replay_best(ReplayPlan {
                task: &task,
                verifies_positions: false,
                ..*plan
            })
            .passes()
        };
        solves_puzzle.then_some(Hint::DiskCount(disk_count))
    }

    /// Without gaps, the runs are taken to begin at one disk.
    fn find_runs(self, result: &ReplayResult<'_>) -> Option<Hint> {
        let count_moves = |range: &EventRange| {
            self.parsed.events.events()[range.start.index..range.end]
                .iter()
                .filter_map(|event| event.as_replayed_move())
                .count()
        };
        let paragraphs = self
            .is_whole_text()
            .then(|| split_at_gaps(&self.parsed.events, MAX_RUN_COUNT))
            .flatten()?;
        let disk_counts: Vec<_> = match &paragraphs[..] {
            [only] => (1..=estimate_disk_count(count_moves(only))).collect(),
            _ => paragraphs
                .iter()
                .map(|range| estimate_disk_count(count_moves(range)))
                .collect(),
        };
        if !(2..=MAX_RUN_COUNT).contains(&disk_counts.len())
            || !disk_counts.is_sorted_by(|smaller, larger| smaller < larger)
        {
            return None;
        }
        let build_task = |&disk_count: &usize| {
            Some(Task::new(
                self.resize_puzzle(disk_count)?,
                self.settings.goal_policy,
            ))
        };
        let tasks: Vec<_> = disk_counts.iter().map(build_task).collect::<Option<_>>()?;
        // The first two runs rule out most answers quickly.
        let first_plan = ReplayPlan {
            task: &tasks[0],
            end: ReplayEnd::Goal,
            verifies_positions: false,
            ..result.plan
        };
        if paragraphs.len() == 1 && !replay_best(first_plan).passes() {
            return None;
        }
        let runs = if paragraphs.len() > 1 {
            paragraphs.into_iter().map(Run::Events).collect()
        } else {
            split_runs(self.parsed, &tasks, PositionPolicy::Ignored)
        };
        let passing = runs
            .iter()
            .zip(&tasks)
            .filter(|(run, task)| run.passes(self.parsed, task, PositionPolicy::Ignored));
        (passing.count() >= tasks.len().div_ceil(2).max(2)).then_some(Hint::Runs(disk_counts))
    }
}

/// A solution for n disks has 2ⁿ − 1 moves.
const fn estimate_disk_count(move_count: usize) -> usize {
    (move_count + 1).ilog2() as usize
}
