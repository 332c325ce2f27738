//! Builds a [`Grade`] from an outcome. No other module constructs one or formats a message.

mod failure_details;
mod grade_builder;
mod messages;
mod peg_labels;
mod position_mismatch;
mod quote;
mod reading;

use hanoi_core::Verdict;
use hanoi_render::report::{Grade, Problem, ProblemKind, UnreadableKind};
use hanoi_render::words::Minimality;

use self::failure_details::FailureDetails;
use self::grade_builder::GradeBuilder;
use crate::advice::departure::find_detour;
use crate::advice::hint::Hint;
use crate::advice::slip::find_slip;
use crate::diagnose::outcome::{LocatedError, Outcome};
use crate::model::error::{Ambiguity, ReadError};
use crate::model::settings::{PositionPolicy, Settings, Task};
use crate::pipeline::{EventRange, ParsedText};
use crate::replay::interpretation_search::{replay_best, replay_observed};
use crate::replay::plan::{ReplayEnd, ReplayPlan};
use crate::replay::result::{Failure, FailureKind};
use crate::replay::towers::Towers;

/// The grade of an answer to `task` that could not be read at all.
pub fn build_rejection(task: &Task, kind: UnreadableKind, message: &str) -> Grade {
    Grade {
        disks: Some(task.terms.disk_count),
        shortest: task.find_shortest_length(),
        style: task.puzzle.style(),
        ..Grade::unreadable(kind, message)
    }
}

pub fn build_error_grade(task: &Task, error: &ReadError, hint: Option<&Hint>) -> Grade {
    let error = match hint {
        Some(Hint::Labels(_)) => &ReadError::Ambiguous(Ambiguity::MissingLabels),
        _ => error,
    };
    Grade {
        hint: hint.map(|hint| messages::describe_hint(hint, task)),
        ..build_rejection(
            task,
            messages::classify_error(error),
            &messages::describe_error(error),
        )
    }
}

/// The grade of `outcome`, whose events are those of `parsed`.
pub fn build_grade(
    parsed: &ParsedText<'_>,
    range: EventRange,
    outcome: &Outcome<'_>,
    hint: Option<&Hint>,
    settings: &Settings,
) -> Grade {
    let result = &outcome.result;
    let builder = GradeBuilder {
        parsed,
        result,
        style: peg_labels::build_style(result),
    };
    let grade = match &outcome.read_error {
        Some(read_error) => builder.build_unreadable_grade(read_error, hint),
        None => Grade {
            hint: hint.map(|hint| messages::describe_hint(hint, result.plan.task)),
            ..builder.build_replayed_grade(settings)
        },
    };
    Grade {
        reading: builder.build_reading(range),
        style: builder.style,
        ..grade
    }
}

impl GradeBuilder<'_> {
    fn build_unreadable_grade(&self, read_error: &LocatedError, hint: Option<&Hint>) -> Grade {
        let mut grade = build_error_grade(self.result.plan.task, &read_error.error, hint);
        if let Some(problem) = &mut grade.problem {
            problem.line = read_error
                .event_index
                .and_then(|index| self.find_line_number(index));
            if let (ReadError::Ambiguous(Ambiguity::UncertainPosition), Some(failure)) =
                (&read_error.error, &self.result.failure)
            {
                problem.message =
                    format!("{}: {}", problem.message, self.describe_failure(failure));
            }
        }
        Grade {
            moves: self.result.move_count,
            quote: read_error
                .event_index
                .and_then(|index| self.quote_event(index)),
            ..grade
        }
    }

    fn build_replayed_grade(&self, settings: &Settings) -> Grade {
        let result = self.result;
        let task = result.plan.task;
        let continued = (settings.keeps_going && result.illegal_move().is_some()).then(|| {
            replay_observed(
                ReplayPlan {
                    end: ReplayEnd::KeepGoing,
                    ..result.plan
                },
                result.interpretation,
                None,
            )
        });
        let last = continued.as_ref().unwrap_or(result);
        let shortest = task.find_shortest_length();
        let lacks_positions = settings.position_policy == PositionPolicy::Required
            && result.passes()
            && result.shown_move_count < result.move_count;
        let verdict = match shortest {
            _ if result.failure.is_some() => Verdict::Illegal,
            _ if !result.is_at_goal() || lacks_positions => Verdict::Incomplete,
            Some(length) if length >= result.move_count.into() => Verdict::Optimal,
            _ => Verdict::Solved,
        };
        let missing_positions = lacks_positions.then(|| Problem {
            message: messages::describe_missing_positions(result),
            ..Problem::default()
        });
        let detour = find_detour(result);
        let FailureDetails {
            departure,
            quote,
            diagram,
        } = self.build_failure_details(detour.as_ref());
        let looks_for_slip =
            settings.gives_hints && (!result.passes() || verdict == Verdict::Solved);
        Grade {
            disks: Some(task.terms.disk_count),
            verdict,
            moves: last.move_count,
            shortest,
            minimality: Minimality::between(&task.puzzle.start, &task.puzzle.goal),
            remaining: task.find_distance_to_goal(&last.position),
            detour: detour.map(|detour| detour.step),
            position: Some((*last.position).clone()),
            problem: result
                .failure
                .as_ref()
                .map(|failure| self.build_problem(failure))
                .or(missing_positions),
            departure,
            slip: looks_for_slip.then(|| find_slip(result)).flatten(),
            mistakes: last.mistake_count,
            quote,
            diagram,
            ..Grade::default()
        }
    }

    fn build_problem(&self, failure: &Failure) -> Problem {
        let (kind, is_next_move) = match failure.kind {
            FailureKind::IllegalMove { illegal, .. } => (ProblemKind::Move(illegal), true),
            _ => (ProblemKind::WrongPosition, !self.has_stated_moves()),
        };
        let mut message = self.describe_failure(failure);
        let moves_alone = ReplayPlan {
            verifies_positions: false,
            ..self.result.plan
        };
        if !is_next_move && replay_best(moves_alone).passes() {
            message += "; the moves alone are correct";
        }
        Problem {
            step: Some(failure.move_count + u64::from(is_next_move)),
            line: self.find_line_number(failure.event_index),
            kind: Some(kind),
            message,
        }
    }

    fn describe_failure(&self, failure: &Failure) -> String {
        let get_label = |peg| self.style.labels.get(peg);
        let get_number = |disk| self.get_disk_number(disk);
        match &failure.kind {
            FailureKind::IllegalMove { illegal, .. } => {
                illegal.explain(get_label, get_number).to_string()
            }
            FailureKind::WrongPosition { shown, .. } => {
                let mismatch = position_mismatch::PositionMismatch {
                    shown,
                    expected: &failure.position,
                    labels: &self.style.labels,
                    get_disk_number: &get_number,
                };
                let is_stale = self.has_stated_moves()
                    && failure.move_count > 0
                    && *shown == Towers::from_position(&self.result.plan.task.puzzle.start);
                if is_stale {
                    "the start position is shown".to_owned()
                } else {
                    mismatch.describe(self.has_stated_moves())
                }
            }
            FailureKind::MalformedMove | FailureKind::MalformedPosition => String::new(),
        }
    }
}
