//! Builds the departure, quote and diagram of a grade.

use super::grade_builder::GradeBuilder;
use crate::advice::departure::Detour;
use crate::model::shown_position::CellEncoding;
use crate::replay::result::{Failure, FailureKind};
use hanoi_core::{Attempt, Disk, MIN_PEGS, Position, Solution};
use hanoi_render::report::{Departure, Diagram, DiagramSubject};

/// The departure, quote and diagram of the first error in a readable answer.
#[derive(Default)]
pub struct FailureDetails {
    pub departure: Option<Departure>,
    pub quote: Option<String>,
    pub diagram: Option<Diagram>,
}

#[derive(Clone, Copy)]
struct PlayedMove {
    event_index: usize,
    attempt: Attempt,
}

impl GradeBuilder<'_> {
    pub fn build_failure_details(&self, detour: Option<&Detour>) -> FailureDetails {
        let result = self.result;
        match (&result.failure, detour) {
            (
                Some(
                    failure @ Failure {
                        kind: FailureKind::WrongPosition { .. },
                        ..
                    },
                ),
                _,
            ) => FailureDetails {
                departure: None,
                quote: self.quote_event(failure.event_index),
                diagram: Some(Diagram {
                    position: (*failure.position).clone(),
                    subject: if self.has_stated_moves() {
                        DiagramSubject::Expected
                    } else {
                        DiagramSubject::BeforeQuote
                    },
                    prefers_numbers: self
                        .get_position(failure.event_index)
                        .is_some_and(|shown| shown.encoding != CellEncoding::Sizes),
                }),
            },
            (_, Some(detour)) => self.build_move_details(
                detour.step,
                &detour.position_before,
                Some(PlayedMove {
                    event_index: detour.event_index,
                    attempt: detour.attempt,
                }),
            ),
            (
                Some(Failure {
                    kind: FailureKind::IllegalMove { attempt, .. },
                    event_index,
                    move_count,
                    position,
                }),
                None,
            ) => self.build_move_details(
                move_count + 1,
                position,
                Some(PlayedMove {
                    event_index: *event_index,
                    attempt: *attempt,
                }),
            ),
            _ if result.is_at_goal() => FailureDetails::default(),
            _ => self.build_move_details(result.move_count + 1, &result.position, None),
        }
    }

    /// `played` is the move at `step`, unless the answer ends before it.
    fn build_move_details(
        &self,
        step: u64,
        before: &Position,
        played: Option<PlayedMove>,
    ) -> FailureDetails {
        let task = self.result.plan.task;
        let departure = (task.terms.peg_count == MIN_PEGS).then(|| {
            let solution = Solution::to_nearest(task.puzzle.rule, before, &task.goals).ok();
            let expected = solution.and_then(|solution| solution.move_after(0));
            Departure {
                step,
                line: played.and_then(|played| self.find_line_number(played.event_index)),
                played: played.map(|played| self.describe_move(played.attempt, before)),
                due: expected.map(|expected| self.describe_move(expected.into(), before)),
            }
        });
        let subject = if played.is_some() {
            DiagramSubject::BeforeQuote
        } else {
            DiagramSubject::Final
        };
        FailureDetails {
            departure,
            quote: played.and_then(|played| self.quote_event(played.event_index)),
            diagram: Some(Diagram {
                position: before.clone(),
                subject,
                prefers_numbers: false,
            }),
        }
    }

    fn describe_move(&self, Attempt { disk, from, to }: Attempt, before: &Position) -> String {
        let disk = disk
            .map_or_else(|| before.towers().get(from)?.top(), Disk::new)
            .filter(|disk| disk.size() <= before.disk_count());
        let disk = disk.map_or("a disk".to_owned(), |disk| {
            format!("disk {}", self.get_disk_number(disk))
        });
        let [from, to] = [from, to].map(|peg| {
            self.style
                .labels
                .as_slice()
                .get(peg)
                .map_or("?", String::as_str)
        });
        format!("{disk} from {from} to {to}")
    }
}
