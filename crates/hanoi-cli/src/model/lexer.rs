//! The lexer: from a line to words, numbers, arrows and punctuation, without Markdown or LaTeX.

use super::keyword::Keyword;
use super::peg_name::{NameFamily, PegName};
use super::terms::PuzzleTerms;
use super::token::{Token, TokenKind, parse_digits};
use super::token_context::{apply_context, mark_remarks};

/// A longer line is tokenized in windows of this many tokens, which bounds the memory.
pub const MAX_WINDOW_TOKENS: usize = 1024;

const ARROW_SHAFTS: [char; 5] = ['-', '=', '–', '—', '─'];
const ARROW_HEADS: [char; 8] = ['→', '⇒', '⟶', '➔', '➜', '➡', '►', '▶'];

/// The tokens of a line, or of a window of a long line.
pub struct TokenWindow {
    pub tokens: Vec<Token>,
    /// The offset in the line at which the window ends.
    pub end: usize,
}

impl TokenWindow {
    /// The tokens that begin before the offset `end`.
    pub fn tokens_before(&self, end: usize) -> &[Token] {
        &self.tokens[..self.tokens.partition_point(|token| token.start < end)]
    }
}

/// Tokenizes `line` from the offset `start`, up to [`MAX_WINDOW_TOKENS`].
pub fn tokenize(line: &str, start: usize, terms: &PuzzleTerms) -> TokenWindow {
    let mut lexer = Lexer {
        line,
        offset: start,
        terms,
        tokens: Vec::with_capacity(MAX_WINDOW_TOKENS.min((line.len() - start) / 3 + 2)),
    };
    while lexer.offset < line.len() && lexer.tokens.len() < MAX_WINDOW_TOKENS {
        lexer.scan_token();
    }
    let mut tokens = expand_letter_pairs(lexer.tokens, line, terms);
    mark_remarks(&mut tokens, line);
    apply_context(&mut tokens, line);
    TokenWindow {
        tokens,
        end: lexer.offset,
    }
}

/// The peg that the whole of `word` can name.
#[inline(always)]
pub fn parse_name(word: &str, terms: &PuzzleTerms) -> PegName {
    if terms.has_labels() {
        let label = terms.match_label(word.as_bytes());
        let whole_label = label.filter(|label| label.byte_count == word.len());
        return whole_label.map_or(PegName::UNKNOWN, |label| label.name);
    }
    match (word.as_bytes(), parse_digits(word.as_bytes())) {
        // A leading zero belongs to a date or a time, as in `2027-01-02`.
        ([b'0', _, ..], _) => PegName::UNKNOWN,
        (_, Some(digits)) if digits.byte_count == word.len() => PegName::new(
            NameFamily::Number,
            digits.value.try_into().unwrap_or(u8::MAX),
        ),
        (&[letter], _) => PegName::from_letter(letter),
        // The UTF-8 encoding of the fullwidth capital letters.
        (&[0xef, 0xbc, last @ 0xa1..=0xba], _) => PegName::from_letter(b'A' + (last - 0xa1)),
        _ => match Keyword::look_up(word) {
            Keyword::Name(name) => name,
            _ => PegName::UNKNOWN,
        },
    }
}

struct Lexer<'a> {
    line: &'a str,
    offset: usize,
    terms: &'a PuzzleTerms,
    tokens: Vec<Token>,
}

