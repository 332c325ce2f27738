//! Verifies the positions that stand beside moves.

use std::mem;

use hanoi_core::Position;
use rustc_hash::FxHashMap;

use super::interpretation::{Interpretation, Resolver, SAMPLE_MOVE_COUNT};
use super::plan::ReplayPlan;
use super::result::{FailureKind, ReplayResult};
use super::towers::Towers;
use crate::model::event::{Event, MalformedRecord};
use crate::model::event_list::EventReader;
use crate::select::SequenceSyntax;

/// The positions are a trace if one follows each of this many first moves, or most of the sampled moves.
pub const TRACE_MOVE_COUNT: usize = 3;

/// Each method that returns `false` has recorded a failure.
pub struct PositionVerifier<'r> {
    resolver: &'r Resolver,
    mode: Mode,
    shown: Towers,
    /// The event index of the position in `shown`, if it is wrong unless the next move leads to it.
    unmatched_index: Option<usize>,
    /// Whether the last move has no position yet.
    awaits_position: bool,
    /// The first text since then.
    unparsed_text_index: Option<usize>,
    /// The occasional positions that a later move may still reach, with their event indexes.
    pending: FxHashMap<Position, usize>,
    /// The first occasional position that no move can reach.
    impossible: Option<UnverifiedPosition>,
}

struct UnverifiedPosition {
    event_index: usize,
    shown: Towers,
}

#[derive(Clone, Copy, PartialEq)]
enum Mode {
    /// A position follows each move.
    Trace,
    /// Each position precedes the move that leads to it.
    PrecedingTrace,
    /// A position is the current one or a later one.
    Occasional,
}

impl<'r> PositionVerifier<'r> {
    /// Returns `None` if there is nothing to verify.
    pub fn new(
        plan: &ReplayPlan<'_>,
        interpretation: Interpretation,
        resolver: &'r Resolver,
    ) -> Option<Self> {
        if !plan.verifies_positions || plan.events.position_count() == 0 {
            return None;
        }
        let mode = match (interpretation.positions_precede_moves, is_trace(plan)) {
            (true, _) => Mode::PrecedingTrace,
            (false, true) => Mode::Trace,
            (false, false) => Mode::Occasional,
        };
        Some(Self {
            resolver,
            mode,
            shown: Towers::new(plan.task.terms.peg_count),
            unmatched_index: None,
            awaits_position: false,
            unparsed_text_index: None,
            pending: FxHashMap::default(),
            impossible: None,
        })
    }

    pub fn begin_move(&mut self, result: &mut ReplayResult<'_>) -> bool {
        if self.mode == Mode::Trace
            && let Some(index) = self.unmatched_index
        {
            return self.reject_position(index, result);
        }
        self.verify_no_unparsed_text(result)
    }

    /// Called after the move at the event `index` was played.
    pub fn end_move(&mut self, index: usize, result: &mut ReplayResult<'_>) -> bool {
        if !self.pending.is_empty() && self.pending.remove(&*result.position).is_some() {
            result.position_count += 1;
        }
        self.awaits_position = self.mode != Mode::PrecedingTrace;
        let unmatched_index = self.unmatched_index.take();
        if self.mode != Mode::PrecedingTrace {
            return true;
        }
        match unmatched_index {
            Some(_) if self.shown.matches(&result.position) => {
                result.position_count += 1;
                result.shown_move_count += 1;
                true
            }
            // The move does not count, so this ranks below the usual order when that fails here too.
            Some(position_index) if result.move_count > 1 => {
                self.reject_position(position_index, result)
            }
            _ => {
                result.move_count -= 1;
                result.fail(index, FailureKind::MalformedPosition);
                false
            }
        }
    }

    /// Takes an event that is not a move, which `reader` has just read.
    pub fn add_event(
        &mut self,
        event: Event,
        reader: &EventReader<'_>,
        result: &mut ReplayResult<'_>,
    ) -> bool {
        let index = reader.last_index();
        match (event, reader.position) {
            (Event::Position, Some(shown)) => {
                self.resolver.resolve_position(shown, &mut self.shown);
                return self.add_position(index, result);
            }
            _ if event.is_blank() => {}
            (Event::Text(_) | Event::Malformed(MalformedRecord::Position), _)
                if self.awaits_position =>
            {
                self.unparsed_text_index.get_or_insert(index);
            }
            _ => {}
        }
        true
    }

