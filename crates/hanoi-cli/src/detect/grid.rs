//! Infers how a drawing shows its disks, and in which columns its pegs stand.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use super::candidate::Candidate;
use crate::document::Document;
use crate::model::dialect::{Alignment, DiskEncoding, GridSyntax, PositionSyntax};
use crate::model::line::Line;
use crate::syntax::position_grid::{
    is_graphic, parse_label_row, split_glyphs, split_picture_row, visit_disks,
};

/// Each disk is wider than the next smaller one by the same number of columns, at most this.
const MAX_WIDTH_INCREMENT: usize = 6;
const MAX_SMALLEST_DISK_WIDTH: usize = 16;

/// Bounds the memory for text that is not a drawing.
const MAX_DISTINCT_GLYPHS: usize = 1 << 12;

const ALIGNMENTS: [Alignment; 3] = [Alignment::Center, Alignment::Left, Alignment::Right];

/// What the graphic lines of a text have in them.
#[derive(Default)]
pub struct GridStatistics {
    /// The glyphs by hash: first with `|` as part of a glyph, then with `|` as a separator.
    glyphs: [FxHashMap<u64, GlyphStatistics>; 2],
    has_digits: bool,
    has_bars: bool,
    blank_line_count: u64,
    other_line_count: u64,
}

#[derive(Default)]
struct GlyphStatistics {
    width: usize,
    /// The rows that have the glyph once. A disk is never twice in a row, but a pole often is.
    unique_count: u64,
    /// Its occurrences in the other rows.
    repeated_count: u64,
}

impl GridStatistics {
    pub fn add_line(&mut self, line: &Line<'_>, count: u64) {
        if line.is_blank() {
            self.blank_line_count += count;
            return;
        }
        self.other_line_count += count;
        if !is_graphic(line.text) {
            return;
        }
        self.has_digits |= line
            .text
            .contains(|character: char| character.is_ascii_digit());
        self.has_bars |= line.text.contains('|');
        if parse_label_row(line).is_some() {
            return;
        }
        for (glyphs, splits_at_bars) in self.glyphs.iter_mut().zip([false, true]) {
            let row = split_picture_row(line.text, splits_at_bars);
            let mut row: Vec<_> = row
                .into_iter()
                .map(|glyph| (glyph.compute_hash(), glyph.width()))
                .collect();
            row.sort_unstable();
            for copies in row.chunk_by(PartialEq::eq) {
                let (hash, width) = copies[0];
                if glyphs.len() < MAX_DISTINCT_GLYPHS || glyphs.contains_key(&hash) {
                    let statistics = glyphs.entry(hash).or_default();
                    statistics.width = width;
                    match copies.len() as u64 {
                        1 => statistics.unique_count += count,
                        copy_count => statistics.repeated_count += copy_count * count,
                    }
                }
            }
        }
    }

    pub fn list_candidates(&self, document: &Document<'_>) -> Vec<Candidate> {
        let mut encodings = Vec::new();
        if self.has_digits {
            // The puzzle's own labels under a base are never disks.
            let variants = [false, true]
                .into_iter()
                .skip(document.terms.has_labels().into());
            encodings.extend(
                variants.map(|has_numeric_labels| DiskEncoding::Digits { has_numeric_labels }),
            );
        }
        for (glyphs, splits_at_bars) in self
            .glyphs
            .iter()
            .zip([false, true])
            .take(1 + usize::from(self.has_bars))
        {
            let sizes = infer_disk_sizes(glyphs, document.terms.disk_count);
            if sizes.len() + 1 >= document.terms.min_disk_count.max(2) {
                encodings.push(DiskEncoding::Glyphs {
                    splits_at_bars,
                    sizes,
                });
            }
        }
        let may_be_double_spaced = self.blank_line_count + 1 >= self.other_line_count;
        let mut candidates = Vec::new();
        for (syntax, row_count) in encodings
            .into_iter()
            .filter_map(|encoding| infer_columns(document, encoding))
        {
            for is_double_spaced in [false, true]
                .into_iter()
                .take(1 + usize::from(may_be_double_spaced))
            {
                let syntax = PositionSyntax::Grid(GridSyntax {
                    is_double_spaced,
                    ..syntax.clone()
                });
                candidates.push(Candidate { syntax, row_count });
            }
        }
        candidates
    }
}

