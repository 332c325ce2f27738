//! Creates the input files and the two commands of each workload.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::Result;

use super::comparison::{Comparison, WorkSize, count_output_bytes};
use super::workload::{AnswerFiles, Workload};
use crate::process::{capture_stdout, run_command};

const LIBRARY_DISK_COUNT: u32 = 27;
const STARTUP_ROUND_COUNT: usize = 301;
const SEARCH_ROUND_COUNT: usize = 3;

/// How often the batch repeats each answer.
const BATCH_COPY_COUNT: usize = 20;
const BATCH_PROSE: &str =
    "To move n disks, move n-1 to the spare peg, then the largest, then the rest.\n";

/// The text around the moves of a batch answer, and their `--template`.
struct AnswerSyntax {
    header: &'static str,
    template: &'static str,
    footer: &'static str,
}

/// Lines, a list and a table, as language models write them.
const BATCH_SYNTAXES: [AnswerSyntax; 3] = [
    AnswerSyntax {
        header: "<answer>\n",
        template: "Move disk {disk} from Peg {from} to Peg {to}",
        footer: "</answer>",
    },
    AnswerSyntax {
        header: "moves = [\n",
        template: "[{disk}, {from}, {to}],",
        footer: "]",
    },
    AnswerSyntax {
        header: "disk,from,to\n",
        template: "{disk},{from},{to}",
        footer: "",
    },
];

pub struct Setup {
    pub cli_path: PathBuf,
    pub baseline_path: PathBuf,
    pub work_directory: PathBuf,
}

impl Setup {
    pub fn prepare_comparison(&self, workload: Workload) -> Result<Comparison> {
        match workload {
            Workload::Columns {
                disk_count,
                algorithm,
            } => self.prepare_columns(disk_count, algorithm),
            Workload::Print { args, sink } => {
                let byte_count = count_output_bytes(&mut self.create_cli_command(args))?;
                let comparison = Comparison::new(
                    self.create_cli_command(args),
                    self.create_baseline_command(&format!("writes {byte_count}")),
                    WorkSize::Bytes(byte_count),
                );
                Ok(Comparison { sink, ..comparison })
            }
            Workload::Rule {
                args,
                move_count,
                rule,
            } => Ok(Comparison::new(
                self.create_cli_command(&format!("{args} --limit {move_count} --rule {rule}")),
                self.create_cli_command(&format!("{args} --limit {move_count}")),
                WorkSize::Moves(move_count),
            )),
            Workload::Check(files) => self.prepare_check(files),
            Workload::Batch => self.prepare_batch(),
            Workload::Run { program_count } => self.prepare_run(program_count),
            Workload::Search { pairs } => self.prepare_search(pairs),
            Workload::Library { algorithm } => Comparison::new(
                self.create_baseline_command(&format!("digest {algorithm} {LIBRARY_DISK_COUNT}")),
                self.create_baseline_command(&format!("digest bit-trick {LIBRARY_DISK_COUNT}")),
                WorkSize::Moves((1 << LIBRARY_DISK_COUNT) - 1),
            )
            .verify_equal_output(),
            Workload::Startup { args } => {
                let comparison = Comparison::new(
                    self.create_cli_command(args),
                    self.create_baseline_command("line"),
                    WorkSize::Items(1, "run"),
                );
                Ok(Comparison {
                    round_count: STARTUP_ROUND_COUNT,
                    ..comparison
                })
            }
        }
    }

    fn prepare_columns(&self, disk_count: u32, algorithm: &str) -> Result<Comparison> {
        let textbook_path = self.work_directory.join("textbook");
        run_command(create_command("cc", "-O2 xtask/examples/textbook.c -o").arg(&textbook_path))?;
        Comparison::new(
            self.create_cli_command(&format!("{disk_count} --algorithm {algorithm}")),
            create_command(textbook_path, &disk_count.to_string()),
            WorkSize::Moves((1 << disk_count) - 1),
        )
        .verify_equal_output()
    }

    fn prepare_check(&self, files: AnswerFiles) -> Result<Comparison> {
        let AnswerFiles {
            disk_count,
            print_args,
            ..
        } = files;
        let output =
            capture_stdout(&mut self.create_cli_command(&format!("{disk_count} {print_args}")))?;
        let answer = files.transform.apply(String::from_utf8(output)?);
        let paths = write_copies(&self.work_directory, files.file_count, &answer)?;

        // With --optimal, exit status 0 proves that every move was parsed.
        let mut check = self.create_cli_command(&format!("check {disk_count} --optimal"));
        if files.passes_args_to_check {
            check.args(print_args.split(' '));
        }
        check.args(&paths);
        let mut word_count = create_command("wc", "-w");
        word_count.env("LC_ALL", "C").args(&paths);
        let byte_count = (answer.len() * files.file_count) as u64;
        Ok(Comparison::new(
            check,
            word_count,
            WorkSize::Bytes(byte_count),
        ))
    }

