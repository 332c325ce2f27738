//! Finds the answer inside `<think>` and `<answer>` tags, or inside a JSON value.

use std::collections::BTreeMap;
use std::ops::Range;

use serde_json::{Deserializer, value::RawValue};

use super::escapes::remove_escapes;
use crate::json::{json_text, replace_non_finite_numbers};
use crate::model::error::ReadError;
use crate::model::record_keys::MoveColumns;

const THINK_TAGS: [&str; 2] = ["<think>", "<thinking>"];
const THINK_END_TAGS: [&str; 2] = ["</think>", "</thinking>"];
const ANSWER_TAG: &str = "<answer>";
const ANSWER_END_TAG: &str = "</answer>";

/// The parts of a text that may hold the answer.
pub struct Candidates {
    /// In the order of the text. The last that has a move is the answer.
    pub ranges: Vec<Range<usize>>,
    pub has_unclosed_think_tag: bool,
}

/// The `<answer>` blocks after the last `</think>`, or else all of the text after it.
pub fn find_candidates(text: &str) -> Candidates {
    let start = find_tags(text, 0..text.len(), &THINK_END_TAGS)
        .last()
        .map_or(0, |tag| tag.end);
    let think_tag = find_tags(text, start..text.len(), &THINK_TAGS).next();
    let end = think_tag.as_ref().map_or(text.len(), |tag| tag.start);

    let mut ranges = Vec::new();
    let mut tags = find_tags(text, start..end, &[ANSWER_TAG, ANSWER_END_TAG]).peekable();
    while let Some(tag) = tags.next() {
        if tag.len() == ANSWER_TAG.len() {
            ranges.push(tag.end..tags.peek().map_or(end, |next| next.start));
        }
    }
    if ranges.is_empty() {
        ranges.push(start..end);
    }
    Candidates {
        ranges,
        has_unclosed_think_tag: think_tag.is_some(),
    }
}

fn find_tags(text: &str, range: Range<usize>, tags: &[&str]) -> impl Iterator<Item = Range<usize>> {
    let bytes = &text.as_bytes()[range.clone()];
    memchr::memchr_iter(b'<', bytes).filter_map(move |index| {
        let tag = tags.iter().find(|tag| {
            let candidate = bytes.get(index..index + tag.len());
            candidate.is_some_and(|candidate| candidate.eq_ignore_ascii_case(tag.as_bytes()))
        })?;
        Some(range.start + index..range.start + index + tag.len())
    })
}

/// The answer, if `text` is JSON that wraps one: a string, a list of strings, or an object's
/// `moves` or only list or string.
pub fn unwrap_json(text: &str) -> Result<Option<String>, ReadError> {
    let trimmed = text.trim();
    let in_list = trimmed.strip_prefix('[').map(str::trim_start);
    let first_value = in_list.unwrap_or(trimmed);
    if first_value.starts_with('"') {
        let value = serde_json::from_str::<&RawValue>(trimmed);
        return value
            .ok()
            .map(|value| decode_answer(value.get()))
            .transpose();
    }
    if !first_value.starts_with('{') {
        return Ok(None);
    }
    let replaced;
    let object = if let Some(object) = parse_first_object(first_value) {
        object
    } else {
        replaced = replace_non_finite_numbers(first_value);
        let Some(object) = parse_first_object(&replaced) else {
            return Ok(None);
        };
        object
    };
    if is_move_or_position(&object.members) {
        return Ok(None);
    }
    let answer = select_answer_member(&object.members).ok_or(ReadError::JsonRecord)?;
    if in_list.is_some() || object.remaining_text.starts_with('{') {
        return Err(ReadError::JsonRecord);
    }
    // Text after the object may have moves too, so it stays part of the answer.
    Ok(Some(decode_answer(answer)? + "\n" + object.remaining_text))
}

type Members<'a> = BTreeMap<String, &'a RawValue>;

struct LeadingObject<'a> {
    members: Members<'a>,
    remaining_text: &'a str,
}

fn parse_first_object(json: &str) -> Option<LeadingObject<'_>> {
    let mut values = Deserializer::from_str(json).into_iter();
    Some(LeadingObject {
        members: values.next()?.ok()?,
        remaining_text: json[values.byte_offset()..].trim_start(),
    })
}

fn is_move_or_position(members: &Members<'_>) -> bool {
    let keys = members.keys().map(String::as_str);
    let is_position =
        members.contains_key("state") || keys.clone().all(|key| key.chars().count() == 1);
    !members.contains_key("moves") && (is_position || MoveColumns::from_keys(keys).is_some())
}

fn select_answer_member<'a>(members: &Members<'a>) -> Option<&'a str> {
    let members = members
        .iter()
        .filter(|(key, _)| *key == "moves" || !members.contains_key("moves"));
    let mut answers = members
        .map(|(_, value)| value.get())
        .filter(|json| json.starts_with(['[', '"']));
    answers.next().filter(|_| answers.next().is_none())
}

/// Decodes a string, or a list of strings as lines. Any other list stays JSON.
fn decode_answer(json: &str) -> Result<String, ReadError> {
    let text = match json.strip_prefix('[').map(str::trim_start) {
        Some(entries) if entries.starts_with('"') => join_strings(entries)?,
        Some(_) => return Ok(json.to_owned()),
        None => json_text(json).unwrap_or_default(),
    };
    Ok(remove_escapes(&text).into_owned())
}

/// `entries` is valid JSON: a list without its opening bracket.
fn join_strings(mut entries: &str) -> Result<String, ReadError> {
    let mut text = String::new();
    for index in 0.. {
        let mut values = Deserializer::from_str(entries).into_iter::<&RawValue>();
        let entry = values
            .next()
            .and_then(Result::ok)
            .and_then(|entry| json_text(entry.get()));
        text += &entry.ok_or(ReadError::NonStringEntry { index })?;
        text.push('\n');
        match entries[values.byte_offset()..]
            .trim_start()
            .strip_prefix(',')
        {
            Some(remaining) => entries = remaining,
            None => break,
        }
    }
    Ok(text)
}
