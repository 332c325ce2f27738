//! The text form of a grade, for the author of the answer.

use std::fmt::{self, Display};

use hanoi_core::{Position, Verdict};
use owo_colors::{AnsiColors, OwoColorize};

use super::grade::{Departure, Diagram, DiagramSubject, Grade, Problem, Reading};
use crate::Layout;
use crate::words::{count, truncate_text, visible};

/// A wider picture is replaced by columns, and a longer line pattern is truncated.
const MAX_WIDTH_COLUMNS: usize = 80;

const ALREADY_SOLVED: &str = "the puzzle was already solved";

/// The text of `verdict`: green if it `passes` and red otherwise, or plain without `color`.
pub fn paint_verdict(verdict: impl Display, passes: bool, color: bool) -> String {
    if !color {
        return verdict.to_string();
    }
    let hue = if passes {
        AnsiColors::Green
    } else {
        AnsiColors::Red
    };
    verdict.color(hue).bold().to_string()
}

/// The whole report.
impl Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verdict = paint_verdict(self.verdict, self.verdict.passes(), self.style.color);
        write!(f, "{verdict}: {}\n{}", self.summary(), self.details())
    }
}

impl Grade {
    /// The reason for the verdict, on one line.
    pub fn summary(&self) -> String {
        let reason = match (&self.problem, &self.position) {
            (None, Some(position)) => self.describe_end(position),
            (problem, _) => problem.as_ref().map_or_default(Problem::to_string),
        };
        let departs_after_goal = self
            .departure
            .as_ref()
            .is_some_and(|departure| departure.due.is_none());
        if departs_after_goal && !self.verdict.passes() {
            format!("{reason}; {ALREADY_SOLVED}")
        } else {
            reason
        }
    }

    /// The paragraphs of the report that follow its first line, each after a blank line.
    pub fn details(&self) -> impl Display {
        let paragraphs = [
            self.departure
                .as_ref()
                .map(|departure| format!("The first wrong move is {departure}.\n")),
            self.quote.clone(),
            self.diagram
                .as_ref()
                .map(|diagram| self.draw_diagram(diagram)),
            (self.mistakes > 1)
                .then(|| format!("In total, {} moves are illegal.\n", self.mistakes)),
            self.slip.map(|slip| format!("{slip}\n")),
            self.hint.as_ref().map(|hint| format!("{hint}\n")),
            self.reading
                .as_ref()
                .and_then(|reading| self.describe_reading(reading)),
        ];
        fmt::from_fn(move |f| {
            paragraphs
                .iter()
                .flatten()
                .try_for_each(|paragraph| write!(f, "\n{paragraph}"))
        })
    }

    /// Describes legal moves that end at `position`.
    fn describe_end(&self, position: &Position) -> String {
        let moves = count(self.moves, "move");
        let minimum = self.minimality;
        let position_count = self.reading.as_ref().map_or(0, |reading| reading.positions);
        let tower_label = position
            .find_full_tower_peg()
            .map(|peg| self.style.labels.get(peg));
        match (self.verdict, self.shortest, tower_label, self.remaining) {
            (Verdict::Optimal, ..) => format!("{moves}, the {minimum}"),
            (Verdict::Solved, Some(shortest), ..) => {
                format!("{moves}, the {minimum} is {shortest}")
            }
            (Verdict::Solved, None, ..) => format!("{moves}, and no minimum is known"),
            _ if self.moves == 0 && position_count > 1 => "the positions shown never change".into(),
            _ if self.moves == 0 => "no moves".into(),
            (.., Some(label), _) => format!("{moves}, with the tower on peg {label}"),
            (.., Some(remaining)) => format!("{moves}, {remaining} short of the goal"),
            _ => format!("{moves}, short of the goal"),
        }
    }

    fn draw_diagram(&self, diagram: &Diagram) -> String {
        let caption = match diagram.subject {
            DiagramSubject::BeforeQuote => "The position before it",
            DiagramSubject::Expected => "The expected position",
            DiagramSubject::Final => "The final position",
        };
        let mut layout = Layout::picture(&diagram.position, &self.style);
        if diagram.prefers_numbers || layout.width() > MAX_WIDTH_COLUMNS {
            layout = Layout::columns(&diagram.position, &self.style);
        }
        format!("{caption}:\n{}", layout.draw(diagram.position.towers()))
    }

    fn describe_reading(&self, reading: &Reading) -> Option<String> {
        let line_range = match (reading.first?, reading.last?) {
            (first, last) if first == last => format!("line {first}"),
            (first, last) => format!("lines {first} to {last}"),
        };
        let pattern = reading.wording.as_ref().map(|pattern| {
            visible(&truncate_text(
                &pattern.replace('\t', " "),
                MAX_WIDTH_COLUMNS,
            ))
        });
        let syntax = match pattern {
            Some(pattern) if reading.notation == "lines" => format!("`{pattern}`"),
            Some(pattern) => format!("{} of `{pattern}`", reading.describe_notation()),
            None => reading.describe_notation(),
        };
        let sentences = [
            Some(format!(
                "Read {line_range} as {syntax}, with pegs {}.\n",
                self.style.labels
            )),
            (reading.positions > 0)
                .then(|| format!("Verified {}.\n", count(reading.positions, "position"))),
            reading
                .describe_skipped_lines()
                .map(|lines| format!("Skipped {lines}.\n")),
        ];
        Some(sentences.into_iter().flatten().collect())
    }
}

impl Reading {
    /// The notation as a noun phrase, such as `lines` or `a list`.
    pub fn describe_notation(&self) -> String {
        let article = if matches!(self.notation, "list" | "table") {
            "a "
        } else {
            ""
        };
        format!("{article}{}", self.notation)
    }

    /// The skipped lines as `lines 4, 9`, if there are any.
    pub fn describe_skipped_lines(&self) -> Option<String> {
        let numbers: Vec<_> = self.skipped.iter().map(u64::to_string).collect();
        let noun = if numbers.len() == 1 { "line" } else { "lines" };
        (!numbers.is_empty()).then(|| format!("{noun} {}", numbers.join(", ")))
    }
}

/// As `move 2, line 3: disk 2 cannot go on the smaller disk 1`.
impl Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let step = self.step.map_or_default(|step| format!("move {step}, "));
        let line = self.line.map_or_default(|line| format!("line {line}: "));
        write!(f, "{step}{line}{}", visible(&self.message))
    }
}

/// As `move 2, line 3: expected disk 2 from A to B, but found disk 2 from A to C`.
impl Display for Departure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = self.line.map_or_default(|line| format!(", line {line}"));
        let expected = self.due.as_deref().unwrap_or("no more moves");
        let actual = self.played.as_deref().unwrap_or("no more moves");
        write!(
            f,
            "move {}{line}: expected {expected}, but found {actual}",
            self.step
        )
    }
}
