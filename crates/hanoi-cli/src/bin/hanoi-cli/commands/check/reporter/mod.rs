//! The output formats of `check`: one `Reporter` for each, selected once from the options.

mod csv;
mod description;
mod grouped;
mod json;
mod text;

use std::io;

use self::csv::CsvReporter;
use self::grouped::GroupedReporter;
use self::json::JsonReporter;
use self::text::TextReporter;
use super::record::{Record, Subject};
use crate::cli::check_args::CheckArgs;

pub trait Reporter {
    /// Called for each record, in input order.
    fn write_record(&mut self, record: Record, output: &mut Vec<u8>) -> io::Result<()>;

    /// Called after the last record.
    fn write_footer(&mut self, _output: &mut Vec<u8>) -> io::Result<()> {
        Ok(())
    }
}

/// What is known about the records before the first one is graded.
#[derive(Clone, Copy)]
pub enum Scope<'a> {
    Batch,
    /// There will be a record for each subject and puzzle.
    Files {
        subjects: &'a [Subject],
        puzzle_count: usize,
    },
}

impl Scope<'_> {
    /// The JSON key and column title of a record's subject.
    fn subject_key(self) -> &'static str {
        match self {
            Self::Batch => "id",
            Self::Files { .. } => "file",
        }
    }
}

pub fn select_reporter(args: &CheckArgs, scope: Scope<'_>, use_color: bool) -> Box<dyn Reporter> {
    if !args.by.is_empty() {
        Box::new(GroupedReporter::new(args, scope))
    } else if args.json {
        Box::new(JsonReporter::new(args, scope))
    } else if args.csv {
        Box::new(CsvReporter::new(scope))
    } else {
        Box::new(TextReporter::new(args, scope, use_color))
    }
}
