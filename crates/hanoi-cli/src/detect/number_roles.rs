//! Decides which numbers of the primary pattern are steps and disks, where no keyword says.

use crate::document::{Document, LineMemo};
use crate::model::dialect::{NumberRoles, NumberSlot, PairSyntax};
use crate::model::keyword::Keyword;
use crate::model::line::Line;
use crate::model::token::{Token, TokenKind};
use crate::syntax::clause::{Clause, visit_clauses};

/// The roles are inferred from the first moves, wherever they stand in the text.
const SAMPLE_MOVE_COUNT: usize = 64;

/// The slots that are examined, in order of preference for the disk.
const SLOTS: [NumberSlot; 5] = [
    NumberSlot::Prefix(0),
    NumberSlot::Prefix(1),
    NumberSlot::Prefix(2),
    NumberSlot::Prefix(3),
    NumberSlot::Suffix,
];

/// The smallest disk makes every other move. A wrong answer may break that in the other moves.
const MIN_ALTERNATION_PERCENT: usize = 60;

#[derive(Clone, Copy)]
struct SampledNumber {
    value: u16,
    /// Whether a word follows it directly, as in `1 disk` or `0 ms`.
    has_unit: bool,
}

type SampledMove = [Option<SampledNumber>; SLOTS.len()];

pub fn detect_number_roles(
    document: &Document<'_>,
    pair_syntax: PairSyntax,
    pattern_hash: u64,
    find_end: &dyn Fn(&Line<'_>) -> Option<usize>,
) -> NumberRoles {
    let mut memo = LineMemo::new(document, |line| {
        let mut moves = Vec::new();
        visit_clauses(
            line,
            find_end(line).unwrap_or(0),
            Some(pair_syntax),
            &mut |clause| {
                if moves.len() < SAMPLE_MOVE_COUNT && clause.compute_pattern_hash() == pattern_hash
                {
                    moves.push(SLOTS.map(|slot| sample_number(clause, slot)));
                }
            },
        );
        moves
    });
    let mut sample: Vec<SampledMove> = Vec::new();
    for segment in document.segments() {
        sample.extend(memo.get(&segment).into_iter().flatten());
        if sample.len() >= SAMPLE_MOVE_COUNT {
            break;
        }
    }
    assign_roles(&sample, document.terms.disk_count)
}

fn sample_number(clause: &Clause<'_>, slot: NumberSlot) -> Option<SampledNumber> {
    let token = clause.get_number(slot)?;
    let next = [clause.prefix, clause.link, clause.suffix]
        .into_iter()
        .flatten()
        .find(|next| next.start >= token.end);
    let is_unit = |next: &Token| match next.kind {
        TokenKind::Word(keyword) => slot == NumberSlot::Suffix || keyword == Keyword::Disk,
        _ => false,
    };
    Some(SampledNumber {
        value: token.number()?,
        has_unit: next.is_some_and(is_unit),
    })
}

fn assign_roles(sample: &[SampledMove], disk_count: usize) -> NumberRoles {
    let mut roles = NumberRoles::default();
    // A step and a disk account for at most two numbers.
    let has_timestamp = sample
        .first()
        .is_some_and(|numbers| numbers.iter().flatten().count() > 2);
    for (index, slot) in SLOTS.into_iter().enumerate() {
        let Some(numbers) = sample
            .iter()
            .map(|numbers| numbers[index])
            .collect::<Option<Vec<_>>>()
        else {
            continue;
        };
        let values: Vec<_> = numbers
            .iter()
            .map(|number| usize::from(number.value))
            .collect();
        if is_counting_up(&values) {
            roles.step.get_or_insert(slot);
            continue;
        }
        let is_certain = has_disk_alternation(&values);
        let is_constant = values.iter().all(|&value| value == values[0]);
        let is_in_range =
            2 * values.iter().filter(|&&value| value <= disk_count).count() > values.len();
        let is_fixed_text = is_constant && (numbers[0].has_unit || has_timestamp)
            || numbers[0].has_unit && slot == NumberSlot::Suffix && !is_certain;
        if is_in_range
            && !is_fixed_text
            && (roles.disk.is_none() || is_certain && !roles.is_disk_certain)
        {
            roles.disk = Some(slot);
            roles.is_disk_certain = is_certain;
        }
    }
    roles
}

fn is_counting_up(values: &[usize]) -> bool {
    let increment_count = values
        .array_windows()
        .filter(|&&[value, next]| next == value + 1)
        .count();
    2 * increment_count >= values.len()
}

/// Whether the smallest disk, numbered 0 or 1, comes first and in every other move.
fn has_disk_alternation(values: &[usize]) -> bool {
    let Some(&smallest) = values
        .first()
        .filter(|&&first| first <= 1 && values.len() > 2)
    else {
        return false;
    };
    let alternation_count = values
        .array_windows()
        .filter(|&&[value, next]| (value == smallest) != (next == smallest))
        .count();
    100 * alternation_count >= MIN_ALTERNATION_PERCENT * (values.len() - 1)
}
