//! Replays a sequence of events under the puzzle's rules. Nothing here parses or formats text.

pub mod interpretation;
pub mod interpretation_search;
pub mod move_replay;
pub mod plan;
pub mod position_replay;
pub mod position_verifier;
pub mod result;
pub mod towers;