    fn prepare_batch(&self) -> Result<Comparison> {
        // Each file's extension is its disk count.
        let script = r#"for file; do "$0" check "${file##*.}" --json "$file"; done"#;
        let mut check_each_file = create_script_command(script, &self.cli_path);
        let mut rows = String::new();
        for disk_count in 3..=10 {
            for (index, syntax) in BATCH_SYNTAXES.iter().enumerate() {
                let mut print =
                    self.create_cli_command(&format!("{disk_count} --labels 1,2,3 --template"));
                let moves = String::from_utf8(capture_stdout(print.arg(syntax.template))?)?;
                let answer = [
                    &BATCH_PROSE.repeat(10),
                    syntax.header,
                    &moves,
                    syntax.footer,
                ]
                .concat();
                let answer_path = self.work_directory.join(format!("{index}.{disk_count}"));
                fs::write(&answer_path, &answer)?;
                check_each_file.args([&answer_path; BATCH_COPY_COUNT]);
                rows += &format!("{{\"start\":{disk_count},\"answer\":{answer:?}}}\n")
                    .repeat(BATCH_COPY_COUNT);
            }
        }
        let batch_path = self.work_directory.join("batch");
        fs::write(&batch_path, &rows)?;
        let mut check_batch = self.create_cli_command("check --json --batch");
        check_batch.arg(batch_path);
        Ok(Comparison::new(
            check_batch,
            check_each_file,
            WorkSize::Bytes(rows.len() as u64),
        ))
    }

    fn prepare_run(&self, program_count: usize) -> Result<Comparison> {
        let moves = String::from_utf8(capture_stdout(
            &mut self.create_cli_command("3 --format moves"),
        )?)?;
        let program = format!("#!/bin/sh\nprintf '{moves}'\n");
        let paths = write_copies(&self.work_directory.join("class"), program_count, &program)?;
        run_command(create_command("chmod", "+x").args(&paths))?;
        fs::copy("xtask/examples/run.sh", self.work_directory.join("run.sh"))?;

        let mut check_run = self.create_cli_command(r#"check 3 --optimal --run "$FILE""#);
        check_run.args(&paths);
        let script = r#"sh run.sh 3; "$0" check 3 --optimal out/*"#;
        let mut run_then_check = create_script_command(script, &self.cli_path);
        run_then_check.current_dir(&self.work_directory);
        Ok(Comparison::new(
            check_run,
            run_then_check,
            WorkSize::Items(program_count, "program"),
        ))
    }

    fn prepare_search(&self, pairs: &[[&str; 2]]) -> Result<Comparison> {
        let script = r#"while [ $# -gt 0 ]; do "$0" count "$1" --to "$2"; shift 2; done"#;
        let [measured, baseline] = [&self.cli_path, &self.baseline_path].map(|program| {
            let mut command = create_script_command(script, program);
            command.args(pairs.as_flattened());
            command
        });
        let comparison = Comparison::new(measured, baseline, WorkSize::Items(pairs.len(), "pair"));
        Comparison {
            round_count: SEARCH_ROUND_COUNT,
            ..comparison
        }
        .verify_equal_output()
    }

    fn create_cli_command(&self, args: &str) -> Command {
        create_command(&self.cli_path, args)
    }

    fn create_baseline_command(&self, args: &str) -> Command {
        create_command(&self.baseline_path, args)
    }
}

/// Creates a command from the space-separated `args`.
fn create_command(program: impl AsRef<Path>, args: &str) -> Command {
    let mut command = Command::new(program.as_ref());
    command.args(args.split(' '));
    command
}

/// Creates a command that runs the shell `script` with `program` as `$0`, and stops at an error.
fn create_script_command(script: &str, program: &Path) -> Command {
    let mut command = Command::new("sh");
    command.args(["-ec", script]).arg(program);
    command
}

/// Writes `contents` to `file_count` files in `directory`, and returns their paths.
fn write_copies(directory: &Path, file_count: usize, contents: &str) -> Result<Vec<PathBuf>> {
    fs::create_dir_all(directory)?;
    let paths: Vec<_> = (0..file_count)
        .map(|index| directory.join(format!("{index}.txt")))
        .collect();
    paths
        .iter()
        .try_for_each(|path| fs::write(path, contents))?;
    Ok(paths)
}
