//! The English words that the parser knows. Moves in other languages are found by their pattern.

use super::peg_name::{NameFamily, PegName};

/// The longest word in the tables below, in bytes.
const MAX_KEYWORD_BYTES: usize = 12;

/// The meaning of a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keyword {
    /// Any word that is not listed.
    Other,
    To,
    From,
    Between,
    And,
    /// Introduces the spare peg.
    Via,
    Disk,
    /// The plural of `Disk`.
    Disks,
    /// An adjective that identifies one of three disks, with the disk's size.
    Size(u8),
    /// Changes the meaning of a size adjective, as in `next smallest`.
    SizeModifier,
    MoveVerb,
    /// `moves` and `steps`, which may follow a count.
    Moves,
    Step,
    Total,
    /// A noun for a peg, such as `rod`.
    PegNoun,
    Article,
    /// A small `a`: a peg name, an article, or the word for `to` in several languages.
    LetterA,
    /// The variable for the disk count.
    LetterN,
    /// Introduces a disk that is not the one that moves, as in `on top of disk 2`.
    Preposition,
    Negation,
    /// Stands for a tower with no disks.
    Empty,
    /// `number`, `no` and `id`, which may stand between a keyword and its number.
    NumberNoun,
    /// A word of a prompt, such as `enter`.
    Prompt,
    /// A word that is common in moves and has no effect on them, such as `then`.
    Neutral,
    /// A word that names a peg, such as `left`.
    Name(PegName),
}

impl Keyword {
    /// The meaning of `word`, in any letter case.
    pub fn look_up(word: &str) -> Self {
        Self::look_up_bytes(word.as_bytes())
    }

    pub fn look_up_bytes(word: &[u8]) -> Self {
        if word == b"a" {
            return Self::LetterA;
        }
        let mut buffer = [0; MAX_KEYWORD_BYTES];
        let Some(lowercase) = buffer.get_mut(..word.len()) else {
            return Self::Other;
        };
        lowercase.copy_from_slice(word);
        lowercase.make_ascii_lowercase();
        match &*lowercase {
            b"to" | b"onto" | b"into" => Self::To,
            b"from" => Self::From,
            b"between" => Self::Between,
            b"and" => Self::And,
            b"via" | b"using" | b"with" => Self::Via,
            b"disk" | b"disc" | b"ring" | b"plate" | b"piece" | b"block" => Self::Disk,
            b"disks" | b"discs" | b"rings" | b"plates" | b"pieces" | b"blocks" => Self::Disks,
            b"small" | b"smallest" => Self::Size(1),
            b"medium" => Self::Size(2),
            b"large" | b"largest" | b"big" | b"biggest" => Self::Size(3),
            b"next" | b"nd" => Self::SizeModifier,
            b"move" | b"moved" | b"moving" | b"transfer" | b"shift" | b"take" | b"put"
            | b"place" => Self::MoveVerb,
            b"moves" | b"steps" => Self::Moves,
            b"step" => Self::Step,
            b"total" => Self::Total,
            b"peg" | b"pole" | b"rod" | b"post" | b"pin" | b"pillar" | b"needle" | b"spindle"
            | b"stick" | b"column" | b"position" | b"tower" | b"stack" | b"pile" => Self::PegNoun,
            b"n" => Self::LetterN,
            b"the" => Self::Article,
            b"on" | b"of" | b"over" | b"above" | b"under" | b"atop" | b"off" => Self::Preposition,
            b"not" | b"cannot" | b"never" | b"unable" => Self::Negation,
            b"empty" | b"none" => Self::Empty,
            b"number" | b"no" | b"id" | b"size" => Self::NumberNoun,
            b"then" | b"now" | b"finally" | b"top" | b"topmost" | b"it" | b"one" | b"back"
            | b"directly" => Self::Neutral,
            b"enter" | b"please" | b"how" | b"many" | b"input" => Self::Prompt,
            other => look_up_name(other).map_or(Self::Other, Self::Name),
        }
    }
}

fn look_up_name(lowercase: &[u8]) -> Option<PegName> {
    let (family, index) = match lowercase {
        b"left" | b"leftmost" | b"first" => (NameFamily::Ordinal, 0),
        b"middle" | b"mid" | b"centre" | b"center" | b"central" | b"second" => {
            (NameFamily::Ordinal, 1)
        }
        b"third" => (NameFamily::Ordinal, 2),
        b"right" | b"rightmost" | b"last" => (NameFamily::Ordinal, PegName::LAST_ORDINAL),
        b"source" | b"src" | b"origin" | b"start" | b"begin" | b"beg" => (NameFamily::Role, 0),
        b"auxiliary" | b"auxillary" | b"aux" | b"spare" | b"helper" | b"temp" | b"tmp"
        | b"temporary" | b"intermediate" | b"buffer" => (NameFamily::Role, 1),
        b"destination" | b"dest" | b"dst" | b"target" | b"end" => (NameFamily::Role, 2),
        _ => return None,
    };
    Some(PegName::new(family, index))
}
