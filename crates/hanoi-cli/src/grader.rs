//! The public interface of the grader.

use std::borrow::Cow;
use std::io::Read;

use hanoi_core::PuzzleError;
use hanoi_render::report::{Grade, ProblemKind, UnreadableKind};
use hanoi_render::{Puzzle, Template, TemplateError, TemplateSegment};

use crate::answer::grade_answer;
use crate::input::decode::{Input, compute_default_limit, decode_utf8, read_input};
use crate::input::escapes::remove_escapes;
use crate::model::error::ReadError;
use crate::model::settings::{GoalPolicy, PositionPolicy, Settings, Task};
use crate::report::{build_error_grade, build_rejection};

/// Grades `text` as an answer to `puzzle`.
///
/// ```
/// use hanoi_cli::{Puzzle, Verdict, grade};
///
/// assert_eq!(grade("A to B\nB to C", &Puzzle::tower(1)?)?.verdict, Verdict::Solved);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If the puzzle's start, goal and rule do not fit together. A bad answer is a verdict, not an error.
pub fn grade(text: &str, puzzle: &Puzzle) -> Result<Grade, PuzzleError> {
    let grades = Grader::new(vec![puzzle.clone()])?.grade_text(text);
    Ok(grades.into_iter().next().unwrap_or_default())
}

/// Grades answers to one puzzle, or to a few puzzles in turn.
///
/// ```
/// use hanoi_cli::{Grader, Puzzle};
///
/// let grader = Grader::new(vec![Puzzle::tower(1)?])?.accepting_any_goal_peg();
/// assert!(grader.grade_text("Move disk 1 from A to B")[0].verdict.passes());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Grader {
    tasks: Vec<Task>,
    settings: Settings,
    /// Replaces the limit that the puzzles imply.
    max_input_bytes: Option<u64>,
}

impl Grader {
    /// A grader for answers that have a run of moves for each of `puzzles`.
    ///
    /// # Errors
    ///
    /// If a puzzle's start, goal and rule do not fit together, or the puzzles differ in peg count.
    pub fn new(puzzles: Vec<Puzzle>) -> Result<Self, PuzzleError> {
        let tasks: Vec<_> = puzzles
            .into_iter()
            .map(|puzzle| Task::new(puzzle, GoalPolicy::Exact))
            .collect();
        for task in &tasks {
            task.validate()?;
            let [expected, actual] = [&tasks[0], task].map(|task| task.terms.peg_count);
            if actual != expected {
                return Err(PuzzleError::PegCountMismatch(expected, actual));
            }
        }
        Ok(Self {
            tasks,
            ..Self::default()
        })
    }

    /// Reads only the text that matches `template`, instead of detecting the syntax.
    ///
    /// # Errors
    ///
    /// [`TemplateError::NoMove`] if `template` lacks `{to}`, or both `{from}` and `{disk}`.
    pub fn with_template(mut self, template: Template) -> Result<Self, TemplateError> {
        let [has_target, has_source, has_disk] = [
            TemplateSegment::To,
            TemplateSegment::From,
            TemplateSegment::Disk,
        ]
        .map(|field| template.segments().contains(&field));
        if !(has_target && (has_source || has_disk)) {
            return Err(TemplateError::NoMove);
        }
        self.settings.template = Some(template);
        Ok(self)
    }

    /// Grades the moves alone, whatever positions stand beside them.
    #[must_use]
    pub const fn ignoring_positions(mut self) -> Self {
        self.settings.position_policy = PositionPolicy::Ignored;
        self
    }

    /// Makes correct moves `incomplete` unless each has its position beside it.
    #[must_use]
    pub const fn requiring_positions(mut self) -> Self {
        self.settings.position_policy = PositionPolicy::Required;
        self
    }

    /// Skips an illegal move and continues, to count them all.
    #[must_use]
    pub const fn keeping_going(mut self) -> Self {
        self.settings.keeps_going = true;
        self
    }

    /// Fills in [`Grade::hint`] and [`Grade::slip`], by replaying a failing answer a few more times.
    #[must_use]
    pub const fn with_hints(mut self) -> Self {
        self.settings.gives_hints = true;
        self
    }

    /// Replaces each puzzle's goal with a full tower on any peg but that of a starting tower.
    #[must_use]
    pub fn accepting_any_goal_peg(mut self) -> Self {
        self.settings.goal_policy = GoalPolicy::AnyPeg;
        self.tasks = self
            .tasks
            .into_iter()
            .map(|task| Task::new(task.puzzle, GoalPolicy::AnyPeg))
            .collect();
        self
    }

    /// Sets the size limit of [`grade`](Self::grade). The default is 1 KiB for each position that
    /// the puzzles have, but at least 16 MiB and at most 1 GiB.
    #[must_use]
    pub const fn with_max_input_bytes(mut self, max_bytes: u64) -> Self {
        self.max_input_bytes = Some(max_bytes);
        self
    }

    /// A grade for each puzzle. `input` is UTF-8, or UTF-16 with a byte-order mark. Reading stops at
    /// the size limit.
    pub fn grade(&self, mut input: impl Read) -> Vec<Grade> {
        self.grade_reader(&mut input)
    }

    fn grade_reader(&self, input: &mut dyn Read) -> Vec<Grade> {
        let default_limit = self
            .tasks
            .iter()
            .map(|task| compute_default_limit(&task.terms))
            .max();
        match read_input(input, self.max_input_bytes.or(default_limit).unwrap_or(0)) {
            Ok(Input::Complete(bytes)) => self.grade_complete_input(bytes),
            Ok(Input::Truncated { prefix, error }) => {
                self.grade_truncated_input(&decode_utf8(&prefix), &error)
            }
            Err(error) => self
                .tasks
                .iter()
                .map(|task| build_error_grade(task, &error, None))
                .collect(),
        }
    }

    fn grade_complete_input(&self, bytes: Vec<u8>) -> Vec<Grade> {
        let text = decode_utf8(&bytes);
        let Cow::Owned(cleaned) = remove_escapes(&text) else {
            return grade_answer(&text, &self.tasks, &self.settings);
        };
        // Only one copy of the input stays in memory.
        drop(text);
        drop(bytes);
        grade_answer(&cleaned, &self.tasks, &self.settings)
    }

    /// Only an illegal move in `prefix` is a verdict, whatever follows it.
    fn grade_truncated_input(&self, prefix: &str, error: &ReadError) -> Vec<Grade> {
        let mut grades = self.grade_text(prefix);
        for (grade, task) in grades.iter_mut().zip(&self.tasks) {
            let kind = grade.problem.as_ref().and_then(|problem| problem.kind);
            if !matches!(kind, Some(ProblemKind::Move(_))) {
                *grade = build_error_grade(task, error, None);
            }
        }
        grades
    }

    /// A grade for each puzzle, from `text` that is already in memory. No size limit applies.
    pub fn grade_text(&self, text: &str) -> Vec<Grade> {
        let text = remove_escapes(text.trim_start_matches('\u{feff}'));
        grade_answer(&text, &self.tasks, &self.settings)
    }

    /// An unreadable grade for each puzzle, for when there is no answer to read.
    pub fn reject(&self, kind: UnreadableKind, message: &str) -> Vec<Grade> {
        self.tasks
            .iter()
            .map(|task| build_rejection(task, kind, message))
            .collect()
    }
}
