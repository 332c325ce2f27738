//! What the syntax of an answer leaves open, and the replay decides.

use hanoi_core::{Attempt, Disk, MAX_PEGS, Position, Tower};

use super::plan::ReplayPlan;
use super::towers::{GAP_SIZE, INVALID_SIZE, Towers};
use crate::model::event::{DiskReference, MoveForm, ParsedMove};
use crate::model::peg_name::{NameFamily, Naming, PegName};
use crate::model::shown_position::{CellEncoding, GAP_CELL, ShownPosition};
use crate::model::terms::PuzzleTerms;
use crate::select::SequenceSyntax;

/// This many moves show which interpretations can make a difference.
pub const SAMPLE_MOVE_COUNT: usize = 32;

/// The index of a peg that the puzzle does not have.
const INVALID_PEG: u8 = u8::MAX;

const BYTE_VALUE_COUNT: usize = 1 << u8::BITS;

#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(clippy::struct_excessive_bools, reason = "the choices are independent")]
pub struct Interpretation {
    pub naming: Naming,
    pub numbers_disks_from_zero: bool,
    lists_top_first: bool,
    /// Whether each position is printed before the move that leads to it.
    pub positions_precede_moves: bool,
    /// How [`MoveForm::SourceOrDisk`] is read.
    first_number_is_source: bool,
    /// A name that shows which family the answer uses.
    pub sample_name: PegName,
}

impl Interpretation {
    pub const DEFAULT: Self = Self {
        naming: Naming::DEFAULT,
        numbers_disks_from_zero: false,
        lists_top_first: false,
        positions_precede_moves: false,
        first_number_is_source: false,
        sample_name: PegName::UNKNOWN,
    };

    /// The interpretations that can make a difference to `plan`, in order of preference.
    pub fn list(plan: &ReplayPlan<'_>) -> Vec<Self> {
        let terms = &plan.task.terms;
        let has_moves = plan.sequence.syntax != SequenceSyntax::Positions;
        let moves: Vec<_> = plan
            .moves()
            .take(if has_moves { SAMPLE_MOVE_COUNT } else { 0 })
            .map(|(_, parsed)| parsed)
            .collect();
        let position = (plan.verifies_positions || !has_moves)
            .then(|| plan.events.get_next_position(plan.sequence.start))
            .flatten();
        let mut names: Vec<_> = moves
            .iter()
            .flat_map(|parsed| [parsed.target, parsed.source])
            .collect();
        if names.is_empty() {
            names.extend(position.into_iter().flat_map(ShownPosition::labels));
        }
        let sample_name = names
            .iter()
            .copied()
            .find(|name| name.is_known())
            .unwrap_or_default();
        let count_known_names = |naming| {
            names
                .iter()
                .filter_map(|&name| terms.resolve_name(name, naming))
                .count()
        };
        let mut namings: Vec<_> = terms
            .list_namings(&names)
            .map(|naming| (naming, count_known_names(naming)))
            .collect();
        let max_known_count = namings.iter().map(|&(_, count)| count).max();
        namings.retain(|&(_, count)| Some(count) == max_known_count);

        let mut all: Vec<_> = namings
            .into_iter()
            .map(|(naming, _)| Self {
                naming,
                sample_name,
                ..Self::DEFAULT
            })
            .collect();
        let encoding = position.map(|position| position.encoding);
        if moves
            .iter()
            .any(|parsed| parsed.form == MoveForm::SourceOrDisk)
        {
            add_variants(&mut all, |variant| variant.first_number_is_source = true);
        }
        if encoding == Some(CellEncoding::ListedNumbers) {
            add_variants(&mut all, |variant| variant.lists_top_first = true);
        }
        if encoding == Some(CellEncoding::ListedNumbers)
            || moves.iter().any(|parsed| parsed.disk.number().is_some())
        {
            add_variants(&mut all, |variant| variant.numbers_disks_from_zero = true);
        }
        if encoding.is_some() && has_moves {
            add_variants(&mut all, |variant| variant.positions_precede_moves = true);
        }
        all
    }

    /// The number that the answer has for `disk`.
    pub fn get_disk_number(self, disk: Disk, terms: &PuzzleTerms) -> usize {
        terms
            .numbering
            .number(disk, terms.disk_count)
            .saturating_sub(self.numbers_disks_from_zero.into())
    }
}

fn add_variants(all: &mut Vec<Interpretation>, change: fn(&mut Interpretation)) {
    let count = all.len();
    all.extend_from_within(..);
    all[count..].iter_mut().for_each(change);
}

/// An [`Interpretation`] as lookup tables.
pub struct Resolver {
    interpretation: Interpretation,
    peg_count: usize,
    /// The peg index for each [`PegName`].
    pegs: [u8; BYTE_VALUE_COUNT],
    /// The disk size for each disk number.
    sizes: [u8; BYTE_VALUE_COUNT],
}

