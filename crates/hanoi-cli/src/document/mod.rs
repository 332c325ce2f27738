//! Divides a text into structures and lines, and caches its distinct lines.
//!
//! A structure is a list, a table or a bracketed position. The text between them is split into
//! lines. Answers repeat a few lines very often, so each later stage recognizes a distinct line
//! once. The cache holds only results: every line goes through the same recognizers.

mod line_index;

use std::ops::Range;

use hanoi_render::Template;

use self::line_index::{LineIndex, mask_long_numbers};
use crate::model::event_list::EventList;
use crate::model::line::Line;
use crate::model::terms::PuzzleTerms;

use crate::syntax::list::scan_list;
use crate::syntax::position_list::PositionScanner;
use crate::syntax::table::scan_table;
use crate::syntax::table_header::parse_header;

/// The default bound on the text of the cached lines. Lines with a position may never repeat.
pub const MAX_CACHE_BYTES: usize = 3 << 18;

const MAX_CACHED_LINE_BYTES: usize = 1 << 10;

const UNCACHED_ID: u16 = u16::MAX;
const STRUCTURE_ID: u16 = u16::MAX - 1;

pub struct Document<'a> {
    pub text: &'a str,
    pub terms: &'a PuzzleTerms,
    /// For each segment, the index of its cached line or one of the two reserved values.
    segment_ids: Vec<u16>,
    /// The length of each segment that is not a cached line.
    uncached_lengths: Vec<usize>,
    cached_lines: Vec<Line<'a>>,
    cached_statistics: Vec<LineStatistics>,
    has_uncached_lines: bool,
    /// The events of all structures.
    pub structures: EventList,
}

#[derive(Clone, Copy)]
struct LineStatistics {
    byte_count: usize,
    occurrence_count: u64,
}

/// A line with its line end, the part of a line beside a structure, or a structure.
pub struct Segment {
    pub span: Range<usize>,
    pub kind: SegmentKind,
}

#[derive(Clone, Copy)]
pub enum SegmentKind {
    CachedLine(usize),
    UncachedLine,
    Structure,
}

impl<'a> Document<'a> {
    /// Under a `template`, the text has no structures.
    pub fn new(
        text: &'a str,
        terms: &'a PuzzleTerms,
        template: Option<&Template>,
        max_cache_bytes: usize,
    ) -> Self {
        let mut builder = DocumentBuilder::new(text, terms, template, max_cache_bytes, true);
        builder.scan_text();
        if !builder.positions.has_found_only_positions() {
            builder = DocumentBuilder::new(text, terms, template, max_cache_bytes, false);
            builder.scan_text();
        }
        builder.document
    }

    #[inline]
    pub fn segments(&self) -> impl Iterator<Item = Segment> {
        let mut uncached_lengths = self.uncached_lengths.iter().copied();
        let mut offset = 0;
        self.segment_ids.iter().map(move |&id| {
            let (kind, byte_count) = match self.cached_statistics.get(usize::from(id)) {
                Some(statistics) => (SegmentKind::CachedLine(id.into()), statistics.byte_count),
                None if id == UNCACHED_ID => (
                    SegmentKind::UncachedLine,
                    uncached_lengths.next().unwrap_or(0),
                ),
                None => (SegmentKind::Structure, uncached_lengths.next().unwrap_or(0)),
            };
            let span = offset..offset + byte_count;
            offset = span.end;
            Segment { span, kind }
        })
    }

    /// The cached lines, indexed as [`SegmentKind::CachedLine`] is.
    pub fn cached_lines(&self) -> &[Line<'a>] {
        &self.cached_lines
    }

    pub fn get_line(&self, span: Range<usize>) -> Line<'a> {
        Line::new(&self.text[span], self.terms)
    }

    /// Visits the lines in any order. A line is visited with the number of times that it stands for.
    pub fn visit_weighted_lines(&self, mut visit: impl FnMut(&Line<'a>, u64)) {
        for (line, statistics) in self.cached_lines.iter().zip(&self.cached_statistics) {
            visit(line, statistics.occurrence_count);
        }
        if self.has_uncached_lines {
            for segment in self
                .segments()
                .filter(|segment| matches!(segment.kind, SegmentKind::UncachedLine))
            {
                visit(&self.get_line(segment.span), 1);
            }
        }
    }
}

