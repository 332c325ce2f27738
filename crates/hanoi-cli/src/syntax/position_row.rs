//! Towers that are listed a line each, such as `A: 3 2`, or on one line without brackets.

use crate::model::dialect::RowSyntax;
use crate::model::keyword::Keyword;
use crate::model::line::Line;
use crate::model::peg_name::PegName;
use crate::model::shown_position::{INVALID_CELL, PositionBuffer, to_cell};
use crate::model::token::{Token, TokenKind, hash_items, iterate_words};

/// What may stand between and around the numbers of a tower.
const TOWER_PUNCTUATION: [char; 11] = [',', ';', '[', ']', '(', ')', '{', '}', '|', '-', '.'];

/// One tower on a line of its own.
#[derive(Clone, Debug)]
pub struct TowerRow {
    pub syntax: RowSyntax,
    pub label: PegName,
    pub cells: Vec<u8>,
}

/// A position on one line, after any move.
#[derive(Clone, Debug)]
pub struct InlinePosition {
    /// The offset in the line at which it begins.
    pub start: usize,
    pub towers: PositionBuffer,
}

/// Every way to read `line` as one tower.
pub fn find_tower_rows(line: &Line<'_>) -> impl Iterator<Item = TowerRow> {
    let tokens = line.complete_tokens().unwrap_or_default();
    let head_length = tokens
        .iter()
        .rposition(|token| !is_tower_token(token))
        .map_or(0, |index| index + 1);
    let (head, tail) = tokens.split_at(head_length);
    let rows = if tokens.is_empty() || has_move(head, tail) {
        [None, None, None, None]
    } else {
        [
            parse_labelled_row(head, tail, line),
            parse_indexed_row(head, tail),
            parse_bracketed_row(tokens, line),
            parse_barred_row(head, tail),
        ]
    };
    rows.into_iter().flatten()
}

pub fn is_tower_token(token: &Token) -> bool {
    token.number().is_some()
        || token.is_keyword(Keyword::Empty)
        || token.is_any_of(&TOWER_PUNCTUATION) && !token.is_name()
}

/// Whether `head` ends in `to`, or has `to` or an arrow between two names. A prompt, as in
/// `from 1 to 9:`, is no move if a label or the tower `tail` follows it.
fn has_move(head: &[Token], tail: &[Token]) -> bool {
    let mut remaining = head.iter().skip_while(|token| !token.is_name());
    let has_pair = remaining.any(Token::means_to) && remaining.any(Token::is_name);
    let precedes_tower = !tail.is_empty() || remaining.clone().any(Token::is_name);
    let is_prompt = precedes_tower && remaining.any(Token::is_prompt_mark);
    has_pair && !is_prompt
        || iterate_words(head)
            .next_back()
            .is_some_and(|word| word.is_keyword(Keyword::To))
}

fn parse_labelled_row(head: &[Token], tail: &[Token], line: &Line<'_>) -> Option<TowerRow> {
    let label_index = find_label(head, line)?;
    let after_label = head[label_index + 1..]
        .iter()
        .filter(|token| !is_tower_token(token));
    let word_hash = hash_word_before(&head[..label_index]);
    let is_numbered = word_hash == 0 && head[label_index].number().is_some();
    let to_syntax = if is_numbered {
        RowSyntax::Numbered
    } else {
        RowSyntax::Labelled
    };
    // The family keeps `Start:` and the `a 3` of `de 1 a 3` apart from the rows of `A`, `B` and `C`.
    let hashes = [word_hash, head[label_index].name.family() as u32]
        .into_iter()
        .chain(after_label.map(|token| token.text_hash));
    Some(TowerRow {
        syntax: to_syntax(hash_items(hashes)),
        label: head[label_index].name,
        cells: collect_cells(tail),
    })
}

fn parse_indexed_row(head: &[Token], tail: &[Token]) -> Option<TowerRow> {
    let label_index = tail.iter().position(|token| token.number().is_some())?;
    let word_hash = hash_word_before(head);
    let mark = tail
        .get(label_index + 1)
        .filter(|token| token.is_any_of(&[']', ')', '|']));
    // Without any fixed text, the line is a row of a grid or a bare move.
    (word_hash != 0 || mark.is_some() && label_index > 0).then(|| TowerRow {
        syntax: RowSyntax::Indexed(hash_items([
            word_hash,
            mark.map_or(0, |mark| mark.text_hash),
        ])),
        label: tail[label_index].name,
        cells: collect_cells(&tail[label_index + 1..]),
    })
}

