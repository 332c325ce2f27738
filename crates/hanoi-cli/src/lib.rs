#![doc = include_str!("../docs/library.md")]

mod advice;
mod answer;
mod detect;
mod diagnose;
mod document;
mod exclude;
mod grader;
mod input;
mod json;
mod model;
mod parse;
mod pipeline;
mod replay;
mod report;
mod runs;
mod select;
mod syntax;

pub use grader::{Grader, grade};
pub use hanoi_core::Verdict;
pub use hanoi_render::Puzzle;
pub use hanoi_render::report::{
    Departure, Diagram, DiagramSubject, Grade, Problem, ProblemKind, Reading, UnreadableKind,
};
pub use json::{json_text, replace_non_finite_numbers};
