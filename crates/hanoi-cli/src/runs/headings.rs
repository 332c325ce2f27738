//! Finds the headings that state the disk count of each run, such as `n = 3`.

use std::ops::Range;

use hanoi_core::MAX_DISKS;
use rustc_hash::FxHashMap;

use crate::document::LineMemo;
use crate::model::event::Event;
use crate::model::line::Line;
use crate::model::settings::Task;
use crate::model::token::{Token, hash_items};
use crate::pipeline::ParsedText;

/// The disk count is among this many first numbers of a heading, which may also name a test or pegs.
const MAX_HEADING_NUMBERS: usize = 8;

/// Bounds the memory for prose, in which every line has a pattern of its own.
const MAX_DISTINCT_PATTERNS: usize = 1 << 12;

#[derive(Clone)]
struct NumberedLine {
    pattern_hash: u64,
    numbers: Vec<u16>,
}

struct Heading {
    span: Range<usize>,
    numbers: Vec<u16>,
    /// The number of moves, or else positions, that precede it.
    record_count: usize,
}

/// The text under each task's heading, or `None` for a task without one.
pub fn find_headed_ranges(
    parsed: &ParsedText<'_>,
    tasks: &[Task],
) -> Option<Vec<Option<Range<usize>>>> {
    let (groups, record_count) = group_numbered_lines(parsed);
    let mut best: Option<Vec<Option<Range<usize>>>> = None;
    for headings in groups
        .iter()
        .filter(|headings| can_be_run_headings(headings, record_count))
    {
        for column in 0..MAX_HEADING_NUMBERS {
            let ranges = assign_ranges(headings, column, tasks, parsed.document.text.len());
            let count_runs =
                |ranges: &Option<Vec<Option<_>>>| ranges.iter().flatten().flatten().count();
            if count_runs(&ranges) > count_runs(&best).max(1) {
                best = ranges;
            }
        }
    }
    best
}

/// The lines with numbers and no record, grouped by pattern in order of first occurrence, and the
/// total number of records.
fn group_numbered_lines(parsed: &ParsedText<'_>) -> (Vec<Vec<Heading>>, usize) {
    let events = parsed.events.events();
    let has_moves = parsed.events.has_moves();
    let is_record = |event: &Event| {
        if has_moves {
            event.as_replayed_move().is_some()
        } else {
            *event == Event::Position
        }
    };
    let mut record_offsets = events
        .iter()
        .zip(parsed.events.offsets())
        .filter(|(event, _)| is_record(event))
        .map(|(_, offset)| offset)
        .peekable();
    let mut memo = LineMemo::new(&parsed.document, parse_numbered_line);
    let mut group_indexes: FxHashMap<u64, usize> = FxHashMap::default();
    let mut groups: Vec<Vec<Heading>> = Vec::new();
    let mut record_count = 0;
    for segment in parsed.document.segments() {
        let previous_count = record_count;
        while record_offsets
            .next_if(|&offset| offset < segment.span.end)
            .is_some()
        {
            record_count += 1;
        }
        if record_count > previous_count {
            continue;
        }
        let Some(Some(line)) = memo.get(&segment) else {
            continue;
        };
        // The first heading precedes the first record.
        if record_count == 0
            && groups.len() < MAX_DISTINCT_PATTERNS
            && !group_indexes.contains_key(&line.pattern_hash)
        {
            group_indexes.insert(line.pattern_hash, groups.len());
            groups.push(Vec::new());
        }
        if let Some(group) = group_indexes
            .get(&line.pattern_hash)
            .map(|&index| &mut groups[index])
            && group.len() <= MAX_DISKS + 1
        {
            group.push(Heading {
                span: segment.span,
                numbers: line.numbers.clone(),
                record_count,
            });
        }
    }
    (groups, record_count)
}

fn parse_numbered_line(line: &Line<'_>) -> Option<NumberedLine> {
    let numbers: Vec<_> = line
        .tokens()
        .iter()
        .filter_map(Token::number)
        .take(MAX_HEADING_NUMBERS)
        .collect();
    // Without the `s`, `1 disk` and `2 disks` have one pattern.
    let fixed_text = line
        .text
        .bytes()
        .filter(|byte| !byte.is_ascii_digit() && !b"s ".contains(byte));
    (!numbers.is_empty() && line.text.contains(char::is_alphabetic)).then(|| NumberedLine {
        pattern_hash: hash_items(fixed_text),
        numbers,
    })
}

/// Step headings also count upward, but have one record each.
fn can_be_run_headings(headings: &[Heading], record_count: usize) -> bool {
    let ends = headings
        .iter()
        .skip(1)
        .map(|heading| heading.record_count)
        .chain([record_count]);
    let mut run_lengths = headings
        .iter()
        .zip(ends)
        .map(|(heading, end)| end - heading.record_count);
    headings.len() <= MAX_DISKS + 1 && !run_lengths.all(|length| length == 1)
}

/// Returns `None` unless each heading has a different number in `column`.
fn assign_ranges(
    headings: &[Heading],
    column: usize,
    tasks: &[Task],
    text_length: usize,
) -> Option<Vec<Option<Range<usize>>>> {
    let disk_counts: Vec<usize> = headings
        .iter()
        .map(|heading| heading.numbers.get(column).map(|&number| number.into()))
        .collect::<Option<_>>()?;
    if (1..disk_counts.len()).any(|index| disk_counts[..index].contains(&disk_counts[index])) {
        return None;
    }
    let find_range = |task: &Task| {
        let index = disk_counts
            .iter()
            .position(|&disk_count| disk_count == task.terms.disk_count)?;
        Some(
            headings[index].span.end
                ..headings
                    .get(index + 1)
                    .map_or(text_length, |next| next.span.start),
        )
    };
    Some(tasks.iter().map(find_range).collect())
}