/// Memoizes a recognizer over the lines of a [`Document`].
pub struct LineMemo<'d, 'a, T, F> {
    document: &'d Document<'a>,
    recognize: F,
    cached_results: Vec<Option<T>>,
    uncached_result: Option<T>,
}

impl<'d, 'a, T, F: Fn(&Line<'a>) -> T> LineMemo<'d, 'a, T, F> {
    pub fn new(document: &'d Document<'a>, recognize: F) -> Self {
        let cached_results = document.cached_lines.iter().map(|_| None).collect();
        Self {
            document,
            recognize,
            cached_results,
            uncached_result: None,
        }
    }

    /// The result for `segment`, unless it is a structure.
    #[inline]
    pub fn get(&mut self, segment: &Segment) -> Option<&T> {
        let Self {
            document,
            recognize,
            ..
        } = self;
        match segment.kind {
            SegmentKind::CachedLine(index) => Some(
                self.cached_results[index]
                    .get_or_insert_with(|| recognize(&document.cached_lines[index])),
            ),
            SegmentKind::UncachedLine => Some(
                self.uncached_result
                    .insert(recognize(&document.get_line(segment.span.clone()))),
            ),
            SegmentKind::Structure => None,
        }
    }
}

struct DocumentBuilder<'a> {
    document: Document<'a>,
    positions: PositionScanner<'a>,
    scans_structures: bool,
    line_index: LineIndex,
    remaining_cache_bytes: usize,
}

impl<'a> DocumentBuilder<'a> {
    fn new(
        text: &'a str,
        terms: &'a PuzzleTerms,
        template: Option<&Template>,
        max_cache_bytes: usize,
        scans_positions: bool,
    ) -> Self {
        let template_text = template.map(|template| {
            template
                .segments()
                .iter()
                .map(ToString::to_string)
                .collect::<String>()
        });
        let has_digits = |text: &str| text.contains(|character: char| character.is_ascii_digit());
        let has_long_label = terms
            .labels()
            .any(|label| mask_long_numbers(&mut label.as_bytes().to_vec()));
        // A template can also split a number, as `{step}{from}` does.
        let can_mask = !has_long_label
            && !template_text.is_some_and(|text| has_digits(&text) || text.contains("}{"));
        Self {
            document: Document {
                text,
                terms,
                segment_ids: Vec::new(),
                uncached_lengths: Vec::new(),
                cached_lines: Vec::new(),
                cached_statistics: Vec::new(),
                has_uncached_lines: false,
                structures: EventList::default(),
            },
            positions: PositionScanner::new(terms, scans_positions && terms.disk_count > 0),
            scans_structures: template.is_none(),
            line_index: LineIndex::new(can_mask),
            remaining_cache_bytes: max_cache_bytes,
        }
    }

