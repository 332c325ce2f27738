//! `--run`: executes a shell command for each file and disk count, and grades its output.

mod process_table;
mod pseudo_terminal;
mod running_command;
mod signals;
mod stderr_capture;
mod working_directory;

use std::io;
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use hanoi_cli::Grader;

use self::process_table::{Directory, ProcessTable};
use self::running_command::RunningCommand;
use super::grader::build_grader;
use super::input;
use super::parallel::{self, Limits};
use super::printer::Printer;
use super::record::{Record, Subject};
use super::reporter::{self, Scope};
use crate::cli::check_args::CheckArgs;
use crate::cli::puzzle_options::PuzzleSpec;
use crate::io::progress::Progress;
use crate::io::stderr::ERROR_EXIT_STATUS;

const SHELL_PATH: &str = "/bin/sh";

/// How many executions may start while an earlier one hangs. A pending one holds only its grades.
const MAX_PENDING_EXECUTIONS: usize = 4096;

/// What one execution is given, and how its output is graded.
struct TestCase {
    /// The value of `DISKS`.
    disk_counts: String,
    stdin_text: String,
    grader: Grader,
}

struct Runner<'a> {
    script: &'a str,
    timeout: Duration,
    process_table: Arc<ProcessTable>,
    execution_count: usize,
    finished_count: AtomicUsize,
}

/// Returns the exit status.
pub fn grade_executions(
    script: &str,
    puzzles: Vec<PuzzleSpec>,
    args: &CheckArgs,
    use_color: bool,
) -> Result<u8> {
    let subjects = list_subjects(script, &args.files)?;
    let scope = Scope::Files {
        subjects: &subjects,
        puzzle_count: puzzles.len(),
    };
    let test_cases = build_test_cases(puzzles, args)?;
    let mut printer = Printer::new(reporter::select_reporter(args, scope, use_color), args)?;
    let runner = Runner {
        script,
        timeout: args.timeout,
        process_table: Arc::default(),
        execution_count: subjects.len() * test_cases.len(),
        finished_count: AtomicUsize::new(0),
    };
    signals::install_cleanup_handlers(&runner.process_table)
        .context("cannot install the signal handlers")?;

    let limits = Limits {
        thread_count: args.jobs.map_or_else(parallel::get_core_count, usize::from),
        max_pending_count: MAX_PENDING_EXECUTIONS,
    };
    let result = runner.run_all(&subjects, &test_cases, limits, &mut printer);
    match result {
        Ok(()) => printer.finish(),
        // As with `head`, this needs no message, but the status must not claim that all passed.
        Err(_) if printer.is_pipe_closed() => Ok(ERROR_EXIT_STATUS),
        Err(error) => Err(error),
    }
}

fn list_subjects(script: &str, paths: &[PathBuf]) -> Result<Vec<Subject>> {
    ensure!(
        !paths.iter().any(|path| input::is_stdin(path)),
        "FILE cannot be `-` with --run, because the command needs a path"
    );
    if paths.is_empty() {
        return Ok(vec![Subject::Command(script.into())]);
    }
    Ok(paths.iter().cloned().map(Subject::File).collect())
}

/// One test case for each puzzle, or with `--no-input` one for all of them.
fn build_test_cases(puzzles: Vec<PuzzleSpec>, args: &CheckArgs) -> Result<Vec<TestCase>> {
    if args.no_input {
        return Ok(vec![TestCase::new(puzzles, args)?]);
    }
    puzzles
        .into_iter()
        .map(|puzzle| TestCase::new(vec![puzzle], args))
        .collect()
}

impl TestCase {
    fn new(puzzles: Vec<PuzzleSpec>, args: &CheckArgs) -> Result<Self> {
        let disk_counts = puzzles
            .iter()
            .map(|spec| spec.puzzle.start.disk_count().to_string())
            .collect::<Vec<_>>()
            .join(",");
        let stdin_text = if args.no_input {
            String::new()
        } else {
            format!("{disk_counts}\n")
        };
        Ok(Self {
            disk_counts,
            stdin_text,
            grader: build_grader(puzzles, args)?,
        })
    }
}

impl Runner<'_> {
    /// Fails early if the report cannot be printed, and then kills the running commands.
    fn run_all(
        &self,
        subjects: &[Subject],
        test_cases: &[TestCase],
        limits: Limits,
        printer: &mut Printer,
    ) -> Result<()> {
        let jobs: Vec<_> = subjects
            .iter()
            .flat_map(|subject| test_cases.iter().map(move |case| (subject, case)))
            .collect();
        let run_job = |(subject, test_case)| {
            let records = self.grade_subject(subject, test_case);
            self.finished_count.fetch_add(1, Ordering::Relaxed);
            records.with_context(|| format!("cannot run the command for {}", subject.to_name()))
        };
        let mut remaining_count = self.execution_count;
        parallel::map_in_order(jobs.into_iter(), limits, run_job, |records| {
            remaining_count -= usize::from(records.is_ready());
            self.update_progress(&mut printer.progress);
            let result = printer.print_if_ready(records).and_then(|()| {
                let can_continue = remaining_count == 0 || !printer.is_pipe_closed();
                ensure!(can_continue, "standard output was closed");
                Ok(())
            });
            result.inspect_err(|_| drop(self.process_table.cancel()))
        })
    }

    fn update_progress(&self, progress: &mut Progress) {
        let finished_count = self.finished_count.load(Ordering::Relaxed);
        progress.update_with(|elapsed| {
            format!(
                "Executions finished: {finished_count} of {}, {} s",
                self.execution_count,
                elapsed.as_secs()
            )
        });
    }

    /// An error is a failure of this process, such as a lack of file descriptors.
    fn grade_subject(&self, subject: &Subject, test_case: &TestCase) -> io::Result<Vec<Record>> {
        let mut command = Command::new(SHELL_PATH);
        command
            .args(["-c", self.script])
            .env("DISKS", &test_case.disk_counts);
        let directory = match subject {
            Subject::File(path) => match resolve_path(path) {
                Ok(absolute_path) => {
                    command.env("FILE", absolute_path);
                    Directory::Temporary
                }
                Err(error) => {
                    let grades = input::reject_file(&test_case.grader, &error);
                    return Ok(Record::from_grades(subject, grades, None));
                }
            },
            _ => Directory::Current,
        };
        let mut running_command = RunningCommand::spawn(
            &self.process_table,
            command,
            directory,
            &test_case.stdin_text,
            self.timeout,
        )?;
        let grades = test_case.grader.grade(&mut running_command);
        let execution = running_command.finish()?;
        Ok(Record::from_grades(subject, grades, Some(&execution)))
    }
}

/// The absolute path of an existing file. Links stay, since compilers depend on the file's name.
fn resolve_path(path: &Path) -> io::Result<PathBuf> {
    path.metadata()?;
    path::absolute(path)
}
