//! Memoization of the recursive algorithm's calls.

use std::{collections::HashMap, hash::Hash};

/// The maximum text of a call that is cached as one entry. Longer calls are split.
pub(crate) const MAX_CALL_TEXT_BYTES: usize = 64 * 1024;

const MAX_CACHE_BYTES: usize = 4 * 1024 * 1024;

/// Maps a call to its moves or its text. It is cleared when it is full, to bound memory.
pub(crate) struct CallCache<K, V> {
    entries: HashMap<K, V>,
    count_heap_bytes: fn(&V) -> usize,
    byte_count: usize,
}

impl<K: Eq + Hash, T> CallCache<K, Vec<T>> {
    pub(crate) fn for_vectors() -> Self {
        Self::new(|vector| size_of::<T>() * vector.capacity())
    }
}

impl<K: Eq + Hash, V> CallCache<K, V> {
    pub(crate) fn new(count_heap_bytes: fn(&V) -> usize) -> Self {
        Self {
            entries: HashMap::new(),
            count_heap_bytes,
            byte_count: 0,
        }
    }

    pub(crate) fn get_or_insert_with(&mut self, key: K, compute: impl FnOnce() -> V) -> &mut V {
        if self.byte_count > MAX_CACHE_BYTES {
            self.entries.clear();
            self.byte_count = 0;
        }
        self.entries.entry(key).or_insert_with(|| {
            let value = compute();
            self.byte_count += size_of::<(K, V)>() + (self.count_heap_bytes)(&value);
            value
        })
    }
}
