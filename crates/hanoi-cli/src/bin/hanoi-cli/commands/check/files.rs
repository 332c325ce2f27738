//! Grades answer files in parallel.

use std::path::{Path, PathBuf};

use anyhow::Result;
use hanoi_cli::Grader;

use super::grader::build_grader;
use super::input::{self, Inputs, STDIN_PATH};
use super::parallel::{self, Limits};
use super::printer::Printer;
use super::record::{Record, Subject};
use super::reporter::{self, Scope};
use crate::cli::check_args::CheckArgs;
use crate::cli::puzzle_options::PuzzleSpec;

/// Enough to keep the other threads busy during one slow chunk.
const CHUNKS_PER_THREAD: usize = 16;

/// Many files are graded in chunks, because a small file costs less than waking another thread.
const MAX_CHUNK_FILES: usize = 32;

/// Returns the exit status.
pub fn grade_files(puzzles: Vec<PuzzleSpec>, args: &CheckArgs, use_color: bool) -> Result<u8> {
    let default_paths = [PathBuf::from(STDIN_PATH)];
    let paths = if args.files.is_empty() {
        &default_paths[..]
    } else {
        &args.files[..]
    };
    let subjects: Vec<_> = paths.iter().cloned().map(Subject::File).collect();
    let scope = Scope::Files {
        subjects: &subjects,
        puzzle_count: puzzles.len(),
    };
    let grader = build_grader(puzzles, args)?;
    let mut printer = Printer::new(reporter::select_reporter(args, scope, use_color), args)?;

    let inputs = Inputs::new(paths);
    let grade_chunk = |chunk: &[PathBuf]| {
        let records = chunk
            .iter()
            .flat_map(|path| grade_file(&grader, &inputs, path));
        Ok(records.collect())
    };
    // If `-` is repeated, two threads must not share standard input.
    let thread_count = if paths.iter().any(|path| input::is_stdin(path)) {
        1
    } else {
        parallel::get_core_count()
    };
    let limits = Limits {
        thread_count,
        max_pending_count: thread_count * CHUNKS_PER_THREAD,
    };
    let chunk_length = (paths.len() / limits.max_pending_count).clamp(1, MAX_CHUNK_FILES);
    parallel::map_in_order(paths.chunks(chunk_length), limits, grade_chunk, |records| {
        inputs.update_progress(&mut printer.progress);
        printer.print_if_ready(records)
    })?;
    printer.finish()
}

fn grade_file(grader: &Grader, inputs: &Inputs<'_>, path: &Path) -> Vec<Record> {
    let file_grades = match inputs.open(path) {
        Ok(reader) => grader.grade(reader),
        Err(error) => input::reject_file(grader, &error),
    };
    Record::from_grades(&Subject::File(path.into()), file_grades, None)
}
