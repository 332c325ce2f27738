//! How a text writes its moves and positions. `detect` returns this, and `parse` reads with it.

use hanoi_render::Template;
use rustc_hash::{FxHashMap, FxHashSet};

use super::peg_name::NameFamily;
use super::token::PatternToken;

/// The syntax of a text's lines. Lists, tables and bracketed positions need no detection.
#[derive(Clone, Debug)]
pub struct Dialect {
    pub move_syntax: MoveSyntax,
    pub position_syntax: Option<PositionSyntax>,
}

#[derive(Clone, Debug)]
pub enum MoveSyntax {
    Lines(LineSyntax),
    Template(Template),
}

/// The patterns in which lines state their moves.
#[derive(Clone, Debug, Default)]
pub struct LineSyntax {
    /// How the pegs of most moves are named and joined.
    pub pair_syntax: Option<PairSyntax>,
    /// The pattern of most moves.
    pub primary: Option<LinePattern>,
    /// The hashes of the patterns that occur with different pegs.
    pub recurring_patterns: FxHashSet<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PairSyntax {
    pub family: NameFamily,
    pub separator: Separator,
}

/// What stands between the two peg names of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Separator {
    /// Any other tokens, by their hash. The first name is the source.
    Other(u64),
    /// `disk 1 to C`: there is only one name.
    TargetOnly,
    /// `between A and C`.
    Between,
    /// `to C from A`, or a left arrow.
    From,
    /// `to` or a right arrow.
    To,
}

impl Separator {
    /// Whether a keyword or an arrow shows that the names are a move.
    pub const fn is_explicit(self) -> bool {
        !matches!(self, Self::Other(_))
    }
}

#[derive(Clone, Debug)]
pub struct LinePattern {
    /// Identifies the pattern exactly.
    pub hash: u64,
    /// What precedes the first peg name.
    pub prefix: Vec<PatternToken>,
    /// The first words of a move, of which a malformed move shares at least two.
    pub leading_tokens: Vec<PatternToken>,
    /// The number of words up to and including the second peg name.
    pub token_count: usize,
    pub has_arrow: bool,
    pub is_heading: bool,
    pub number_roles: NumberRoles,
}

/// The meaning of the numbers that no keyword introduces.
#[derive(Clone, Copy, Debug, Default)]
pub struct NumberRoles {
    pub step: Option<NumberSlot>,
    pub disk: Option<NumberSlot>,
    /// Whether the disk's slot alternates as disks do. If not, it may be a depth or a time.
    pub is_disk_certain: bool,
}

/// Where a number stands in a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NumberSlot {
    /// Before the first peg name, at this index from the end.
    Prefix(usize),
    /// The first number after the first peg name.
    Suffix,
}

#[derive(Clone, Debug)]
pub enum PositionSyntax {
    Rows(RowSyntax),
    Grid(GridSyntax),
}

/// How a tower is listed on a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum RowSyntax {
    /// `Tower A: 3 2`, with a hash of the fixed text around the label.
    Labelled(u64),
    /// `1: 3 2`, as `Labelled`. With only numbers, it resembles a numbered move.
    Numbered(u64),
    /// `[0] 3 2`: the first number is the label. The hash is of the text around it.
    Indexed(u64),
    /// `[3, 2]` after any text.
    Bracketed,
    /// `| 3 2`.
    Barred,
    /// `A: 3 2  B:  C: 1`: every tower on one line.
    Inline,
    /// `| 1 | 3, 2 | - | 1 |`: every tower in a cell of a Markdown row.
    Cells,
}

/// A drawing in which the towers stand upright.
#[derive(Clone, Debug)]
pub struct GridSyntax {
    pub disk_encoding: DiskEncoding,
    pub alignment: Alignment,
    /// The boundaries between the pegs, ascending, in half columns.
    pub borders: Vec<usize>,
    /// Whether a blank line follows every row.
    pub is_double_spaced: bool,
}

#[derive(Clone, Debug)]
pub enum DiskEncoding {
    Digits {
        /// Whether a row of numbers under the base labels the pegs.
        has_numeric_labels: bool,
    },
    Glyphs {
        /// Whether `|` separates the towers rather than being part of a disk.
        splits_at_bars: bool,
        /// The size of the disk that each glyph draws, by the glyph's hash.
        sizes: FxHashMap<u64, u8>,
    },
}

/// The part of a disk that has the same column for all disks of a peg.
#[derive(Clone, Copy, Debug)]
pub enum Alignment {
    Center,
    Left,
    Right,
}
