//! The rows of a drawing in which the towers stand upright: columns of numbers, or pictures.

use crate::model::dialect::{Alignment, DiskEncoding, GridSyntax};
use crate::model::line::Line;
use crate::model::peg_name::PegName;
use crate::model::shown_position::to_cell;
use crate::model::token::{Token, hash_items, iterate_words, parse_digits};

const TAB_WIDTH: usize = 8;

/// Ten pegs for 128 disks in three-byte characters take less.
const MAX_ROW_BYTES: usize = 1 << 14;

/// A run of characters without a space, and the terminal columns that it covers.
#[derive(Clone, Copy, Debug)]
pub struct Glyph<'a> {
    pub text: &'a str,
    start_column: usize,
    end_column: usize,
}

/// A disk in a row of a drawing.
#[derive(Clone, Copy, Debug)]
pub struct GridCell {
    pub peg: usize,
    pub value: u8,
}

impl Glyph<'_> {
    pub const fn width(self) -> usize {
        self.end_column - self.start_column
    }

    /// All digits hash alike, as the line cache requires.
    pub fn compute_hash(self) -> u64 {
        hash_items(
            self.text
                .bytes()
                .map(|byte| if byte.is_ascii_digit() { b'0' } else { byte }),
        )
    }

    /// Its horizontal coordinate, in half columns.
    pub const fn get_anchor(self, alignment: Alignment) -> usize {
        match alignment {
            Alignment::Center => self.start_column + self.end_column,
            Alignment::Left => 2 * self.start_column + 1,
            Alignment::Right => 2 * self.end_column - 1,
        }
    }
}

/// Whether `text` can be a row of a drawing: it has no two different letters, and no arrow after a name.
pub fn is_graphic(text: &str) -> bool {
    let mut letters = text.chars().filter(|character| character.is_alphabetic());
    let first_letter = letters.next();
    let is_arrow = |(index, head): (usize, &str)| {
        let before_shaft = text[..index].trim_end_matches(['-', '=', ' ']);
        // A disk such as `<=2=>` also ends in an arrow.
        let is_disk = text[..index]
            .rsplit(char::is_whitespace)
            .next()
            .is_some_and(|glyph| glyph.starts_with('<'));
        !is_disk
            && (head == "→" || text[..index].ends_with(['-', '=']))
            && before_shaft.ends_with(char::is_alphanumeric)
    };
    text.len() <= MAX_ROW_BYTES
        && letters.all(|letter| Some(letter) == first_letter)
        && !text.match_indices(['>', '→']).any(is_arrow)
}

/// The maximal runs of non-space characters in `text` that satisfy `is_part_of_glyph`.
pub fn split_glyphs(text: &str, is_part_of_glyph: impl Fn(char) -> bool) -> Vec<Glyph<'_>> {
    let mut glyphs = Vec::new();
    let mut column = 0;
    let mut start_column = 0;
    let mut start_offset = None;
    for (offset, character) in text.char_indices().chain([(text.len(), ' ')]) {
        if !character.is_whitespace() && is_part_of_glyph(character) {
            if start_offset.is_none() {
                start_offset = Some(offset);
                start_column = column;
            }
        } else if let Some(start) = start_offset.take() {
            glyphs.push(Glyph {
                text: &text[start..offset],
                start_column,
                end_column: column,
            });
        }
        column += if character == '\t' {
            TAB_WIDTH - column % TAB_WIDTH
        } else {
            1
        };
    }
    glyphs
}

/// The glyphs of a picture's row.
pub fn split_picture_row(text: &str, splits_at_bars: bool) -> Vec<Glyph<'_>> {
    split_glyphs(text, |character| !splits_at_bars || character != '|')
}

/// Visits each disk in the graphic row `text`, with its number or size.
pub fn visit_disks(text: &str, encoding: &DiskEncoding, mut visit: impl FnMut(Glyph<'_>, u8)) {
    match encoding {
        DiskEncoding::Digits { .. } if is_formula(text) => {}
        DiskEncoding::Digits { .. } => {
            for glyph in split_glyphs(text, |character| character.is_ascii_digit()) {
                match parse_digits(glyph.text.as_bytes()) {
                    Some(digits) if digits.value > 0 => visit(glyph, to_cell(digits.value)),
                    _ => {}
                }
            }
        }
        DiskEncoding::Glyphs {
            splits_at_bars,
            sizes,
        } => {
            for glyph in split_picture_row(text, *splits_at_bars) {
                if let Some(&size) = sizes.get(&glyph.compute_hash()) {
                    visit(glyph, size);
                }
            }
        }
    }
}

/// Recognizes numbers that are not disks, as in `n = 3`, `2^3 - 1`, `0.25` or `Step 1:` without its word.
fn is_formula(text: &str) -> bool {
    let has_decimal = text
        .as_bytes()
        .array_windows()
        .any(|[before, point, after]| {
            before.is_ascii_digit() && *point == b'.' && after.is_ascii_digit()
        });
    has_decimal
        || text.contains(" = ")
        || text.contains(|character: char| character.is_alphabetic() || "^:/%".contains(character))
}

/// The disks in the graphic row `text`, each with its peg.
pub fn parse_cells(text: &str, syntax: &GridSyntax) -> Vec<GridCell> {
    let mut cells = Vec::new();
    visit_disks(text, &syntax.disk_encoding, |glyph, value| {
        let anchor = glyph.get_anchor(syntax.alignment);
        let peg = syntax.borders.partition_point(|&border| border < anchor);
        cells.push(GridCell { peg, value });
    });
    cells
}

/// The offset of the text after a prompt such as `Number of disks: `, which may be a first row.
pub fn find_graphic_tail(text: &str) -> Option<usize> {
    let after_prompt = text.rsplit([':', '：', '?', '？']).next()?;
    let after_words = after_prompt.rsplit(char::is_alphabetic).next()?;
    let after_mark = if after_prompt.len() < text.len() && is_graphic(after_prompt) {
        after_prompt
    } else {
        after_words
    };
    let after_mark = after_mark
        .strip_prefix(" = ")
        .or_else(|| after_mark.strip_prefix(' '))
        .unwrap_or(after_mark);
    Some(text.len() - after_mark.len())
}

/// The names in a row that has a different one for each peg, and no other word.
pub fn parse_label_row(line: &Line<'_>) -> Option<Vec<PegName>> {
    let words = iterate_words(line.complete_tokens()?);
    if words.clone().count() != line.terms.peg_count || !words.clone().all(Token::is_name) {
        return None;
    }
    let names: Vec<_> = words.map(|word| word.name).collect();
    let are_distinct = (1..names.len()).all(|index| !names[..index].contains(&names[index]));
    let has_one_family = names.iter().all(|name| name.family() == names[0].family());
    (are_distinct && has_one_family && line.terms.are_pegs(&names)).then_some(names)
}
