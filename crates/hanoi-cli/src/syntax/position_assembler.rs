//! Joins the lines of a position into one event.

use std::ops::Range;

use super::position_grid::GridCell;
use super::position_part::{GridRow, GridTail, PositionPart};
use super::position_row::TowerRow;
use crate::model::dialect::{DiskEncoding, PositionSyntax, RowSyntax};
use crate::model::event::{CountSyntax, Event, MalformedRecord, TextRun};
use crate::model::event_list::EventList;
use crate::model::peg_name::PegName;
use crate::model::shown_position::{
    CellEncoding, GAP_CELL, Plausibility, PositionBuffer, assess_cells,
};
use crate::model::terms::PuzzleTerms;

/// Receives every line of a text in order, and adds its positions to an [`EventList`].
pub struct PositionAssembler<'a> {
    terms: &'a PuzzleTerms,
    encoding: CellEncoding,
    /// How many blank lines may stand between two rows of a position.
    max_blank_lines: u8,
    /// The blank lines since the last row.
    blank_count: u8,
    /// The text of the position under construction.
    span: Option<Range<usize>>,
    towers: PositionBuffer,
    grid: GridState,
}

#[derive(Default)]
struct GridState {
    /// The disks of the drawing under construction, from the top row down.
    cells: Vec<GridCell>,
    rows: Vec<RowExtent>,
    /// A reused buffer for the cells of each peg, bottom first.
    columns: Vec<Vec<u8>>,
    /// The disks at the end of the line before the first row.
    tail: GridTail,
    begins_with_integer: bool,
    follows_base: bool,
    /// Whether the last position is still directly above, so that a row of labels belongs to it.
    follows_position: bool,
    /// Decided at the first row of labels.
    has_labels_above: Option<bool>,
    next_labels: Vec<PegName>,
    position_count: usize,
}

#[derive(Clone)]
struct RowExtent {
    /// The index in the cells at which the row ends.
    cell_end: usize,
    span: Range<usize>,
}

impl<'a> PositionAssembler<'a> {
    pub fn new(syntax: &PositionSyntax, terms: &'a PuzzleTerms) -> Self {
        let (encoding, max_blank_lines) = match syntax {
            PositionSyntax::Rows(_) => (CellEncoding::ListedNumbers, 1),
            PositionSyntax::Grid(grid) => match grid.disk_encoding {
                DiskEncoding::Digits { .. } => {
                    (CellEncoding::ColumnNumbers, grid.is_double_spaced.into())
                }
                DiskEncoding::Glyphs { .. } => (CellEncoding::Sizes, grid.is_double_spaced.into()),
            },
        };
        Self {
            terms,
            encoding,
            max_blank_lines,
            blank_count: 0,
            span: None,
            towers: PositionBuffer::default(),
            grid: GridState::default(),
        }
    }

    /// Takes the line at `span`. Returns whether that accounts for it; if not, the caller adds the
    /// line's own events and then calls [`add_inline_position`].
    #[inline]
    pub fn add_line(
        &mut self,
        part: &PositionPart,
        span: Range<usize>,
        events: &mut EventList,
    ) -> bool {
        match part {
            PositionPart::Blank
                if self.span.is_some() && self.blank_count < self.max_blank_lines =>
            {
                self.blank_count += 1;
                return true;
            }
            PositionPart::GridRow(GridRow {
                numeric_labels: Some(labels),
                ..
            }) if self.grid.follows_base => {
                self.add_labels(labels, span.start, events);
            }
            PositionPart::Labels(labels) => self.add_labels(labels, span.start, events),
            PositionPart::GridRow(row) => self.add_grid_row(row, span, events),
            PositionPart::Tower(row) => self.add_tower(row, span, events),
            PositionPart::EmptyGridRow { is_base } => {
                self.finish_position(true, events);
                self.grid.follows_base = *is_base;
                events.push(span.start, Event::Text(TextRun::GRAPHIC));
            }
            PositionPart::Blank => {
                self.finish_position(false, events);
                return false;
            }
            PositionPart::None | PositionPart::Inline(_) | PositionPart::GridTail(_) => {
                self.interrupt(events);
                if let PositionPart::GridTail(tail) = part {
                    self.grid.tail.clone_from(tail);
                }
                return false;
            }
        }
        self.blank_count = 0;
        true
    }

    /// Ends any position under construction, at other text or at the end of the text.
    pub fn interrupt(&mut self, events: &mut EventList) {
        self.finish_position(false, events);
        self.grid.follows_base = false;
        self.grid.follows_position = false;
    }

    fn add_tower(&mut self, row: &TowerRow, span: Range<usize>, events: &mut EventList) {
        if row.syntax != RowSyntax::Bracketed
            && row.label.is_known()
            && self.towers.labels.contains(&row.label)
        {
            self.finish_position(false, events);
        }
        self.span.get_or_insert(span.clone()).end = span.end;
        self.towers.cells.extend_from_slice(&row.cells);
        self.towers.end_tower(row.label);
        if self.towers.tower_count() == self.terms.peg_count {
            self.finish_position(false, events);
        }
    }

    #[inline]
    fn add_grid_row(&mut self, row: &GridRow, span: Range<usize>, events: &mut EventList) {
        let grid = &mut self.grid;
        if self.span.is_none() {
            self.span = Some(span.clone());
            grid.begins_with_integer = row.is_bare_integer;
        }
        grid.follows_base = false;
        grid.cells.extend_from_slice(&row.cells);
        grid.rows.push(RowExtent {
            cell_end: grid.cells.len(),
            span,
        });
        // Drawings with nothing between them are separated by their number of disks.
        if grid.cells.len() >= 2 * self.terms.disk_count && self.terms.disk_counts().count() == 1 {
            self.remove_echo();
            let row_count = self
                .grid
                .rows
                .partition_point(|row| row.cell_end < self.terms.disk_count)
                + 1;
            if self.grid.cells.len() >= 2 * self.terms.disk_count
                && row_count < self.grid.rows.len()
            {
                self.push_grid_position(row_count, events);
            }
        }
    }

