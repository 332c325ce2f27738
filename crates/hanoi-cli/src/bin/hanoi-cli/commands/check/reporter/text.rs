//! The default format: a full report for one verdict, and an aligned line for each of several.

use std::collections::BTreeMap;
use std::io::{self, Write};

use hanoi_cli::Reading;
use hanoi_render::report::paint_verdict;
use hanoi_render::words::{count, visible};
use unicode_width::UnicodeWidthStr;

use super::description::{
    describe_advice, describe_disk_count, format_error_suffix, summarize_record,
};
use super::{Reporter, Scope};
use crate::cli::check_args::CheckArgs;
use crate::commands::check::execution::StderrExcerpt;
use crate::commands::check::record::{Record, RecordVerdict};

/// In terminal columns. A wider id does not indent the later lines.
const MAX_ALIGNED_ID_WIDTH: usize = 40;
const DISK_COUNT_WIDTH: usize = "128 disks ".len();
const VERDICT_WIDTH: usize = "unreadable".len();

pub struct TextReporter {
    layout: Layout,
    /// `None` for a batch.
    file_count: Option<usize>,
    shows_disk_count: bool,
    must_be_optimal: bool,
    use_color: bool,
    name_width: usize,
    verdict_counts: BTreeMap<RecordVerdict, usize>,
}

enum Layout {
    FullReports,
    Lines,
    /// For one file and several puzzles: the lines, and then the first failure in full.
    LinesAndFirstFailure(Option<Box<Record>>),
}

impl TextReporter {
    pub fn new(args: &CheckArgs, scope: Scope<'_>, use_color: bool) -> Self {
        let (subjects, puzzle_count) = match scope {
            Scope::Batch => (None, 1),
            Scope::Files {
                subjects,
                puzzle_count,
            } => (Some(subjects), puzzle_count),
        };
        let file_count = subjects.map(<[_]>::len);
        let layout = match (file_count, puzzle_count) {
            _ if args.details => Layout::FullReports,
            (Some(1), 1) => Layout::FullReports,
            (Some(1), _) => Layout::LinesAndFirstFailure(None),
            _ => Layout::Lines,
        };
        let name_widths = subjects
            .into_iter()
            .flatten()
            .map(|subject| subject.to_name().width());
        Self {
            layout,
            file_count,
            shows_disk_count: puzzle_count > 1,
            must_be_optimal: args.optimal,
            use_color,
            name_width: name_widths.max().unwrap_or(0),
            verdict_counts: BTreeMap::new(),
        }
    }

    fn write_full_report(&self, record: &Record, output: &mut Vec<u8>) -> io::Result<()> {
        write!(output, "{}", record.subject.to_name())?;
        if let Some(disk_count) = self.format_disk_count(record) {
            write!(output, ", {disk_count}")?;
        }
        let verdict = self.paint_verdict(record.verdict());
        writeln!(output, ": {verdict}: {}", summarize_record(record))?;
        write!(output, "{}", record.grade.details())?;
        match &record.execution {
            Some(execution) if !record.verdict().passes(self.must_be_optimal) => {
                write_stderr(&execution.stderr, output)
            }
            _ => Ok(()),
        }
    }

    fn write_line(&mut self, record: &Record, output: &mut Vec<u8>) -> io::Result<()> {
        let name = record.subject.to_name();
        self.name_width = self.name_width.max(name.width().min(MAX_ALIGNED_ID_WIDTH));
        let name_padding = self.name_width.saturating_sub(name.width());
        write!(output, "{name}{:name_padding$}  ", "")?;
        if let Some(disk_count) = self.format_disk_count(record) {
            write!(output, "{disk_count:DISK_COUNT_WIDTH$}")?;
        }
        // A format width would also count the colour's escape sequences.
        let verdict_padding = VERDICT_WIDTH.saturating_sub(record.verdict().to_string().len());
        let verdict = self.paint_verdict(record.verdict());
        write!(output, "{verdict}{:verdict_padding$}  ", "")?;
        write!(output, "{}", summarize_record(record))?;
        if let Some(reading) = &record.grade.reading {
            write!(output, " ({})", describe_reading(reading))?;
        }
        write!(output, "{}", format_error_suffix(record))?;
        if let Some(advice) = describe_advice(&record.grade) {
            write!(output, ". {advice}")?;
        }
        writeln!(output)
    }

    fn write_totals(&self, output: &mut Vec<u8>) -> io::Result<()> {
        let total = match self.file_count {
            Some(file_count) => count(file_count, "file"),
            None => count(self.verdict_counts.values().sum::<usize>(), "row"),
        };
        let verdict_counts: Vec<_> = self
            .verdict_counts
            .iter()
            .map(|(verdict, record_count)| format!("{record_count} {verdict}"))
            .collect();
        writeln!(output, "\n{total}: {}", verdict_counts.join(", "))
    }

    fn format_disk_count(&self, record: &Record) -> Option<String> {
        describe_disk_count(&record.grade).filter(|_| self.shows_disk_count)
    }

    /// `solved` is green even under `--optimal`, as in the library's report.
    fn paint_verdict(&self, verdict: RecordVerdict) -> String {
        paint_verdict(verdict, verdict.passes(false), self.use_color)
    }
}

impl Reporter for TextReporter {
    fn write_record(&mut self, mut record: Record, output: &mut Vec<u8>) -> io::Result<()> {
        record.grade.style.color = self.use_color;
        let is_first = self.verdict_counts.is_empty();
        *self.verdict_counts.entry(record.verdict()).or_default() += 1;
        if matches!(self.layout, Layout::FullReports) {
            if !is_first {
                writeln!(output)?;
            }
            return self.write_full_report(&record, output);
        }
        self.write_line(&record, output)?;
        if let Layout::LinesAndFirstFailure(first_failure @ None) = &mut self.layout
            && !record.verdict().passes(self.must_be_optimal)
        {
            *first_failure = Some(Box::new(record));
        }
        Ok(())
    }

    fn write_footer(&mut self, output: &mut Vec<u8>) -> io::Result<()> {
        if let Layout::LinesAndFirstFailure(Some(record)) = &self.layout {
            writeln!(output)?;
            self.write_full_report(record, output)?;
        }
        if self.file_count != Some(1) {
            self.write_totals(output)?;
        }
        Ok(())
    }
}

fn describe_reading(reading: &Reading) -> String {
    let notation = reading.describe_notation();
    match reading.describe_skipped_lines() {
        Some(lines) => format!("read as {notation}; skipped {lines}"),
        None => format!("read as {notation}"),
    }
}

fn write_stderr(stderr: &StderrExcerpt, output: &mut Vec<u8>) -> io::Result<()> {
    let mut lines: Vec<_> = stderr.tail.trim_end().lines().collect();
    if lines.is_empty() {
        return Ok(());
    }
    if stderr.head.is_some() {
        lines.insert(0, "[...]");
        let error_line = stderr.find_error_line();
        lines.splice(..0, error_line.filter(|line| !stderr.tail.contains(line)));
    }
    writeln!(output, "\nStandard error:")?;
    for line in lines {
        // The prefix keeps the program's text from being mistaken for the report's.
        let line = format!("  | {}", visible(&line.replace('\t', "    ")));
        writeln!(output, "{}", line.trim_end())?;
    }
    Ok(())
}
