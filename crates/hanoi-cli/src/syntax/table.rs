//! Tables of moves: rows under a header that names a source and a target column.

use std::ops::Range;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use super::cell::{Cell, build_move};
use super::ellipsis::{contains_ellipsis, starts_with_ellipsis};
use super::position_cells::read_tower_cell;
use super::position_list::PositionScanner;
use super::table_header::{Header, parse_header};
use crate::model::event::{BlockSyntax, Event, LocatedMove, MalformedRecord, MoveSpans};
use crate::model::event_list::EventList;
use crate::model::keyword::Keyword;
use crate::model::peg_name::NameFamily;
use crate::model::record_keys::MoveColumns;
use crate::model::shown_position::{CellEncoding, PositionBuffer};
use crate::model::terms::PuzzleTerms;

/// After this many consecutive rows without a move, the table has ended.
const MAX_UNPARSED_ROWS: usize = 4;

/// Adds the table whose `header` is at `header_span` to `events`, and returns its end.
pub fn scan_table(
    text: &str,
    header: Header,
    header_span: Range<usize>,
    positions: &mut PositionScanner<'_>,
    events: &mut EventList,
) -> Option<usize> {
    let mut reader = RowReader::new(text, header, header_span.end, positions.terms);
    let mut end = None;
    let mut unparsed_rows: Vec<UnparsedRow> = Vec::new();
    while unparsed_rows.len() < MAX_UNPARSED_ROWS
        && let Some(row) = reader.read_row()
    {
        let located = match row {
            Row::Move(located) => located,
            Row::Unparsed(row) => {
                unparsed_rows.push(row);
                continue;
            }
        };
        if end.is_none() {
            events.push(header_span.start, Event::BlockStart(BlockSyntax::Table));
            // A first row such as `0, -, -` shows the start.
            unparsed_rows.retain(|row| row.has_peg_text);
        }
        for row in unparsed_rows.drain(..) {
            events.push(
                row.span.start,
                row.to_event(text, MalformedRecord::WRONG_MOVE),
            );
        }
        events.push(located.spans.record.start, Event::Move(located.parsed));
        if !reader.header.tower_columns.is_empty() {
            reader.add_position(located.spans.record, events);
        } else if reader.has_bracket {
            positions.scan_record(text, located.spans.record, events);
        }
        end = Some(reader.offset);
    }
    let mut end = end?;
    // A later row that does not begin like a move is a total, or text after the table.
    for row in unparsed_rows.iter().take_while(|row| row.begins_like_move) {
        events.push(
            row.span.start,
            row.to_event(text, MalformedRecord::TRUNCATED_MOVE),
        );
        end = row.span.end;
    }
    events.push(end - 1, Event::BlockEnd { is_quoted: false });
    Some(end)
}

/// The spans of the row at `row_start`, in the table whose header is at `header_start`.
pub fn locate_row(
    text: &str,
    header_start: usize,
    row_start: usize,
    terms: &PuzzleTerms,
) -> Option<MoveSpans> {
    let header = parse_header(text[header_start..].lines().next()?, terms)?;
    match RowReader::new(text, header, row_start, terms).read_row()? {
        Row::Move(located) => Some(located.spans),
        Row::Unparsed(_) => None,
    }
}

enum Row {
    Move(LocatedMove),
    Unparsed(UnparsedRow),
}

struct UnparsedRow {
    span: Range<usize>,
    begins_like_move: bool,
    /// Whether its source or target cell has a letter or a digit.
    has_peg_text: bool,
}

impl UnparsedRow {
    fn to_event(&self, text: &str, record: MalformedRecord) -> Event {
        if contains_ellipsis(&text[self.span.clone()]) {
            Event::Ellipsis
        } else {
            Event::Malformed(record)
        }
    }
}

struct RowReader<'a> {
    text: &'a str,
    terms: &'a PuzzleTerms,
    header: Header,
    offset: usize,
    /// Built at the first quote. A row without one is split at its delimiters, as RFC 4180 has it.
    csv_reader: Option<Box<Reader>>,
    /// The spans of the last row's cells.
    cells: Vec<Range<usize>>,
    has_bracket: bool,
}

impl<'a> RowReader<'a> {
    const fn new(text: &'a str, header: Header, offset: usize, terms: &'a PuzzleTerms) -> Self {
        Self {
            text,
            terms,
            header,
            offset,
            csv_reader: None,
            cells: Vec::new(),
            has_bracket: false,
        }
    }

