//! The events of a text, with their offsets.

use std::ops::Range;

use super::event::Event;
use super::offset_table::OffsetTable;
use super::peg_name::PegName;
use super::shown_position::{CellEncoding, PositionBuffer, ShownPosition};

/// Events in the order of the text.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct EventList {
    events: Vec<Event>,
    offsets: OffsetTable,
    /// The encoded towers of each [`Event::Position`].
    position_bytes: Vec<u8>,
    last_position_offset: usize,
    position_count: usize,
}

/// A point in an [`EventList`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cursor {
    pub index: usize,
    position_offset: usize,
}

/// Reads the events from a [`Cursor`] on, with the towers of each position.
#[derive(Clone)]
pub struct EventReader<'a> {
    events: &'a [Event],
    index: usize,
    position_bytes: &'a [u8],
    total_position_bytes: usize,
    /// The last position that was read.
    pub position: Option<ShownPosition<'a>>,
}

impl EventList {
    /// Appends `event`, whose text begins at `offset`. Consecutive text events merge.
    #[inline]
    pub fn push(&mut self, offset: usize, event: Event) {
        if let Event::Text(run) = event
            && let Some(Event::Text(previous)) = self.events.last_mut()
        {
            return previous.append(run);
        }
        self.events.push(event);
        self.offsets.push(offset);
    }

    pub fn push_position(
        &mut self,
        span: Range<usize>,
        encoding: CellEncoding,
        position: &PositionBuffer,
    ) {
        self.begin_position(span.start);
        position.encode(encoding, span.len(), &mut self.position_bytes);
    }

    fn begin_position(&mut self, offset: usize) {
        self.push(offset, Event::Position);
        self.last_position_offset = self.position_bytes.len();
        self.position_count += 1;
    }

    /// Sets the labels of the last position, which must have one tower for each of `labels`.
    pub fn label_last_position(&mut self, labels: &[PegName]) {
        let start = self.last_position_offset + ShownPosition::LABELS_OFFSET;
        for (byte, label) in self.position_bytes.iter_mut().skip(start).zip(labels) {
            *byte = label.to_byte();
        }
    }

    /// Appends the next event of `reader`, whose text begins at `offset`.
    #[inline]
    pub fn copy_event(&mut self, offset: usize, reader: &mut EventReader<'_>) {
        let position_bytes = reader.position_bytes;
        match reader.next() {
            Some(Event::Position) => {
                self.begin_position(offset);
                let byte_count = position_bytes.len() - reader.position_bytes.len();
                self.position_bytes
                    .extend_from_slice(&position_bytes[..byte_count]);
            }
            Some(event) => self.push(offset, event),
            None => {}
        }
    }

    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// The events, to reclassify. An [`Event::Position`] must not be added or removed.
    pub fn events_mut(&mut self) -> &mut [Event] {
        &mut self.events
    }

    pub fn has_moves(&self) -> bool {
        self.events
            .iter()
            .any(|event| event.as_replayed_move().is_some())
    }

    pub const fn position_count(&self) -> usize {
        self.position_count
    }

    /// The offset at which the text of the event at `index` begins.
    pub fn get_offset(&self, index: usize) -> Option<usize> {
        self.offsets.get(index)
    }

    pub fn offsets(&self) -> impl Iterator<Item = usize> {
        self.offsets.iter()
    }

    pub fn positions(&self) -> impl Iterator<Item = ShownPosition<'_>> + Clone {
        let mut bytes = &self.position_bytes[..];
        std::iter::from_fn(move || ShownPosition::decode(&mut bytes))
    }

    /// The first position at or after `start`.
    pub fn get_next_position(&self, start: Cursor) -> Option<ShownPosition<'_>> {
        ShownPosition::decode(&mut &self.position_bytes[start.position_offset..])
    }

    /// Reads the events from `start` up to the index `end`.
    pub fn read(&self, start: Cursor, end: usize) -> EventReader<'_> {
        EventReader {
            events: &self.events[..end],
            index: start.index,
            position_bytes: &self.position_bytes[start.position_offset..],
            total_position_bytes: self.position_bytes.len(),
            position: None,
        }
    }

    pub fn read_all(&self) -> EventReader<'_> {
        self.read(Cursor::default(), self.events.len())
    }

    /// The cursor at `index`, which must not be before `start`.
    pub fn seek(&self, start: Cursor, index: usize) -> Cursor {
        if self.position_count == 0 {
            return Cursor { index, ..start };
        }
        let mut reader = self.read(start, index);
        while reader.next().is_some() {}
        reader.cursor()
    }
}

impl<'a> EventReader<'a> {
    /// The point before the next event.
    pub const fn cursor(&self) -> Cursor {
        Cursor {
            index: self.index,
            position_offset: self.total_position_bytes - self.position_bytes.len(),
        }
    }

    /// The index of the last event that was read.
    pub const fn last_index(&self) -> usize {
        self.index.saturating_sub(1)
    }

    /// The events that have not been read.
    pub fn remaining(&self) -> &'a [Event] {
        self.events.get(self.index..).unwrap_or_default()
    }
}

impl Iterator for EventReader<'_> {
    type Item = Event;

    #[inline]
    fn next(&mut self) -> Option<Event> {
        let event = *self.events.get(self.index)?;
        self.index += 1;
        if matches!(event, Event::Position) {
            self.position = ShownPosition::decode(&mut self.position_bytes);
        }
        Some(event)
    }
}
