//! `--batch`: JSON Lines with a puzzle and an answer in each row, graded on all cores.

mod lines;
mod row;

use std::collections::BTreeMap;
use std::io;
use std::path::PathBuf;
use std::slice;
use std::string::FromUtf8Error;

use anyhow::{Context, Result, ensure};
use hanoi_cli::{Grade, UnreadableKind, replace_non_finite_numbers};

use self::lines::{ChunkReader, Line, MAX_ROW_MIB};
use self::row::Row;
use super::field_value::FieldValue;
use super::grader::build_grader;
use super::input::Inputs;
use super::parallel::{self, Limits};
use super::printer::Printer;
use super::record::{Record, Subject};
use super::reporter::{self, Scope};
use crate::cli::args::PuzzleArgs;
use crate::cli::check_args::{CheckArgs, GroupKey};
use crate::cli::puzzle_options::PuzzleOptions;

/// Enough to keep the other threads busy during one slow chunk.
const MAX_PENDING_CHUNKS_PER_THREAD: usize = 8;

/// The options that apply to every row.
struct RowGrader<'a> {
    args: &'a CheckArgs,
    default_puzzle_args: &'a PuzzleArgs,
}

/// Returns the exit status.
pub fn grade_batch(
    path: &PathBuf,
    args: &CheckArgs,
    default_puzzle_args: &PuzzleArgs,
    use_color: bool,
) -> Result<u8> {
    validate_grader_options(args)?;
    let describe_read_error = || format!("cannot read --batch {}", path.display());
    let inputs = Inputs::new(slice::from_ref(path));
    let chunks = ChunkReader::new(inputs.open(path).with_context(describe_read_error)?);
    let reporter = reporter::select_reporter(args, Scope::Batch, use_color);
    let mut printer = Printer::new(reporter, args)?;

    let row_grader = RowGrader {
        args,
        default_puzzle_args,
    };
    let grade_chunk = |chunk: io::Result<Vec<Line>>| {
        let lines = chunk.with_context(describe_read_error)?.into_iter();
        Ok(lines.map(|line| row_grader.grade_line(line)).collect())
    };
    let thread_count = parallel::get_core_count();
    let limits = Limits {
        thread_count,
        max_pending_count: thread_count * MAX_PENDING_CHUNKS_PER_THREAD,
    };
    parallel::map_in_order(chunks, limits, grade_chunk, |records| {
        inputs.update_progress(&mut printer.progress);
        printer.print_if_ready(records)
    })?;
    ensure!(printer.has_records(), "the batch has no rows");
    printer.finish()
}

/// The keys of `--by` that only a batch row can have.
pub fn list_grouping_keys(args: &CheckArgs) -> impl Iterator<Item = &str> {
    args.by.iter().filter_map(|key| match key {
        GroupKey::RowKey(key) => Some(key.as_str()),
        GroupKey::Subject | GroupKey::Disks => None,
    })
}

/// Reports an invalid option once, instead of in every row.
fn validate_grader_options(args: &CheckArgs) -> Result<()> {
    let puzzle = PuzzleOptions::new(&PuzzleArgs::default())?.parse_puzzle("1")?;
    build_grader(vec![puzzle], args).map(drop)
}

impl RowGrader<'_> {
    fn grade_line(&self, line: Line) -> Record {
        let Some(bytes) = line.bytes else {
            let message = format!("the row exceeds {MAX_ROW_MIB} MiB or the available memory");
            return reject_line(line.number, UnreadableKind::TooLarge, &message);
        };
        let json = String::from_utf8(bytes).unwrap_or_else(FromUtf8Error::into_utf8_lossy);
        // Only a row that fails to parse is scanned for Python's `NaN` and `Infinity`.
        self.grade_json(&json, line.number)
            .or_else(|_| self.grade_json(&replace_non_finite_numbers(&json), line.number))
            .unwrap_or_else(|error| {
                reject_line(line.number, UnreadableKind::InvalidRow, &error.to_string())
            })
    }

    /// Fails if `json` is not a JSON object.
    fn grade_json(&self, json: &str, line_number: u64) -> Result<Record> {
        let row = Row::parse(json)?;
        let grade = self.grade_row(&row).unwrap_or_else(|error| {
            let message = format!("{error:#}");
            create_unreadable_grade(line_number, UnreadableKind::InvalidRow, &message)
        });
        let fields = list_grouping_keys(self.args)
            .filter_map(|key| Some((key.to_owned(), row.get_value(key)?)))
            .collect();
        let id = row.get_value("id");
        Ok(Record {
            subject: create_subject(id, line_number, fields),
            grade,
            execution: None,
        })
    }

    fn grade_row(&self, row: &Row<'_>) -> Result<Grade> {
        let puzzle = row.parse_puzzle(self.default_puzzle_args)?;
        let grader = build_grader(vec![puzzle], self.args)?;
        let mut row_grades = match row.decode_answer() {
            Ok(answer) => grader.grade_text(&answer),
            // Unlike an invalid puzzle, this grade has a disk count, so `--by disks` counts it.
            Err(error) => grader.reject(UnreadableKind::InvalidRow, &error.to_string()),
        };
        row_grades.pop().context("the grader returned no grade")
    }
}

/// The record of a line that has no fields, because it cannot be parsed.
fn reject_line(line_number: u64, kind: UnreadableKind, message: &str) -> Record {
    Record {
        subject: create_subject(None, line_number, BTreeMap::new()),
        grade: create_unreadable_grade(line_number, kind, message),
        execution: None,
    }
}

fn create_unreadable_grade(line_number: u64, kind: UnreadableKind, message: &str) -> Grade {
    Grade::unreadable(kind, &format!("line {line_number}: {message}"))
}

/// `id` defaults to `line_number`.
fn create_subject(
    id: Option<FieldValue>,
    line_number: u64,
    fields: BTreeMap<String, FieldValue>,
) -> Subject {
    let id = id.unwrap_or_else(|| FieldValue::from_number(Some(line_number)));
    Subject::Row { id, fields }
}
