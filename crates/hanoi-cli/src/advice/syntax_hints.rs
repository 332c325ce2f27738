//! Hints that change how the text is parsed: labels, a template, or ignoring the positions.

use super::hint::{Hint, HintSearch, Progress, measure_progress};
use super::labels::guess_labels;
use super::line_pattern::describe_line_pattern;
use super::puzzle_hints::EARLY_MOVE_COUNT;
use crate::model::dialect::MoveSyntax;
use crate::model::settings::{PositionPolicy, Task};
use crate::pipeline::MoveSyntaxSource;
use crate::replay::result::ReplayResult;
use hanoi_render::Puzzle;

/// Guessed labels are tried on this much of a larger text first, to discard most of them quickly.
const LABEL_TRIAL_BYTES: usize = 1 << 16;

impl HintSearch<'_> {
    /// Returns the hint if the answer passes, or has a legal move, without its positions.
    pub fn find_ignore_positions_hint(self) -> Option<Hint> {
        if self.settings.position_policy != PositionPolicy::Verified {
            return None;
        }
        let outcome = self
            .parsed
            .evaluate(self.range, self.task, PositionPolicy::Ignored)?;
        (measure_progress(&outcome) > Progress::NONE).then_some(Hint::IgnorePositions)
    }

    pub fn find_template(self, result: &ReplayResult<'_>) -> Option<Hint> {
        let has_template = matches!(self.parsed.dialect.move_syntax, MoveSyntax::Template(_));
        let can_use_template =
            !has_template && self.settings.position_policy != PositionPolicy::Required;
        let text = describe_line_pattern(self.parsed, result).filter(|_| can_use_template)?;
        let template = text.parse().ok()?;
        let is_safe_to_print = !text.contains(hanoi_render::words::is_control);
        (is_safe_to_print
            && self.parse_again(
                self.parsed.document.text,
                self.task,
                MoveSyntaxSource::Template(&template),
            ) > Progress::NONE)
            .then_some(Hint::Template(text))
    }

    pub fn find_labels(self) -> Option<Hint> {
        let guesses = guess_labels(&self.parsed.document)
            .into_iter()
            .filter(|labels| Some(labels) != self.task.puzzle.labels.as_ref());
        let source = self.get_syntax_source();
        let mut best = None;
        for labels in guesses {
            let task = Task::new(
                Puzzle {
                    labels: Some(labels.clone()),
                    ..self.task.puzzle.clone()
                },
                self.settings.goal_policy,
            );
            let text = self.parsed.document.text;
            let prefix = &text[..text.floor_char_boundary(LABEL_TRIAL_BYTES)];
            let mut progress = self.parse_again(prefix, &task, source);
            if prefix.len() < text.len() {
                if progress <= Progress::LegalMoves(EARLY_MOVE_COUNT) {
                    continue;
                }
                progress = self.parse_again(text, &task, source);
            }
            match progress {
                Progress::Passes => return Some(Hint::Labels(labels)),
                Progress::LegalMoves(count) if count > EARLY_MOVE_COUNT && best.is_none() => {
                    best = Some(Hint::Labels(labels));
                }
                Progress::LegalMoves(_) => {}
            }
        }
        best
    }
}
