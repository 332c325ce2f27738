//! The benchmark's rows and targets.

use super::comparison::Sink;
use super::workload::Transform::{Identity, JoinLines, PrependHeader, RemoveMoveLines};
use super::workload::{AnswerFiles, Transform, Workload};

pub struct Row {
    pub name: &'static str,
    pub workload: Workload,
    /// The minimum speed, as a multiple of the baseline's.
    pub target_ratio: Option<f64>,
}

#[rustfmt::skip]
pub const ROWS: &[Row] = &[
    Row::new("columns, discarded, recursive", Workload::Columns { disk_count: 21, algorithm: "recursive" }).with_target(70.0),
    Row::new("columns, discarded, iterative", Workload::Columns { disk_count: 21, algorithm: "iterative" }).with_target(40.0),
    Row::print("columns, pipe", "23").with_target(0.9),
    Row::print("columns in colour, pipe", "21 --color always").with_target(0.7),
    Row::print("columns on four pegs, pipe", "128 --pegs 4").with_target(0.6),
    Row::print("columns, between positions", "[22,9,8,3][21,19,16,13,12,7,2,1][20,18,17,15,14,11,10,6,5,4] --to B"),
    Row::print("picture, pipe", "19 --format picture").with_target(0.8),
    Row::print("json, pipe", "23 --format json").with_target(0.8),
    Row::print("calls, pipe", "23 --format calls"),
    Row::print("steps, pipe", "24 --format steps").with_target(0.8),
    Row::print("moves, pipe", "25 --format moves").with_target(0.9),
    Row::print("moves, pipe, iterative", "25 --format moves --algorithm iterative").with_target(0.8),
    Row::new("moves, file", Workload::Print { args: "24 --format moves", sink: Sink::File }).with_target(0.9),
    Row::print("four-byte template, pipe", "28 --template {from},{to}").with_target(0.9),
    Row::print("template with {step}", "26 --template {step}:{from}->{to}").with_target(0.8),
    Row::print("template with {state}", "24 --template {state}").with_target(0.8),
    Row::new("columns, adjacent rule", Workload::Rule { args: "23", move_count: 8_000_000, rule: "adjacent" }).with_target(0.5),
    Row::new("moves, cyclic rule", Workload::Rule { args: "29 --format moves", move_count: 500_000_000, rule: "cyclic" }).with_target(0.5),

    Row::check("check, English lines", 22, "--format moves", Identity).with_target(1.2),
    Row::check("check, English lines, 12 MB", 19, "--format moves", Identity).with_target(1.2),
    Row::check_with_args("check, by --template", "--template Mueve\tel\tdisco\t{disk}\tde\t{from}\ta\t{to}").with_target(1.2),
    Row::check_with_args("check, labels in Chinese", "--labels 左,中,右 --template 把{disk}号盘从{from}移到{to}").with_target(1.2),
    Row::check("check, a table", 22, "--template {step},{disk},{from},{to}", PrependHeader("step,disk,from,to")).with_target(0.4),
    Row::check("check, bare lines", 24, "--template {from}\t{to}", Identity).with_target(0.4),
    Row::check("check, a list on one line", 23, "--labels 0,1,2 --template [{disk},{from},{to}],", JoinLines).with_target(0.4),
    Row::check("check, json", 20, "--format json", Identity).with_target(0.4),
    Row::check("check, columns", 20, "--format columns", Identity).with_target(0.4),
    Row::check("check, columns without moves", 20, "--format columns", RemoveMoveLines).with_target(0.4),
    Row::check("check, pictures without moves", 16, "--format picture", RemoveMoveLines).with_target(0.4),
    Row::check("check, no repeated line", 19, "--template Move\tdisk\t{disk}\tfrom\t{from}\tto\t{to}:\t{state}", Identity),
    Row::new("check, 1,000 small files", Workload::Check(AnswerFiles { file_count: 1000, ..AnswerFiles::new(5, "--format moves") })),
    Row::new("check, a batch", Workload::Batch).with_target(10.0),
    Row::new("check --run, 200 programs", Workload::Run { program_count: 200 }).with_target(1.5),

    Row::new("search, 12 disks on four pegs", Workload::Search { pairs: PAIRS_OF_12_DISKS }),
    Row::new("search, 14 disks on four pegs", Workload::Search { pairs: PAIRS_OF_14_DISKS }).with_target(2.0),
    Row::new("search, 15 disks on four pegs", Workload::Search { pairs: PAIRS_OF_15_DISKS }).with_target(2.0),

    Row::new("library, recursive", Workload::Library { algorithm: "recursive" }).with_target(0.5),
    Row::new("library, iterative", Workload::Library { algorithm: "iterative" }).with_target(0.5),
    Row::new("library, `moves()` in a `for` loop", Workload::Library { algorithm: "moves" }).with_target(1.0),
    Row::new("startup, 3 disks", Workload::Startup { args: "3" }).with_target(0.5),
    Row::new("startup, --skip 10^38", Workload::Startup { args: "128 --skip 100000000000000000000000000000000000000 --limit 5" }).with_target(0.5),
];

