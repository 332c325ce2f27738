//! The header, body and footer of each format.

use std::io;

use hanoi_core::{Algorithm, Rule, Window};

use crate::calls::{CallsWriter, MIN_MOVE_LINE_LEN};
use crate::steps::StepsWriter;
use crate::stream::{
    block_writer::BlockWriter, frame::FrameWriter, template_writer::TemplateWriter,
};
use crate::words::count;
use crate::{Format, Layout, PrintError, Style, Template, svg};

const DRAWING_TITLE_TEMPLATE: &str = "\nMove {step}: disk {disk} from {from} to {to}";
const MOVES_TEMPLATE: &str = "Move disk {disk} from {from} to {to}";
const POLES_TEMPLATE: &str = "Move disk from pole {from} to pole {to}";
const JSON_TEMPLATE: &str =
    r#"{{"step":{step},"disk":{disk},"from":"{from}","to":"{to}","state":{state}}}"#;

/// The output for one window in one format.
pub(crate) struct OutputPlan {
    header: String,
    body: Body,
    footer: String,
}

/// The writer of the text for the moves.
enum Body {
    Empty,
    Template(TemplateWriter),
    Calls(CallsWriter),
    Steps(Box<StepsWriter>),
}

impl OutputPlan {
    pub(crate) fn new(
        format: &Format,
        window: Window<'_>,
        algorithm: Algorithm,
        style: &Style,
    ) -> Result<Self, PrintError> {
        let start = window.start();
        Ok(match format {
            Format::Columns => Self::for_drawings(Layout::columns(&start, style), window, style),
            Format::Picture => Self::for_drawings(Layout::picture(&start, style), window, style),
            Format::Moves => Self::for_lines(&parse_builtin(MOVES_TEMPLATE), window, style),
            Format::Poles => Self::for_lines(&parse_builtin(POLES_TEMPLATE), window, style),
            Format::Template(template) => Self::for_lines(template, window, style),
            Format::Calls => {
                Self::from_body(Body::Calls(CallsWriter::new(start.disk_count(), style)))
            }
            Format::Steps => match window.solution().rule() {
                Rule::Classic => {
                    Self::from_body(Body::Steps(Box::new(StepsWriter::new(&start, style))))
                }
                rule => return Err(PrintError::UnsupportedRuleForSteps(rule)),
            },
            Format::Json => Self::for_json(window, style),
            Format::Svg => Self {
                header: svg::format_animation(window, algorithm, style)?,
                ..Self::from_body(Body::Empty)
            },
        })
    }

    fn from_body(body: Body) -> Self {
        Self {
            header: String::new(),
            body,
            footer: String::new(),
        }
    }

    fn for_lines(template: &Template, window: Window<'_>, style: &Style) -> Self {
        Self::from_body(Body::Template(create_line_writer(template, window, style)))
    }

    fn for_drawings(layout: Layout, window: Window<'_>, style: &Style) -> Self {
        let start_drawing = layout.draw(window.start().towers());
        let titles = create_line_writer(&parse_builtin(DRAWING_TITLE_TEMPLATE), window, style);
        let total_move_count = window.solution().length();
        Self {
            header: match window.skipped_move_count() {
                0 => format!("Start\n{start_drawing}"),
                step => format!("After move {step}\n{start_drawing}"),
            },
            body: Body::Template(titles.with_drawing(layout, window)),
            footer: match window.skipped_move_count() + window.length() {
                step if step < total_move_count => {
                    format!("\nStopped after move {step} of {total_move_count}.\n")
                }
                _ => format!("\nSolved in {}.\n", count(total_move_count, "move")),
            },
        }
    }

    fn for_json(window: Window<'_>, style: &Style) -> Self {
        let step = window.skipped_move_count();
        let state = style.format_position(&window.start());
        let escaped_style = Style {
            labels: style.labels.map(escape_json),
            ..*style
        };
        Self {
            header: format!("{{\"step\":{step},\"state\":{state}}}\n"),
            ..Self::for_lines(&parse_builtin(JSON_TEMPLATE), window, &escaped_style)
        }
    }

    /// A lower bound on the length of the output for `move_count` moves, in bytes.
    pub(crate) fn estimate_min_bytes(&self, move_count: u128) -> u128 {
        let bytes_per_move = match &self.body {
            Body::Empty => 0,
            Body::Template(writer) => writer.length_bounds().min,
            Body::Calls(_) | Body::Steps(_) => MIN_MOVE_LINE_LEN,
        };
        move_count
            .saturating_mul(bytes_per_move as u128)
            .saturating_add((self.header.len() + self.footer.len()) as u128)
    }

    /// Prints the output. `window` and `algorithm` must be those that were passed to `new`.
    pub(crate) fn print(
        self,
        window: Window<'_>,
        algorithm: Algorithm,
        mut output: BlockWriter<'_>,
    ) -> io::Result<()> {
        output.append(0, self.header.as_bytes())?;
        match self.body {
            Body::Empty => {}
            Body::Template(writer) => writer.print(window, algorithm, &mut output)?,
            Body::Calls(writer) => writer.print(window, algorithm, &mut output)?,
            Body::Steps(writer) => writer.print(window, &mut output)?,
        }
        output.append(0, self.footer.as_bytes())?;
        output.finish()
    }
}

/// Parses one of this file's templates. The tests print each of them, so none is invalid.
fn parse_builtin(template: &str) -> Template {
    template.parse().unwrap_or_default()
}

fn create_line_writer(template: &Template, window: Window<'_>, style: &Style) -> TemplateWriter {
    TemplateWriter::new(
        &[template.segments(), &["\n".into()]].concat(),
        window,
        style,
    )
}

/// A label has no control characters, so JSON needs only these two escapes.
fn escape_json(label: &str) -> String {
    label.replace('\\', r"\\").replace('"', r#"\""#)
}
