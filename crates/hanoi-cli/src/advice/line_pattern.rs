//! Describes how an answer writes its moves, as a template.

use std::ops::Range;

use hanoi_render::TemplateSegment;

use crate::model::event::{BlockSyntax, MoveRole, MoveSpans};
use crate::pipeline::ParsedText;
use crate::replay::interpretation::SAMPLE_MOVE_COUNT;
use crate::replay::result::ReplayResult;
use crate::select::SequenceSyntax;

/// The text of a template that matches the first primary move of `result`.
pub fn describe_line_pattern(parsed: &ParsedText<'_>, result: &ReplayResult<'_>) -> Option<String> {
    if matches!(
        result.plan.sequence.syntax,
        SequenceSyntax::Positions | SequenceSyntax::Block(BlockSyntax::Objects)
    ) {
        return None;
    }
    let (index, _) = result
        .plan
        .moves()
        .take(SAMPLE_MOVE_COUNT)
        .find(|(_, parsed)| parsed.role == MoveRole::Primary)?;
    let MoveSpans {
        record,
        source,
        target,
        disk,
    } = parsed.locate_move(index)?;
    let text = parsed.document.text;
    if text.get(record.clone())?.contains('\n') {
        return None;
    }
    let fields = [
        (source, TemplateSegment::From),
        (Some(target), TemplateSegment::To),
        (disk, TemplateSegment::Disk),
    ];
    let mut fields: Vec<(Range<usize>, _)> = fields
        .into_iter()
        .filter_map(|(span, field)| Some((span?, field)))
        .collect();
    fields.sort_by_key(|(span, _)| span.start);
    let mut template = String::new();
    let mut offset = record.start;
    for (span, field) in fields {
        push_literal(text.get(offset..span.start)?, &mut template);
        template += &field.to_string();
        offset = span.end;
    }
    // What follows the last field may vary, unless it closes the record.
    let suffix = text.get(offset..record.end)?;
    let fixed_length = suffix
        .find([' ', ','])
        .filter(|_| suffix.len() > MAX_SUFFIX_BYTES)
        .unwrap_or(suffix.len());
    push_literal(
        suffix[..fixed_length]
            .trim_end_matches(['(', '{'])
            .trim_end(),
        &mut template,
    );
    Some(template)
}

const MAX_SUFFIX_BYTES: usize = 8;

/// Appends `text`, in which any number may vary.
fn push_literal(text: &str, template: &mut String) {
    let runs = text
        .as_bytes()
        .chunk_by(|left, right| left.is_ascii_digit() == right.is_ascii_digit());
    for run in runs.flat_map(str::from_utf8) {
        let is_number = run.starts_with(|first: char| first.is_ascii_digit());
        let segment = if is_number {
            TemplateSegment::Step
        } else {
            TemplateSegment::Literal(run.to_owned())
        };
        *template += &segment.to_string();
    }
}