impl Resolver {
    pub fn new(interpretation: Interpretation, terms: &PuzzleTerms) -> Self {
        let mut pegs = [INVALID_PEG; BYTE_VALUE_COUNT];
        for (peg, byte) in pegs.iter_mut().zip(0..=u8::MAX) {
            let index = terms.resolve_name(PegName::from_byte(byte), interpretation.naming);
            *peg = index
                .and_then(|index| index.try_into().ok())
                .unwrap_or(INVALID_PEG);
        }
        let mut sizes = [INVALID_SIZE; BYTE_VALUE_COUNT];
        for disk in (1..=terms.disk_count).filter_map(Disk::new) {
            sizes[interpretation.get_disk_number(disk, terms)] =
                disk.size().try_into().unwrap_or(INVALID_SIZE);
        }
        Self {
            interpretation,
            peg_count: terms.peg_count,
            pegs,
            sizes,
        }
    }

    #[inline]
    fn resolve_peg(&self, name: PegName) -> usize {
        self.pegs[usize::from(name.to_byte())].into()
    }

    #[inline]
    fn resolve_disk(&self, disk: DiskReference) -> Option<usize> {
        match disk.number() {
            Some(number) => Some(self.sizes[usize::from(number)].into()),
            None => disk.size().map(usize::from),
        }
    }

    /// The move that `parsed` denotes in `position`.
    #[inline]
    pub fn resolve_move(&self, parsed: ParsedMove, position: &Position) -> Attempt {
        let attempt = Attempt {
            disk: self.resolve_disk(parsed.disk),
            from: self.resolve_peg(parsed.source),
            to: self.resolve_peg(parsed.target),
        };
        match parsed.form {
            MoveForm::Directed | MoveForm::UncertainDisk | MoveForm::ThirdName => attempt,
            MoveForm::SourceOrDisk if self.interpretation.first_number_is_source => Attempt {
                disk: None,
                ..attempt
            },
            MoveForm::SourceOrDisk | MoveForm::TargetOnly => {
                let peg = attempt
                    .disk
                    .and_then(Disk::new)
                    .and_then(|disk| position.peg_of(disk));
                Attempt {
                    from: peg.map_or(INVALID_PEG.into(), hanoi_core::Peg::index),
                    ..attempt
                }
            }
            MoveForm::Undirected => {
                let get_top_size = |peg: usize| {
                    position
                        .towers()
                        .get(peg)
                        .and_then(Tower::top)
                        .map_or(usize::MAX, Disk::size)
                };
                let is_reversed = get_top_size(attempt.to) < get_top_size(attempt.from);
                if is_reversed {
                    Attempt {
                        from: attempt.to,
                        to: attempt.from,
                        ..attempt
                    }
                } else {
                    attempt
                }
            }
        }
    }

    /// Writes the disk sizes that `shown` has on each peg to `towers`.
    pub fn resolve_position(&self, shown: ShownPosition<'_>, towers: &mut Towers) {
        let is_listed = shown.encoding == CellEncoding::ListedNumbers;
        let pegs = self.order_towers(shown);
        for (cells, peg) in shown.towers().into_iter().zip(pegs).take(self.peg_count) {
            let tower = towers.clear_tower(peg);
            match shown.encoding {
                CellEncoding::Sizes => tower.extend(
                    cells
                        .iter()
                        .map(|&cell| if cell == GAP_CELL { GAP_SIZE } else { cell }),
                ),
                _ => tower.extend(cells.iter().map(|&cell| {
                    if cell == GAP_CELL {
                        GAP_SIZE
                    } else {
                        self.sizes[usize::from(cell)]
                    }
                })),
            }
            // Zeros may pad a listed tower.
            if is_listed && !self.interpretation.numbers_disks_from_zero && cells.contains(&0) {
                let mut cells = cells.iter();
                tower.retain(|_| cells.next() != Some(&0));
            }
            if is_listed && self.interpretation.lists_top_first {
                tower.reverse();
            }
        }
    }

    /// The peg of each tower of `shown`. Labels count only if every tower has a different one.
    fn order_towers(&self, shown: ShownPosition<'_>) -> [usize; MAX_PEGS] {
        let mut pegs = std::array::from_fn(|index| index);
        let labels = shown.labels();
        if labels
            .clone()
            .any(|label| label.family() == NameFamily::Unknown)
        {
            return pegs;
        }
        let by_naming = labels.clone().map(|label| self.resolve_peg(label));
        // Labels in another family than the moves', such as 0, 1, 2 beside letters, are sorted.
        let by_rank = labels
            .clone()
            .map(|label| labels.clone().filter(|&other| other < label).count());
        if self.is_permutation(by_naming.clone()) {
            pegs.iter_mut()
                .zip(by_naming)
                .for_each(|(slot, peg)| *slot = peg);
        } else if self.is_permutation(by_rank.clone()) {
            pegs.iter_mut()
                .zip(by_rank)
                .for_each(|(slot, peg)| *slot = peg);
        }
        pegs
    }

    fn is_permutation(&self, pegs: impl Iterator<Item = usize>) -> bool {
        let peg_set = pegs
            .filter(|&peg| peg < self.peg_count)
            .fold(0_u32, |set, peg| set | 1 << peg);
        peg_set.count_ones() as usize == self.peg_count
    }
}
