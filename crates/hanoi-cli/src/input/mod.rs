//! The first stages: from bytes to text, and from text to the parts that may hold the answer.

pub mod decode;
pub mod envelope;
pub mod escapes;