impl Lexer<'_> {
    fn scan_token(&mut self) {
        let remaining = &self.line[self.offset..];
        let Some(first) = remaining.chars().next() else {
            return;
        };
        if first.is_whitespace() {
            self.offset += first.len_utf8();
        } else if let Some(byte_count) = self.match_label(self.offset) {
            self.push_word(byte_count);
        } else if let Some(digits) = parse_digits(remaining.as_bytes()) {
            self.push_word(digits.byte_count);
        } else if first.is_alphanumeric() {
            self.push_word(self.measure_word(first));
        } else {
            self.scan_symbol(first);
        }
    }

    /// The length of the label at `offset`, unless it is part of a longer word or number.
    fn match_label(&self, offset: usize) -> Option<usize> {
        let (before, remaining) = self.line.as_bytes().split_at(offset);
        let byte_count = self.terms.match_label(remaining)?.byte_count;
        let (label, after) = remaining.split_at(byte_count);
        let is_joined =
            are_joined(before.last(), label.first()) || are_joined(label.last(), after.first());
        (!is_joined).then_some(byte_count)
    }

    /// A change of script ends a word, as in `从A移到C`, and so does a capital after a small letter.
    fn measure_word(&self, first: char) -> usize {
        let remaining = &self.line[self.offset..];
        let script = classify_script(first);
        let mut previous = first;
        for (index, character) in remaining.char_indices().skip(1) {
            let is_boundary = classify_script(character) != script
                || previous.is_ascii_lowercase() && character.is_ascii_uppercase()
                || script == Script::Unspaced && self.match_label(self.offset + index).is_some();
            if is_boundary {
                return index;
            }
            previous = character;
        }
        remaining.len()
    }

    fn push_word(&mut self, byte_count: usize) {
        let (word, after) = self.line[self.offset..].split_at(byte_count);
        let kind = match parse_digits(word.as_bytes()) {
            Some(digits) if digits.byte_count == byte_count => TokenKind::Number(digits.value),
            _ => TokenKind::Word(Keyword::look_up(word)),
        };
        if kind == TokenKind::Word(Keyword::Disk) && after.starts_with("(s)") {
            let plural = TokenKind::Word(Keyword::Disks);
            return self.push(plural, PegName::UNKNOWN, byte_count + "(s)".len());
        }
        let name = match kind {
            TokenKind::Word(Keyword::Name(name)) if !self.terms.has_labels() => name,
            TokenKind::Word(_) if byte_count > "Ａ".len() && !self.terms.has_labels() => {
                PegName::UNKNOWN
            }
            _ => parse_name(word, self.terms),
        };
        self.push(kind, name, byte_count);
    }

    fn scan_symbol(&mut self, first: char) {
        let remaining = &self.line[self.offset..];
        let after = &remaining[first.len_utf8()..];
        match first {
            '\\' if after.starts_with("rightarrow") => {
                self.push(
                    TokenKind::RightArrow,
                    PegName::UNKNOWN,
                    "\\rightarrow".len(),
                );
            }
            '\\' if after.starts_with("text") => self.offset += "\\text".len(),
            // The `end` of an environment names no peg.
            '\\' if after.starts_with("begin{") || after.starts_with("end{") => {
                self.offset += remaining.find('{').unwrap_or(1);
            }
            '*' | '_' | '`' | '"' | '\'' | '$' | '\\' => self.offset += 1,
            '←' | '<' if first == '←' || after.starts_with('-') || after.starts_with("==") => {
                let byte_count = remaining.len() - after.trim_start_matches(['-', '=']).len();
                self.push(TokenKind::LeftArrow, PegName::UNKNOWN, byte_count);
            }
            _ if ARROW_SHAFTS.contains(&first) || ARROW_HEADS.contains(&first) => {
                self.scan_arrow(first);
            }
            _ => self.push(
                TokenKind::Punctuation(first),
                PegName::UNKNOWN,
                first.len_utf8(),
            ),
        }
    }

    /// Scans an arrow, or else a run of dashes as one punctuation token.
    fn scan_arrow(&mut self, first: char) {
        let remaining = &self.line[self.offset..];
        let after_shaft = remaining.trim_start_matches(ARROW_SHAFTS);
        let after_head = match after_shaft.strip_prefix('>') {
            Some(after) => Some(after.trim_start_matches('>')),
            None => after_shaft.strip_prefix(ARROW_HEADS),
        };
        if let Some(after) = after_head {
            self.demote_number_in_arrow();
            self.push(
                TokenKind::RightArrow,
                PegName::UNKNOWN,
                remaining.len() - after.len(),
            );
        } else {
            let byte_count = remaining.len() - after_shaft.len();
            self.push(TokenKind::Punctuation(first), PegName::UNKNOWN, byte_count);
        }
    }

    /// The number in `1 --2--> 3` or `1 --(2)--> 3` names no peg.
    fn demote_number_in_arrow(&mut self) {
        let mut tokens = self
            .tokens
            .iter_mut()
            .rev()
            .take(4)
            .filter(|token| !token.is_any_of(&['(', ')']));
        if let (Some(number), Some(shaft)) = (tokens.next(), tokens.next())
            && number.number().is_some()
            && shaft.is_any_of(&ARROW_SHAFTS)
            && self.line[..shaft.start].ends_with(' ')
            && !self.line[shaft.end..self.offset].contains(' ')
        {
            number.name = PegName::UNKNOWN;
        }
    }

    fn push(&mut self, kind: TokenKind, name: PegName, byte_count: usize) {
        let start = self.offset;
        self.offset += byte_count;
        self.tokens.push(Token {
            kind,
            name,
            text_hash: hash_text(&self.line[start..self.offset]),
            is_disk_number: false,
            is_in_remark: false,
            start,
            end: self.offset,
        });
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Script {
    None,
    /// Latin, Greek or Cyrillic. `is_latin` separates the first from the others.
    Spaced {
        is_latin: bool,
    },
    /// A script that may have no spaces between its words, such as Chinese.
    Unspaced,
    Fullwidth,
}

fn classify_script(character: char) -> Script {
    match character {
        'a'..='z' | 'A'..='Z' => Script::Spaced { is_latin: true },
        _ if character.is_ascii() || !character.is_alphanumeric() => Script::None,
        'À'..='ɏ' => Script::Spaced { is_latin: true },
        'Ａ'..='Ｚ' => Script::Fullwidth,
        ..'\u{e00}' => Script::Spaced { is_latin: false },
        _ => Script::Unspaced,
    }
}

/// Whether two adjacent bytes belong to one word or one number.
fn are_joined(left: Option<&u8>, right: Option<&u8>) -> bool {
    left.zip(right).is_some_and(|(left, right)| {
        left.is_ascii_alphabetic() && right.is_ascii_alphabetic()
            || left.is_ascii_digit() && right.is_ascii_digit()
    })
}

/// FNV-1a, ignoring the case of ASCII letters.
fn hash_text(text: &str) -> u32 {
    text.bytes().fold(0x811c_9dc5, |hash, byte| {
        (hash ^ u32::from(byte.to_ascii_lowercase())).wrapping_mul(0x0100_0193)
    })
}

/// In a line whose words are all like `AB`, replaces each with the tokens of `A -> B,`.
fn expand_letter_pairs(tokens: Vec<Token>, line: &str, terms: &PuzzleTerms) -> Vec<Token> {
    let mut words = tokens
        .iter()
        .filter(|token| matches!(token.kind, TokenKind::Word(_)))
        .peekable();
    if words.peek().is_none() || !words.all(|word| is_letter_pair(word, line)) {
        return tokens;
    }
    let mut expanded = Vec::with_capacity(4 * tokens.len());
    for token in tokens {
        if !matches!(token.kind, TokenKind::Word(_)) {
            expanded.push(token);
            continue;
        }
        let middle = token.start + 1;
        let parts = [
            (token.kind, token.start..middle),
            (TokenKind::RightArrow, middle..middle),
            (token.kind, middle..token.end),
            (TokenKind::Punctuation(','), token.end..token.end),
        ];
        expanded.extend(parts.map(|(kind, span)| Token {
            kind,
            start: span.start,
            end: span.end,
            name: parse_name(&line[span], terms),
            ..token
        }));
    }
    expanded
}

fn is_letter_pair(word: &Token, line: &str) -> bool {
    let letters = line[word.span()].as_bytes();
    word.is_keyword(Keyword::Other)
        && !word.is_name()
        && matches!(
            letters,
            [b'A'..=b'Z', b'A'..=b'Z'] | [b'a'..=b'z', b'a'..=b'z']
        )
}
