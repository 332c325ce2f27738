//! `check` on many answers.

mod batch;
mod files;
mod grouping;
#[cfg(any(target_os = "linux", target_os = "macos"))]
mod recipes;
#[cfg(any(target_os = "linux", target_os = "macos"))]
mod runner;

use serde_json::Value;

use crate::binary::{create_command, decode_utf8, run_with_input};

/// `args` must include `--json`.
fn get_reports(args: &str, input: impl AsRef<[u8]>) -> Vec<Value> {
    parse_reports(&run_with_input(&mut create_command(args), input).stdout)
}

fn parse_reports(json_lines: &[u8]) -> Vec<Value> {
    decode_utf8(json_lines)
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

/// A list with the values of `keys` for each report. `error/kind` selects a nested value.
fn select_values(reports: &[Value], keys: &[&str]) -> Value {
    let select = |report: &Value| {
        let get_value = |key| report.pointer(&format!("/{key}")).cloned();
        keys.iter().map(get_value).collect::<Value>()
    };
    reports.iter().map(select).collect()
}

fn format_rows(rows: impl IntoIterator<Item = Value>) -> String {
    let lines: Vec<_> = rows.into_iter().map(|row| row.to_string()).collect();
    lines.join("\n")
}
