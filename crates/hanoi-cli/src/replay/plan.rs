//! Which events a replay takes into account.

use crate::model::event::{Event, MoveRole, ParsedMove};
use crate::model::event_list::{EventList, EventReader};
use crate::model::settings::Task;
use crate::select::{Sequence, SequenceSyntax};

/// A sequence, and how to replay it.
#[derive(Clone, Copy)]
pub struct ReplayPlan<'a> {
    pub events: &'a EventList,
    pub task: &'a Task,
    pub sequence: Sequence,
    pub move_filter: MoveFilter,
    /// The index of a title that is replayed as the first move.
    pub prompt_index: Option<usize>,
    pub verifies_positions: bool,
    pub end: ReplayEnd,
}

/// Which moves are replayed. All but the default serve to detect ambiguity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveFilter {
    Default,
    WithTitles,
    /// Without the moves whose pattern does not recur.
    WithoutUniqueMoves,
    PrimaryOnly,
    /// Without the event at this index.
    Without(usize),
    /// Without the disk numbers that may be something else.
    WithoutUncertainDisks,
}

/// Where a replay ends, if no failure ends it first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplayEnd {
    /// At the first ellipsis, or else the end of the sequence.
    Ellipsis,
    SequenceEnd,
    /// As `Ellipsis`, but an illegal move is counted and skipped.
    KeepGoing,
    /// Where a gap follows the goal.
    Restart,
    Goal,
}

impl<'a> ReplayPlan<'a> {
    pub const fn new(
        events: &'a EventList,
        task: &'a Task,
        sequence: Sequence,
        verifies_positions: bool,
    ) -> Self {
        Self {
            events,
            task,
            sequence,
            move_filter: MoveFilter::Default,
            prompt_index: None,
            verifies_positions,
            end: ReplayEnd::Ellipsis,
        }
    }

    pub fn read(&self) -> SequenceReader<'a> {
        SequenceReader {
            reader: self.events.read(self.sequence.start, self.sequence.end),
            syntax: self.sequence.syntax,
            has_read_block: false,
        }
    }

    /// Whether the move at `index` is replayed.
    #[inline]
    pub fn includes(&self, parsed: ParsedMove, index: usize) -> bool {
        if parsed.role.is_title() {
            return self.prompt_index == Some(index) || self.move_filter == MoveFilter::WithTitles;
        }
        match self.move_filter {
            MoveFilter::WithoutUniqueMoves => {
                matches!(parsed.role, MoveRole::Primary | MoveRole::Recurring)
            }
            MoveFilter::PrimaryOnly => parsed.role == MoveRole::Primary,
            MoveFilter::Without(excluded) => index != excluded,
            _ => true,
        }
    }

    /// The replayed moves, each with its event index.
    pub fn moves(&self) -> impl Iterator<Item = (usize, ParsedMove)> {
        let mut reader = self.read();
        std::iter::from_fn(move || {
            loop {
                if let Event::Move(parsed) = reader.next()?
                    && self.includes(parsed, reader.reader.last_index())
                {
                    return Some((reader.reader.last_index(), parsed));
                }
            }
        })
    }
}

/// The events of a sequence, without the lists that are commentary in it.
#[derive(Clone)]
pub struct SequenceReader<'a> {
    pub reader: EventReader<'a>,
    syntax: SequenceSyntax,
    pub has_read_block: bool,
}

impl SequenceReader<'_> {
    #[cold]
    fn enter_block(&mut self, event: Event) -> Option<Event> {
        let is_commentary = match self.syntax {
            SequenceSyntax::Lines => true,
            SequenceSyntax::Block(_) => self.has_read_block,
            SequenceSyntax::Mixed | SequenceSyntax::Positions => false,
        };
        self.has_read_block = true;
        if is_commentary {
            self.reader
                .find(|event| matches!(event, Event::BlockEnd { .. }))
        } else {
            Some(event)
        }
    }
}

impl Iterator for SequenceReader<'_> {
    type Item = Event;

    #[inline(always)]
    fn next(&mut self) -> Option<Event> {
        match self.reader.next()? {
            event @ Event::BlockStart(_) => self.enter_block(event),
            event => Some(event),
        }
    }
}