    fn add_labels(&mut self, labels: &[PegName], offset: usize, events: &mut EventList) {
        self.finish_position(true, events);
        let grid = &mut self.grid;
        if *grid.has_labels_above.get_or_insert(!grid.follows_position) {
            grid.next_labels.clear();
            grid.next_labels.extend_from_slice(labels);
        } else if grid.follows_position {
            events.label_last_position(labels);
        }
        grid.follows_position = false;
        grid.follows_base = false;
        events.push(offset, Event::Text(TextRun::GRAPHIC));
    }

    #[inline]
    fn finish_position(&mut self, is_above_graphic: bool, events: &mut EventList) {
        if let Some(span) = self.span.take() {
            let end = self.grid.rows.last().map_or(span.end, |row| row.span.end);
            if self.encoding != CellEncoding::ListedNumbers {
                self.finish_grid(is_above_graphic, events);
            } else if self.towers.tower_count() == self.terms.peg_count {
                events.push_position(span, self.encoding, &self.towers);
            } else {
                events.push(span.start, Event::Malformed(MalformedRecord::Position));
            }
            self.towers.clear();
            if self.blank_count > 0 {
                events.push(
                    end - 1,
                    Event::Text(TextRun {
                        blank_count: self.blank_count,
                        ..TextRun::default()
                    }),
                );
            }
            self.blank_count = 0;
        }
        self.grid.tail.cells.clear();
    }

    fn finish_grid(&mut self, is_above_graphic: bool, events: &mut EventList) {
        self.remove_echo();
        let grid = &mut self.grid;
        let is_one_disk =
            self.terms.min_disk_count == 1 && matches!(grid.cells[..], [GridCell { value: 1, .. }]);
        if let [row] = &grid.rows[..]
            && grid.begins_with_integer
            && !is_above_graphic
            && !is_one_disk
        {
            events.push(row.span.start, Event::Count(CountSyntax::BareInteger));
            grid.rows.clear();
            grid.cells.clear();
        } else {
            self.push_grid_position(self.grid.rows.len(), events);
        }
    }

    /// Removes the disk count that a terminal echoed directly above the first drawing.
    fn remove_echo(&mut self) {
        let grid = &mut self.grid;
        let is_echo = grid.position_count == 0
            && grid.begins_with_integer
            && grid.rows.len() > 1
            && usize::from(grid.cells[0].value) == self.terms.disk_count
            && grid.cells[1..]
                .iter()
                .any(|cell| cell.value == grid.cells[0].value);
        if is_echo {
            grid.remove_rows(1);
        }
    }

    /// Adds the position that the first `row_count` rows draw.
    fn push_grid_position(&mut self, row_count: usize, events: &mut EventList) {
        let grid = &mut self.grid;
        let rows = &grid.rows[..row_count];
        let span = rows[0].span.start..rows[row_count - 1].span.end;
        let cells = &grid.cells[..rows[row_count - 1].cell_end];
        // The end of the previous line is the top row only if it has exactly the missing disks.
        let values = grid.tail.cells.iter().chain(cells).map(|cell| cell.value);
        if !grid.tail.cells.is_empty() && assess_cells(values, self.terms) != Plausibility::Complete
        {
            grid.tail.cells.clear();
        }
        let row_starts = rows[..row_count - 1]
            .iter()
            .rev()
            .map(|above| above.cell_end);
        let mut remaining = cells;
        let bottom_up = row_starts
            .chain([0])
            .map(|start| remaining.split_off(start..).unwrap_or_default());
        grid.columns.resize_with(self.terms.peg_count, Vec::new);
        for (height, row) in bottom_up.chain([&grid.tail.cells[..]]).enumerate() {
            for cell in row {
                let column = &mut grid.columns[cell.peg];
                if column.len() < height {
                    column.resize(height, GAP_CELL);
                }
                column.push(cell.value);
            }
        }
        self.towers.clear();
        for (peg, column) in grid.columns.iter_mut().enumerate() {
            self.towers.cells.append(column);
            self.towers
                .end_tower(grid.next_labels.get(peg).copied().unwrap_or_default());
        }
        // Unless it follows a prompt, a later tail may be the end of a move, as `(disk 1)` is.
        if grid.tail.cells.is_empty() || grid.tail.follows_prompt || grid.position_count == 0 {
            events.push_position(span, self.encoding, &self.towers);
        } else {
            events.push(span.start, Event::Malformed(MalformedRecord::Position));
        }
        grid.follows_position = matches!(events.events().last(), Some(Event::Position));
        grid.remove_rows(row_count);
        grid.tail.cells.clear();
        grid.next_labels.clear();

        grid.position_count += 1;
    }
}

impl GridState {
    fn remove_rows(&mut self, row_count: usize) {
        let cell_count = self.rows[row_count - 1].cell_end;
        self.cells.drain(..cell_count);
        self.rows.drain(..row_count);
        for row in &mut self.rows {
            row.cell_end -= cell_count;
        }
        self.begins_with_integer = false;
    }
}

/// Adds the position at the end of the line at `span`, if `part` is one.
#[inline]
pub fn add_inline_position(part: &PositionPart, span: Range<usize>, events: &mut EventList) {
    if let PositionPart::Inline(position) = part {
        events.push_position(
            span.start + position.start..span.end,
            CellEncoding::ListedNumbers,
            &position.towers,
        );
    }
}
