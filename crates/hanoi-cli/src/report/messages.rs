//! The text of errors and hints.

use hanoi_core::Numbering;
use hanoi_render::report::UnreadableKind;
use hanoi_render::words::count;

use crate::advice::hint::Hint;
use crate::model::error::{Ambiguity, ReadError};
use crate::model::settings::Task;
use crate::replay::result::ReplayResult;

pub const fn classify_error(error: &ReadError) -> UnreadableKind {
    match error {
        ReadError::Io(_) => UnreadableKind::Io,
        ReadError::TooLarge { .. } | ReadError::OutOfMemory { .. } => UnreadableKind::TooLarge,
        ReadError::EmptyInput
        | ReadError::NoMoves
        | ReadError::NoTemplateMatch
        | ReadError::UnclosedThinkTag
        | ReadError::JsonRecord => UnreadableKind::NoAnswer,
        ReadError::NonStringEntry { .. }
        | ReadError::MalformedMove
        | ReadError::MalformedPosition => UnreadableKind::Malformed,
        ReadError::CountMismatch { .. } | ReadError::EarlierRunFailed | ReadError::Ambiguous(_) => {
            UnreadableKind::Ambiguous
        }
    }
}

pub fn describe_error(error: &ReadError) -> String {
    let message = match error {
        ReadError::Io(cause) => return format!("cannot read the file: {cause}"),
        ReadError::TooLarge { max_bytes } => {
            return format!(
                "the answer exceeds the limit of {}; if it is not an endless loop, raise the limit with --max-size",
                format_size(*max_bytes)
            );
        }
        ReadError::OutOfMemory { byte_count } => {
            return format!(
                "the answer exceeds the available memory at {byte_count} bytes, below the limit that --max-size sets"
            );
        }
        ReadError::NonStringEntry { index } => {
            return format!(
                "entry {} of the JSON list of moves is not a string",
                index + 1
            );
        }
        ReadError::CountMismatch { stated, move_count } => {
            return format!(
                "the line states {}, but the answer has {move_count}",
                count(*stated, "move")
            );
        }
        ReadError::EmptyInput => "no moves found: the input is empty",
        ReadError::NoMoves => {
            "no moves found; expected lines such as `A to C`, a list, a table or positions"
        }
        ReadError::NoTemplateMatch => "no moves found: no text matches --template",
        ReadError::UnclosedThinkTag => {
            "no moves found outside the <think> tags; put the answer after </think>"
        }
        ReadError::JsonRecord => {
            "the JSON is a record, not a list of moves; use --batch for records"
        }
        ReadError::MalformedMove => "the text begins like a move, but does not parse as one",
        ReadError::MalformedPosition => {
            "a position is expected here, but the text does not parse as one"
        }
        ReadError::EarlierRunFailed => {
            "an earlier run fails, so the start of this one is unknown; print a heading with the disk count before each run"
        }
        ReadError::Ambiguous(ambiguity) => describe_ambiguity(*ambiguity),
    };
    message.to_owned()
}

const fn describe_ambiguity(ambiguity: Ambiguity) -> &'static str {
    match ambiguity {
        Ambiguity::OtherSequence => {
            "the sequence of moves here fails, but another one in the text passes; put the answer in <answer> tags"
        }
        Ambiguity::UncertainMove => {
            "the line may not be a move, and the answer passes only without it"
        }
        Ambiguity::UncertainTitle => {
            "the line may be a title, and the answer passes only if it is a move"
        }
        Ambiguity::UncertainDisk => {
            "the number may not be the disk, and the answer passes only without it"
        }
        Ambiguity::ThirdName => "the line parses as an illegal move, but names a third peg",
        Ambiguity::IllegalFirstMove => {
            "the text parses as an illegal first move, and may not be a move"
        }
        Ambiguity::UnknownNames => "the move has an unrecognized peg name",
        Ambiguity::MissingLabels => "the peg names are unknown without --labels",
        Ambiguity::UncertainSentence => {
            "the sentence may not be a move, and the answer passes only with it"
        }
        Ambiguity::UncertainPosition => {
            "the text may not be a position of the answer; if it is, it is wrong"
        }
        Ambiguity::RunWidths => {
            "the drawings may differ in width; print a heading with the disk count before each run"
        }
    }
}

fn format_size(byte_count: u64) -> String {
    let units = [("GiB", 30), ("MiB", 20), ("KiB", 10)];
    match units
        .into_iter()
        .find(|&(_, shift)| byte_count > 0 && byte_count.trailing_zeros() >= shift)
    {
        Some((unit, shift)) => format!("{} {unit}", byte_count >> shift),
        None => count(byte_count, "byte"),
    }
}

pub fn describe_missing_positions(result: &ReplayResult<'_>) -> String {
    match result.shown_move_count {
        0 => "the moves are correct, but no position is shown after them".to_owned(),
        shown => format!(
            "the moves are correct, but only {shown} of the {} are followed by a position",
            result.move_count
        ),
    }
}

pub fn describe_hint(hint: &Hint, task: &Task) -> String {
    let quote_label = |peg| quote_argument(task.puzzle.style().labels.get(peg));
    match hint {
        Hint::GoalPeg(peg) => format!("If that peg is the goal, pass --to {}.", quote_label(*peg)),
        Hint::StartPeg { source, target } => {
            let goal_option =
                target.map_or_default(|target| format!(" --to {}", quote_label(target)));
            format!(
                "If the tower starts on another peg, pass --from {}{goal_option}.",
                quote_label(*source)
            )
        }
        Hint::Numbering(numbering) => {
            let first_disk = if *numbering == Numbering::LargestFirst {
                "largest"
            } else {
                "smallest"
            };
            format!("If disk 1 is the {first_disk}, pass --numbering {numbering}.")
        }
        Hint::DiskCount(disk_count) => format!(
            "The answer solves {}, not {}.",
            count(*disk_count, "disk"),
            task.terms.disk_count
        ),
        Hint::Runs(disk_counts) => {
            let disk_counts: Vec<_> = disk_counts.iter().map(usize::to_string).collect();
            format!(
                "The file has several runs. To grade each, use `check {}`.",
                disk_counts.join(",")
            )
        }
        Hint::PegCount(peg_count) => {
            format!("If the puzzle has {peg_count} pegs, pass --pegs {peg_count}.")
        }
        Hint::IgnorePositions => "To grade the moves alone, pass --ignore-positions.".to_owned(),
        Hint::Template(template) => format!(
            "To read only the moves in one pattern, pass --template {}.",
            quote_argument(template)
        ),
        Hint::Labels(labels) => format!(
            "If these are the pegs, pass --labels {}.",
            quote_argument(&labels.as_slice().join(","))
        ),
    }
}

/// `text` as one word of a POSIX shell.
fn quote_argument(text: &str) -> String {
    if text
        .chars()
        .all(|character| character.is_alphanumeric() || ",_".contains(character))
    {
        text.to_owned()
    } else {
        format!("'{}'", text.replace('\'', r"'\''"))
    }
}
