//! Line templates and their parser.

use std::{error::Error, fmt, str::FromStr};

const FIELDS: [(&str, TemplateSegment); 5] = [
    ("step", TemplateSegment::Step),
    ("disk", TemplateSegment::Disk),
    ("from", TemplateSegment::From),
    ("to", TemplateSegment::To),
    ("state", TemplateSegment::State),
];

/// The format of the line that is printed for each move. [`TemplateSegment`] lists the fields.
///
/// ```
/// use hanoi_render::{Template, TemplateSegment};
///
/// let template: Template = "{from} -> {to}".parse()?;
/// assert_eq!(template.segments(), [TemplateSegment::From, " -> ".into(), TemplateSegment::To]);
/// # Ok::<(), hanoi_render::TemplateError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Template(Vec<TemplateSegment>);

impl Template {
    /// The literals and fields, in order.
    pub fn segments(&self) -> &[TemplateSegment] {
        &self.0
    }
}

impl FromStr for Template {
    type Err = TemplateError;

    fn from_str(mut text: &str) -> Result<Self, TemplateError> {
        let mut segments = Vec::new();
        while !text.is_empty() {
            let (segment, remainder) = parse_segment(text)?;
            segments.push(segment);
            text = remainder;
        }
        Ok(Self(segments))
    }
}

/// Parses the first segment of `text`, and returns it with the text after it.
fn parse_segment(text: &str) -> Result<(TemplateSegment, &str), TemplateError> {
    if text.starts_with("{{") || text.starts_with("}}") {
        Ok((text[..1].into(), &text[2..]))
    } else if let Some(after_brace) = text.strip_prefix('{') {
        let (name, remainder) = after_brace
            .split_once('}')
            .ok_or(TemplateError::UnmatchedBrace('{'))?;
        Ok((parse_field(name)?, remainder))
    } else if text.starts_with('}') {
        Err(TemplateError::UnmatchedBrace('}'))
    } else {
        let (literal, remainder) = text.split_at(text.find(['{', '}']).unwrap_or(text.len()));
        Ok((literal.into(), remainder))
    }
}

fn parse_field(name: &str) -> Result<TemplateSegment, TemplateError> {
    FIELDS
        .into_iter()
        .find_map(|(field_name, field)| (field_name == name).then_some(field))
        .ok_or_else(|| TemplateError::UnknownField(name.to_owned()))
}

/// A literal or a field of a [`Template`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum TemplateSegment {
    /// Literal text, with `{{` and `}}` unescaped.
    Literal(String),
    /// `{step}`: the move's number, counted from 1.
    Step,
    /// `{disk}`: the disk's number.
    Disk,
    /// `{from}`: the source peg's label.
    From,
    /// `{to}`: the destination peg's label.
    To,
    /// `{state}`: the position after the move, such as `[[3,2],[],[1]]`.
    State,
}

impl From<&str> for TemplateSegment {
    fn from(text: &str) -> Self {
        Self::Literal(text.to_owned())
    }
}

/// Writes the segment in template syntax.
impl fmt::Display for TemplateSegment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Self::Literal(text) = self {
            return f.write_str(&text.replace('{', "{{").replace('}', "}}"));
        }
        let mut matching_fields = FIELDS.into_iter().filter(|(_, field)| field == self);
        matching_fields.try_for_each(|(name, _)| write!(f, "{{{name}}}"))
    }
}

/// The error for an invalid template.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TemplateError {
    /// No field has this name.
    UnknownField(String),
    /// This brace is neither escaped nor part of a field.
    UnmatchedBrace(char),
    /// Missing fields: a template for parsing moves requires `{to}`, and `{from}` or `{disk}`.
    NoMove,
}

impl fmt::Display for TemplateError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::UnknownField(name) => {
                let fields = FIELDS.map(|(_, field)| field.to_string()).join(", ");
                write!(f, "unknown field {{{name}}}; expected one of {fields}")
            }
            Self::UnmatchedBrace(brace) => {
                write!(
                    f,
                    "unmatched `{brace}`; write `{brace}{brace}` for a literal brace"
                )
            }
            Self::NoMove => {
                f.write_str("a template for parsing moves requires {to}, and {from} or {disk}")
            }
        }
    }
}

impl Error for TemplateError {}
