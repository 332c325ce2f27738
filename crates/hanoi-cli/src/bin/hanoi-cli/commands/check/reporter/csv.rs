//! `--csv`: a spreadsheet row for each record.

use std::io::{self, Write};
use std::iter;

use hanoi_cli::Verdict;

use super::description::{describe_advice, describe_problem};
use super::{Reporter, Scope};
use crate::commands::check::field_value::FieldValue;
use crate::commands::check::record::{Record, RecordVerdict};

/// The columns after the subject's.
const COLUMN_TITLES: [&str; 8] = [
    "disks",
    "verdict",
    "moves",
    "shortest",
    "remaining",
    "problem",
    "positions",
    "hint",
];

/// Without it, Excel does not read the file as UTF-8.
const BYTE_ORDER_MARK: char = '\u{feff}';

/// A spreadsheet evaluates a cell that begins with one of these, even if it is quoted.
const FORMULA_PREFIXES: [char; 4] = ['=', '+', '-', '@'];

pub struct CsvReporter {
    subject_key: &'static str,
    has_header: bool,
}

impl CsvReporter {
    pub fn new(scope: Scope<'_>) -> Self {
        Self {
            subject_key: scope.subject_key(),
            has_header: false,
        }
    }
}

impl Reporter for CsvReporter {
    fn write_record(&mut self, record: Record, output: &mut Vec<u8>) -> io::Result<()> {
        if !self.has_header {
            self.has_header = true;
            write_header(iter::once(self.subject_key).chain(COLUMN_TITLES), output)?;
        }
        let grade = &record.grade;
        let verdict = record.verdict();
        let has_problem = verdict != RecordVerdict::Graded(Verdict::Optimal);
        let position_count = grade.reading.as_ref().map_or(0, |read| read.positions);
        let cells = [
            FieldValue::from_text(record.subject.to_value().to_text()),
            FieldValue::from_number(grade.disks),
            FieldValue::Text(verdict.to_string()),
            FieldValue::from_number(Some(grade.moves)),
            FieldValue::from_number(grade.shortest),
            FieldValue::from_number(grade.remaining),
            FieldValue::from_text(has_problem.then(|| describe_problem(&record))),
            FieldValue::from_number(Some(position_count)),
            FieldValue::from_text(describe_advice(grade)),
        ];
        write_row(cells, output)
    }
}

pub fn write_header<'a>(
    titles: impl IntoIterator<Item = &'a str>,
    output: &mut Vec<u8>,
) -> io::Result<()> {
    write!(output, "{BYTE_ORDER_MARK}")?;
    let cells = titles
        .into_iter()
        .map(|title| FieldValue::Text(title.into()));
    write_row(cells, output)
}

pub fn write_row(
    cells: impl IntoIterator<Item = FieldValue>,
    output: &mut Vec<u8>,
) -> io::Result<()> {
    let cells: Vec<_> = cells.into_iter().map(format_cell).collect();
    write!(output, "{}\r\n", cells.join(","))
}

/// All text is quoted, since a spreadsheet may also split at semicolons and evaluate `a;=1+1`.
fn format_cell(value: FieldValue) -> String {
    if let FieldValue::Number(number) = value {
        return number;
    }
    value.to_text().map_or_default(|text| {
        let is_formula = text.trim_start().starts_with(FORMULA_PREFIXES);
        let prefix = if is_formula { "'" } else { "" };
        format!("\"{prefix}{}\"", text.replace('"', "\"\""))
    })
}
