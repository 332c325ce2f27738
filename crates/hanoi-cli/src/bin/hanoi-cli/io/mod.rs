//! The standard streams.

pub mod background_writer;
pub mod blocking;
pub mod progress;
pub mod prompt;
pub mod stderr;
pub mod stdin;
pub mod stdout;
