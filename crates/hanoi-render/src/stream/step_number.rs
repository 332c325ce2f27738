//! The step number segment. Its last three digits come from a table, and the others are formatted
//! once per thousand moves.

use core::fmt::NumBuffer;

use hanoi_core::{Move, Window};

use super::frame::{LengthBounds, SegmentWriter};
use super::inline_bytes::InlineBytes;
use super::patch::patch_bytes;
use super::slice_writer::SliceWriter;

/// The maximum length of a sequence of patched numbers, so that it spans at most one carry.
pub(super) const MAX_PATCHED_STEP_COUNT: usize = 1000;

/// The digits of 000 to 999, each padded to four bytes.
static THREE_DIGITS: [[u8; 4]; 1000] = {
    let digits = b"0123456789";
    let mut table = [[0; 4]; 1000];
    let mut number = 0;
    while number < table.len() {
        table[number] = [
            digits[number / 100],
            digits[number / 10 % 10],
            digits[number % 10],
            0,
        ];
        number += 1;
    }
    table
};

/// Writes a fixed prefix and the step number, which is `1000 * thousands + remainder`.
pub(super) struct StepNumberWriter {
    prefix: String,
    thousands: u128,
    /// Reaches 1000 before the carry, so that the last step does not overflow.
    remainder: usize,
    /// `prefix`, followed by `thousands` unless that is 0.
    leading_text: InlineBytes<32>,
    length_bounds: LengthBounds,
}

impl StepNumberWriter {
    pub(super) fn new(prefix: String, window: Window<'_>) -> Self {
        let first_step = window.skipped_move_count().saturating_add(1);
        let last_step = window.skipped_move_count() + window.length();
        let length_bounds = LengthBounds {
            min: prefix.len() + first_step.to_string().len(),
            max: prefix.len() + last_step.to_string().len(),
        };
        let thousands = first_step / 1000;
        Self {
            leading_text: format_leading_text(&prefix, thousands),
            prefix,
            thousands,
            remainder: (first_step % 1000) as usize,
            length_bounds,
        }
    }

    pub(super) fn prefix_len(&self) -> usize {
        self.prefix.len()
    }

    /// The digit count of the next `step_count` numbers, if [`patch_numbers`](Self::patch_numbers)
    /// can write them: they must have equal lengths of at least four digits.
    pub(super) fn get_patchable_digit_count(&self, step_count: u128) -> Option<usize> {
        let first_step = 1000 * self.thousands + self.remainder as u128;
        let exponent = first_step.ilog10();
        let has_equal_lengths = exponent == (first_step + (step_count - 1)).ilog10();
        (has_equal_lengths && self.thousands > 0).then_some(exponent as usize + 1)
    }

    /// Overwrites the numbers at `offsets` in `text` with the next step numbers, of which there
    /// are at most [`MAX_PATCHED_STEP_COUNT`].
    pub(super) fn patch_numbers(&mut self, text: &mut [u8], mut offsets: &[u32]) {
        while !offsets.is_empty() {
            if self.remainder >= THREE_DIGITS.len() {
                self.carry_into_thousands();
            }
            let low_digits = &THREE_DIGITS[self.remainder..];
            let run;
            (run, offsets) = offsets.split_at(offsets.len().min(low_digits.len()));
            let high_digits = &self.leading_text.as_bytes()[self.prefix.len()..];
            patch_bytes(text, run, high_digits);
            for (&offset, digits) in run.iter().zip(low_digits) {
                let start = offset as usize + high_digits.len();
                text[start..start + 3].copy_from_slice(&digits[..3]);
            }
            self.remainder += run.len();
        }
    }

    #[cold]
    fn carry_into_thousands(&mut self) {
        self.thousands += 1;
        self.remainder = 0;
        self.leading_text = format_leading_text(&self.prefix, self.thousands);
    }
}

fn format_leading_text(prefix: &str, thousands: u128) -> InlineBytes<32> {
    match thousands {
        0 => InlineBytes::new(prefix),
        _ => InlineBytes::new(&format!("{prefix}{thousands}")),
    }
}

#[cold]
fn format_without_leading_zeros(number: usize) -> InlineBytes<4> {
    InlineBytes::new(number.format_into(&mut NumBuffer::new()))
}

impl SegmentWriter for StepNumberWriter {
    fn length_bounds(&self) -> LengthBounds {
        self.length_bounds
    }

    #[inline(always)]
    fn write_segment(&mut self, _: &Move, output: &mut SliceWriter<'_>) {
        if self.remainder >= THREE_DIGITS.len() {
            self.carry_into_thousands();
        }
        let remainder = self.remainder;
        self.remainder += 1;
        output.write(&self.leading_text);
        if self.thousands == 0 {
            output.write(&format_without_leading_zeros(remainder));
        } else {
            output.write_padded(&THREE_DIGITS[remainder], 3);
        }
    }
}
