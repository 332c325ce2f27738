//! One entry of a list: a tuple such as `[1, 0, 2]`, or an object with `from` and `to` keys.
//!
//! Entries are also written as Python or JavaScript, so a JSON parser would reject many.

use std::ops::Range;

use super::cell::{Cell, build_move};
use crate::model::event::LocatedMove;
use crate::model::record_keys::{MoveField, classify_key};
use crate::model::terms::PuzzleTerms;

/// These limits keep the time linear when brackets are not closed.
const MAX_ENTRY_BYTES: usize = 1 << 14;
const MAX_TUPLE_BYTES: usize = 1 << 8;
const MAX_KEY_BYTES: usize = 1 << 6;
const MAX_NESTING_DEPTH: usize = 6;

/// A bracketed group, which may be a move.
pub struct Group {
    pub end: usize,
    pub content: GroupContent,
}

pub enum GroupContent {
    Move {
        located: LocatedMove,
        /// The number of a tuple's elements, or 0 for an object.
        arity: usize,
    },
    /// A tuple or object that is not a complete move.
    Invalid,
    /// A group with nested brackets, or an object with no key of a move.
    Unrelated,
}

/// Parses the group that opens at `start`. Returns `None` if it is not closed.
#[inline]
pub fn parse_group(text: &str, start: usize, terms: &PuzzleTerms) -> Option<Group> {
    match text.as_bytes().get(start)? {
        b'{' => parse_object(text, start, terms),
        b'[' | b'(' => parse_tuple(text, start, terms),
        _ => None,
    }
}

fn parse_tuple(text: &str, start: usize, terms: &PuzzleTerms) -> Option<Group> {
    let bytes = &text.as_bytes()[..text.len().min(start + MAX_TUPLE_BYTES)];
    let mut spans = [0..0, 0..0, 0..0, 0..0];
    let mut cell_count = 0;
    let mut cell_start = start + 1;
    let mut offset = cell_start;
    loop {
        match *bytes.get(offset)? {
            b'"' | b'\'' => offset = skip_string(bytes, offset),
            b'[' | b'(' | b'{' => {
                let end = skip_value(text.as_bytes(), start + 1, b"])")? + 1;
                return Some(Group {
                    end,
                    content: GroupContent::Unrelated,
                });
            }
            byte @ (b',' | b']' | b')') => {
                let is_after_trailing_comma =
                    byte != b',' && bytes[cell_start..offset].trim_ascii().is_empty();
                if !is_after_trailing_comma {
                    spans[cell_count.min(3)] = cell_start..offset;
                    cell_count += 1;
                }
                offset += 1;
                cell_start = offset;
                if byte != b',' {
                    break;
                }
            }
            _ => offset += 1,
        }
    }
    if cell_count == 1 {
        cell_count = split_at_whitespace(text, spans[0].clone(), &mut spans);
    }
    let located = build_tuple_move(text, start..offset, &spans[..cell_count.min(4)], terms);
    let content = located.map_or(GroupContent::Invalid, |located| GroupContent::Move {
        located,
        arity: cell_count,
    });
    Some(Group {
        end: offset,
        content,
    })
}

/// Writes the spans of the words in `text[span]` to `spans`, and returns their number.
fn split_at_whitespace(text: &str, span: Range<usize>, spans: &mut [Range<usize>]) -> usize {
    let words = text[span]
        .split_ascii_whitespace()
        .filter_map(|word| text.substr_range(word));
    spans
        .iter_mut()
        .zip(words)
        .map(|(slot, word)| *slot = word.into())
        .count()
}

/// The disk is the first element, or else the last.
#[inline]
fn build_tuple_move(
    text: &str,
    span: Range<usize>,
    spans: &[Range<usize>],
    terms: &PuzzleTerms,
) -> Option<LocatedMove> {
    let parse_cell = |span: &Range<usize>| Cell::parse(text, span.clone(), terms);
    let (disk, source, target) = match spans {
        [source, target] => (None, parse_cell(source), parse_cell(target)),
        [first, second, third] => {
            let [first, second, third] = [parse_cell(first), parse_cell(second), parse_cell(third)];
            match (first.number, third.number) {
                (Some(_), _) => (Some(first), second, third),
                (None, Some(_)) => (Some(third), first, second),
                (None, None) => return None,
            }
        }
        _ => return None,
    };
    (source.name.is_known() || target.name.is_known())
        .then(|| build_move(span, disk, source, target))
}

fn parse_object(text: &str, start: usize, terms: &PuzzleTerms) -> Option<Group> {
    let bytes = &text.as_bytes()[..text.len().min(start + MAX_ENTRY_BYTES)];
    let (mut disk, mut source, mut target) = (None, None, None);
    let mut is_wrapper = false;
    let mut offset = start;
    while bytes[offset] != b'}' {
        let key_start = offset + 1;
        let key_length = bytes[key_start..]
            .iter()
            .take(MAX_KEY_BYTES)
            .position(|byte| b":={}[(".contains(byte))?;
        offset = key_start + key_length;
        match bytes[offset] {
            b':' | b'=' => {}
            b'}' => break,
            _ => return None,
        }
        let key = &text[key_start..offset];
        let value_start = offset + 1;
        offset = skip_value(bytes, value_start, b",}")?;
        is_wrapper |=
            key.contains("moves") && text[value_start..offset].trim_start().starts_with('[');
        let field = match classify_key(key) {
            Some(MoveField::Disk) => &mut disk,
            Some(MoveField::Source) => &mut source,
            Some(MoveField::Target) => &mut target,
            None => continue,
        };
        field.get_or_insert_with(|| Cell::parse(text, value_start..offset, terms));
    }
    let end = offset + 1;
    let content = match (source, target) {
        _ if is_wrapper => GroupContent::Unrelated,
        (None, None) if disk.is_none() => GroupContent::Unrelated,
        (Some(source), Some(target)) if source.name.is_known() || target.name.is_known() => {
            GroupContent::Move {
                located: build_move(start..end, disk, source, target),
                arity: 0,
            }
        }
        _ => GroupContent::Invalid,
    };
    Some(Group { end, content })
}

/// The offset of the first of `terminators` that is outside every string and nested bracket.
fn skip_value(bytes: &[u8], start: usize, terminators: &[u8]) -> Option<usize> {
    let bytes = &bytes[..bytes.len().min(start + MAX_ENTRY_BYTES)];
    let mut depth = 0_usize;
    let mut offset = start;
    loop {
        match *bytes.get(offset)? {
            b'"' | b'\'' => {
                offset = skip_string(bytes, offset);
                continue;
            }
            byte @ (b',' | b']' | b')' | b'}') if depth == 0 && terminators.contains(&byte) => {
                return Some(offset);
            }
            b'[' | b'(' | b'{' if depth == MAX_NESTING_DEPTH => return None,
            b'[' | b'(' | b'{' => depth += 1,
            b']' | b')' | b'}' => depth = depth.checked_sub(1)?,
            _ => {}
        }
        offset += 1;
    }
}

/// The offset after the string that opens at `start`. A quote with no partner on its line, such as
/// an apostrophe, is skipped alone.
fn skip_string(bytes: &[u8], start: usize) -> usize {
    let mut offset = start + 1;
    while let Some(&byte) = bytes.get(offset).filter(|&&byte| byte != b'\n') {
        if byte == bytes[start] {
            return offset + 1;
        }
        offset += if byte == b'\\' { 2 } else { 1 };
    }
    start + 1
}
