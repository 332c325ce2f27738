//! Divides one text into a run for each of several puzzles.

mod headings;

use std::ops::Range;

use crate::model::event::Event;
use crate::model::event_list::{Cursor, EventList};
use crate::model::settings::{PositionPolicy, Task};
use crate::pipeline::{EventRange, ParsedText};
use crate::replay::interpretation_search::replay_best;
use crate::replay::plan::{ReplayEnd, ReplayPlan};
use crate::select::{Sequence, SequenceSyntax};

/// Where the answer to one puzzle is.
#[derive(Clone)]
pub enum Run {
    /// Events of the whole text.
    Events(EventRange),
    /// The text under a heading. It is parsed again, because its drawings may have their own width.
    Text(Range<usize>),
    Missing,
    /// An earlier run never reaches its goal, so the start of this one is unknown.
    Undelimited,
}

impl Run {
    /// Whether it is a range of the events of `parsed` that passes as an answer to `task`.
    pub fn passes(&self, parsed: &ParsedText<'_>, task: &Task, policy: PositionPolicy) -> bool {
        let Self::Events(range) = self else {
            return false;
        };
        let outcome = parsed.evaluate(*range, task, policy);
        outcome.is_some_and(|outcome| outcome.passes())
    }
}

/// A run for each of `tasks`, delimited by their goals if all then pass, or else by headings or gaps.
pub fn split_runs(parsed: &ParsedText<'_>, tasks: &[Task], policy: PositionPolicy) -> Vec<Run> {
    let by_goals = split_at_goals(parsed, tasks);
    if by_goals
        .iter()
        .zip(tasks)
        .all(|(run, task)| run.passes(parsed, task, policy))
    {
        return by_goals;
    }
    let by_headings: Option<Vec<_>> = headings::find_headed_ranges(parsed, tasks).map(|ranges| {
        ranges
            .into_iter()
            .map(|range| range.map_or(Run::Missing, Run::Text))
            .collect()
    });
    match by_headings {
        Some(runs) if !runs.iter().any(|run| matches!(run, Run::Missing)) => runs,
        // Headings may differ in their words, as `1 is odd` and `2 is even` do.
        partial => {
            let by_gaps = split_at_gaps(&parsed.events, tasks.len() + 1)
                .filter(|ranges| ranges.len() == tasks.len());
            let by_gaps = by_gaps.map(|ranges| ranges.into_iter().map(Run::Events).collect());
            by_gaps.or(partial).unwrap_or(by_goals)
        }
    }
}

fn split_at_goals(parsed: &ParsedText<'_>, tasks: &[Task]) -> Vec<Run> {
    let events = &parsed.events;
    let has_moves = events.has_moves();
    let syntax = if has_moves {
        SequenceSyntax::Mixed
    } else {
        SequenceSyntax::Positions
    };
    let EventRange { mut start, end } = parsed.all_events();
    let mut runs = Vec::new();
    let mut default_run = Run::Missing;
    for (index, task) in tasks.iter().enumerate() {
        let plan = ReplayPlan::new(events, task, Sequence { start, end, syntax }, false);
        let is_solved_at_start = task.goals.contains(&task.puzzle.start);
        let result = replay_best(ReplayPlan {
            end: ReplayEnd::Goal,
            ..plan
        });
        let boundary = match result.last_index {
            _ if index + 1 == tasks.len() => end,
            _ if is_solved_at_start => start.index,
            Some(last_index) if result.passes() && has_moves => {
                find_boundary(events.events(), last_index)
            }
            Some(last_index) if result.passes() => last_index + 1,
            _ => {
                default_run = if result.failure.is_some() {
                    Run::Undelimited
                } else {
                    Run::Missing
                };
                runs.push(Run::Events(EventRange { start, end }));
                break;
            }
        };
        runs.push(Run::Events(EventRange {
            start,
            end: boundary,
        }));
        start = events.seek(start, boundary);
    }
    runs.resize(tasks.len(), default_run);
    runs
}

/// The index at which the next run begins, after the move at `move_index` with its position and total.
fn find_boundary(events: &[Event], move_index: usize) -> usize {
    let mut boundary = move_index + 1;
    let mut has_position = false;
    for (index, event) in events.iter().enumerate().skip(boundary) {
        match event {
            Event::Move(_) | Event::FirstStep | Event::BlockStart(_) => break,
            Event::Position if has_position => break,
            Event::Position => has_position = true,
            Event::BlockEnd { .. } | Event::Malformed(_) => {}
            _ => continue,
        }
        boundary = index + 1;
    }
    boundary
}

/// The paragraphs of moves, unless there are more than `max_count`.
pub fn split_at_gaps(events: &EventList, max_count: usize) -> Option<Vec<EventRange>> {
    let all = events.events();
    let gaps = || {
        let mut line_count = 0;
        let mut previous_move = None;
        all.iter().enumerate().filter_map(move |(index, event)| {
            line_count += event.count_gap_lines();
            event.as_replayed_move()?;
            let gap = std::mem::take(&mut line_count);
            Some((previous_move.replace(index)?, gap))
        })
    };
    let usual_gap = gaps().map(|(_, gap)| gap).min().unwrap_or(0);
    let boundaries = gaps()
        .filter(|&(_, gap)| gap > usual_gap)
        .map(|(move_index, _)| find_boundary(all, move_index));
    let mut ranges = Vec::new();
    let mut start = Cursor::default();
    for end in boundaries.chain([all.len()]).take(max_count + 1) {
        ranges.push(EventRange { start, end });
        start = events.seek(start, end);
    }
    (ranges.len() <= max_count).then_some(ranges)
}
