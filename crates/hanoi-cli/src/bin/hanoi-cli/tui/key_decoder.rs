//! Decodes terminal input into keys, and discards unterminated escape sequences.
//!
//! termina's parser waits indefinitely for the end of a sequence and consumes every key meanwhile.
//! A user starts such a sequence with Alt and `]`, `[`, `P` or `O`.

use std::time::Duration;

use termina::event::{KeyEvent, KeyEventKind};
use termina::{Event, Parser};

const ESCAPE: u8 = 0x1b;

/// A terminal sends a sequence at once, so a byte after this delay belongs to a new key.
const SEQUENCE_TIMEOUT: Duration = Duration::from_millis(50);

#[derive(Default)]
pub struct KeyDecoder {
    parser: Parser,
    previous_byte: u8,
}

impl KeyDecoder {
    /// Returns the keys that `bytes` complete. `idle_time` is the time since the previous bytes.
    pub fn decode(&mut self, bytes: &[u8], idle_time: Duration) -> Vec<KeyEvent> {
        if idle_time >= SEQUENCE_TIMEOUT {
            self.parser = Parser::default();
        }
        let mut keys = Vec::new();
        for (index, &byte) in bytes.iter().enumerate() {
            if self.cancels_sequence(byte) {
                self.parser = Parser::default();
            }
            self.previous_byte = byte;
            // An escape byte at the end of the input is the Escape key.
            let has_more_bytes = index + 1 < bytes.len();
            self.parser.parse(&[byte], has_more_bytes);
            if let Some(Event::Key(key)) = self.parser.pop()
                && key.kind != KeyEventKind::Release
            {
                keys.push(key);
            }
        }
        keys
    }

    /// No key's sequence contains a control byte after its start, so Ctrl-C always works. `ESC ]`
    /// and `ESC P` start replies to queries, which this program never sends.
    fn cancels_sequence(&self, byte: u8) -> bool {
        byte.is_ascii_control() || (self.previous_byte == ESCAPE && matches!(byte, b']' | b'P'))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use termina::event::{KeyCode, Modifiers};

    use super::*;

    const UNTERMINATED_SEQUENCES: [&[u8]; 13] = [
        b"\x1b]",
        b"\x1bP",
        b"\x1b[",
        b"\x1bO",
        b"\x1b[[",
        b"\x1b[1",
        b"\x1b[1;",
        b"\x1b[?",
        b"\x1b[>",
        b"\x1b[<",
        b"\x1b[M",
        b"\x1b[200~",
        b"\xe5\xb7",
    ];

    fn create_decoder_after(bytes: &[u8]) -> KeyDecoder {
        let mut decoder = KeyDecoder::default();
        decoder.decode(bytes, Duration::ZERO);
        decoder
    }

    fn decode_codes(decoder: &mut KeyDecoder, bytes: &[u8], idle_time: Duration) -> Vec<KeyCode> {
        let keys = decoder.decode(bytes, idle_time);
        keys.iter().map(|key| key.code).collect()
    }

    #[test]
    fn decodes_characters_sequences_and_escape() {
        let input = "a左\x1b[D\x1bOC\x1b[1~\r\x7f\x1b".as_bytes();
        let expected = [
            KeyCode::Char('a'),
            KeyCode::Char('左'),
            KeyCode::Left,
            KeyCode::Right,
            KeyCode::Home,
            KeyCode::Enter,
            KeyCode::Backspace,
            KeyCode::Escape,
        ];
        let codes = decode_codes(&mut KeyDecoder::default(), input, Duration::ZERO);
        assert_eq!(codes, expected);
    }

    #[test]
    fn joins_sequence_split_across_reads() {
        let codes = decode_codes(&mut create_decoder_after(b"\x1b["), b"D", Duration::ZERO);
        assert_eq!(codes, [KeyCode::Left]);
    }

    #[test]
    fn discards_unterminated_sequence_at_timeout() {
        for prefix in UNTERMINATED_SEQUENCES {
            let codes = decode_codes(&mut create_decoder_after(prefix), b"q", SEQUENCE_TIMEOUT);
            assert_eq!(codes, [KeyCode::Char('q')], "{prefix:?}");
        }
    }

    #[test]
    fn osc_and_dcs_introducers_consume_no_key() {
        for prefix in [b"\x1b]", b"\x1bP"] {
            let codes = decode_codes(&mut create_decoder_after(prefix), b"q", Duration::ZERO);
            assert_eq!(codes, [KeyCode::Char('q')], "{prefix:?}");
        }
    }

    /// Unterminated sequences, each followed by bytes that parameters consist of, or by any bytes.
    fn generate_malformed_input() -> impl Strategy<Value = Vec<u8>> {
        let parameter_byte = prop::sample::select(b"000129;;: $~uRMmcnyqA".to_vec());
        let byte = prop_oneof![9 => parameter_byte, 1 => any::<u8>()];
        let sequence = (
            prop::sample::select(UNTERMINATED_SEQUENCES.to_vec()),
            prop::collection::vec(byte, 0..8),
        )
            .prop_map(|(prefix, suffix)| [prefix, &suffix].concat());
        prop::collection::vec(sequence, 1..30).prop_map(|sequences| sequences.concat())
    }

    proptest! {
        #[test]
        fn ctrl_c_is_decoded_after_any_input(input in generate_malformed_input()) {
            let keys = create_decoder_after(&input).decode(b"\x03", Duration::ZERO);
            prop_assert_eq!(keys, [KeyEvent::new(KeyCode::Char('c'), Modifiers::CONTROL)]);
        }
    }
}
