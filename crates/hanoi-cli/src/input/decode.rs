//! From a reader to the whole text in memory, up to a size limit.

use std::borrow::Cow;
use std::io::{ErrorKind, Read};

use encoding_rs::UTF_8;
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::model::error::ReadError;
use crate::model::terms::PuzzleTerms;

/// The default limit allows this much text for each position that the puzzle has.
const BYTES_PER_POSITION: u64 = 1 << 10;
const MIN_DEFAULT_LIMIT_BYTES: u64 = 16 << 20;
const MAX_DEFAULT_LIMIT_BYTES: u64 = 1 << 30;

/// Of an input that is too large, this much is graded for an illegal move.
const PREFIX_BYTES: usize = 1 << 20;

/// The later stages reserve at most this many bytes for each byte of text, or for each line.
const WORKING_BYTES_PER_BYTE: usize = 4;
const WORKING_BYTES_PER_LINE: usize = 20;

/// An input in UTF-8 that is not yet validated.
pub enum Input {
    Complete(Vec<u8>),
    /// Only the first lines are kept, because of `error`.
    Truncated {
        prefix: Vec<u8>,
        error: ReadError,
    },
}

/// The default size limit for an answer to one puzzle.
pub fn compute_default_limit(terms: &PuzzleTerms) -> u64 {
    let exponent = u32::try_from(terms.disk_count).unwrap_or(u32::MAX);
    let position_count = (terms.peg_count as u64).saturating_pow(exponent);
    let limit = position_count.saturating_mul(BYTES_PER_POSITION);
    limit.clamp(MIN_DEFAULT_LIMIT_BYTES, MAX_DEFAULT_LIMIT_BYTES)
}

/// Reads UTF-8, or UTF-16 with a byte-order mark, and stops after `max_bytes`.
pub fn read_input(reader: &mut dyn Read, max_bytes: u64) -> Result<Input, ReadError> {
    let mut limited = reader.take(max_bytes.saturating_add(1));
    let mut builder = DecodeReaderBytesBuilder::new();
    let mut decoder = builder
        .strip_bom(true)
        .utf8_passthru(true)
        .build(&mut limited);
    let mut bytes = Vec::new();
    let has_memory = match decoder.read_to_end(&mut bytes) {
        Ok(_) => can_reserve_working_memory(&bytes),
        Err(error) if error.kind() == ErrorKind::OutOfMemory => false,
        Err(error) => return Err(ReadError::Io(error.to_string())),
    };
    let error = if limited.limit() == 0 {
        ReadError::TooLarge { max_bytes }
    } else if !has_memory {
        ReadError::OutOfMemory {
            byte_count: bytes.len(),
        }
    } else {
        return Ok(Input::Complete(bytes));
    };
    bytes.truncate(PREFIX_BYTES);
    bytes.shrink_to_fit();
    // The last record may be cut off, as in `Move disk 1` for `Move disk 12`.
    let last_separator =
        memchr::memrchr(b'\n', &bytes).or_else(|| memchr::memrchr2(b',', b' ', &bytes));
    bytes.truncate(last_separator.unwrap_or(0));
    Ok(Input::Truncated {
        prefix: bytes,
        error,
    })
}

/// The later stages would abort on a failed allocation, so their memory is probed first.
fn can_reserve_working_memory(text: &[u8]) -> bool {
    let count_bytes = |byte| memchr::memchr_iter(byte, text).count();
    let line_count = count_bytes(b'\n').max(count_bytes(b'\r'));
    let byte_count = text
        .len()
        .saturating_mul(WORKING_BYTES_PER_BYTE)
        .max(line_count.saturating_mul(WORKING_BYTES_PER_LINE));
    Vec::<u8>::new().try_reserve(byte_count).is_ok()
}

/// As `String::from_utf8_lossy`, which validates several times more slowly.
pub fn decode_utf8(bytes: &[u8]) -> Cow<'_, str> {
    UTF_8.decode_without_bom_handling(bytes).0
}