// Uniformly random pairs whose largest disks are on different pegs.
#[rustfmt::skip]
const PAIRS_OF_12_DISKS: &[[&str; 2]] = &[
    ["[12,11,6,5][7,2][10,9,8,4,3][1]", "[8,7,3][10,9,4][12,11,5,2,1][6]"],
    ["[8,6,3][4][9,2][12,11,10,7,5,1]", "[9][2][12,8,5,3][11,10,7,6,4,1]"],
    ["[6,4][12,2][11,10,9,8][7,5,3,1]", "[8][9,6,3][11,7,5][12,10,4,2,1]"],
];
#[rustfmt::skip]
const PAIRS_OF_14_DISKS: &[[&str; 2]] = &[
    ["[10,7,5][14,9,8,4,2][13,12,3][11,6,1]", "[13,8,5][12,11,3,1][10,6,2][14,9,7,4]"],
    ["[9][13,11,6,4,3][14,12,10,8,7,5][2,1]", "[14,13,11,10,5][12][9,8,6,3,2][7,4,1]"],
    ["[6][13,7,5][14,12,11,10,8,2][9,4,3,1]", "[13,2][14,9][11,4][12,10,8,7,6,5,3,1]"],
];
#[rustfmt::skip]
const PAIRS_OF_15_DISKS: &[[&str; 2]] = &[
    ["[15,14,5][6,4,3][13,12,11,8,2,1][10,9,7]", "[11,8,7,2][15,13,9,5][14,10,4,3][12,6,1]"],
    ["[10,7,3][13,11,9,8,5][15,6,2,1][14,12,4]", "[15,9,7,2][14,12,6,5][11,10,8,3][13,4,1]"],
    ["[9,7,1][10,8,6,4][15,14,3,2][13,12,11,5]", "[14,13,7,3,2][12,11,8,5,4][10,9,1][15,6]"],
];

impl Row {
    const fn new(name: &'static str, workload: Workload) -> Self {
        Self {
            name,
            workload,
            target_ratio: None,
        }
    }

    /// A row that prints into a pipe.
    const fn print(name: &'static str, args: &'static str) -> Self {
        Self::new(
            name,
            Workload::Print {
                args,
                sink: Sink::Pipe,
            },
        )
    }

    /// A row that checks one file, with no options.
    const fn check(
        name: &'static str,
        disk_count: u32,
        print_args: &'static str,
        transform: Transform,
    ) -> Self {
        let files = AnswerFiles {
            transform,
            ..AnswerFiles::new(disk_count, print_args)
        };
        Self::new(name, Workload::Check(files))
    }

    /// A row that prints and checks a 22-disk answer with the same `args`.
    const fn check_with_args(name: &'static str, args: &'static str) -> Self {
        let files = AnswerFiles {
            passes_args_to_check: true,
            ..AnswerFiles::new(22, args)
        };
        Self::new(name, Workload::Check(files))
    }

    const fn with_target(self, target_ratio: f64) -> Self {
        Self {
            target_ratio: Some(target_ratio),
            ..self
        }
    }
}
