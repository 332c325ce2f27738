//! The rules in which neighbouring tokens decide what a token means.

use super::keyword::Keyword;
use super::peg_name::{NameFamily, PegName};
use super::token::{Token, TokenKind};

/// Sets [`Token::is_in_remark`]. A parenthesis that touches the word before it begins a call.
pub fn mark_remarks(tokens: &mut [Token], line: &str) {
    let mut open_index = None;
    for index in 0..tokens.len() {
        if tokens[index].is_any_of(&['(']) {
            let is_spaced = line[..tokens[index].start].ends_with(char::is_whitespace);
            open_index = is_spaced.then_some(index);
        } else if let Some(start) = open_index.take_if(|_| tokens[index].is_any_of(&[')']))
            && index - start > 2
        {
            for token in &mut tokens[start..=index] {
                token.is_in_remark = true;
            }
        }
    }
}

/// Applies the rules in which a neighbouring token decides what a token means.
pub fn apply_context(tokens: &mut [Token], line: &str) {
    let mut previous_keyword = None;
    for index in 0..tokens.len() {
        let next = tokens.get(index + 1).copied();
        let token = &mut tokens[index];
        if token.is_name() {
            reinterpret_name(token, next.as_ref(), line);
        }
        match token.kind {
            TokenKind::Number(_) => token.is_disk_number = previous_keyword == Some(Keyword::Disk),
            TokenKind::Word(Keyword::NumberNoun) => continue,
            _ if token.is_any_of(&[':', '#', '=', '-', '(', '[', '{']) => continue,
            TokenKind::Word(Keyword::Article) => continue,
            TokenKind::Word(Keyword::PegNoun) if previous_keyword == Some(Keyword::Via) => continue,
            _ => {}
        }
        // A count or a step number names no peg.
        let is_count = next.is_some_and(|next| next.is_keyword(Keyword::Disks));
        if token.number().is_some()
            && (is_count
                || previous_keyword == Some(Keyword::Step)
                    && line[..token.start]
                        .trim_end()
                        .ends_with(|last: char| last != ':'))
        {
            token.name = PegName::UNKNOWN;
        }
        // The spare peg is ignored.
        if token.is_name() && previous_keyword == Some(Keyword::Via) {
            token.name = PegName::UNKNOWN;
            token.kind = TokenKind::Word(Keyword::PegNoun);
        }
        previous_keyword = match token.kind {
            TokenKind::Word(keyword) => Some(keyword),
            _ => None,
        };
    }
}

/// Clears the name of a token that only resembles one.
fn reinterpret_name(token: &mut Token, next: Option<&Token>, line: &str) {
    // The placeholder `%c` in a format string.
    if line[..token.start].ends_with(" %") && token.name.family() == NameFamily::Lowercase {
        token.name = PegName::UNKNOWN;
    }
    let Some(next) = next else { return };
    let keyword = match token.name.family() {
        // `from source A`
        NameFamily::Role if next.name.family() > NameFamily::Role => Keyword::PegNoun,
        // `the middle disk`
        NameFamily::Ordinal if next.is_keyword(Keyword::Disk) => {
            let is_middle = line[token.span()].eq_ignore_ascii_case("middle");
            if is_middle {
                Keyword::Size(2)
            } else {
                Keyword::Neutral
            }
        }
        // `the second smallest`
        NameFamily::Ordinal if matches!(next.kind, TokenKind::Word(Keyword::Size(_))) => {
            Keyword::SizeModifier
        }
        // The `T` of `T1`.
        NameFamily::Uppercase | NameFamily::Lowercase
            if next.number().is_some()
                && next.start == token.end
                && !line[..token.start].ends_with(|last: char| !last.is_whitespace()) =>
        {
            Keyword::PegNoun
        }
        // `a disk`
        _ if token.is_keyword(Keyword::LetterA) && next.is_keyword(Keyword::Disk) => {
            Keyword::Article
        }
        // The placeholder `{a}` in a format string.
        NameFamily::Lowercase if next.is_any_of(&['}']) && line[..token.start].ends_with(" {") => {
            Keyword::Other
        }
        _ => return,
    };
    token.kind = TokenKind::Word(keyword);
    token.name = PegName::UNKNOWN;
}
