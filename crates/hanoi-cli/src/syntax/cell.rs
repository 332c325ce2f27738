//! A cell of a table, an element of a tuple, or a value in an object.

use std::ops::Range;

use crate::json::json_text;
use crate::model::event::{DiskReference, LocatedMove, MoveForm, MoveRole, MoveSpans, ParsedMove};
use crate::model::keyword::Keyword;
use crate::model::lexer::{parse_name, tokenize};
use crate::model::peg_name::PegName;
use crate::model::terms::PuzzleTerms;
use crate::model::token::{LARGE_NUMBER, Token, parse_digits};

#[derive(Clone, Debug, Default)]
pub struct Cell {
    pub name: PegName,
    pub number: Option<u16>,
    /// The offsets of its value in the text.
    pub span: Range<usize>,
}

impl Cell {
    /// Parses `text[span]`, which may be quoted and may have a noun, as in `"Peg A"` or `Disk 2`.
    #[inline(always)]
    pub fn parse(text: &str, span: Range<usize>, terms: &PuzzleTerms) -> Self {
        let raw = text[span.clone()].trim_ascii_start();
        let start = span.end - raw.len();
        let raw = raw.trim_ascii_end();
        let (start, value) = match raw.as_bytes() {
            [b'"', .., b'"'] | [b'\'', .., b'\''] => (start + 1, &raw[1..raw.len() - 1]),
            _ => (start, raw),
        };
        let cell = Self::parse_value(value, start..start + value.len(), terms);
        if cell.name.is_known() || cell.number.is_some() {
            return cell;
        }
        Self::parse_uncommon_value(raw, value, start, terms).unwrap_or(cell)
    }

    /// Parses a JSON string with escapes, or a phrase. `value` is `raw` without its quotes.
    #[cold]
    fn parse_uncommon_value(
        raw: &str,
        value: &str,
        start: usize,
        terms: &PuzzleTerms,
    ) -> Option<Self> {
        match json_text(raw).filter(|_| raw.contains('\\')) {
            Some(decoded) => Some(Self::parse_value(
                &decoded,
                start..start + value.len(),
                terms,
            )),
            None => Self::parse_phrase(value, start, terms),
        }
    }

    #[inline(always)]
    fn parse_value(value: &str, span: Range<usize>, terms: &PuzzleTerms) -> Self {
        let digits =
            parse_digits(value.as_bytes()).filter(|digits| digits.byte_count == value.len());
        Self {
            name: parse_name(value, terms),
            number: digits.map(|digits| digits.value),
            span,
        }
    }

    fn parse_phrase(value: &str, start: usize, terms: &PuzzleTerms) -> Option<Self> {
        // pandas writes the integer 3 as 3.0.
        let mut tokens = tokenize(value.strip_suffix(".0").unwrap_or(value), 0, terms).tokens;
        tokens.retain(|token| {
            !token.is_filler() && !token.is_keyword(Keyword::Disk) && !token.is_any_of(&['#'])
        });
        let to_cell = |token: &Token| Self {
            name: token.name,
            number: token.number(),
            span: start + token.start..start + token.end,
        };
        match &tokens[..] {
            [only] => Some(to_cell(only)),
            // No disk or peg has a negative number.
            [minus, digits] if minus.is_any_of(&['-']) && digits.number().is_some() => Some(Self {
                name: PegName::UNKNOWN,
                number: Some(LARGE_NUMBER),
                ..to_cell(digits)
            }),
            _ => None,
        }
    }
}

/// The move that the cells of the record at `span` state.
#[inline(always)]
pub fn build_move(
    span: Range<usize>,
    disk: Option<Cell>,
    source: Cell,
    target: Cell,
) -> LocatedMove {
    let disk_number = disk.as_ref().and_then(|disk| disk.number);
    LocatedMove {
        parsed: ParsedMove {
            source: source.name,
            target: target.name,
            disk: disk_number.map_or(DiskReference::NONE, DiskReference::from_number),
            form: MoveForm::Directed,
            role: MoveRole::Primary,
        },
        spans: MoveSpans {
            record: span,
            source: Some(source.span),
            target: target.span,
            disk: disk_number.and(disk).map(|disk| disk.span),
        },
    }
}
