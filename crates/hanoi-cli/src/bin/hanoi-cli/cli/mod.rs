//! The command line: its arguments, and their validation.

pub mod args;
pub mod check_args;
pub mod completions;
pub mod option_error;
pub mod parse;
pub mod puzzle_options;
pub mod solution_options;
