//! Runs the examples in the manual.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::binary::{decode_utf8, run_with_input};
use crate::tools::{build_search_path, is_installed};

/// The content of each code block that starts with `opening_fence`.
fn extract_code_blocks<'a>(page: &'a str, opening_fence: &'a str) -> impl Iterator<Item = &'a str> {
    page.split(opening_fence)
        .skip(1)
        .map(|remainder| remainder.split_once("\n```").unwrap().0)
}

/// Returns the number of examples. They share a directory, so one can read another's files.
fn verify_console_examples(page_path: &Path) -> usize {
    let working_directory = tempfile::tempdir().unwrap();
    let page = fs::read_to_string(page_path).unwrap();
    let examples: Vec<_> = extract_code_blocks(&page, "```console")
        .filter(|block| !block.contains("jq") || is_installed("jq"))
        .flat_map(|block| block.split("\n$ ").skip(1))
        .collect();
    for example in &examples {
        let (command_line, expected_output) = example.split_once('\n').unwrap_or((example, ""));
        let mut shell = Command::new("sh");
        shell
            .args(["-c", &format!("exec 2>&1; {command_line}")])
            .current_dir(&working_directory)
            .env_clear()
            .env("PATH", build_search_path());
        assert_eq!(
            decode_utf8(&run_with_input(&mut shell, "").stdout).trim_end(),
            expected_output.trim_end(),
            "{}: {command_line}",
            page_path.display()
        );
    }
    examples.len()
}

#[test]
fn console_examples_print_documented_output() {
    let example_count: usize = fs::read_dir("docs")
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .chain(["README.md".into(), "../../README.md".into()])
        // The workspace's README is not in the published package.
        .filter(|page_path| page_path.exists())
        .map(|page_path| verify_console_examples(&page_path))
        .sum();
    assert!(example_count > 0);
}

#[test]
fn python_example_succeeds() {
    let page = fs::read_to_string("docs/grading.md").unwrap();
    let script = extract_code_blocks(&page, "```python").next().unwrap();
    if is_installed("python3") {
        let output = run_with_input(
            Command::new("python3").env("PATH", build_search_path()),
            script,
        );
        assert!(output.status.success(), "{}", decode_utf8(&output.stderr));
    }
}
