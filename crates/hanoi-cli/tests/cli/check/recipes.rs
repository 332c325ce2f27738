//! The assignment recipes of `docs/grading.md`, on the programs in `tests/submissions`.

use std::fs;
use std::process::Command;

use crate::binary::{decode_utf8, run_with_input};
use crate::tools::{build_search_path, is_installed};

/// The first `sh` block after `heading`, with a timeout that a busy machine cannot reach.
fn read_recipe(heading: &str) -> String {
    let page = fs::read_to_string("docs/grading.md").unwrap();
    let (_, section) = page.split_once(heading).unwrap();
    let (_, block) = section.split_once("```sh\n").unwrap();
    let (recipe, _) = block.split_once("```").unwrap();
    format!("hanoi-cli() {{ command hanoi-cli \"$@\" --timeout 600; }}\n{recipe}")
}

/// Each submission's path and pass rate, or `None` if a toolchain is missing.
fn run_recipe(heading: &str, assignment: &str) -> Option<Vec<String>> {
    if !["bash", "g++", "java", "python3"]
        .into_iter()
        .all(is_installed)
    {
        return None;
    }
    let mut shell = Command::new("bash");
    shell
        .args(["-c", &read_recipe(heading)])
        .current_dir(format!("tests/submissions/{assignment}"))
        .env("PATH", build_search_path());
    let output = run_with_input(&mut shell, "");
    assert_eq!(decode_utf8(&output.stderr), "");
    // Each language's command prints its own header.
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .from_reader(&output.stdout[..]);
    let rows = reader.records().map(Result::unwrap);
    let results = rows
        .filter(|row| row[0].starts_with("class/"))
        .map(|row| format!("{} {}", &row[0], &row[row.len() - 1]));
    Some(results.collect())
}

#[test]
fn recursive_recipe_requires_positions() {
    if let Some(results) = run_recipe("## The recursive assignment", "recursive") {
        let expected = [
            "class/correct.cpp 1",
            "class/Correct.java 1",
            "class/correct.py 1",
            "class/moves_only.py 0",
        ];
        assert_eq!(results, expected);
    }
}

#[test]
fn iterative_recipe_requires_message_and_pole_numbers() {
    if let Some(results) = run_recipe("## The iterative assignment", "iterative") {
        let expected = [
            "class/correct/HanoiStack.cpp 1",
            "class/correct/HanoiStack.java 1",
            "class/correct/HanoiStack.py 1",
            "class/message/HanoiStack.py 0",
            "class/poles/HanoiStack.py 0",
        ];
        assert_eq!(results, expected);
    }
}
