//! Why a text is unreadable. The `report` stage turns these into messages.

/// The cause of an `unreadable` verdict.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReadError {
    /// Reading failed with this message.
    Io(String),
    /// The input has more than this many bytes.
    TooLarge {
        max_bytes: u64,
    },
    /// An allocation failed after this many bytes.
    OutOfMemory {
        byte_count: usize,
    },
    EmptyInput,
    NoMoves,
    NoTemplateMatch,
    /// The only moves are inside a `<think>` tag that is not closed.
    UnclosedThinkTag,
    /// The text is JSON with several candidate answers, or with none at the top level.
    JsonRecord,
    /// The entry at this index of a JSON list of strings is not a string.
    NonStringEntry {
        index: usize,
    },
    /// A record begins like a move and does not parse.
    MalformedMove,
    /// Other text stands where a position is expected.
    MalformedPosition,
    /// A count line differs from the number of moves.
    CountMismatch {
        stated: u128,
        move_count: u64,
    },
    /// Several puzzles share the text, and the run of an earlier one fails.
    EarlierRunFailed,
    Ambiguous(Ambiguity),
}

/// Why a failure may be a misreading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ambiguity {
    /// Another sequence of moves in the text passes.
    OtherSequence,
    /// The answer passes without a line that may not be a move.
    UncertainMove,
    /// The answer passes only with a sentence that a gap separates from its moves.
    UncertainSentence,
    /// The answer passes with a line that may be a title.
    UncertainTitle,
    /// The answer passes without its disk numbers, which may be something else.
    UncertainDisk,
    /// The failing move has a third peg name.
    ThirdName,
    /// The first move is illegal, and no word or arrow shows that it is a move.
    IllegalFirstMove,
    /// No naming maps the answer's peg names to the pegs.
    UnknownNames,
    /// The peg names are unknown, but the answer does better with them as labels.
    MissingLabels,
    /// A position is wrong, but may be misread or may not be part of the answer.
    UncertainPosition,
    /// Several puzzles share the text, and their drawings may differ in width.
    RunWidths,
}
