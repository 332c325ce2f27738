//! Finds the pattern that most moves of a text repeat.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::number_roles::detect_number_roles;
use crate::document::Document;
use crate::model::dialect::{
    LinePattern, LineSyntax, NumberRoles, PairSyntax, PositionSyntax, Separator,
};
use crate::model::keyword::Keyword;
use crate::model::line::Line;
use crate::model::peg_name::{NameFamily, PegName};
use crate::model::terms::PuzzleTerms;
use crate::model::token::{PatternToken, Token, iterate_pattern, iterate_words};
use crate::syntax::clause::{Clause, moves_several_disks, visit_clauses};
use crate::syntax::move_line::{has_peg_names, is_like_title, is_move_vocabulary};
use crate::syntax::peg_pair::{find_peg_pairs, follows_keyword};
use crate::syntax::position_part::PositionPart;

/// A keyword or an arrow is stronger evidence of a move than any other separator.
const EXPLICIT_SEPARATOR_WEIGHT: u64 = 3;

/// Bounds the memory for prose, in which every pattern is new.
const MAX_DISTINCT_PATTERNS: usize = 1 << 15;

/// How often each pair of names occurs.
#[derive(Default)]
struct PairCounts(BTreeMap<[PegName; 2], u64>);

impl PairCounts {
    fn add(&mut self, names: [PegName; 2], count: u64) {
        *self.0.entry(names).or_default() += count;
    }

    fn total(&self) -> u64 {
        self.0.values().sum()
    }

    /// The occurrences of all but the commonest pair. Moves vary, but fixed text does not.
    fn count_non_modal_pairs(&self) -> u64 {
        self.total() - self.0.values().max().unwrap_or(&0)
    }
}

pub fn detect_line_syntax(
    document: &Document<'_>,
    position_syntax: Option<&PositionSyntax>,
) -> LineSyntax {
    let find_end =
        |line: &Line<'_>| PositionPart::parse(line, position_syntax).find_end_of_moves(line);
    let Some(mut pair_syntax) = select_pair_syntax(document, &find_end) else {
        return LineSyntax::default();
    };
    let patterns = count_patterns(document, pair_syntax, &find_end);
    let recurring = patterns
        .iter()
        .filter(|(_, pattern)| pattern.pairs.count_non_modal_pairs() > 0);
    let recurring_patterns = recurring.map(|(&hash, _)| hash).collect();
    let candidates = patterns.into_values().filter(|pattern| {
        // Beside drawings, two numbers that nothing repeats are a row that follows a prompt.
        let may_be_row = position_syntax.is_some()
            && pattern.syntax.family == NameFamily::Number
            && !pattern.syntax.separator.is_explicit()
            && pattern.pairs.total() == 1;
        pattern.can_be_primary() && !may_be_row
    });
    // The selected syntax may be only that of a title, in an answer with one move.
    let best = candidates.max_by_key(|pattern| {
        (
            pattern.syntax == pair_syntax,
            pattern.pairs.count_non_modal_pairs(),
            pattern.pairs.total(),
            pattern.has_disk_number,
            pattern.pattern.hash,
        )
    });
    pair_syntax = best.as_ref().map_or(pair_syntax, |best| best.syntax);
    let mut primary = best.map(|best| best.pattern);
    if let Some(primary) = &mut primary {
        primary.number_roles = detect_number_roles(document, pair_syntax, primary.hash, &find_end);
    }
    LineSyntax {
        // An implicit separator in no pattern of moves is a false match, as in `2^3 - 1`.
        pair_syntax: (primary.is_some() || pair_syntax.separator.is_explicit())
            .then_some(pair_syntax),
        primary,
        recurring_patterns,
    }
}

