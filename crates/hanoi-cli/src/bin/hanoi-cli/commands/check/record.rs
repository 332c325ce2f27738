//! One result of `check`: what was graded, its grade and its verdict.

use std::collections::BTreeMap;
use std::fmt::{self, Display};
use std::path::PathBuf;

use hanoi_cli::{Grade, Verdict};
use hanoi_render::words::{truncate_text, visible};

use super::execution::{Execution, Termination};
use super::field_value::FieldValue;
use super::input;
use crate::io::stderr::ERROR_EXIT_STATUS;

/// A longer command is truncated where it names a result.
const MAX_COMMAND_CHARS: usize = 40;

pub struct Record {
    pub subject: Subject,
    pub grade: Grade,
    /// Present under `--run`, unless the file is missing.
    pub execution: Option<Execution>,
}

/// The source of an answer.
#[derive(Clone)]
pub enum Subject {
    File(PathBuf),
    Row {
        id: FieldValue,
        /// Only the fields that `--by` names.
        fields: BTreeMap<String, FieldValue>,
    },
    /// `--run` without files.
    Command(String),
}

/// The grader's verdict, or one that only `--run` gives.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum RecordVerdict {
    Graded(Verdict),
    Timeout,
    Crashed,
}

impl Record {
    /// The records of one answer, which has a grade for each puzzle.
    pub fn from_grades(
        subject: &Subject,
        grades: Vec<Grade>,
        execution: Option<&Execution>,
    ) -> Vec<Self> {
        let create_record = |grade| Self {
            subject: subject.clone(),
            grade,
            execution: execution.cloned(),
        };
        grades.into_iter().map(create_record).collect()
    }

    /// An illegal move outranks a crash or a timeout, because it is usually their cause.
    pub fn verdict(&self) -> RecordVerdict {
        match &self.execution {
            _ if self.grade.verdict == Verdict::Illegal => RecordVerdict::Graded(Verdict::Illegal),
            Some(execution) if execution.has_crashed() => RecordVerdict::Crashed,
            Some(Execution {
                termination: Termination::Timeout(_),
                ..
            }) => RecordVerdict::Timeout,
            _ => RecordVerdict::Graded(self.grade.verdict),
        }
    }
}

impl Subject {
    /// The value of the `file` or `id` key.
    pub fn to_value(&self) -> FieldValue {
        match self {
            Self::File(path) => FieldValue::Text(path.to_string_lossy().into_owned()),
            Self::Row { id, .. } => id.clone(),
            Self::Command(_) => FieldValue::Null,
        }
    }

    /// The name in a text report, with its control characters escaped.
    pub fn to_name(&self) -> String {
        match self {
            Self::File(path) if input::is_stdin(path) => "standard input".to_owned(),
            Self::Command(command) => visible(&truncate_text(command, MAX_COMMAND_CHARS)),
            _ => self.to_value().to_text().unwrap_or_default(),
        }
    }

    pub fn get_field(&self, key: &str) -> Option<&FieldValue> {
        match self {
            Self::Row { fields, .. } => fields.get(key),
            _ => None,
        }
    }
}

impl RecordVerdict {
    pub fn exit_status(self, must_be_optimal: bool) -> u8 {
        match self {
            Self::Graded(Verdict::Optimal) => 0,
            Self::Graded(Verdict::Solved) => must_be_optimal.into(),
            Self::Graded(Verdict::Incomplete | Verdict::Illegal)
            | Self::Timeout
            | Self::Crashed => 1,
            Self::Graded(Verdict::Unreadable) => ERROR_EXIT_STATUS,
        }
    }

    pub fn passes(self, must_be_optimal: bool) -> bool {
        self.exit_status(must_be_optimal) == 0
    }
}

impl Display for RecordVerdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Graded(verdict) => verdict.fmt(f),
            Self::Timeout => f.pad("timeout"),
            Self::Crashed => f.pad("crashed"),
        }
    }
}
