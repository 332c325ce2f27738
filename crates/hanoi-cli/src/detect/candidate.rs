//! A position syntax that a text may have.

use crate::model::dialect::PositionSyntax;

pub struct Candidate {
    pub syntax: PositionSyntax,
    /// The number of lines that have disks in this syntax.
    pub row_count: u64,
}
