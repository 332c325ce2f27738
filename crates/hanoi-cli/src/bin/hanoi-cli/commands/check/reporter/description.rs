//! One-line descriptions of a record, which the text, CSV and grouped reports share.

use hanoi_cli::{Grade, ProblemKind, UnreadableKind, Verdict};
use hanoi_render::words::{count, truncate_text, visible};

use crate::commands::check::execution::{Execution, Termination};
use crate::commands::check::record::{Record, RecordVerdict};

const MAX_ERROR_LINE_CHARS: usize = 200;

/// A shell exits with this plus the number of the signal that ended its command.
const SIGNAL_STATUS_OFFSET: i32 = 128;

/// The reason for the verdict: the grade's summary, and how the command ended if it failed.
pub fn summarize_record(record: &Record) -> String {
    let summary = record.grade.summary();
    let Some(execution) = &record.execution else {
        return summary;
    };
    let Some(failure) = describe_failure(execution) else {
        return if execution.has_output || record.grade.verdict.passes() {
            summary
        } else {
            "the command printed nothing on standard output".into()
        };
    };
    match record.grade.verdict {
        Verdict::Illegal => format!("{summary}; {failure}"),
        _ if !execution.has_output => format!("{failure}; no output"),
        Verdict::Optimal | Verdict::Solved => {
            format!("{failure}; the output is correct: {summary}")
        }
        // The grader's advice about its options would distract from the failure.
        _ if has_no_answer(&record.grade) => format!("{failure}; the output has no moves"),
        verdict => format!("{failure}; the output is {verdict}: {summary}"),
    }
}

/// Why the record is not optimal: its summary or its first detour, and a crash's error message.
pub fn describe_problem(record: &Record) -> String {
    match &record.grade.departure {
        Some(departure) if record.verdict() == RecordVerdict::Graded(Verdict::Solved) => {
            departure.to_string()
        }
        _ => summarize_record(record) + &format_error_suffix(record),
    }
}

/// For a crash, the most informative line of standard error, to append to its summary.
pub fn format_error_suffix(record: &Record) -> String {
    let crash = record.execution.as_ref().filter(|run| run.has_crashed());
    crash
        .and_then(|execution| execution.stderr.find_error_line())
        .map_or_default(|line| {
            let line = visible(&truncate_text(line, MAX_ERROR_LINE_CHARS));
            format!("; standard error: {line}")
        })
}

/// The slip, or else the hint.
pub fn describe_advice(grade: &Grade) -> Option<String> {
    let slip = grade.slip.map(|slip| slip.to_string().replace('\n', " "));
    slip.or_else(|| grade.hint.clone())
}

pub fn describe_disk_count(grade: &Grade) -> Option<String> {
    grade.disks.map(|disk_count| count(disk_count, "disk"))
}

fn has_no_answer(grade: &Grade) -> bool {
    let kind = grade.problem.as_ref().and_then(|problem| problem.kind);
    kind == Some(ProblemKind::Unreadable(UnreadableKind::NoAnswer))
}

/// `None` unless the command crashed or timed out.
fn describe_failure(execution: &Execution) -> Option<String> {
    if let Termination::Timeout(timeout) = execution.termination {
        return Some(format!("killed after {} s", timeout.as_secs_f64()));
    }
    if !execution.has_crashed() {
        return None;
    }
    let format_name = |signal| find_signal_name(signal).map_or_default(|name| format!(" ({name})"));
    match (execution.status.code(), execution.signal()) {
        (Some(code), _) => Some(format!(
            "exit status {code}{}",
            format_name(code.saturating_sub(SIGNAL_STATUS_OFFSET))
        )),
        (None, signal) => signal.map(|signal| format!("signal {signal}{}", format_name(signal))),
    }
}

#[cfg_attr(not(unix), expect(unused_variables, reason = "only Unix has signals"))]
fn find_signal_name(signal: i32) -> Option<&'static str> {
    cfg_select! {
        unix => signal_hook::low_level::signal_name(signal),
        _ => None,
    }
}
