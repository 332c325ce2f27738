#![doc = include_str!("../README.md")]
#![no_std]

#[cfg(feature = "alloc")]
extern crate alloc;

mod call;
mod call_chain;
mod call_traversal;
mod disk;
mod error;
mod frame_stewart;
pub mod iterative;
mod move_iterator;
mod moves;
mod nearest_goal;
mod notation;
mod peg;
mod peg_assignment;
mod position;
pub mod recursive;
mod referee;
mod rule;
#[cfg(feature = "alloc")]
mod search;
mod slip;
mod solution;
mod solution_plan;
mod tower;
mod transfer;
mod window;

pub use call::Call;
pub use call_traversal::CallNode;
pub use disk::{Disk, MAX_DISKS, Numbering};
pub use error::{Illegal, MoveInferenceError, PuzzleError};
pub use move_iterator::Moves;
pub use moves::{Attempt, Move};
pub use nearest_goal::find_distance;
pub use notation::ParseError;
pub use peg::{MAX_PEGS, MIN_PEGS, Peg};
pub use position::Position;
pub use referee::{Referee, Verdict};
pub use rule::Rule;
pub use slip::Slip;
pub use solution::Solution;
pub use tower::Tower;
pub use transfer::{Algorithm, Transfer};
pub use window::Window;