fn parse_bracketed_row(tokens: &[Token], line: &Line<'_>) -> Option<TowerRow> {
    let close_index = tokens
        .iter()
        .rposition(|token| !token.is_any_of(&[',', ';', '.']))?;
    let open_index = tokens
        .iter()
        .rposition(|token| token.is_any_of(&['[', '(', '{']))?;
    let content = tokens.get(open_index + 1..close_index)?;
    let head = &tokens[..open_index];
    let is_tower = tokens[close_index].is_any_of(&[']', ')', '}'])
        && content
            .iter()
            .all(|token| token.number().is_some() || token.is_any_of(&[',', '-']))
        && !head
            .last()
            .is_some_and(|token| token.is_any_of(&[']', ')', '}']))
        && !has_move(head, &tokens[open_index..]);
    is_tower.then(|| TowerRow {
        syntax: RowSyntax::Bracketed,
        label: find_label(head, line).map_or_default(|index| head[index].name),
        cells: collect_cells(content),
    })
}

fn parse_barred_row(head: &[Token], tail: &[Token]) -> Option<TowerRow> {
    let (bar, numbers) = tail.split_first().filter(|_| head.is_empty())?;
    (bar.is_any_of(&['|']) && numbers.iter().all(|token| token.number().is_some())).then(|| {
        TowerRow {
            syntax: RowSyntax::Barred,
            label: PegName::UNKNOWN,
            cells: collect_cells(numbers),
        }
    })
}

/// Reads `A: 3 2  B:  C: 1` from the end of `line`.
pub fn find_inline_position(line: &Line<'_>) -> Option<InlinePosition> {
    let mut tokens = line.complete_tokens()?;
    let mut rows = Vec::new();
    let mut start = 0;
    while rows.len() < line.terms.peg_count {
        let mark_index = tokens
            .iter()
            .rposition(|token| !is_tower_token(token) && !token.is_filler())?;
        let (label, before) = tokens[..mark_index].split_last()?;
        let is_new_label = label.is_name() && rows.iter().all(|&(name, _)| name != label.name);
        if !tokens[mark_index].is_any_of(&[':', '=']) || !is_new_label {
            return None;
        }
        rows.push((label.name, &tokens[mark_index + 1..]));
        start = label.start;
        tokens = before;
    }
    let mut towers = PositionBuffer::default();
    for (label, numbers) in rows.into_iter().rev() {
        towers.cells.extend(collect_cells(numbers));
        towers.end_tower(label);
    }
    line.terms
        .are_pegs(&towers.labels)
        .then_some(InlinePosition { start, towers })
}

/// The index of the last name in `head` that can be a peg's.
fn find_label(head: &[Token], line: &Line<'_>) -> Option<usize> {
    head.iter()
        .rposition(|token| token.is_name() && line.terms.are_pegs(&[token.name]))
}

/// The hash of the word or arrow that ends `tokens`, or 0 if a prompt's mark or nothing does.
fn hash_word_before(tokens: &[Token]) -> u32 {
    let last = tokens
        .iter()
        .rev()
        .find(|token| !token.is_any_of(&['[', '(', '#']));
    let word = last
        .filter(|token| !matches!(token.kind, TokenKind::Punctuation(_) | TokenKind::Number(_)));
    word.map_or(0, |word| word.text_hash)
}

pub fn collect_cells(tokens: &[Token]) -> Vec<u8> {
    let mut cells = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        let Some(number) = token.number() else {
            continue;
        };
        // The dashes of `3-2-1` and `--3--` are not signs.
        let is_negative = match &tokens[..index] {
            [.., before, minus]
                if before.end == minus.start && !before.is_any_of(&['[', '(', ',']) =>
            {
                false
            }
            [.., minus] => {
                minus.is_any_of(&['-']) && minus.span() == (token.start - 1..token.start)
            }
            [] => false,
        };
        cells.push(if is_negative {
            INVALID_CELL
        } else {
            to_cell(number)
        });
    }
    cells
}
