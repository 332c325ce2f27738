//! A cache of the plain formatters' output, for printing millions of moves per second. It contains
//! no output text.
//!
//! A *frame* is the text that is printed for one move. Solutions are self-similar, so little of
//! that text is new:
//!
//! - Equal calls generate equal moves. If a frame depends only on its move, the text of a whole
//!   call is formatted once (`call_cache`).
//! - If it also has a step number, or uncoloured columns, a call's text is reused with a few bytes
//!   overwritten (`call_patcher`).
//! - Otherwise a frame is concatenated from *segments*, each with its own cache: `move_text`,
//!   `step_number`, `position` and `drawing`.

pub(crate) mod block_writer;
pub(crate) mod call_cache;
mod call_patcher;
mod drawing;
pub(crate) mod frame;
pub(crate) mod inline_bytes;
pub(crate) mod move_text;
mod patch;
mod position;
mod row_cache;
pub(crate) mod slice_writer;
mod step_number;
pub(crate) mod template_writer;
