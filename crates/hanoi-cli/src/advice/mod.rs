//! Hints, bug patterns and the first suboptimal move.

pub mod departure;
pub mod hint;
mod labels;
pub mod line_pattern;
mod puzzle_hints;
pub mod slip;
mod syntax_hints;
