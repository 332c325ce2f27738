//! The kinds of workload. Arguments are separated by spaces.

use super::comparison::Sink;

#[derive(Clone, Copy)]
pub enum Workload {
    /// `hanoi-cli DISKS --algorithm ALGORITHM` with its output discarded.
    Columns {
        disk_count: u32,
        algorithm: &'static str,
    },
    /// `hanoi-cli ARGS`.
    Print { args: &'static str, sink: Sink },
    /// `hanoi-cli ARGS --limit MOVES --rule RULE` with its output discarded.
    Rule {
        args: &'static str,
        move_count: u64,
        rule: &'static str,
    },
    /// `hanoi-cli check` on generated answer files.
    Check(AnswerFiles),
    /// `hanoi-cli check --batch`.
    Batch,
    /// `hanoi-cli check 3 --run` on trivial programs.
    Run { program_count: usize },
    /// `hanoi-cli count START --to GOAL` for each pair of positions on four pegs.
    Search { pairs: &'static [[&'static str; 2]] },
    /// One of hanoi-core's move generators.
    Library { algorithm: &'static str },
    /// `hanoi-cli ARGS`, with so little output that process startup dominates.
    Startup { args: &'static str },
}

impl Workload {
    pub const fn baseline_name(self) -> &'static str {
        match self {
            Self::Columns { .. } => "textbook C",
            Self::Print { .. } => "plain writes",
            Self::Rule { .. } => "the classic rule",
            Self::Check(_) => "`wc -w`",
            Self::Batch => "one process per answer",
            Self::Run { .. } => "`run.sh`, then `check`",
            Self::Search { .. } => "plain bidirectional BFS",
            Self::Library { .. } => "bit-trick loop",
            Self::Startup { .. } => "printing a line",
        }
    }
}

/// Identical files that contain the output of `hanoi-cli DISKS PRINT_ARGS`.
#[derive(Clone, Copy)]
pub struct AnswerFiles {
    pub disk_count: u32,
    pub print_args: &'static str,
    /// Whether `check` needs `print_args` too.
    pub passes_args_to_check: bool,
    pub transform: Transform,
    pub file_count: usize,
}

impl AnswerFiles {
    /// One file with the unchanged output.
    pub const fn new(disk_count: u32, print_args: &'static str) -> Self {
        Self {
            disk_count,
            print_args,
            passes_args_to_check: false,
            transform: Transform::Identity,
            file_count: 1,
        }
    }
}

/// A change to the printed answer.
#[derive(Clone, Copy)]
pub enum Transform {
    Identity,
    /// Joins the lines into one bracketed list.
    JoinLines,
    PrependHeader(&'static str),
    /// Leaves only the positions.
    RemoveMoveLines,
}

impl Transform {
    pub fn apply(self, answer: String) -> String {
        match self {
            Self::Identity => answer,
            Self::JoinLines => format!("[{}]", answer.replace('\n', "")),
            Self::PrependHeader(header) => format!("{header}\n{answer}"),
            Self::RemoveMoveLines => answer
                .split_inclusive('\n')
                .filter(|line| !line.starts_with("Move"))
                .collect(),
        }
    }
}
