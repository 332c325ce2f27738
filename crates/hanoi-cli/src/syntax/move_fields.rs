//! Extracts the source, target and disk of a move from its clause.

use super::clause::Clause;
use crate::model::dialect::{NumberRoles, Separator};
use crate::model::event::{DiskReference, LocatedMove, MoveForm, MoveRole, MoveSpans, ParsedMove};
use crate::model::keyword::Keyword;
use crate::model::peg_name::{NameFamily, PegName};
use crate::model::terms::PuzzleTerms;
use crate::model::token::{Token, TokenKind, iterate_words};
use hanoi_core::Numbering;

pub fn locate_move(
    clause: &Clause<'_>,
    number_roles: NumberRoles,
    terms: &PuzzleTerms,
) -> LocatedMove {
    let disk = find_disk(clause, number_roles, terms);
    let step = number_roles.step.and_then(|slot| clause.get_number(slot));
    let explained_numbers = [
        disk.filter(|disk| disk.is_certain).map(|disk| disk.token),
        step,
    ];
    let form = match clause.syntax.separator {
        Separator::TargetOnly => MoveForm::TargetOnly,
        Separator::Between => MoveForm::Undirected,
        _ if clause.first.is_disk_number => MoveForm::SourceOrDisk,
        _ if has_third_name(clause, explained_numbers, terms) => MoveForm::ThirdName,
        _ if disk.is_some_and(|disk| !disk.is_certain) => MoveForm::UncertainDisk,
        _ => MoveForm::Directed,
    };
    let first_word = iterate_words(clause.prefix).next().unwrap_or(clause.first);
    let last_token = clause
        .suffix
        .last()
        .filter(|_| clause.is_alone_on_line)
        .unwrap_or(clause.second);
    let disk_span = disk
        .filter(|disk| disk.token.number().is_some() && !clause.first.is_disk_number)
        .map(|disk| disk.token.span());
    LocatedMove {
        parsed: ParsedMove {
            source: clause
                .source()
                .map_or(PegName::UNKNOWN, |source| source.name),
            target: clause.target().name,
            disk: disk.map_or(DiskReference::NONE, DiskToken::to_reference),
            form,
            role: MoveRole::Primary,
        },
        spans: MoveSpans {
            record: first_word.start
                ..last_token
                    .end
                    .max(disk_span.as_ref().map_or(0, |span| span.end)),
            source: clause.source().map(Token::span),
            target: clause.target().span(),
            disk: disk_span,
        },
    }
}

/// The token that identifies a move's disk.
#[derive(Clone, Copy)]
struct DiskToken<'a> {
    token: &'a Token,
    is_certain: bool,
}

impl DiskToken<'_> {
    fn to_reference(self) -> DiskReference {
        match self.token.kind {
            TokenKind::Number(number) => DiskReference::from_number(number),
            TokenKind::Word(Keyword::Size(size)) => DiskReference::from_size(size),
            _ => DiskReference::NONE,
        }
    }
}

fn find_disk<'a>(
    clause: &'a Clause<'_>,
    number_roles: NumberRoles,
    terms: &PuzzleTerms,
) -> Option<DiskToken<'a>> {
    let certain = |token| DiskToken {
        token,
        is_certain: true,
    };
    let before = [
        clause.prefix,
        std::slice::from_ref(clause.first),
        clause.link,
    ]
    .into_iter()
    .rev()
    .find_map(|tokens| {
        (0..tokens.len())
            .rev()
            .find(|&index| is_moved_disk_number(tokens, index))
            .map(|index| &tokens[index])
    });
    let after = find_suffix_disk(clause.suffix);
    match (before, after) {
        // Two numbers for one disk cannot both be right, so the later one is verified if they differ.
        (Some(before), Some(after)) if after.is_certain && after.token.kind != before.kind => {
            Some(DiskToken {
                is_certain: false,
                ..after
            })
        }
        (Some(before), _) => Some(certain(before)),
        (None, Some(after)) => Some(after),
        (None, None) => {
            let by_slot = number_roles.disk.and_then(|slot| clause.get_number(slot));
            let by_slot = by_slot.map(|token| DiskToken {
                token,
                is_certain: number_roles.is_disk_certain,
            });
            let before_to = iterate_words(clause.prefix)
                .nth_back(1)
                .filter(|word| clause.source().is_none() && word.number().is_some());
            by_slot.or_else(|| {
                before_to
                    .or_else(|| find_size_adjective(clause.prefix, terms))
                    .map(certain)
            })
        }
    }
}

/// Whether the token at `index` numbers the disk that moves, unlike the 2 of `on top of disk 2`.
fn is_moved_disk_number(tokens: &[Token], index: usize) -> bool {
    let mut earlier = iterate_words(&tokens[..index])
        .rev()
        .skip_while(|word| !word.is_keyword(Keyword::Disk));
    tokens[index].is_disk_number
        && !earlier.nth(1).is_some_and(|word| {
            word.is_keyword(Keyword::Preposition) || word.means_to() && !word.is_arrow()
        })
}

/// A disk number after the pegs. It is certain if it is not part of a phrase, as in `(disk 3)`.
fn find_suffix_disk(suffix: &[Token]) -> Option<DiskToken<'_>> {
    let index = (0..suffix.len()).find(|&index| is_moved_disk_number(suffix, index))?;
    let keyword_index = suffix[..index]
        .iter()
        .rposition(|token| token.is_keyword(Keyword::Disk))?;
    let is_certain = suffix[..keyword_index]
        .last()
        .is_none_or(Token::is_punctuation)
        && suffix.get(index + 1).is_none_or(Token::is_punctuation);
    Some(DiskToken {
        token: &suffix[index],
        is_certain,
    })
}

/// `small`, `medium` or `large`, which identify a disk only if there are three.
fn find_size_adjective<'a>(prefix: &'a [Token], terms: &PuzzleTerms) -> Option<&'a Token> {
    let is_applicable = terms.disk_count == 3
        && terms.numbering == Numbering::SmallestFirst
        && !prefix
            .array_windows()
            .any(|[modifier, size]| modifier.is_keyword(Keyword::SizeModifier) && is_size(size));
    prefix
        .iter()
        .find(|token| is_size(token))
        .filter(|_| is_applicable)
}

const fn is_size(token: &Token) -> bool {
    matches!(token.kind, TokenKind::Word(Keyword::Size(_)))
}

/// Whether a peg name other than the move's two stands next to them, as in `1 -> [1, 3]`.
fn has_third_name(
    clause: &Clause<'_>,
    explained_numbers: [Option<&Token>; 2],
    terms: &PuzzleTerms,
) -> bool {
    let is_third_name = |token: &Token| {
        token.name.family() == clause.first.name.family()
            && ![clause.first.name, clause.second.name].contains(&token.name)
            && !token.is_in_remark
            && !token.is_keyword(Keyword::LetterA)
            && explained_numbers
                .iter()
                .flatten()
                .all(|number| number.start != token.start)
            && terms.are_pegs(&[clause.first.name, token.name])
    };
    // Elsewhere in the clause, a number is more likely a step or a disk.
    let is_numeric = clause.first.number().is_some() || clause.syntax.family == NameFamily::Number;
    let mut suffix_words = iterate_words(clause.suffix);
    let has_unit = is_numeric
        && suffix_words
            .clone()
            .nth(1)
            .is_some_and(|word| word.number().is_none());
    suffix_words.next().is_some_and(is_third_name) && !has_unit
        || !is_numeric
            && (clause.link.iter().any(is_third_name)
                || iterate_words(clause.prefix)
                    .next_back()
                    .is_some_and(is_third_name))
}
