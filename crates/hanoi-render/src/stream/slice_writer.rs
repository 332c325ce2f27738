//! Concatenation of padded texts.

use std::mem;

use super::inline_bytes::InlineBytes;

/// The number of texts that [`SliceWriter::write_inline_group`] takes.
pub(super) const GROUP_SIZE: usize = 4;

/// A power of two above the length of any inline text.
const INLINE_LEN_LIMIT: usize = 256;

/// The capacity that a [`SliceWriter`] needs beyond its text.
pub(crate) const MAX_PADDING_BYTES: usize = GROUP_SIZE * INLINE_LEN_LIMIT;

/// The size of a vector register on x86-64 and ARM: a copy of this size is a single store.
const VECTOR_BYTES: usize = 16;

/// Writes to a preallocated slice. Panics unless it has capacity for the text plus
/// [`MAX_PADDING_BYTES`].
pub(crate) struct SliceWriter<'a> {
    unwritten: &'a mut [u8],
}

impl<'a> SliceWriter<'a> {
    pub(super) fn new(buffer: &'a mut [u8]) -> Self {
        Self { unwritten: buffer }
    }

    pub(super) fn remaining_capacity(&self) -> usize {
        self.unwritten.len()
    }

    #[inline(always)]
    pub(crate) fn write<const N: usize>(&mut self, text: &InlineBytes<N>) {
        self.write_with_len(text, text.len);
    }

    /// Writes `texts` in order. All lengths are loaded first, so that no load waits for a store.
    #[inline(always)]
    pub(crate) fn write_all<const N: usize, const K: usize>(
        &mut self,
        texts: [&InlineBytes<N>; K],
    ) {
        let lens = texts.map(InlineBytes::len);
        for index in 0..K {
            self.write_with_len(texts[index], lens[index]);
        }
    }

    /// Like [`write_all`](Self::write_all), with only one bounds check. All `texts` must be stored
    /// inline.
    #[inline(always)]
    pub(super) fn write_inline_group<const N: usize>(
        &mut self,
        texts: [&InlineBytes<N>; GROUP_SIZE],
    ) {
        debug_assert!(texts.iter().all(|text| text.len <= N));
        // The remainder changes no length, but proves to the compiler that each copy is in bounds.
        let lens = texts.map(|text| text.len % INLINE_LEN_LIMIT);
        let destination = &mut self.unwritten[..MAX_PADDING_BYTES];
        let mut offset = 0;
        for index in 0..GROUP_SIZE {
            destination[offset..offset + N].copy_from_slice(&texts[index].inline);
            offset += lens[index];
        }
        self.advance(offset);
    }

    /// Writes the first `len` bytes of `padded`.
    #[inline(always)]
    pub(super) fn write_padded<const N: usize>(&mut self, padded: &[u8; N], len: usize) {
        self.unwritten[..N].copy_from_slice(padded);
        self.advance(len);
    }

    /// Writes `text`, whose length is `len`, with the smallest copy that covers it.
    #[inline(always)]
    fn write_with_len<const N: usize>(&mut self, text: &InlineBytes<N>, len: usize) {
        if len <= VECTOR_BYTES
            && let Some(vector) = text.inline.first_chunk::<VECTOR_BYTES>()
        {
            self.write_padded(vector, len);
        } else if len <= N {
            self.write_padded(&text.inline, len);
        } else {
            self.unwritten = write_long_text(mem::take(&mut self.unwritten), &text.heap);
        }
    }

    #[inline(always)]
    fn advance(&mut self, len: usize) {
        self.unwritten = &mut mem::take(&mut self.unwritten)[len..];
    }
}

/// Copies `text` to the start of `buffer`, and returns the remainder. Not a method, because a
/// reference to the [`SliceWriter`] would force it out of registers.
#[cold]
fn write_long_text<'a>(buffer: &'a mut [u8], text: &[u8]) -> &'a mut [u8] {
    let (destination, remainder) = buffer.split_at_mut(text.len());
    destination.copy_from_slice(text);
    remainder
}
