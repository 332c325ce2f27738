//! Pegs.

use core::fmt;

/// The minimum peg count.
pub const MIN_PEGS: usize = 3;

/// The maximum peg count.
pub const MAX_PEGS: usize = 10;

/// A peg, identified by its index from the left. The classic puzzle has `A`, `B` and `C`.
///
/// ```
/// # use hanoi_core::Peg;
/// assert_eq!(Peg::new(2), Some(Peg::C));
/// assert_eq!("c".parse::<Peg>().map(Peg::index), Ok(2));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[expect(missing_docs, reason = "the variants are self-explanatory")]
#[rustfmt::skip]
pub enum Peg { A, B, C, D, E, F, G, H, I, J }

impl Peg {
    /// Every peg, left to right.
    pub const ALL: [Self; MAX_PEGS] = {
        use Peg::{A, B, C, D, E, F, G, H, I, J};
        [A, B, C, D, E, F, G, H, I, J]
    };

    /// Returns the peg at the zero-based `index`, or `None` if `index` is not below [`MAX_PEGS`].
    pub fn new(index: usize) -> Option<Self> {
        Self::ALL.get(index).copied()
    }

    /// The zero-based index.
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The name, `A` to `J`.
    pub const fn letter(self) -> &'static str {
        ["A", "B", "C", "D", "E", "F", "G", "H", "I", "J"][self.index()]
    }

    /// Returns the first of `A`, `B` and `C` that is neither `self` nor `other`.
    pub(crate) const fn find_spare(self, other: Self) -> Self {
        match (self, other) {
            (Self::A, Self::B) | (Self::B, Self::A) => Self::C,
            (Self::A, _) | (_, Self::A) => Self::B,
            _ => Self::A,
        }
    }
}

impl fmt::Display for Peg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.letter())
    }
}
