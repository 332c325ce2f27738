//! The data that the stages of the pipeline share. Nothing here imports from a stage.

pub mod dialect;
pub mod error;
pub mod event;
pub mod event_list;
pub mod keyword;
pub mod lexer;
pub mod line;
mod offset_table;
pub mod peg_name;
pub mod record_keys;
pub mod settings;
pub mod shown_position;
pub mod terms;
pub mod token;
mod token_context;
