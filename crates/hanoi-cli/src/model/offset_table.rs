//! A compact list of ascending byte offsets.

const PAGE_BITS: u32 = u8::BITS;

/// Stores an offset in about one byte, so that events take less memory than twice their text.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct OffsetTable {
    /// The low byte of each offset.
    low_bytes: Vec<u8>,
    /// For each 256-byte page of the text, the index of the first offset in or after it.
    first_indexes: Vec<usize>,
}

impl OffsetTable {
    /// Appends `offset`, which must not be less than the previous one.
    #[inline]
    pub fn push(&mut self, offset: usize) {
        while self.first_indexes.len() <= offset >> PAGE_BITS {
            self.first_indexes.push(self.low_bytes.len());
        }
        self.low_bytes.push(offset.to_le_bytes()[0]);
    }

    pub fn get(&self, index: usize) -> Option<usize> {
        let low_byte = *self.low_bytes.get(index)?;
        let page = self.first_indexes.partition_point(|&first| first <= index) - 1;
        Some(page << PAGE_BITS | usize::from(low_byte))
    }

    /// The offsets in order, in constant time each.
    pub fn iter(&self) -> impl Iterator<Item = usize> {
        let mut page = 0;
        self.low_bytes
            .iter()
            .enumerate()
            .map(move |(index, &low_byte)| {
                while self
                    .first_indexes
                    .get(page + 1)
                    .is_some_and(|&first| first <= index)
                {
                    page += 1;
                }
                page << PAGE_BITS | usize::from(low_byte)
            })
    }
}

#[cfg(test)]
mod tests {
    use super::OffsetTable;

    #[test]
    fn offsets_round_trip_across_pages() {
        let offsets = [0, 0, 255, 256, 257, 1000, 70_000, 70_000, 70_001];
        let mut table = OffsetTable::default();
        for offset in offsets {
            table.push(offset);
        }
        assert!(table.iter().eq(offsets));
        assert!((0..).map_while(|index| table.get(index)).eq(offsets));
    }
}
