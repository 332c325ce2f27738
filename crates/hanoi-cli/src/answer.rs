//! Grades one text against each of its puzzles.

use hanoi_render::report::Grade;

use crate::advice::hint::HintSearch;
use crate::diagnose::outcome::{LocatedError, Outcome};
use crate::input::envelope::{find_candidates, unwrap_json};
use crate::model::dialect::PositionSyntax;
use crate::model::error::{Ambiguity, ReadError};
use crate::model::event::{Event, MalformedRecord};
use crate::model::settings::{Settings, Task};
use crate::model::terms::PuzzleTerms;
use crate::pipeline::{EventRange, MoveSyntaxSource, ParsedText};
use crate::replay::interpretation::Interpretation;
use crate::replay::plan::ReplayPlan;
use crate::replay::result::{FailureKind, ReplayResult};
use crate::report::{build_error_grade, build_grade};
use crate::runs::{Run, split_runs};
use crate::select::{Sequence, SequenceSyntax, select_answer};

/// A grade for each of `tasks`. `text` has no escape sequences.
pub fn grade_answer(text: &str, tasks: &[Task], settings: &Settings) -> Vec<Grade> {
    let unwrapped = match unwrap_json(text) {
        Ok(unwrapped) => unwrapped,
        // The user's template may be for just such a record.
        Err(_) if settings.template.is_some() => None,
        Err(error) => {
            return tasks
                .iter()
                .map(|task| build_error_grade(task, &error, None))
                .collect();
        }
    };
    let text = unwrapped.as_deref().unwrap_or(text);
    let Some(terms) = merge_terms(tasks) else {
        return Vec::new();
    };
    let candidates = find_candidates(text);
    let source = MoveSyntaxSource::from_template(settings.template.as_ref());
    let mut texts = candidates
        .ranges
        .iter()
        .rev()
        .map(|range| ParsedText::parse(text, range.clone(), &terms, source));
    let Some(last) = texts.next() else {
        return Vec::new();
    };
    let parsed = if candidates.ranges.len() == 1 || has_answer(&last) {
        last
    } else {
        texts.find(has_answer).unwrap_or(last)
    };
    let mut answer = Answer {
        may_suggest_goal: true,
        input: text,
        parsed: &parsed,
        settings,
        no_moves_error: match text.trim_start() {
            "" => ReadError::EmptyInput,
            _ if candidates.has_unclosed_think_tag => ReadError::UnclosedThinkTag,
            _ if settings.template.is_some() => ReadError::NoTemplateMatch,
            _ => ReadError::NoMoves,
        },
    };
    if tasks.len() == 1 || !has_answer(&parsed) {
        return tasks
            .iter()
            .map(|task| answer.grade_whole_text(task))
            .collect();
    }
    let runs = split_runs(&parsed, tasks, settings.position_policy);
    answer.may_suggest_goal = false;
    let grades = answer.grade_runs(&runs, tasks);
    answer.may_suggest_goal =
        settings.gives_hints && !grades.iter().any(|grade| grade.verdict.passes());
    if answer.may_suggest_goal {
        answer.grade_runs(&runs, tasks)
    } else {
        grades
    }
}

/// The terms of the largest puzzle, extended to the disk counts of the others.
fn merge_terms(tasks: &[Task]) -> Option<PuzzleTerms> {
    let mut terms = tasks
        .iter()
        .map(|task| &task.terms)
        .max_by_key(|terms| terms.disk_count)?
        .clone();
    terms.min_disk_count = tasks.iter().map(|task| task.terms.disk_count).min()?;
    Some(terms)
}

fn has_answer(parsed: &ParsedText<'_>) -> bool {
    let EventRange { start, end } = parsed.all_events();
    select_answer(&parsed.events, start, end, parsed.document.terms).is_some()
}

struct Answer<'a> {
    input: &'a str,
    parsed: &'a ParsedText<'a>,
    settings: &'a Settings,
    no_moves_error: ReadError,
    /// False if another run passes, because `--to` would then fail that one.
    may_suggest_goal: bool,
}

