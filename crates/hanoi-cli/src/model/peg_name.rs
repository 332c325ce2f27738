//! Peg names as an answer writes them, before a naming maps them to pegs.

/// The alphabet that a name belongs to. The two names of a move share one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum NameFamily {
    /// Text that names no peg.
    Unknown,
    /// `source`, `spare` or `destination`, and their synonyms.
    Role,
    /// `left`, `middle` or `right`, or an ordinal.
    Ordinal,
    /// A number.
    Number,
    /// A separate family from `Uppercase`, so that the `a` of `de A a C` is not a peg.
    Lowercase,
    /// A capital letter.
    Uppercase,
    /// One of the puzzle's labels.
    Label,
}

const FAMILIES: [NameFamily; 8] = [
    NameFamily::Unknown,
    NameFamily::Role,
    NameFamily::Ordinal,
    NameFamily::Number,
    NameFamily::Lowercase,
    NameFamily::Uppercase,
    NameFamily::Label,
    NameFamily::Unknown,
];

const INDEX_BITS: u32 = 5;
const MAX_INDEX: u8 = (1 << INDEX_BITS) - 1;

/// A family and an index in it, packed into a byte because every parsed move holds two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PegName(u8);

impl PegName {
    /// Text in a peg's field that names no peg.
    pub const UNKNOWN: Self = Self(0);
    /// The index of `right` and `last` in [`NameFamily::Ordinal`].
    pub const LAST_ORDINAL: u8 = MAX_INDEX;

    /// The name at `index` in `family`. A large `index` saturates.
    pub const fn new(family: NameFamily, index: u8) -> Self {
        let index = if index < MAX_INDEX { index } else { MAX_INDEX };
        Self((family as u8) << INDEX_BITS | index)
    }

    /// The name that an ASCII letter stands for.
    pub const fn from_letter(letter: u8) -> Self {
        match letter {
            b'A'..=b'Z' => Self::new(NameFamily::Uppercase, letter - b'A'),
            b'a'..=b'z' => Self::new(NameFamily::Lowercase, letter - b'a'),
            _ => Self::UNKNOWN,
        }
    }

    pub const fn family(self) -> NameFamily {
        FAMILIES[(self.0 >> INDEX_BITS) as usize]
    }

    pub const fn index(self) -> u8 {
        self.0 & MAX_INDEX
    }

    /// The packed value, for lookup tables.
    pub const fn to_byte(self) -> u8 {
        self.0
    }

    pub const fn from_byte(byte: u8) -> Self {
        Self(byte)
    }

    pub fn is_known(self) -> bool {
        self.family() != NameFamily::Unknown
    }

    pub const fn is_letter(self) -> bool {
        matches!(self.family(), NameFamily::Lowercase | NameFamily::Uppercase)
    }
}

/// Which letters name the pegs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LetterScheme {
    /// Consecutive letters, starting at this index in the alphabet.
    Consecutive(u8),
    /// The initials of the left, middle and right pegs.
    Sides(&'static [u8; 3]),
    /// The initials of the source, spare and goal pegs.
    Roles(&'static [u8; 3]),
}

impl LetterScheme {
    pub const ALPHABET: Self = Self::Consecutive(0);

    /// The schemes that do not depend on the answer, in order of preference.
    pub const STANDARD: [Self; 6] = [
        Self::ALPHABET,
        Self::Sides(b"lmr"),
        Self::Sides(b"lcr"),
        Self::Roles(b"sad"),
        Self::Roles(b"shd"),
        Self::Roles(b"std"),
    ];
}

/// A mapping from names to pegs. Labels, ordinals and roles mean the same under each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Naming {
    pub letters: LetterScheme,
    /// The number of the leftmost peg.
    pub first_number: u8,
}

impl Naming {
    pub const DEFAULT: Self = Self {
        letters: LetterScheme::ALPHABET,
        first_number: 1,
    };
}
