//! Divides the events into sequences, and selects the one that is the answer. Only syntax decides.

use std::collections::VecDeque;

use crate::model::event::{BlockSyntax, DiskReference, Event, MoveRole};
use crate::model::event_list::{Cursor, EventList, EventReader};
use crate::model::terms::PuzzleTerms;

/// Only this many other sequences, the last ones, are tried as alternatives.
const MAX_ALTERNATIVES: usize = 32;

/// A range of events that may be an answer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sequence {
    pub start: Cursor,
    pub end: usize,
    pub syntax: SequenceSyntax,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SequenceSyntax {
    /// The moves of lines. A list in the range is commentary.
    Lines,
    Block(BlockSyntax),
    /// Every move in the range, whatever its syntax.
    Mixed,
    /// Positions, from which the moves are inferred.
    Positions,
}

pub struct Selection {
    pub answer: Sequence,
    /// Sequences that contain the answer, in case it is only the last phase of a solution.
    pub enclosing: Vec<Sequence>,
    /// The other sequences that the author may have meant.
    pub alternatives: Vec<Sequence>,
}

/// The lines between two blocks, or one block.
#[derive(Clone, Copy)]
struct Region {
    sequence: Sequence,
    move_count: usize,
    /// Whether it has a primary move, or more than one move.
    is_answer_candidate: bool,
    /// Where its step numbers last restart after a gap.
    last_restart: Option<Cursor>,
}

/// Returns `None` if the events from `start` to `end` have neither moves nor a series of positions.
pub fn select_answer(
    events: &EventList,
    start: Cursor,
    end: usize,
    terms: &PuzzleTerms,
) -> Option<Selection> {
    let mut selector = Selector {
        terms,
        lines: LineRegion::new(start),
        answer: None,
        alternatives: VecDeque::new(),
        region_count: 0,
        has_only_blocks: true,
        position_count: 0,
    };
    selector.read_events(events.read(start, end), end);
    let to_sequence = |syntax| Sequence { start, end, syntax };
    // Two positions are only the start and the goal, unless one move solves the puzzle.
    let has_trace = selector.position_count > terms.disk_count.min(2)
        || selector.position_count > 0 && terms.disk_count == 1;
    let positions = has_trace.then(|| to_sequence(SequenceSyntax::Positions));
    let mut alternatives = Vec::from(selector.alternatives);
    let Some(region) = selector
        .answer
        .filter(|region| region.is_answer_candidate || has_trace)
    else {
        return positions.map(|answer| Selection {
            answer,
            enclosing: Vec::new(),
            alternatives,
        });
    };
    // With at most two moves, the positions are an alternative sequence.
    alternatives.extend(
        positions
            .filter(|_| 2 * region.move_count < selector.position_count && region.move_count <= 2),
    );
    let mut enclosing = Vec::from_iter(region.last_restart.map(|_| region.sequence));
    if selector.region_count > 1 {
        // Consecutive blocks may be the phases of one solution.
        // Any other mixture only makes a failure ambiguous.
        let sequences = if selector.has_only_blocks {
            &mut enclosing
        } else {
            &mut alternatives
        };
        sequences.push(to_sequence(SequenceSyntax::Mixed));
    }
    let answer = Sequence {
        start: region.last_restart.unwrap_or(region.sequence.start),
        ..region.sequence
    };
    Some(Selection {
        answer,
        enclosing,
        alternatives,
    })
}

struct Selector<'a> {
    terms: &'a PuzzleTerms,
    lines: LineRegion,
    answer: Option<Region>,
    alternatives: VecDeque<Sequence>,
    region_count: usize,
    /// Whether every move so far is in a list or table that is not an example.
    has_only_blocks: bool,
    position_count: usize,
}

/// The lines since the last block.
struct LineRegion {
    start: Cursor,
    move_count: usize,
    has_primary_move: bool,
    /// The lines of text since the last move, and before the last move.
    gap: usize,
    previous_gap: usize,
    /// The point after the last move and its position.
    boundary: Cursor,
    /// The last boundaries at which the gap is unusually long.
    paragraph_starts: VecDeque<Cursor>,
    last_restart: Option<Cursor>,
}

impl LineRegion {
    const fn new(start: Cursor) -> Self {
        Self {
            start,
            move_count: 0,
            has_primary_move: false,
            gap: 0,
            previous_gap: 0,
            boundary: start,
            paragraph_starts: VecDeque::new(),
            last_restart: None,
        }
    }

    #[inline]
    fn add_move(&mut self, role: MoveRole, after_move: Cursor) {
        // The first gap has no earlier one to be compared with, so the second decides.
        if self.move_count == 2 && self.gap >= self.previous_gap {
            self.paragraph_starts.clear();
        }
        if self.gap > self.previous_gap && self.move_count > 0 {
            push_bounded(&mut self.paragraph_starts, self.boundary);
        }
        self.previous_gap = if self.move_count > 0 { self.gap } else { 0 };
        self.gap = 0;
        self.move_count += 1;
        self.has_primary_move |= role == MoveRole::Primary;
        self.boundary = after_move;
    }

    /// Step 1 begins a new sequence if more text precedes it than follows it.
    fn add_first_step(&mut self, following: &[Event]) {
        let Some((_, later)) = following
            .split_first()
            .filter(|(next, _)| next.as_replayed_move().is_some())
        else {
            return;
        };
        let next_gap = measure_gap(later.iter().copied());
        if self.move_count > 0 && self.gap > next_gap.unwrap_or(0) {
            self.last_restart = Some(self.boundary);
        }
    }
}

