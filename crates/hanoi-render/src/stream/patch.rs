//! Overwriting a repeated field of a cached text.

/// Overwrites `text` with `bytes` at each of `offsets`.
///
/// It skips a byte that already matches at the first and the last offset, so the old contents must
/// change at most once from the first offset to the last.
pub(super) fn patch_bytes(text: &mut [u8], offsets: &[u32], bytes: &[u8]) {
    let (Some(&first), Some(&last)) = (offsets.first(), offsets.last()) else {
        return;
    };
    for (index, &byte) in bytes.iter().enumerate() {
        let shifted = &mut text[index..];
        if shifted[first as usize] != byte || shifted[last as usize] != byte {
            for &offset in offsets {
                shifted[offset as usize] = byte;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn patches_every_offset_when_the_old_contents_differ() {
        for old_text in [b"16 16 17", b"15 16 16", b"26 26 26", b"16 16 16"] {
            let mut text = *old_text;
            patch_bytes(&mut text, &[0, 3, 6], b"16");
            assert_eq!(&text, b"16 16 16");
        }
    }
}