impl Answer<'_> {
    fn grade_whole_text(&self, task: &Task) -> Grade {
        let range = self.parsed.all_events();
        let mut outcome = self
            .parsed
            .evaluate(range, task, self.settings.position_policy);
        if outcome.is_none() {
            let empty = evaluate_without_moves(self.parsed, range, task);
            outcome = (empty.read_error.is_some() || empty.passes()).then_some(empty);
        }
        self.build_grade_with_hint(self.parsed, range, task, outcome.as_ref())
    }

    fn grade_runs(&self, runs: &[Run], tasks: &[Task]) -> Vec<Grade> {
        runs.iter()
            .zip(tasks)
            .map(|(run, task)| self.grade_run(run.clone(), task))
            .collect()
    }

    fn grade_run(&self, run: Run, task: &Task) -> Grade {
        let run_text;
        let (parsed, range) = match run {
            Run::Undelimited => return build_error_grade(task, &ReadError::EarlierRunFailed, None),
            Run::Missing => (
                self.parsed,
                EventRange {
                    end: 0,
                    ..self.parsed.all_events()
                },
            ),
            Run::Events(range) => (self.parsed, range),
            Run::Text(span) => {
                let offset = self.parsed.preceding_text.len();
                let source = MoveSyntaxSource::Inherited(&self.parsed.dialect.move_syntax);
                run_text = ParsedText::parse(
                    self.input,
                    offset + span.start..offset + span.end,
                    &task.terms,
                    source,
                );
                (&run_text, run_text.all_events())
            }
        };
        let outcome = parsed.evaluate(range, task, self.settings.position_policy);
        let mut outcome = outcome.unwrap_or_else(|| evaluate_without_moves(parsed, range, task));
        let shares_grid = parsed.document.terms.disk_counts().count() > 1
            && matches!(
                parsed.dialect.position_syntax,
                Some(PositionSyntax::Grid(_))
            );
        if let Some(failure) = outcome.result.failure.as_ref().filter(|_| shares_grid)
            && (matches!(failure.kind, FailureKind::WrongPosition { .. })
                || outcome.result.plan.sequence.syntax == SequenceSyntax::Positions)
        {
            outcome.read_error = Some(LocatedError::ambiguous(
                Ambiguity::RunWidths,
                Some(failure.event_index),
            ));
        }
        self.build_grade_with_hint(parsed, range, task, Some(&outcome))
    }

    /// `outcome` is `None` if the text has no answer.
    fn build_grade_with_hint(
        &self,
        parsed: &ParsedText<'_>,
        range: EventRange,
        task: &Task,
        outcome: Option<&Outcome<'_>>,
    ) -> Grade {
        let needs_hint = self.settings.gives_hints && !outcome.is_some_and(Outcome::passes);
        let search = HintSearch {
            parsed,
            range,
            task,
            settings: self.settings,
            may_suggest_goal: self.may_suggest_goal,
        };
        let hint = needs_hint.then(|| search.find_hint(outcome)).flatten();
        match outcome {
            Some(outcome) => build_grade(parsed, range, outcome, hint.as_ref(), self.settings),
            None => build_error_grade(task, &self.no_moves_error, hint.as_ref()),
        }
    }
}

/// The outcome of an empty answer, unless `range` has a record that may be a move.
fn evaluate_without_moves<'a>(
    parsed: &'a ParsedText<'_>,
    range: EventRange,
    task: &'a Task,
) -> Outcome<'a> {
    let events = &parsed.events.events()[..range.end];
    let is_move_like = |event: &Event| {
        matches!(
            event,
            Event::Malformed(MalformedRecord::Move {
                is_distinctive: true,
                ..
            })
        ) || task.goals.contains(&task.puzzle.start) && event.as_replayed_move().is_some()
    };
    let move_like_index = events[range.start.index..]
        .iter()
        .position(is_move_like)
        .map(|index| range.start.index + index);
    let sequence = Sequence {
        start: range.start,
        end: range.start.index,
        syntax: SequenceSyntax::Lines,
    };
    Outcome {
        result: ReplayResult::new(
            ReplayPlan::new(&parsed.events, task, sequence, false),
            Interpretation::DEFAULT,
        ),
        read_error: move_like_index.map(|index| LocatedError {
            error: ReadError::MalformedMove,
            event_index: Some(index),
        }),
    }
}