/// The lines of text before the first move of `events`, if there is a move.
pub fn measure_gap(events: impl Iterator<Item = Event>) -> Option<usize> {
    let mut line_count = 0;
    for event in events {
        if event.as_replayed_move().is_some() {
            return Some(line_count);
        }
        line_count += event.count_gap_lines();
    }
    None
}

/// Appends `item`, and drops the oldest one if `queue` has [`MAX_ALTERNATIVES`].
fn push_bounded<T>(queue: &mut VecDeque<T>, item: T) {
    if queue.len() == MAX_ALTERNATIVES {
        queue.pop_front();
    }
    queue.push_back(item);
}

impl Selector<'_> {
    fn read_events(&mut self, mut reader: EventReader<'_>, end: usize) {
        let mut last_position: Option<Cursor> = None;
        let mut follows_move = false;
        loop {
            let cursor = reader.cursor();
            let Some(event) = reader.next() else { break };
            match event {
                Event::Move(parsed) if !parsed.role.is_title() => {
                    self.lines.add_move(parsed.role, reader.cursor());
                    follows_move = true;
                }
                Event::FirstStep => self.lines.add_first_step(reader.remaining()),
                Event::Position => {
                    self.position_count += 1;
                    last_position = Some(cursor);
                    if std::mem::take(&mut follows_move) {
                        self.lines.boundary = reader.cursor();
                    }
                }
                Event::BlockStart(syntax) => {
                    // A start position directly above the block belongs to it.
                    let position = last_position.filter(|position| {
                        position.index + 2 >= cursor.index && self.lines.move_count == 0
                    });
                    self.read_block(syntax, position.unwrap_or(cursor), &mut reader);
                }
                _ => self.lines.gap += event.count_gap_lines(),
            }
        }
        let has_later_moves = self.lines.move_count > 0;
        self.end_line_region(end);
        // The positions after the last block are verified with it.
        if let Some(answer) = self
            .answer
            .as_mut()
            .filter(|answer| !has_later_moves && answer.sequence.end == self.lines.start.index)
        {
            answer.sequence.end = end;
        }
    }

    fn read_block(&mut self, syntax: BlockSyntax, start: Cursor, reader: &mut EventReader<'_>) {
        let mut move_count = 0;
        let mut is_in_sentence = false;
        let mut is_title = false;
        for event in reader.by_ref() {
            match event {
                Event::Move(parsed) => {
                    move_count += 1;
                    is_title = move_count == 1
                        && parsed.disk == DiskReference::NONE
                        && self.terms.are_start_and_goal(parsed.source, parsed.target);
                }
                Event::BlockEnd { is_quoted } => {
                    is_in_sentence = is_quoted;
                    break;
                }
                _ => {}
            }
        }
        let sequence = Sequence {
            start,
            end: reader.cursor().index,
            syntax: SequenceSyntax::Block(syntax),
        };
        let follows_block = self.answer.is_some() && self.lines.move_count == 0;
        let is_example = is_in_sentence
            || is_title
            || move_count == 1 && follows_block && syntax == BlockSyntax::Tuples;
        let earlier_count = self
            .answer
            .map_or(0, |answer| answer.move_count)
            .max(self.lines.move_count);
        if is_example && 2 * move_count <= earlier_count {
            self.region_count += 1;
            self.lines.gap += 1;
            self.has_only_blocks = false;
            return;
        }
        self.end_line_region(start.index);
        self.lines = LineRegion::new(reader.cursor());
        self.add_region(Region {
            sequence,
            move_count,
            is_answer_candidate: true,
            last_restart: None,
        });
    }

    fn end_line_region(&mut self, end: usize) {
        let LineRegion {
            start,
            move_count,
            last_restart,
            ..
        } = self.lines;
        if move_count == 0 {
            return;
        }
        let sequence = Sequence {
            start,
            end,
            syntax: SequenceSyntax::Lines,
        };
        self.has_only_blocks = false;
        let is_commentary = self
            .answer
            .is_some_and(|block| 2 * move_count <= block.move_count);
        if is_commentary {
            self.region_count += 1;
            return push_bounded(&mut self.alternatives, sequence);
        }
        // Any run of paragraphs from the first, to the last, or between two restarts may be meant.
        let mut previous = start;
        for boundary in std::mem::take(&mut self.lines.paragraph_starts) {
            push_bounded(
                &mut self.alternatives,
                Sequence {
                    end: boundary.index,
                    ..sequence
                },
            );
            push_bounded(
                &mut self.alternatives,
                Sequence {
                    start: boundary,
                    ..sequence
                },
            );
            if previous != start {
                push_bounded(
                    &mut self.alternatives,
                    Sequence {
                        start: previous,
                        end: boundary.index,
                        ..sequence
                    },
                );
            }
            previous = boundary;
        }
        let is_answer_candidate = self.lines.has_primary_move || move_count > 1;
        self.add_region(Region {
            sequence,
            move_count,
            is_answer_candidate,
            last_restart,
        });
    }

    fn add_region(&mut self, region: Region) {
        self.region_count += 1;
        if let Some(replaced) = self.answer.replace(region) {
            push_bounded(&mut self.alternatives, replaced.sequence);
        }
    }
}
