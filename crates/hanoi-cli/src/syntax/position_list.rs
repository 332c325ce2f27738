//! Positions on one line, with each tower in brackets: `[[3,2],[],[1]]` or `A: [3, 2] B: [] C: [1]`.

use std::ops::Range;

use crate::model::event_list::EventList;
use crate::model::keyword::Keyword;
use crate::model::lexer::{parse_name, tokenize};
use crate::model::peg_name::PegName;
use crate::model::shown_position::{
    CellEncoding, INVALID_CELL, Plausibility, PositionBuffer, assess_cells, to_cell,
};
use crate::model::terms::{NameMatch, PuzzleTerms};
use crate::model::token::{iterate_words, parse_digits};

/// The text between two towers has at most a label with a noun, in any script.
const MAX_LABEL_BYTES: usize = 64;
const MAX_LABEL_WORDS: usize = 3;

/// 128 disks with a line of indentation each take less.
const MAX_TOWER_BYTES: usize = 1 << 12;

/// Finds bracketed positions, and collects the evidence that they are positions.
pub struct PositionScanner<'a> {
    pub terms: &'a PuzzleTerms,
    is_enabled: bool,
    buffer: PositionBuffer,
    /// Whether a tower may span lines, as in an indented JSON object.
    allows_line_ends: bool,
    position_count: usize,
    complete_count: usize,
    /// Whether a candidate had two disks on a peg, labels, or a bracket around its towers.
    has_certain_position: bool,
}

/// A candidate position, whose towers are in the scanner's buffer.
pub struct PositionCandidate {
    pub span: Range<usize>,
    /// Whether its towers also parse as the entries of a list of moves, and may be that.
    pub may_be_list: bool,
    is_certain: bool,
}

impl<'a> PositionScanner<'a> {
    pub fn new(terms: &'a PuzzleTerms, is_enabled: bool) -> Self {
        Self {
            terms,
            is_enabled,
            buffer: PositionBuffer::default(),
            allows_line_ends: false,
            position_count: 0,
            complete_count: 0,
            has_certain_position: false,
        }
    }

    /// Whether the groups that were accepted are positions. The rows of a grid, `[1] [ ] [3]`, and
    /// the tower `(3)(2)(1)` are never certain.
    pub const fn has_found_only_positions(&self) -> bool {
        self.has_certain_position
            || self.position_count == 0
            || self.terms.min_disk_count == 1 && 2 * self.complete_count > self.position_count
    }

    /// Looks for a position whose first bracket is at `start`. Its label may begin at `min_start`.
    pub fn find_candidate(
        &mut self,
        text: &str,
        min_start: usize,
        start: usize,
    ) -> Option<PositionCandidate> {
        let bytes = text.as_bytes();
        let first_tower = self.skip_spaces(bytes, start + 1);
        let is_wrapped = bytes[start] != b'{'
            && bytes
                .get(first_tower)
                .is_some_and(|&byte| is_opening_bracket(byte));
        let first_tower = if is_wrapped { first_tower } else { start };
        let bracket = self.is_enabled.then_some(bytes[first_tower])?;
        self.buffer.clear();
        let mut offset = self.read_tower(bytes, first_tower, PegName::UNKNOWN)?;

        while self.buffer.tower_count() < self.terms.peg_count {
            let tower_start = self.find_next_tower(bytes, offset, bracket)?;
            let between = &text[offset..tower_start];
            let label = if between.bytes().all(is_tower_separator) {
                PegName::UNKNOWN
            } else {
                find_label(between, self.terms)?
            };
            offset = self.read_tower(bytes, tower_start, label)?;
        }
        let next = offset
            + bytes[offset..]
                .iter()
                .take_while(|&&byte| byte == b',' || byte == b' ')
                .count();
        if bytes.get(next) == Some(&bracket) {
            return None;
        }
        let closing = self.skip_spaces(bytes, offset);
        let is_closed = is_wrapped && matches!(bytes.get(closing), Some(b']' | b')'));
        let end = if is_closed { closing + 1 } else { offset };
        let start = self.read_first_label(text, min_start, start);
        self.assess_candidate(start..end, is_closed)
    }

    fn assess_candidate(&self, span: Range<usize>, is_wrapped: bool) -> Option<PositionCandidate> {
        let mut heights = self.buffer.towers().map(<[u8]>::len);
        let first_height = heights.next()?;
        let is_uniform = heights.all(|height| height == first_height);
        let is_incomplete = || {
            assess_cells(self.buffer.cells.iter().copied(), self.terms) != Plausibility::Complete
        };
        // The citations `[1][3][5]`.
        if is_uniform
            && first_height == 1
            && span.len() == "[1]".len() * self.terms.peg_count
            && is_incomplete()
        {
            return None;
        }
        Some(PositionCandidate {
            span,
            may_be_list: is_uniform && matches!(first_height, 2 | 3) && is_incomplete(),
            is_certain: is_wrapped
                || self.buffer.labels[1].is_known()
                || self.buffer.towers().any(|tower| tower.len() > 1),
        })
    }