    /// The next row that has a word, unless the table ends before it.
    fn read_row(&mut self) -> Option<Row> {
        let mut follows_blank_line = false;
        loop {
            let span = self.split_row()?;
            if let Some(located) = self.parse_move(span.clone()) {
                return Some(Row::Move(located));
            }
            let row = &self.text[span.clone()];
            if !row.contains(char::is_alphanumeric) && !contains_ellipsis(row) {
                follows_blank_line |= row.trim().is_empty();
                continue;
            }
            let is_row = self.header.delimiter != ' ' && self.cells.len() > 1
                || starts_with_ellipsis(row.trim_start());
            let first_cell = self
                .cells
                .iter()
                .find(|cell| !self.text[(*cell).clone()].trim().is_empty())?;
            let first_cell = Cell::parse(self.text, first_cell.clone(), self.terms);
            let has_peg_text = [self.header.columns.source, self.header.columns.target]
                .into_iter()
                .any(|column| {
                    self.cells
                        .get(column)
                        .is_some_and(|cell| self.text[cell.clone()].contains(char::is_alphanumeric))
                });
            let mut words = row.split(|character: char| !character.is_alphabetic());
            let is_total =
                words.any(|word| matches!(Keyword::look_up(word), Keyword::Total | Keyword::Moves));
            let begins_like_move = first_cell.name.is_known()
                || first_cell.number.is_some()
                || contains_ellipsis(row)
                || has_peg_text && !follows_blank_line && !is_total;
            let continues = is_row
                && (begins_like_move || !follows_blank_line)
                && parse_header(row, self.terms).is_none();
            return continues.then_some(Row::Unparsed(UnparsedRow {
                span,
                begins_like_move,
                has_peg_text,
            }));
        }
    }

    #[inline(always)]
    fn parse_cell(&self, column: usize) -> Option<Cell> {
        Some(Cell::parse(
            self.text,
            self.cells.get(column)?.clone(),
            self.terms,
        ))
    }

    fn parse_move(&self, span: Range<usize>) -> Option<LocatedMove> {
        let MoveColumns {
            disk,
            source,
            target,
        } = self.header.columns;
        let (source, target) = (self.parse_cell(source)?, self.parse_cell(target)?);
        let disk = disk.and_then(|column| self.parse_cell(column));
        // `source,target` is the header of another table.
        let is_peg = |cell: &Cell| cell.name.family() > NameFamily::Role;
        let is_move = is_peg(&source) && (is_peg(&target) || self.terms.are_pegs(&[source.name]))
            || is_peg(&target) && self.terms.are_pegs(&[target.name]);
        is_move.then(|| build_move(span, disk, source, target))
    }

    /// Adds the position in the tower columns of the last row, which is at `span`.
    fn add_position(&self, span: Range<usize>, events: &mut EventList) {
        let mut towers = PositionBuffer::default();
        let parsed = self.header.tower_columns.iter().try_for_each(|column| {
            let cell = &self.text[self.cells.get(column.index)?.clone()];
            read_tower_cell(cell, column.label, self.terms, &mut towers)
        });
        match parsed {
            Some(()) => events.push_position(span, CellEncoding::ListedNumbers, &towers),
            None => events.push(span.start, Event::Malformed(MalformedRecord::Position)),
        }
    }

    /// Fills `cells` from the next record, and returns its span without the line end.
    fn split_row(&mut self) -> Option<Range<usize>> {
        let start = self.offset;
        let remaining = self
            .text
            .as_bytes()
            .get(start..)
            .filter(|remaining| !remaining.is_empty())?;
        let delimiter = self.header.delimiter;
        self.cells.clear();
        self.has_bracket = false;
        let mut cell_start = start;
        let mut end = self.text.len();
        for (offset, &byte) in (start..).zip(remaining) {
            match byte {
                b'\n' => {
                    end = offset;
                    break;
                }
                b'"' if !matches!(delimiter, '|' | ' ') => return self.split_quoted_row(),
                b'[' | b'(' => self.has_bracket = true,
                _ if char::from(byte) == delimiter => {
                    if delimiter != ' ' || offset > cell_start {
                        self.cells.push(cell_start..offset);
                    }
                    cell_start = offset + 1;
                }
                _ => {}
            }
        }
        self.cells.push(cell_start..end);
        self.offset = self.text.len().min(end + 1);
        Some(start..end)
    }

    fn split_quoted_row(&mut self) -> Option<Range<usize>> {
        let delimiter = u8::try_from(self.header.delimiter).ok()?;
        let reader = self
            .csv_reader
            .get_or_insert_with(|| Box::new(ReaderBuilder::new().delimiter(delimiter).build()));
        let start = self.offset;
        self.cells.clear();
        self.has_bracket = true;
        let mut cell_start = start;
        loop {
            let input = &self.text.as_bytes()[self.offset..];
            let (result, byte_count, _) = reader.read_field(input, &mut [0; 64]);
            self.offset += byte_count;
            let is_record_end = match result {
                ReadFieldResult::Field { record_end } => record_end,
                ReadFieldResult::InputEmpty | ReadFieldResult::OutputFull => continue,
                ReadFieldResult::End => return None,
            };
            let end = self.offset - usize::from(byte_count > 0);
            self.cells.push(cell_start..end);
            cell_start = self.offset;
            if is_record_end {
                // A quote that is never closed would hide the rows after it.
                let is_closed = self.text[start..end]
                    .bytes()
                    .filter(|&byte| byte == b'"')
                    .count()
                    % 2
                    == 0;
                if !is_closed && self.text[start..end].trim_end().contains('\n') {
                    self.cells.truncate(1);
                    self.cells.push(start..start);
                }
                return Some(start..end);
            }
        }
    }
}
