//! What the parser knows about the puzzle.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use hanoi_core::{MIN_PEGS, Numbering, Position};
use hanoi_render::{Labels, Puzzle};

use super::peg_name::{LetterScheme, NameFamily, Naming, PegName};

/// The sizes and names of a puzzle: enough to recognize its records, but not to replay them.
#[derive(Clone, Debug)]
pub struct PuzzleTerms {
    pub disk_count: usize,
    /// Less than `disk_count` only while one text is parsed for several puzzles at once.
    pub min_disk_count: usize,
    pub peg_count: usize,
    pub numbering: Numbering,
    /// The indexes of the source, spare and goal pegs.
    role_pegs: [usize; 3],
    /// The index of the peg with the tallest tower in each goal.
    goal_pegs: Vec<usize>,
    /// Each label in each letter case, longest first.
    label_spellings: Vec<LabelSpelling>,
}

#[derive(Clone, Debug, PartialEq)]
struct LabelSpelling {
    text: String,
    name: PegName,
}

/// A peg name at the start of a text.
#[derive(Clone, Copy, Debug)]
pub struct NameMatch {
    pub name: PegName,
    pub byte_count: usize,
}

impl PuzzleTerms {
    pub fn new(puzzle: &Puzzle, goals: &[Position]) -> Self {
        let source = find_tallest_tower(&puzzle.start);
        let goal = find_tallest_tower(&puzzle.goal);
        let spare = (0..MIN_PEGS).find(|&peg| peg != source && peg != goal);
        Self {
            disk_count: puzzle.start.disk_count(),
            min_disk_count: puzzle.start.disk_count(),
            peg_count: puzzle.start.peg_count(),
            numbering: puzzle.numbering,
            role_pegs: [source, spare.unwrap_or(0), goal],
            goal_pegs: goals.iter().map(find_tallest_tower).collect(),
            label_spellings: puzzle.labels.as_ref().map_or_default(list_spellings),
        }
    }

    /// The disk counts that a position in the text may have.
    pub const fn disk_counts(&self) -> RangeInclusive<usize> {
        self.min_disk_count..=self.disk_count
    }

    /// Whether the puzzle has labels. If it does, nothing else names a peg.
    pub const fn has_labels(&self) -> bool {
        !self.label_spellings.is_empty()
    }

    pub fn labels(&self) -> impl Iterator<Item = &str> {
        self.label_spellings.iter().map(|spelling| &*spelling.text)
    }

    /// The longest label at the start of `text`.
    pub fn match_label(&self, text: &[u8]) -> Option<NameMatch> {
        self.label_spellings.iter().find_map(|spelling| {
            let label = spelling.text.as_bytes();
            let is_match = text.get(..label.len())?.eq_ignore_ascii_case(label);
            is_match.then_some(NameMatch {
                name: spelling.name,
                byte_count: label.len(),
            })
        })
    }

    /// The index of the peg that `name` denotes under `naming`.
    pub fn resolve_name(&self, name: PegName, naming: Naming) -> Option<usize> {
        let index = name.index();
        let peg = match name.family() {
            NameFamily::Unknown => return None,
            NameFamily::Ordinal if index == PegName::LAST_ORDINAL => self.peg_count - 1,
            NameFamily::Label | NameFamily::Ordinal => index.into(),
            NameFamily::Role => *self.role_pegs.get(usize::from(index))?,
            NameFamily::Number => index.checked_sub(naming.first_number)?.into(),
            NameFamily::Lowercase | NameFamily::Uppercase => {
                self.resolve_letter(index, naming.letters)?
            }
        };
        (peg < self.peg_count).then_some(peg)
    }

    fn resolve_letter(&self, index: u8, scheme: LetterScheme) -> Option<usize> {
        match scheme {
            LetterScheme::Consecutive(first) => index.checked_sub(first).map(usize::from),
            LetterScheme::Sides(initials) => memchr::memchr(b'a' + index, initials),
            LetterScheme::Roles(initials) => {
                memchr::memchr(b'a' + index, initials).map(|role| self.role_pegs[role])
            }
        }
    }

