//! One module per command, and the `puzzle_input` and `solver` that they share.

pub mod check;
pub mod count;
pub mod play;
mod puzzle_input;
pub mod random;
pub mod solve;
mod solver;
pub mod watch;
