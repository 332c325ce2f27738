//! Reads moves by the user's template, in place of detection.

use hanoi_render::{Template, TemplateSegment};

use crate::model::event::{DiskReference, LocatedMove, MoveForm, MoveRole, MoveSpans, ParsedMove};
use crate::model::lexer::parse_name;
use crate::model::line::Line;
use crate::model::peg_name::PegName;
use crate::model::terms::{NameMatch, PuzzleTerms};
use crate::model::token::parse_digits;

/// A position of 128 disks with a space after each comma is shorter.
const MAX_STATE_BYTES: usize = 1024;

/// Visits every match of `template` in `line`.
pub fn visit_matches(template: &Template, line: &Line<'_>, visit: &mut dyn FnMut(LocatedMove)) {
    let mut offset = 0;
    while let Some(character) = line.text[offset..].chars().next() {
        if let Some(located) = match_segments(template.segments(), line, offset) {
            offset = located.spans.record.end;
            visit(located);
        } else {
            offset += measure_word(&line.text.as_bytes()[offset..]).max(character.len_utf8());
        }
    }
}

/// Whether `line` begins as `template` does, up to its first word and one field.
pub fn begins_like_template(template: &Template, line: &Line<'_>) -> bool {
    let segments = template.segments();
    let first_word = segments.iter().position(|segment| {
        matches!(segment, TemplateSegment::Literal(text) if text.contains(char::is_alphabetic))
    });
    let start = line.text.len() - line.text.trim_start().len();
    let Some(first_word) = first_word else {
        return false;
    };
    // Three words before the first field identify a move even if that field is wrong.
    let is_distinctive = match &segments[0] {
        TemplateSegment::Literal(text) => text.split_whitespace().nth(2).is_some(),
        _ => false,
    };
    let segment_count = if is_distinctive {
        1
    } else {
        first_word.max(1) + 1
    };
    segments
        .get(..segment_count)
        .is_some_and(|leading| match_segments(leading, line, start).is_some())
}

fn match_segments(
    segments: &[TemplateSegment],
    line: &Line<'_>,
    start: usize,
) -> Option<LocatedMove> {
    let mut parsed = ParsedMove {
        source: PegName::UNKNOWN,
        target: PegName::UNKNOWN,
        disk: DiskReference::NONE,
        form: MoveForm::TargetOnly,
        role: MoveRole::Primary,
    };
    let mut spans = MoveSpans::default();
    let mut offset = start;
    for (index, segment) in segments.iter().enumerate() {
        let remaining = line.text.get(offset..)?;
        let bytes = remaining.as_bytes();
        offset += match segment {
            TemplateSegment::Literal(literal) => match_literal(literal.as_bytes(), bytes)?,
            TemplateSegment::State => match_state(bytes)?,
            TemplateSegment::Step => parse_digits(bytes)?.byte_count,
            TemplateSegment::Disk => {
                let digits = parse_digits(bytes)?;
                parsed.disk = DiskReference::from_number(digits.value);
                spans.disk = Some(offset..offset + digits.byte_count);
                digits.byte_count
            }
            TemplateSegment::From | TemplateSegment::To => {
                let touches_field = !matches!(
                    segments.get(index + 1),
                    None | Some(TemplateSegment::Literal(_))
                );
                let NameMatch { name, byte_count } =
                    match_name(remaining, touches_field, line.terms)?;
                let span = offset..offset + byte_count;
                if *segment == TemplateSegment::To {
                    parsed.target = name;
                    spans.target = span;
                } else {
                    parsed.source = name;
                    parsed.form = MoveForm::Directed;
                    spans.source = Some(span);
                }
                byte_count
            }
        };
    }
    spans.record = start..offset;
    (offset > start).then_some(LocatedMove { parsed, spans })
}

/// A name that touches the next field, as in `{from}{to}`, is one character or a label.
fn match_name(text: &str, touches_field: bool, terms: &PuzzleTerms) -> Option<NameMatch> {
    let word_length = if touches_field {
        1
    } else {
        measure_word(text.as_bytes())
    };
    if terms.has_labels() {
        // The label `1` does not match the start of `12`.
        let is_number = text.starts_with(|first: char| first.is_ascii_digit());
        return terms
            .match_label(text.as_bytes())
            .filter(|label| !is_number || label.byte_count >= word_length);
    }
    let name = parse_name(text.get(..word_length)?, terms);
    name.is_known().then_some(NameMatch {
        name,
        byte_count: word_length,
    })
}

/// The length of the ASCII word or number at the start of `text`.
fn measure_word(text: &[u8]) -> usize {
    match text
        .iter()
        .take_while(|byte| byte.is_ascii_alphabetic())
        .count()
    {
        0 => parse_digits(text).map_or(0, |digits| digits.byte_count),
        letter_count => letter_count,
    }
}

fn match_state(text: &[u8]) -> Option<usize> {
    let towers = text.strip_prefix(b"[[")?;
    let length = towers
        .array_windows()
        .take(MAX_STATE_BYTES)
        .position(|pair| pair == b"]]")?;
    Some("[[".len() + length + "]]".len())
}

/// The length of `literal` at the start of `text`. Any run of whitespace matches any other.
fn match_literal(literal: &[u8], text: &[u8]) -> Option<usize> {
    let mut remaining = text;
    let mut follows_whitespace = false;
    for expected in literal {
        if !expected.is_ascii_whitespace() {
            remaining = remaining.strip_prefix(&[*expected])?;
        } else if remaining.first().is_none_or(u8::is_ascii_whitespace) {
            remaining = remaining.trim_ascii_start();
        } else if !follows_whitespace {
            return None;
        }
        follows_whitespace = expected.is_ascii_whitespace();
    }
    Some(text.len() - remaining.len())
}