/// The syntax that joins the most varied pairs of pegs.
fn select_pair_syntax(
    document: &Document<'_>,
    find_end: &dyn Fn(&Line<'_>) -> Option<usize>,
) -> Option<PairSyntax> {
    let mut counts_by_syntax: FxHashMap<PairSyntax, PairCounts> = FxHashMap::default();
    document.visit_weighted_lines(|line, count| {
        let Some(end) = find_end(line) else { return };
        let tokens = line.tokens_before(end);
        let mut pairs = find_peg_pairs(tokens);
        // The other names on a line with an explicit move are a remark or a prompt.
        if pairs.iter().any(|pair| {
            pair.syntax.separator == Separator::To
                && !tokens[pair.first].is_in_remark
                && (tokens[pair.first].number().is_none()
                    || follows_keyword(tokens, pair.first, Keyword::From))
        }) {
            pairs.retain(|pair| pair.syntax.separator.is_explicit());
        }
        for pair in pairs {
            let names = [tokens[pair.first].name, tokens[pair.second].name];
            let is_counted = line.terms.are_pegs(if tokens[pair.first].is_disk_number {
                &names[1..]
            } else {
                &names
            }) && (counts_by_syntax.len() < MAX_DISTINCT_PATTERNS
                || counts_by_syntax.contains_key(&pair.syntax))
                && !moves_several_disks(&tokens[..pair.first], false);
            if is_counted {
                let is_possible = names[0] != names[1]
                    || pair.first == pair.second
                    || tokens[pair.first].is_disk_number;
                counts_by_syntax
                    .entry(pair.syntax)
                    .or_default()
                    .add(names, if is_possible { count } else { 0 });
            }
        }
    });
    let best = counts_by_syntax.into_iter().max_by_key(|(syntax, pairs)| {
        let weight = if syntax.separator.is_explicit() {
            EXPLICIT_SEPARATOR_WEIGHT
        } else {
            1
        };
        (
            (2 * pairs.count_non_modal_pairs() + 1) * weight,
            pairs.total(),
            *syntax,
        )
    });
    best.map(|(syntax, _)| syntax)
}

struct PatternStatistics {
    pattern: LinePattern,
    syntax: PairSyntax,
    pairs: PairCounts,
    has_disk_number: bool,
    /// Whether every occurrence may be a title.
    is_like_title: bool,
    /// Whether an occurrence is a move even if nothing repeats it.
    is_move_without_repetition: bool,
}

impl PatternStatistics {
    fn can_be_primary(&self) -> bool {
        let repeats =
            self.pairs.total() > 1 && self.syntax.separator.is_explicit() && !self.is_like_title;
        self.pairs.count_non_modal_pairs() > 0 || repeats || self.is_move_without_repetition
    }
}

fn count_patterns(
    document: &Document<'_>,
    pair_syntax: PairSyntax,
    find_end: &dyn Fn(&Line<'_>) -> Option<usize>,
) -> FxHashMap<u64, PatternStatistics> {
    let mut patterns: FxHashMap<u64, PatternStatistics> = FxHashMap::default();
    document.visit_weighted_lines(|line, count| {
        let Some(end) = find_end(line) else { return };
        visit_clauses(line, end, Some(pair_syntax), &mut |clause| {
            let hash = clause.compute_pattern_hash();
            if clause.is_subproblem()
                || !has_peg_names(clause, line.terms)
                || patterns.len() >= MAX_DISTINCT_PATTERNS && !patterns.contains_key(&hash)
            {
                return;
            }
            let statistics = patterns.entry(hash).or_insert_with(|| PatternStatistics {
                pattern: build_pattern(clause, hash),
                syntax: clause.syntax,
                pairs: PairCounts::default(),
                has_disk_number: false,
                is_like_title: true,
                is_move_without_repetition: false,
            });
            statistics
                .pairs
                .add([clause.first.name, clause.second.name], count);
            statistics.pattern.has_arrow |= clause.has_arrow();
            statistics.has_disk_number |= clause.prefix.iter().any(|token| token.is_disk_number);
            statistics.is_like_title =
                statistics.is_like_title && is_like_title(clause, None, line.terms);
            statistics.is_move_without_repetition = statistics.is_move_without_repetition
                || is_move_without_repetition(clause, line.terms);
        });
    });
    patterns
}

fn build_pattern(clause: &Clause<'_>, hash: u64) -> LinePattern {
    let prefix: Vec<_> = iterate_pattern(clause.prefix).collect();
    let whole = prefix
        .iter()
        .copied()
        .chain([PatternToken::Variable])
        .chain(iterate_pattern(clause.link));
    // A step number is not distinctive, so it does not count as one of the two words.
    let leading_count = if prefix.first() == Some(&PatternToken::Variable) {
        3
    } else {
        2
    };
    LinePattern {
        hash,
        token_count: whole.clone().count() + usize::from(clause.source().is_some()),
        leading_tokens: whole.take(leading_count).collect(),
        prefix,
        has_arrow: false,
        is_heading: clause.is_heading,
        number_roles: NumberRoles::default(),
    }
}

/// Whether `clause` is a move even if its pattern occurs once. It must number its disk, or have
/// only the vocabulary of moves.
fn is_move_without_repetition(clause: &Clause<'_>, terms: &PuzzleTerms) -> bool {
    let after_prompt = clause
        .prefix
        .rsplit(Token::is_prompt_mark)
        .next()
        .unwrap_or_default();
    let has_only_vocabulary = |prefix| {
        [prefix, clause.link, clause.suffix]
            .into_iter()
            .flat_map(iterate_words)
            .all(is_move_vocabulary)
    };
    let mut tokens = [clause.prefix, clause.link, clause.suffix]
        .into_iter()
        .flatten();
    let has_implicit_separator = matches!(clause.syntax.separator, Separator::Other(_));
    let numbers_disk = tokens
        .clone()
        .any(|token| token.is_disk_number || has_implicit_separator && token.number() == Some(1));
    // A formula such as `2^3 - 1` has no words either.
    let is_formula = has_implicit_separator
        && tokens.clone().any(|token| {
            token.is_any_of(&['^', '=', '+', '.', '/']) && clause.first.number().is_some()
        });
    !is_formula
        && !tokens.any(|token| token.is_keyword(Keyword::Negation))
        && (has_only_vocabulary(clause.prefix)
            || numbers_disk && (terms.min_disk_count == 1 || has_only_vocabulary(after_prompt)))
}
