//! A graded answer as plain data, as text and as JSON. `hanoi-cli` parses answers and fills it in.

mod grade;
mod json;
mod text;

pub use grade::{
    Departure, Diagram, DiagramSubject, Grade, Problem, ProblemKind, Reading, UnreadableKind,
};
pub use text::paint_verdict;
