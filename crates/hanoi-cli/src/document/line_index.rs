//! Maps the text of a line to the index of its cached copy.

use rustc_hash::FxHashMap;

use crate::model::token::MAX_EXACT_DIGITS;

/// Lines share an index if they differ only in digits that the lexer does not evaluate.
pub struct LineIndex {
    /// The keys are lines in which the long numbers are masked.
    long_lines: FxHashMap<Box<[u8]>, u16>,
    /// Short lines again, unmasked. An integer is much faster to hash and compare.
    short_lines: FxHashMap<u128, u16>,
    /// False if a label or the template has a long number, whose digits then matter.
    can_mask: bool,
    /// Whether the last line had a long number, which predicts that the next one does.
    expects_long_number: bool,
    masked_line: Vec<u8>,
}

impl LineIndex {
    pub fn new(can_mask: bool) -> Self {
        Self {
            long_lines: FxHashMap::default(),
            short_lines: FxHashMap::default(),
            can_mask,
            expects_long_number: false,
            masked_line: Vec::new(),
        }
    }

    /// The index of the line that is the first `byte_count` bytes of `text`.
    #[inline(always)]
    pub fn get(&mut self, text: &[u8], byte_count: usize) -> Option<u16> {
        let short_id = pack_short_line(text, byte_count).and_then(|key| self.short_lines.get(&key));
        short_id
            .copied()
            .or_else(|| self.get_long_line(&text[..byte_count]))
    }

    fn get_long_line(&mut self, line: &[u8]) -> Option<u16> {
        if !self.expects_long_number
            && let Some(&id) = self.long_lines.get(line)
        {
            return Some(id);
        }
        self.mask_line(line);
        self.long_lines.get(&self.masked_line[..]).copied()
    }

    /// Adds the line that is the first `byte_count` bytes of `text`.
    pub fn insert(&mut self, text: &[u8], byte_count: usize, id: u16) {
        self.mask_line(&text[..byte_count]);
        self.long_lines.insert(self.masked_line[..].into(), id);
        self.short_lines
            .extend(pack_short_line(text, byte_count).map(|key| (key, id)));
    }

    #[inline]
    fn mask_line(&mut self, line: &[u8]) {
        self.masked_line.clear();
        self.masked_line.extend_from_slice(line);
        self.expects_long_number = self.can_mask && mask_long_numbers(&mut self.masked_line);
    }
}

/// The first `byte_count` bytes of `text` under a marker bit, if they fit.
#[inline]
fn pack_short_line(text: &[u8], byte_count: usize) -> Option<u128> {
    let &bytes = text
        .first_chunk()
        .filter(|bytes| byte_count < bytes.len())?;
    let marker = 1 << (8 * byte_count);
    Some(u128::from_le_bytes(bytes) & (marker - 1) | marker)
}

/// Replaces the digits of each number that the lexer does not evaluate. Returns whether any were.
#[inline]
pub fn mask_long_numbers(line: &mut [u8]) -> bool {
    let mut has_long_number = false;
    let mut offset = MAX_EXACT_DIGITS;
    // A long number has a digit at one of every `MAX_EXACT_DIGITS + 1` offsets.
    while let Some(byte) = line.get(offset) {
        if byte.is_ascii_digit() {
            let start = offset
                - line[..offset]
                    .iter()
                    .rev()
                    .take_while(|byte| byte.is_ascii_digit())
                    .count();
            offset += line[offset..]
                .iter()
                .take_while(|byte| byte.is_ascii_digit())
                .count();
            if offset - start > MAX_EXACT_DIGITS {
                line[start..offset].fill(b'9');
                has_long_number = true;
            }
        }
        offset += MAX_EXACT_DIGITS + 1;
    }
    has_long_number
}