    fn add_position(&mut self, index: usize, result: &mut ReplayResult<'_>) -> bool {
        let belongs_to_move = mem::take(&mut self.awaits_position);
        self.unparsed_text_index = None;
        if self.shown.matches(&result.position) {
            result.position_count += 1;
            result.shown_move_count += u64::from(belongs_to_move);
            self.unmatched_index = None;
            // The text after a list may state the puzzle again, and then where the moves end.
            if matches!(result.plan.sequence.syntax, SequenceSyntax::Block(_))
                && !self.pending.is_empty()
            {
                self.pending.remove(&result.plan.task.puzzle.start);
            }
        } else if self.mode == Mode::Trace && belongs_to_move {
            return self.reject_position(index, result);
        } else if self.mode == Mode::PrecedingTrace {
            self.unmatched_index = Some(index);
        } else if result.move_count == 0 {
            // After the start, the goal may be stated.
            let mut goals = result.plan.task.goals.iter();
            let states_goal =
                result.position_count > 0 && goals.any(|goal| self.shown.matches(goal));
            self.unmatched_index = (!states_goal).then_some(index);
        } else if let Some(position) = self.shown.to_position(result.plan.task.terms.disk_count) {
            self.pending.entry(position).or_insert(index);
        } else if self.impossible.is_none() {
            self.impossible = Some(UnverifiedPosition {
                event_index: index,
                shown: self.shown.clone(),
            });
        }
        true
    }

    /// A wrong position may be a misreading unless an earlier one confirms the layout.
    fn reject_position(&self, index: usize, result: &mut ReplayResult<'_>) -> bool {
        let is_certain = result.position_count > 0 && result.move_count > 0;
        result.fail(
            index,
            FailureKind::WrongPosition {
                shown: self.shown.clone(),
                is_certain,
            },
        );
        false
    }

    fn verify_no_unparsed_text(&mut self, result: &mut ReplayResult<'_>) -> bool {
        let unparsed_text_index = self
            .unparsed_text_index
            .take()
            .filter(|_| self.mode == Mode::Trace);
        if let Some(index) = unparsed_text_index {
            result.fail(index, FailureKind::MalformedPosition);
        }
        unparsed_text_index.is_none()
    }

    /// Called after the last event. What is unverified matters only if the answer would pass.
    pub fn finish(mut self, result: &mut ReplayResult<'_>) {
        if !result.is_at_goal() || !self.verify_no_unparsed_text(result) {
            return;
        }
        let first_pending = self.pending.iter().min_by_key(|&(_, index)| index);
        let first_pending = first_pending.map(|(position, &event_index)| UnverifiedPosition {
            event_index,
            shown: Towers::from_position(position),
        });
        let unmatched = self.unmatched_index.map(|event_index| UnverifiedPosition {
            event_index,
            shown: self.shown,
        });
        let unverified = [first_pending, self.impossible, unmatched]
            .into_iter()
            .flatten();
        let first_unverified = unverified.min_by_key(|position| position.event_index);
        if let Some(UnverifiedPosition { event_index, shown }) = first_unverified {
            // It may also be an example, or the start restated.
            result.fail(
                event_index,
                FailureKind::WrongPosition {
                    shown,
                    is_certain: false,
                },
            );
        }
    }
}

fn is_trace(plan: &ReplayPlan<'_>) -> bool {
    let mut reader = plan.read();
    let mut move_count = 0;
    let mut shown_move_count = 0;
    let mut awaits_position = false;
    while move_count <= SAMPLE_MOVE_COUNT
        && let Some(event) = reader.next()
    {
        match event {
            Event::Move(parsed) if plan.includes(parsed, reader.reader.last_index()) => {
                move_count += 1;
                awaits_position = true;
            }
            Event::Position if mem::take(&mut awaits_position) => {
                shown_move_count += 1;
                if shown_move_count == TRACE_MOVE_COUNT && move_count == TRACE_MOVE_COUNT {
                    return true;
                }
            }
            _ => {}
        }
    }
    2 * shown_move_count > move_count
}
