//! Short texts, padded to a fixed size.
//!
//! A fixed-size copy is one or two instructions, but a variable-size copy is a call to `memcpy`.
//! So a short text is written with its padding, which the next text then overwrites.

/// A text that is padded to `N` bytes and stored inline, or on the heap if it is longer.
#[derive(Clone)]
pub(crate) struct InlineBytes<const N: usize> {
    pub(super) len: usize,
    /// Holds the text if `len <= N`.
    pub(super) inline: [u8; N],
    /// Holds the text if `len > N`. Not an enum, so that one comparison selects the storage and
    /// removes a bounds check.
    pub(super) heap: Vec<u8>,
}

impl<const N: usize> InlineBytes<N> {
    pub(crate) fn new(text: &str) -> Self {
        let mut inline = [0; N];
        let mut heap = Vec::new();
        match inline.get_mut(..text.len()) {
            Some(prefix) => prefix.copy_from_slice(text.as_bytes()),
            None => heap = text.as_bytes().into(),
        }
        Self {
            len: text.len(),
            inline,
            heap,
        }
    }

    /// Like `clone_from`, but does not touch `heap` for a short text.
    #[inline(always)]
    pub(super) fn copy_from(&mut self, source: &Self) {
        self.len = source.len;
        self.inline = source.inline;
        if source.len > N {
            self.heap.clone_from(&source.heap);
        }
    }

    pub(super) fn as_bytes(&self) -> &[u8] {
        self.inline.get(..self.len).unwrap_or(&self.heap)
    }

    pub(crate) fn len(&self) -> usize {
        self.len
    }
}
