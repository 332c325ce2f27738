//! The keys of an object and the titles of a table's columns.

use super::keyword::Keyword;
use super::peg_name::{NameFamily, PegName};

const SOURCE_ROLE: PegName = PegName::new(NameFamily::Role, 0);
const TARGET_ROLE: PegName = PegName::new(NameFamily::Role, 2);

/// The field of a move that a key names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveField {
    Disk,
    Source,
    Target,
}

/// The indexes of the cells that hold a move's fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveColumns {
    pub disk: Option<usize>,
    pub source: usize,
    pub target: usize,
}

impl MoveColumns {
    /// Returns `None` unless `keys` has both a source and a target.
    pub fn from_keys<'a>(keys: impl IntoIterator<Item = &'a str>) -> Option<Self> {
        let (mut disk, mut source, mut target) = (None, None, None);
        for (index, key) in keys.into_iter().enumerate() {
            let column = match classify_key(key) {
                Some(MoveField::Disk) => &mut disk,
                Some(MoveField::Source) => &mut source,
                Some(MoveField::Target) => &mut target,
                None => continue,
            };
            column.get_or_insert(index);
        }
        Some(Self {
            disk,
            source: source?,
            target: target?,
        })
    }
}

/// Classifies a key by its one significant word, such as `from` in `fromPeg` or `FROM_PEG`.
pub fn classify_key(key: &str) -> Option<MoveField> {
    let runs = key.as_bytes().chunk_by(are_in_same_word);
    let words = runs.filter(|run| run[0].is_ascii_alphabetic());
    let mut keywords = words.map(Keyword::look_up_bytes).filter(|keyword| {
        !matches!(
            keyword,
            Keyword::PegNoun | Keyword::Article | Keyword::NumberNoun | Keyword::MoveVerb
        )
    });
    let field = match keywords.next()? {
        Keyword::Disk => MoveField::Disk,
        Keyword::From | Keyword::Name(SOURCE_ROLE) => MoveField::Source,
        Keyword::To | Keyword::Name(TARGET_ROLE) => MoveField::Target,
        _ => return None,
    };
    keywords.next().is_none().then_some(field)
}

#[expect(
    clippy::trivially_copy_pass_by_ref,
    reason = "`chunk_by` passes references"
)]
fn are_in_same_word(left: &u8, right: &u8) -> bool {
    left.is_ascii_alphabetic() && right.is_ascii_lowercase()
        || left.is_ascii_uppercase() && right.is_ascii_uppercase()
}
