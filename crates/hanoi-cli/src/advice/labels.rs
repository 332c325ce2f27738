//! Guesses the labels of an answer whose peg names are unknown.

use std::cmp::Reverse;

use hanoi_render::Labels;
use rustc_hash::FxHashMap;

use crate::document::Document;
use crate::model::token::{Token, iterate_words};

/// Bounds the memory for prose.
const MAX_DISTINCT_WORDS: usize = 64;

/// The words on each side of `to`, in the orders in which they may label the pegs.
pub fn guess_labels(document: &Document<'_>) -> Vec<Labels> {
    let mut counts: FxHashMap<&str, u64> = FxHashMap::default();
    let mut total_count = 0;
    document.visit_weighted_lines(|line, count| {
        let words: Vec<&Token> = iterate_words(line.tokens()).collect();
        for [source, _, target] in words.array_windows().filter(|[_, link, _]| link.means_to()) {
            let names = [source, target].map(|word| &line.text[word.span()]);
            for name in names {
                total_count += count;
                if counts.len() < MAX_DISTINCT_WORDS || counts.contains_key(name) {
                    *counts.entry(name).or_default() += count;
                }
            }
        }
    });
    let mut counts = Vec::from_iter(counts);
    counts.sort_unstable_by_key(|&(name, count)| (Reverse(count), name));
    counts.truncate(document.terms.peg_count);
    // In prose, no three words account for most of the names.
    if 2 * counts.iter().map(|&(_, count)| count).sum::<u64>() <= total_count {
        return Vec::new();
    }
    let mut names: Vec<_> = counts.into_iter().map(|(name, _)| name).collect();
    names.sort_unstable();
    let mut guesses = Vec::new();
    // The rotations and their reversals are all orders of three names.
    for _ in 0..2 {
        for _ in 0..names.len() {
            guesses.extend(
                Labels::new(&names)
                    .ok()
                    .filter(|labels| labels.as_slice().len() == document.terms.peg_count),
            );
            names.rotate_left(1);
        }
        names.reverse();
    }
    guesses
}
