//! Builds graders, and summarizes their grades.

use hanoi_cli::{Grade, Grader, ProblemKind, Puzzle};

pub fn create_puzzle(disk_count: usize) -> Puzzle {
    Puzzle::tower(disk_count).unwrap()
}

pub fn create_labelled_puzzle(disk_count: usize, labels: &str) -> Puzzle {
    Puzzle {
        labels: Some(labels.parse().unwrap()),
        ..create_puzzle(disk_count)
    }
}

pub fn create_grader(puzzle: Puzzle) -> Grader {
    Grader::new(vec![puzzle]).unwrap()
}

pub fn create_template_grader(puzzle: Puzzle, template: &str) -> Grader {
    create_grader(puzzle)
        .with_template(template.parse().unwrap())
        .unwrap()
}

pub fn grade_first_run(grader: &Grader, text: impl AsRef<[u8]>) -> Grade {
    grader.grade(text.as_ref()).remove(0)
}

/// `optimal 3`, `wrong-disk 1` after one legal move, `unreadable`, or `unreadable at 2` for line 2.
pub fn summarize_grade(grade: &Grade) -> String {
    let kind = grade.problem.as_ref().and_then(|problem| problem.kind);
    let line = grade.problem.as_ref().and_then(|problem| problem.line);
    match (kind, line) {
        (None, _) => format!("{} {}", grade.verdict, grade.moves),
        (Some(ProblemKind::Unreadable(_)), Some(line)) => format!("unreadable at {line}"),
        (Some(ProblemKind::Unreadable(_)), None) => "unreadable".to_owned(),
        (Some(kind), _) => format!("{kind} {}", grade.moves),
    }
}

/// The summary of `text` as an answer for a tower of `disk_count` disks.
pub fn summarize_answer(disk_count: usize, text: impl AsRef<[u8]>) -> String {
    summarize_grade(&grade_first_run(
        &create_grader(create_puzzle(disk_count)),
        text,
    ))
}