    /// The namings that can make a difference to `names`, in order of preference.
    pub fn list_namings(&self, names: &[PegName]) -> impl Iterator<Item = Naming> + use<> {
        let letters = names.iter().filter(|name| name.is_letter());
        let first_letter = letters.map(|name| name.index()).min();
        let scheme_count = first_letter.map_or(1, |_| LetterScheme::STANDARD.len());
        // Letters that begin among the standard ones are standard names with a mistake.
        let shifted = first_letter.filter(|&index| usize::from(index) >= self.peg_count);
        let max_shift = u8::try_from(self.peg_count - 1).unwrap_or(0);
        let first_letters = shifted.into_iter().flat_map(move |index| {
            let starts = (index.saturating_sub(max_shift)..=index).rev();
            starts.filter(move |start| start + max_shift <= b'z' - b'a')
        });
        let schemes = LetterScheme::STANDARD.into_iter().take(scheme_count);
        let schemes = schemes.chain(first_letters.map(LetterScheme::Consecutive));
        let has_numbers = names.iter().any(|name| name.family() == NameFamily::Number);
        let first_numbers = [1, 0].into_iter().take(1 + usize::from(has_numbers));
        schemes.flat_map(move |letters| {
            first_numbers.clone().map(move |first_number| Naming {
                letters,
                first_number,
            })
        })
    }

    /// Whether one naming maps all of `names` to pegs.
    pub fn are_pegs(&self, names: &[PegName]) -> bool {
        self.list_namings(names).any(|naming| {
            let mut names = names.iter();
            names.all(|&name| self.resolve_name(name, naming).is_some())
        })
    }

    /// Whether `name` is a peg under a naming that does not shift the alphabet to fit it.
    pub fn is_standard_name(&self, name: PegName) -> bool {
        let mut namings = self
            .list_namings(&[name])
            .filter(|naming| LetterScheme::STANDARD.contains(&naming.letters));
        namings.any(|naming| self.resolve_name(name, naming).is_some())
    }

    /// Whether one naming maps `source` to the start peg and `target` to a goal peg.
    pub fn are_start_and_goal(&self, source: PegName, target: PegName) -> bool {
        self.list_namings(&[source, target]).any(|naming| {
            let target_peg = self.resolve_name(target, naming);
            self.resolve_name(source, naming) == Some(self.role_pegs[0])
                && target_peg.is_some_and(|peg| self.goal_pegs.contains(&peg))
        })
    }

    /// Whether one naming maps both names to the same peg.
    pub fn can_be_same_peg(&self, name: PegName, other: PegName) -> bool {
        name == other
            || self.list_namings(&[name, other]).any(|naming| {
                let peg = self.resolve_name(name, naming);
                peg.is_some() && peg == self.resolve_name(other, naming)
            })
    }
}

/// The index of the leftmost of the tallest towers.
fn find_tallest_tower(position: &Position) -> usize {
    let towers = position.towers();
    let indexes = 0..towers.len();
    indexes
        .min_by_key(|&peg| Reverse(towers[peg].len()))
        .unwrap_or(0)
}

fn list_spellings(labels: &Labels) -> Vec<LabelSpelling> {
    let mut spellings = Vec::new();
    for (label, index) in labels.as_slice().iter().zip(0..) {
        let name = PegName::new(NameFamily::Label, index);
        let mut texts = vec![label.clone()];
        // The match itself ignores the case of ASCII letters.
        if !label.is_ascii() {
            texts.extend([label.to_lowercase(), label.to_uppercase()]);
        }
        spellings.extend(texts.into_iter().map(|text| LabelSpelling { text, name }));
    }
    spellings.sort_by_key(|spelling| Reverse(spelling.text.len()));
    spellings.dedup();
    spellings
}
