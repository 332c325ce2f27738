//! What one line contributes to a position.

use super::position_cells::find_cell_position;
use super::position_grid::{GridCell, find_graphic_tail, is_graphic, parse_cells, parse_label_row};
use super::position_row::{InlinePosition, TowerRow, find_inline_position, find_tower_rows};
use crate::model::dialect::{DiskEncoding, GridSyntax, PositionSyntax, RowSyntax};
use crate::model::keyword::Keyword;
use crate::model::line::Line;
use crate::model::peg_name::PegName;

const BASE_CHARACTERS: [char; 8] = ['-', '=', '_', '~', '#', '─', '═', '‾'];

#[derive(Clone, Debug)]
pub enum PositionPart {
    /// A line with no part of a position.
    None,
    Blank,
    Tower(TowerRow),
    Inline(InlinePosition),
    /// A row of a drawing that has disks.
    GridRow(GridRow),
    /// A row of a drawing that has none.
    EmptyGridRow {
        is_base: bool,
    },
    Labels(Vec<PegName>),
    /// A line with words that ends in what may be the first row of a drawing.
    GridTail(GridTail),
}

#[derive(Clone, Debug, Default)]
pub struct GridTail {
    pub cells: Vec<GridCell>,
    /// Whether the line has a word of a prompt, as `Press Enter` does.
    pub follows_prompt: bool,
}

#[derive(Clone, Debug)]
pub struct GridRow {
    pub cells: Vec<GridCell>,
    /// The labels that the row has instead, if it is under a base.
    pub numeric_labels: Option<Vec<PegName>>,
    /// Such a row may be a count, or the echo of the disk count.
    pub is_bare_integer: bool,
}

impl PositionPart {
    pub fn parse(line: &Line<'_>, syntax: Option<&PositionSyntax>) -> Self {
        match syntax {
            None => Self::None,
            Some(_) if line.is_blank() => Self::Blank,
            Some(PositionSyntax::Rows(RowSyntax::Inline)) => {
                find_inline_position(line).map_or(Self::None, Self::Inline)
            }
            Some(PositionSyntax::Rows(RowSyntax::Cells)) => {
                find_cell_position(line).map_or(Self::None, Self::Inline)
            }
            Some(PositionSyntax::Rows(syntax)) => find_tower_rows(line)
                .find(|row| row.syntax == *syntax)
                .map_or(Self::None, Self::Tower),
            Some(PositionSyntax::Grid(syntax)) => Self::parse_grid_line(line, syntax),
        }
    }

    fn parse_grid_line(line: &Line<'_>, syntax: &GridSyntax) -> Self {
        let has_letters = line.text.contains(char::is_alphabetic);
        if has_letters && let Some(labels) = parse_label_row(line) {
            return Self::Labels(labels);
        }
        let is_graphic = is_graphic(line.text);
        let cells = if is_graphic {
            parse_cells(line.text, syntax)
        } else {
            Vec::new()
        };
        if !cells.is_empty() {
            let has_numeric_labels = matches!(
                syntax.disk_encoding,
                DiskEncoding::Digits {
                    has_numeric_labels: true
                }
            );
            return Self::GridRow(GridRow {
                cells,
                numeric_labels: has_numeric_labels.then(|| parse_label_row(line)).flatten(),
                is_bare_integer: line.is_bare_integer(),
            });
        }
        if !is_graphic || has_letters {
            let tail = find_graphic_tail(line.text).map(|start| &line.text[start..]);
            let cells = tail
                .filter(|tail| self::is_graphic(tail))
                .map(|tail| parse_cells(tail, syntax));
            return cells
                .filter(|cells| !cells.is_empty())
                .map_or(Self::None, |cells| {
                    let follows_prompt = line
                        .tokens()
                        .iter()
                        .any(|token| token.is_keyword(Keyword::Prompt));
                    Self::GridTail(GridTail {
                        cells,
                        follows_prompt,
                    })
                });
        }
        match parse_label_row(line) {
            Some(labels) => Self::Labels(labels),
            None if line.is_bare_integer() && line.text.trim() != "0" => Self::None,
            None => Self::EmptyGridRow {
                is_base: line.text.trim_start().starts_with(BASE_CHARACTERS),
            },
        }
    }

    /// The offset in `line` up to which it may have moves, if it may have any.
    pub fn find_end_of_moves(&self, line: &Line<'_>) -> Option<usize> {
        match self {
            Self::None | Self::Blank | Self::GridTail(_) => Some(line.text.len()),
            Self::Inline(position) => Some(position.start),
            _ => None,
        }
    }
}