/// The disks are the longest series of unique glyphs whose widths increase evenly.
fn infer_disk_sizes(
    glyphs: &FxHashMap<u64, GlyphStatistics>,
    disk_count: usize,
) -> FxHashMap<u64, u8> {
    let unique_glyphs = glyphs
        .iter()
        .filter(|(_, glyph)| glyph.unique_count > glyph.repeated_count);
    let mut counts_by_width: BTreeMap<usize, u64> = BTreeMap::new();
    for (_, glyph) in unique_glyphs.clone() {
        *counts_by_width.entry(glyph.width).or_default() += glyph.unique_count;
    }
    let mut best_widths = Vec::new();
    let mut best_rank = None;
    for (&smallest, _) in counts_by_width.range(..=MAX_SMALLEST_DISK_WIDTH) {
        for increment in 1..=MAX_WIDTH_INCREMENT {
            let series = (smallest..).step_by(increment).take(disk_count);
            let widths: Vec<_> = series
                .take_while(|width| counts_by_width.contains_key(width))
                .collect();
            let rank = Some((
                widths.len(),
                widths.iter().map(|width| counts_by_width[width]).min(),
            ));
            if rank > best_rank {
                best_rank = rank;
                best_widths = widths;
            }
        }
    }
    let to_size = |glyph: &GlyphStatistics| {
        u8::try_from(best_widths.binary_search(&glyph.width).ok()? + 1).ok()
    };
    unique_glyphs
        .filter_map(|(&hash, glyph)| Some((hash, to_size(glyph)?)))
        .collect()
}

/// The syntax with the borders between the pegs, and the number of rows that have disks.
fn infer_columns(
    document: &Document<'_>,
    disk_encoding: DiskEncoding,
) -> Option<(GridSyntax, u64)> {
    let peg_count = document.terms.peg_count;
    let mut anchors: [BTreeSet<usize>; ALIGNMENTS.len()] = Default::default();
    // A row with one glyph per peg, such as the poles or the base, locates a peg that is never used.
    let mut reference_rows: BTreeMap<Vec<usize>, u64> = BTreeMap::new();
    let mut row_count = 0;
    document.visit_weighted_lines(|line, count| {
        let is_graphic = is_graphic(line.text);
        if is_graphic {
            let mut has_disks = false;
            let is_count = line.is_bare_integer() && !line.text.starts_with(char::is_whitespace);
            visit_disks(line.text, &disk_encoding, |glyph, value| {
                has_disks = true;
                if !is_count && usize::from(value) <= document.terms.disk_count {
                    for (anchors, alignment) in anchors.iter_mut().zip(ALIGNMENTS) {
                        anchors.insert(glyph.get_anchor(alignment));
                    }
                }
            });
            row_count += if has_disks { count } else { 0 };
        }
        if reference_rows.len() < MAX_DISTINCT_GLYPHS
            && (is_graphic || parse_label_row(line).is_some())
        {
            let glyphs = split_glyphs(line.text, |character| !"[]".contains(character));
            if glyphs.len() == peg_count {
                *reference_rows
                    .entry(
                        glyphs
                            .iter()
                            .map(|glyph| glyph.get_anchor(Alignment::Center))
                            .collect(),
                    )
                    .or_default() += count;
            }
        }
    });
    let (anchors, alignment) = anchors
        .into_iter()
        .zip(ALIGNMENTS)
        .min_by_key(|(anchors, _)| anchors.len())?;
    let mut anchors = Vec::from_iter(anchors);
    let reference_row = reference_rows
        .into_iter()
        .max_by_key(|&(_, count)| count)
        .map(|(row, _)| row);
    if anchors.len() < peg_count {
        anchors = reference_row?;
    }
    let mut gaps: Vec<[usize; 2]> = anchors.array_windows().copied().collect();
    gaps.sort_unstable_by_key(|&[left, right]| (Reverse(right - left), left));
    let mut borders: Vec<_> = gaps
        .iter()
        .take(peg_count - 1)
        .map(|&[left, right]| left.midpoint(right))
        .collect();
    borders.sort_unstable();
    (row_count > 0).then_some((
        GridSyntax {
            disk_encoding,
            alignment,
            borders,
            is_double_spaced: false,
        },
        row_count,
    ))
}
