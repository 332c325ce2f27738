//! Positions in a Markdown table with a column for each peg, as in `| A → C | 3, 2 | - | 1 |`.

use super::position_row::{InlinePosition, collect_cells, is_tower_token};
use crate::model::lexer::tokenize;
use crate::model::line::Line;
use crate::model::peg_name::PegName;
use crate::model::shown_position::PositionBuffer;
use crate::model::terms::PuzzleTerms;

/// What marks an empty tower in a cell, besides `-` and `empty`.
const EMPTY_MARKS: [char; 3] = ['—', '–', '∅'];

/// Appends the tower that `cell` lists to `towers`. Returns `None` if `cell` has any other text.
pub fn read_tower_cell(
    cell: &str,
    label: PegName,
    terms: &PuzzleTerms,
    towers: &mut PositionBuffer,
) -> Option<()> {
    let tokens = tokenize(cell, 0, terms).tokens;
    let is_tower = tokens
        .iter()
        .all(|token| is_tower_token(token) || token.is_any_of(&EMPTY_MARKS));
    is_tower.then(|| {
        towers.cells.extend(collect_cells(&tokens));
        towers.end_tower(label);
    })
}

/// Reads the last cells of a Markdown row as towers. A cell with a step or a move must precede them.
pub fn find_cell_position(line: &Line<'_>) -> Option<InlinePosition> {
    let row = line
        .text
        .trim_end()
        .strip_suffix('|')
        .filter(|row| row.starts_with('|'))?;
    let (start, _) = row.rmatch_indices('|').nth(line.terms.peg_count - 1)?;
    let mut towers = PositionBuffer::default();
    for cell in row[start + 1..].split('|') {
        read_tower_cell(cell, PegName::UNKNOWN, line.terms, &mut towers)?;
    }
    row[..start]
        .contains(char::is_alphanumeric)
        .then_some(InlinePosition { start, towers })
}
