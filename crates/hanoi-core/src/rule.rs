//! Move restrictions, and the solution lengths under them.

use core::fmt;

use crate::{MIN_PEGS, Peg, PuzzleError};

/// The maximum disk count under the adjacent and cyclic rules. 3⁸¹ − 1 moves would not fit a
/// `u128`.
pub(crate) const MAX_RESTRICTED_DISKS: usize = 80;

/// Which pegs a disk may move between.
///
/// ```
/// # use hanoi_core::{Peg, Rule};
/// assert!(Rule::Cyclic.allows(Peg::C, Peg::A));
/// assert!(!Rule::Adjacent.allows(Peg::C, Peg::A));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// From any peg to any other.
    #[default]
    Classic,
    /// Only between adjacent pegs, on three pegs.
    Adjacent,
    /// Only from `A` to `B`, `B` to `C` and `C` to `A`.
    Cyclic,
}

/// The length of a tower move, indexed by disk count and then by whether the rule allows a direct
/// move between the two pegs. By symmetry, the length depends on nothing else.
type LengthTable = [[u128; 2]; MAX_RESTRICTED_DISKS + 1];

static ADJACENT_LENGTHS: LengthTable = Rule::Adjacent.build_length_table();
static CYCLIC_LENGTHS: LengthTable = Rule::Cyclic.build_length_table();

impl Rule {
    /// Every variant, with the default first.
    pub const ALL: [Self; 3] = [Self::Classic, Self::Adjacent, Self::Cyclic];

    /// The name that `Display` writes and `FromStr` parses.
    ///
    /// ```
    /// # use hanoi_core::Rule;
    /// assert_eq!(Rule::ALL.map(Rule::name), ["classic", "adjacent", "cyclic"]);
    /// assert_eq!("adjacent".parse(), Ok(Rule::Adjacent));
    /// ```
    pub const fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Adjacent => "adjacent",
            Self::Cyclic => "cyclic",
        }
    }

    /// Whether one move may take a disk from `from` to `to`.
    pub const fn allows(self, from: Peg, to: Peg) -> bool {
        let (from, to) = (from.index(), to.index());
        match self {
            Self::Classic => from != to,
            Self::Adjacent => from.abs_diff(to) == 1,
            Self::Cyclic => (from + 1) % MIN_PEGS == to,
        }
    }

    /// Fails if this rule does not support `peg_count` or `disk_count`.
    pub(crate) const fn validate_puzzle_size(
        self,
        peg_count: usize,
        disk_count: usize,
    ) -> Result<(), PuzzleError> {
        match self {
            Self::Classic => Ok(()),
            _ if peg_count == MIN_PEGS && disk_count <= MAX_RESTRICTED_DISKS => Ok(()),
            _ => Err(PuzzleError::UnsupportedSizeForRule(self)),
        }
    }

    /// Returns the length of a tower move, or `None` under the classic rule.
    pub(crate) fn count_restricted_moves(
        self,
        disk_count: usize,
        from: Peg,
        to: Peg,
    ) -> Option<u128> {
        let lengths = match self {
            Self::Classic => return None,
            Self::Adjacent => &ADJACENT_LENGTHS,
            Self::Cyclic => &CYCLIC_LENGTHS,
        };
        Some(lengths[disk_count][usize::from(self.allows(from, to))])
    }

    /// Sums the subcalls of each split. Both rules forbid `A` to `C`, and allow `A` to `B`.
    const fn build_length_table(self) -> LengthTable {
        use Peg::{A, B, C};
        let mut lengths = [[0; 2]; MAX_RESTRICTED_DISKS + 1];
        let mut disk_count = 1;
        while disk_count <= MAX_RESTRICTED_DISKS {
            let smaller = lengths[disk_count - 1];
            let a_to_c = smaller[0];
            let c_to_a = smaller[self.allows(C, A) as usize];
            let c_to_b = smaller[self.allows(C, B) as usize];
            lengths[disk_count] = [a_to_c + 1 + c_to_a + 1 + a_to_c, a_to_c + 1 + c_to_b];
            disk_count += 1;
        }
        lengths
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
