//! What the parser finds in a text, before any rule of the puzzle applies.

use std::ops::Range;

use super::peg_name::PegName;

/// One record of the text. It takes five bytes, because a move can take as few as three.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Move(ParsedMove),
    /// A position, whose towers are in the [`EventList`](super::event_list::EventList).
    Position,
    /// A line that contains a move and is not replayed.
    Excluded(ExclusionReason),
    Malformed(MalformedRecord),
    /// The next move has the step number 1.
    FirstStep,
    /// A line that states a number of moves.
    Count(CountSyntax),
    /// Consecutive lines without a record.
    Text(TextRun),
    BlockStart(BlockSyntax),
    /// An ellipsis in a list: the entries after it need not follow those before it.
    Ellipsis,
    BlockEnd {
        /// Whether the list stands inside a sentence.
        is_quoted: bool,
    },
}

/// A move as the text states it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ParsedMove {
    pub source: PegName,
    pub target: PegName,
    pub disk: DiskReference,
    pub form: MoveForm,
    pub role: MoveRole,
}

/// How a move refers to its disk, packed into a byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DiskReference(u8);

impl DiskReference {
    pub const NONE: Self = Self(u8::MAX);
    /// A number that no puzzle has.
    pub const INVALID: Self = Self(250);

    pub fn from_number(number: u16) -> Self {
        Self(u8::try_from(number).unwrap_or(u8::MAX).min(Self::INVALID.0))
    }

    /// A reference by adjective, to the disk of `size` 1, 2 or 3.
    pub const fn from_size(size: u8) -> Self {
        Self(Self::INVALID.0 + size)
    }

    /// The number, if the reference is one.
    pub const fn number(self) -> Option<u8> {
        if self.0 <= Self::INVALID.0 {
            Some(self.0)
        } else {
            None
        }
    }

    /// The size, if the reference is an adjective.
    pub fn size(self) -> Option<u8> {
        (self.number().is_none() && self != Self::NONE).then(|| self.0 - Self::INVALID.0)
    }
}

/// What the fields of a [`ParsedMove`] mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveForm {
    /// From the source to the target.
    Directed,
    /// As `Directed`, but the disk is a number that may be something else, such as a depth.
    UncertainDisk,
    /// As `Directed`, but a third peg name stands beside the two.
    ThirdName,
    /// `between A and C`: the legal move in either direction.
    Undirected,
    /// `disk 1 to C`: there is no source.
    TargetOnly,
    /// `disk 1 to 3`: the first number is either the source or the disk.
    SourceOrDisk,
}

/// How a move's line relates to the file's primary pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveRole {
    /// It has the primary pattern, or is an entry of a list or table.
    Primary,
    /// It has another pattern that recurs with other pegs.
    Recurring,
    /// It has a pattern of its own.
    Unique,
    /// As `Unique`, with words outside the vocabulary of moves.
    Prose,
    /// It is a heading in a pattern other than the primary one.
    Heading,
    /// It is like a title, but contains a distinctive primary pattern. `exclude` resolves this.
    TitleOrMove,
    /// A title, or a prompt followed by the first move. It is tried as both before the first move.
    TitleOrPrompt,
    /// A title without a heading mark. It is replayed only to detect ambiguity.
    Title,
}

/// Why a line that contains a move is never replayed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExclusionReason {
    /// It is a heading that only names the start and goal pegs.
    Title,
    /// It moves several disks, or lies between two such lines.
    Subproblem,
    /// It repeats the adjacent move in another pattern.
    Restatement,
}

/// A record that does not parse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MalformedRecord {
    /// A line or entry that begins like a move, or has the moves' arrow.
    Move {
        /// Whether it is so like a move that it counts even directly before the first one.
        is_distinctive: bool,
        /// Whether it is shorter than a move, and so may be where the text is cut off.
        may_be_truncated: bool,
    },
    /// A line that shares only its first field with the moves. It counts only next to a move.
    PossibleMove,

    /// Rows for only some of the pegs, or a drawing whose top row may be part of other text.
    Position,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CountSyntax {
    /// A line with nothing but an integer, which may also be the disk count.
    BareInteger,
    /// `Total moves: 7`.
    Total,
}

/// The numbers of lines of each kind in a run of text. They saturate.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[expect(clippy::struct_field_names, reason = "each field is a count")]
pub struct TextRun {
    pub blank_count: u8,
    pub prose_count: u8,
    /// Lines or towers that resemble part of a position.
    pub graphic_count: u8,
}

impl TextRun {
    pub const BLANK: Self = Self {
        blank_count: 1,
        prose_count: 0,
        graphic_count: 0,
    };
    pub const PROSE: Self = Self {
        blank_count: 0,
        prose_count: 1,
        graphic_count: 0,
    };
    pub const GRAPHIC: Self = Self {
        blank_count: 0,
        prose_count: 0,
        graphic_count: 1,
    };

    pub const fn append(&mut self, other: Self) {
        self.blank_count = self.blank_count.saturating_add(other.blank_count);
        self.prose_count = self.prose_count.saturating_add(other.prose_count);
        self.graphic_count = self.graphic_count.saturating_add(other.graphic_count);
    }
}

/// The syntax of a list or table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlockSyntax {
    Tuples,
    Objects,
    Table,
}

impl MalformedRecord {
    /// A complete record that can only be meant as a move.
    pub const WRONG_MOVE: Self = Self::Move {
        is_distinctive: true,
        may_be_truncated: false,
    };
    /// An entry or a row that ends too early.
    pub const TRUNCATED_MOVE: Self = Self::Move {
        is_distinctive: true,
        may_be_truncated: true,
    };
}

impl MoveRole {
    #[inline]
    pub const fn is_title(self) -> bool {
        matches!(self, Self::Title | Self::TitleOrPrompt)
    }
}

impl Event {
    /// The move, if this is one that is replayed by default.
    #[inline]
    pub fn as_replayed_move(self) -> Option<ParsedMove> {
        match self {
            Self::Move(parsed) if !parsed.role.is_title() => Some(parsed),
            _ => None,
        }
    }

    /// Whether it stands only for blank lines.
    pub const fn is_blank(self) -> bool {
        matches!(self, Self::Text(run) if run.prose_count == 0 && run.graphic_count == 0)
    }

    /// How many lines it adds to a gap between two moves.
    pub fn count_gap_lines(self) -> usize {
        match self {
            Self::Text(run) => usize::from(run.blank_count) + usize::from(run.prose_count),
            Self::Move(parsed) => parsed.role.is_title().into(),
            Self::Excluded(ExclusionReason::Title | ExclusionReason::Subproblem)
            | Self::Count(_) => 1,
            _ => 0,
        }
    }
}

/// Where a move and its fields stand in the text.
#[derive(Clone, Debug, Default)]
pub struct MoveSpans {
    pub record: Range<usize>,
    pub source: Option<Range<usize>>,
    pub target: Range<usize>,
    pub disk: Option<Range<usize>>,
}

impl MoveSpans {
    /// Adds `offset` to every span.
    pub fn shift(self, offset: usize) -> Self {
        let shift_span = |span: Range<usize>| span.start + offset..span.end + offset;
        Self {
            record: shift_span(self.record),
            source: self.source.map(shift_span),
            target: shift_span(self.target),
            disk: self.disk.map(shift_span),
        }
    }
}

/// A move with its location.
#[derive(Clone, Debug)]
pub struct LocatedMove {
    pub parsed: ParsedMove,
    pub spans: MoveSpans,
}