    /// Adds the last candidate to `events`.
    pub fn accept(&mut self, candidate: PositionCandidate, events: &mut EventList) {
        self.position_count += 1;
        self.has_certain_position |= candidate.is_certain;
        if !self.has_certain_position {
            let plausibility = assess_cells(self.buffer.cells.iter().copied(), self.terms);
            self.complete_count += usize::from(plausibility == Plausibility::Complete);
        }
        events.push_position(candidate.span, CellEncoding::ListedNumbers, &self.buffer);
    }

    /// Adds the first position inside the object or table row at `span` to `events`.
    pub fn scan_record(&mut self, text: &str, span: Range<usize>, events: &mut EventList) {
        let record = &text[..span.end];
        self.allows_line_ends = true;
        let mut brackets = memchr::memchr2_iter(b'[', b'(', &record.as_bytes()[span.start..]);
        if let Some(candidate) =
            brackets.find_map(|index| self.find_candidate(record, span.start, span.start + index))
        {
            self.accept(candidate, events);
        }
        self.allows_line_ends = false;
    }

    fn skip_spaces(&self, bytes: &[u8], start: usize) -> usize {
        let is_space = |&&byte: &&u8| byte == b' ' || byte == b'\n' && self.allows_line_ends;
        start
            + bytes[start..]
                .iter()
                .take(MAX_LABEL_BYTES)
                .take_while(is_space)
                .count()
    }

    fn find_next_tower(&self, bytes: &[u8], start: usize, bracket: u8) -> Option<usize> {
        let ends_search =
            |&byte: &u8| byte == bracket || byte == b']' || byte == b'\n' && !self.allows_line_ends;
        let offset = start
            + bytes[start..]
                .iter()
                .take(MAX_LABEL_BYTES)
                .position(ends_search)?;
        (bytes[offset] == bracket).then_some(offset)
    }

    /// Reads the bracketed numbers at `start` into the buffer, and returns their end.
    #[inline]
    fn read_tower(&mut self, bytes: &[u8], start: usize, label: PegName) -> Option<usize> {
        let bytes = &bytes[..bytes.len().min(start + MAX_TOWER_BYTES)];
        let mut offset = start + 1;
        loop {
            match *bytes.get(offset)? {
                b']' | b')' | b'}' => break,
                b',' | b' ' | b'\t' => offset += 1,
                b'\n' if self.allows_line_ends => offset += 1,
                byte => {
                    let is_negative = byte == b'-';
                    offset += usize::from(is_negative);
                    let digits = parse_digits(&bytes[offset..])?;
                    self.buffer.cells.push(if is_negative {
                        INVALID_CELL
                    } else {
                        to_cell(digits.value)
                    });
                    offset += digits.byte_count;
                }
            }
        }
        self.buffer.end_tower(label);
        Some(offset + 1)
    }

    /// If the other towers have labels, reads the one before `start`. Returns where it begins.
    fn read_first_label(&mut self, text: &str, min_start: usize, start: usize) -> usize {
        if !self.buffer.labels[1].is_known() {
            return start;
        }
        let before = &text
            [text.ceil_char_boundary(min_start.max(start.saturating_sub(MAX_LABEL_BYTES)))..start];
        let Some(label) = find_last_name(before, self.terms) else {
            return start;
        };
        self.buffer.labels[0] = label.name;
        start - label.byte_count
    }
}

const fn is_opening_bracket(byte: u8) -> bool {
    matches!(byte, b'[' | b'(' | b'{')
}

const fn is_tower_separator(byte: u8) -> bool {
    matches!(byte, b',' | b' ' | b'\t' | b'\n' | b'|' | b';')
}

/// The label in the text `between` two towers. Returns `None` if that text is not just a label.
fn find_label(between: &str, terms: &PuzzleTerms) -> Option<PegName> {
    let word = between
        .trim_matches(|character: char| character.is_ascii_punctuation() || character == ' ');
    let name = parse_name(word, terms);
    if name.is_known() {
        return Some(name);
    }
    let tokens = tokenize(between, 0, terms).tokens;
    let is_label = iterate_words(&tokens).nth(MAX_LABEL_WORDS).is_none()
        && !tokens.iter().any(|token| token.is_keyword(Keyword::To));
    let name = tokens
        .iter()
        .rev()
        .map(|token| token.name)
        .find(|name| name.is_known());
    is_label.then_some(name.unwrap_or_default())
}

/// The name among the last words of `text`, with its distance from the end.
fn find_last_name(text: &str, terms: &PuzzleTerms) -> Option<NameMatch> {
    let tokens = tokenize(text, 0, terms).tokens;
    let token = iterate_words(&tokens)
        .rev()
        .take(MAX_LABEL_WORDS)
        .find(|word| word.is_name())?;
    Some(NameMatch {
        name: token.name,
        byte_count: text.len() - token.start,
    })
}
