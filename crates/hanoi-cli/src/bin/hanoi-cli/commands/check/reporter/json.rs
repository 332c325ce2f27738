//! `--json`: JSON Lines, with an object for each record.

use std::io::{self, Write};

use hanoi_render::words::is_control;
use serde::ser::{Serialize, SerializeMap, Serializer};
use serde_json::ser::Formatter;

use super::{Reporter, Scope};
use crate::cli::check_args::CheckArgs;
use crate::commands::check::execution::Execution;
use crate::commands::check::record::Record;

pub struct JsonReporter {
    subject_key: &'static str,
    has_run_key: bool,
}

/// Also escapes the characters that JSON allows in a string but that a terminal interprets.
pub struct TerminalSafeFormatter;

impl JsonReporter {
    pub fn new(args: &CheckArgs, scope: Scope<'_>) -> Self {
        Self {
            subject_key: scope.subject_key(),
            has_run_key: args.run.is_some(),
        }
    }
}

impl Reporter for JsonReporter {
    fn write_record(&mut self, record: Record, output: &mut Vec<u8>) -> io::Result<()> {
        let mut serializer = create_serializer(output);
        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry(self.subject_key, &record.subject.to_value())?;
        let verdict = record.verdict().to_string();
        record.grade.serialize_entries(&verdict, &mut object)?;
        if self.has_run_key {
            object.serialize_entry("run", &record.execution)?;
        }
        object.end()?;
        writeln!(output)
    }
}

impl Serialize for Execution {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("exit_code", &self.status.code())?;
        object.serialize_entry("signal", &self.signal())?;
        object.serialize_entry("stderr", &self.stderr.tail)?;
        object.end()
    }
}

pub fn create_serializer(
    output: &mut Vec<u8>,
) -> serde_json::Serializer<&mut Vec<u8>, TerminalSafeFormatter> {
    serde_json::Serializer::with_formatter(output, TerminalSafeFormatter)
}

impl Formatter for TerminalSafeFormatter {
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        writer: &mut W,
        fragment: &str,
    ) -> io::Result<()> {
        let mut written_end = 0;
        // Every such character is below U+10000, so it needs no surrogate pair.
        for (offset, character) in fragment.char_indices().filter(|&(_, c)| is_control(c)) {
            let text = &fragment[written_end..offset];
            write!(writer, "{text}\\u{:04x}", u32::from(character))?;
            written_end = offset + character.len_utf8();
        }
        writer.write_all(&fragment.as_bytes()[written_end..])
    }

    /// A `FieldValue`'s JSON has control characters only inside its strings.
    fn write_raw_fragment<W: Write + ?Sized>(
        &mut self,
        writer: &mut W,
        fragment: &str,
    ) -> io::Result<()> {
        self.write_string_fragment(writer, fragment)
    }
}