    fn scan_text(&mut self) {
        let text = self.document.text;
        let mut start = 0;
        let mut next_bracket = self.find_bracket(0);
        'restart: loop {
            let base = start;
            let line_ends =
                memchr::memchr_iter(b'\n', &text.as_bytes()[base..]).map(|index| base + index + 1);
            for end in line_ends.chain([text.len()]) {
                while next_bracket < end {
                    start = self.scan_structure(start, next_bracket).unwrap_or(start);
                    next_bracket = self.find_bracket(start.max(next_bracket + 1));
                    if start >= end {
                        continue 'restart;
                    }
                }
                if start < end {
                    start = self.add_line(start..end);
                }
                if start > end {
                    next_bracket = if next_bracket < start {
                        self.find_bracket(start)
                    } else {
                        next_bracket
                    };
                    continue 'restart;
                }
            }
            return;
        }
    }

    fn find_bracket(&self, start: usize) -> usize {
        let remaining = self
            .document
            .text
            .as_bytes()
            .get(start..)
            .filter(|_| self.scans_structures);
        let index = remaining.and_then(|remaining| memchr::memchr3(b'[', b'(', b'{', remaining));
        index.map_or(usize::MAX, |index| start + index)
    }

    /// Adds the structure at `bracket` and the text from `start` up to it. Returns its end.
    fn scan_structure(&mut self, start: usize, bracket: usize) -> Option<usize> {
        let text = self.document.text;
        let events = &mut self.document.structures;
        let candidate = self.positions.find_candidate(text, start, bracket);
        let may_be_list = candidate
            .as_ref()
            .is_none_or(|candidate| candidate.may_be_list);
        let list_end = may_be_list.then(|| scan_list(text, bracket, &mut self.positions, events));
        let span = if let Some(end) = list_end.flatten() {
            bracket..end
        } else {
            let candidate = candidate?;
            let span = candidate.span.clone();
            self.positions.accept(candidate, events);
            span
        };
        if start < span.start {
            let id = self
                .look_up_line(start..span.start)
                .unwrap_or_else(|| self.insert_line(start..span.start));
            self.push_segment(id, span.start - start);
        }
        self.push_segment(STRUCTURE_ID, span.len());
        Some(span.end)
    }

    /// Adds the line at `span`, or the table that it is the header of. Returns where that ends.
    #[inline]
    fn add_line(&mut self, span: Range<usize>) -> usize {
        match self.look_up_line(span.clone()) {
            Some(id) => {
                self.push_segment(id, span.len());
                span.end
            }
            None => self.add_new_line(span),
        }
    }

    #[cold]
    fn add_new_line(&mut self, span: Range<usize>) -> usize {
        let Document { text, terms, .. } = self.document;
        let header = parse_header(&text[span.clone()], terms).filter(|_| self.scans_structures);
        let Some(header) = header else {
            let id = self.insert_line(span.clone());
            self.push_segment(id, span.len());
            return span.end;
        };
        // A header is never cached, because the lines after it decide what it is.
        let table_end = scan_table(
            text,
            header,
            span.clone(),
            &mut self.positions,
            &mut self.document.structures,
        );
        let end = table_end.unwrap_or(span.end);
        self.push_segment(
            table_end.map_or(UNCACHED_ID, |_| STRUCTURE_ID),
            end - span.start,
        );
        end
    }

    #[inline(always)]
    fn look_up_line(&mut self, span: Range<usize>) -> Option<u16> {
        if span.len() > MAX_CACHED_LINE_BYTES {
            return None;
        }
        self.line_index
            .get(&self.document.text.as_bytes()[span.start..], span.len())
    }

    /// Caches the line at `span`, if the cache has capacity for it.
    fn insert_line(&mut self, span: Range<usize>) -> u16 {
        let byte_count = span.len();
        let id = u16::try_from(self.document.cached_lines.len()).unwrap_or(UNCACHED_ID);
        if id >= STRUCTURE_ID || byte_count > MAX_CACHED_LINE_BYTES.min(self.remaining_cache_bytes)
        {
            return UNCACHED_ID;
        }
        self.remaining_cache_bytes -= byte_count;
        self.line_index
            .insert(&self.document.text.as_bytes()[span.start..], byte_count, id);
        let line = self.document.get_line(span);
        self.document.cached_lines.push(line);
        self.document.cached_statistics.push(LineStatistics {
            byte_count,
            occurrence_count: 0,
        });
        id
    }

    #[inline]
    fn push_segment(&mut self, id: u16, byte_count: usize) {
        let document = &mut self.document;
        document.segment_ids.push(id);
        if let Some(statistics) = document.cached_statistics.get_mut(usize::from(id)) {
            statistics.occurrence_count += 1;
        } else {
            document.uncached_lengths.push(byte_count);
            document.has_uncached_lines |= id == UNCACHED_ID;
        }
    }
}
