//! The header of a table: its delimiter, and which columns hold the moves and the towers.

use super::cell::Cell;
use crate::model::lexer::parse_name;
use crate::model::peg_name::{NameFamily, PegName};
use crate::model::record_keys::MoveColumns;
use crate::model::terms::PuzzleTerms;

const DELIMITERS: [char; 5] = ['|', '\t', ';', ',', ' '];
/// A longer cell is part of a sentence that has commas in it.
const MAX_TITLE_BYTES: usize = 32;
const MAX_HEADER_BYTES: usize = 512;
/// `src,to` is the shortest header. This rejects most rows of positions quickly.
const MIN_HEADER_LETTERS: usize = 5;
/// A header that only spaces delimit has at most a step, a disk, a source and a target.
const MAX_SPACED_COLUMNS: usize = 4;

pub struct Header {
    pub delimiter: char,
    pub columns: MoveColumns,
    /// One for each peg, or none. Only a Markdown table has them: benchmarks that ask for CSV
    /// score its moves alone.
    pub tower_columns: Vec<TowerColumn>,
}

/// A column whose title is a peg's name.
pub struct TowerColumn {
    pub index: usize,
    pub label: PegName,
}

/// Parses `line` as the header of a table.
pub fn parse_header(line: &str, terms: &PuzzleTerms) -> Option<Header> {
    // `[disk, from, to]` describes a list.
    if line.len() > MAX_HEADER_BYTES
        || line
            .trim_end_matches(|last: char| last != ']' && !last.is_alphabetic())
            .ends_with(']')
        || line
            .bytes()
            .filter(u8::is_ascii_alphabetic)
            .nth(MIN_HEADER_LETTERS - 1)
            .is_none()
    {
        return None;
    }
    DELIMITERS
        .into_iter()
        .filter(|&delimiter| line.contains(delimiter))
        .find_map(|delimiter| {
            let titles = line
                .split(delimiter)
                .map(str::trim)
                .filter(|title| delimiter != ' ' || !title.is_empty());
            let is_short = if delimiter == ' ' {
                titles.clone().nth(MAX_SPACED_COLUMNS).is_none()
                    && titles.clone().all(is_word_title)
            } else {
                titles.clone().all(|title| title.len() <= MAX_TITLE_BYTES)
            };
            let columns = is_short
                .then(|| MoveColumns::from_keys(titles.clone()))
                .flatten()?;
            let is_move = terms.has_labels()
                && parse_name(titles.clone().nth(columns.source)?, terms).is_known();
            (!is_move).then(|| Header {
                delimiter,
                columns,
                tower_columns: find_tower_columns(titles.filter(|_| delimiter == '|'), terms),
            })
        })
}

fn find_tower_columns<'a>(
    titles: impl Iterator<Item = &'a str>,
    terms: &PuzzleTerms,
) -> Vec<TowerColumn> {
    let labels = titles.map(|title| Cell::parse(title, 0..title.len(), terms).name);
    let columns = labels
        .enumerate()
        .map(|(index, label)| TowerColumn { index, label });
    // `source` and `target` are the titles of the move's columns.
    let columns: Vec<_> = columns
        .filter(|column| column.label.family() > NameFamily::Role)
        .collect();
    if columns.len() == terms.peg_count {
        columns
    } else {
        Vec::new()
    }
}

fn is_word_title(title: &str) -> bool {
    title == "#"
        || title.len() > 1
            && title
                .bytes()
                .all(|byte| byte.is_ascii_alphabetic() || b"#_".contains(&byte))
}
