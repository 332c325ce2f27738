//! Lists of moves: entries with only separators and comments between them.

use super::ellipsis::{contains_ellipsis, starts_with_ellipsis};
use super::list_entry::{Group, GroupContent, parse_group};
use super::position_list::PositionScanner;
use crate::model::event::{BlockSyntax, Event, LocatedMove, MalformedRecord, MoveSpans, TextRun};
use crate::model::event_list::EventList;
use crate::model::peg_name::NameFamily;
use crate::model::terms::PuzzleTerms;

const LINE_COMMENT_MARKS: [&str; 4] = ["#", "//", "--", "%"];

/// How far the text around a list is examined.
const MAX_CONTEXT_BYTES: usize = 64;
/// These limits keep the time linear when the comments themselves contain brackets.
const MAX_COMMENT_BYTES: usize = 1 << 12;
const MAX_GAP_LINES: usize = 64;

/// What follows an entry.
enum Item {
    Entry(LocatedMove),
    Malformed(MalformedRecord),
    Ellipsis,
    /// A blank line, or a line with only a comment.
    Gap,
    /// The bracket that closes the list.
    Close,
    /// Text that is not part of the list.
    End,
}

#[derive(Clone)]
struct ListReader<'a> {
    text: &'a str,
    terms: &'a PuzzleTerms,
    offset: usize,
    /// Where the last item begins.
    item_start: usize,
    /// Whether a bracket encloses the entries.
    is_wrapped: bool,
    /// The opening bracket and the arity of the first entry.
    entry_bracket: u8,
    arity: usize,
    /// The blank and comment lines since the last entry.
    gap_line_count: usize,
}

/// Adds the list that begins at `start` to `events`, and returns its end.
pub fn scan_list(
    text: &str,
    start: usize,
    positions: &mut PositionScanner<'_>,
    events: &mut EventList,
) -> Option<usize> {
    let mut reader = ListReader::open(text, start, positions.terms).filter(ListReader::is_list)?;
    let has_objects = reader.entry_bracket == b'{';
    events.push(
        start,
        Event::BlockStart(if has_objects {
            BlockSyntax::Objects
        } else {
            BlockSyntax::Tuples
        }),
    );
    if !reader.is_wrapped && follows_malformed_entry(text, start) {
        events.push(start, Event::Malformed(MalformedRecord::WRONG_MOVE));
    }
    let mut end = start;
    let mut gap_start = None;
    loop {
        let event = match reader.read_item() {
            Item::Entry(entry) => Event::Move(entry.parsed),
            Item::Malformed(record) => Event::Malformed(record),
            Item::Ellipsis => Event::Ellipsis,
            Item::Gap => {
                gap_start.get_or_insert(reader.item_start);
                continue;
            }
            Item::Close => {
                end = reader.offset;
                break;
            }
            Item::End => break,
        };
        if let Some(offset) = gap_start.take() {
            events.push(offset, Event::Text(TextRun::BLANK));
        }
        events.push(reader.item_start, event);
        end = reader.offset;
        if has_objects && matches!(event, Event::Move(_)) {
            positions.scan_record(text, reader.item_start + 1..end, events);
        }
    }
    events.push(
        end - 1,
        Event::BlockEnd {
            is_quoted: is_quoted(text, start, end),
        },
    );
    Some(end)
}

/// The spans of the entry that begins at `start`.
pub fn locate_entry(text: &str, start: usize, terms: &PuzzleTerms) -> Option<MoveSpans> {
    match parse_group(text, start, terms)?.content {
        GroupContent::Move { located, .. } => Some(located.spans),
        _ => None,
    }
}

/// Whether an entry with a number precedes the one at `start`, unlike `["disk", "from", "to"],`.
fn follows_malformed_entry(text: &str, start: usize) -> bool {
    let before = &text[text.ceil_char_boundary(start.saturating_sub(MAX_CONTEXT_BYTES))..start];
    let sibling = before
        .trim_end()
        .strip_suffix(',')
        .and_then(|before| before.strip_suffix([']', ')']));
    let content = sibling.and_then(|sibling| sibling.rsplit(['[', '(']).next());
    content.is_some_and(|content| content.contains(|character: char| character.is_ascii_digit()))
}

/// Whether the list at `start..end` is on one line with a sentence that continues or ends after it.
fn is_quoted(text: &str, start: usize, end: usize) -> bool {
    let after = text[end..].trim_start_matches([' ', '`', '*', ')', ',', '$']);
    let before = text[..start].trim_end_matches([' ', '`', '*', '(', '$']);
    let is_in_sentence =
        after.starts_with(char::is_alphabetic) || before.ends_with(char::is_alphabetic);
    is_in_sentence && !text[start..end].contains('\n')
}

impl<'a> ListReader<'a> {
    /// A reader before the first entry, if `start` is at an entry or at a bracket before one.
    fn open(text: &'a str, start: usize, terms: &'a PuzzleTerms) -> Option<Self> {
        let mut reader = Self {
            text,
            terms,
            offset: start,
            item_start: start,
            is_wrapped: false,
            entry_bracket: 0,
            arity: 0,
            gap_line_count: 0,
        };
        if text.as_bytes()[start] == b'[' {
            reader.offset += 1;
            while matches!(reader.skip_separators(), Some(Item::Gap | Item::Ellipsis)) {}
            reader.is_wrapped = text[reader.offset..].starts_with(['[', '(', '{']);
            reader.offset = if reader.is_wrapped {
                reader.offset
            } else {
                start
            };
        }
        let GroupContent::Move { located, arity } =
            parse_group(text, reader.offset, terms)?.content
        else {
            return None;
        };
        reader.entry_bracket = text.as_bytes()[reader.offset];
        reader.arity = arity;
        (located.parsed.source.is_known() && located.parsed.target.is_known() || arity == 0)
            .then_some(reader)
    }

    /// Decides from the first entries whether they are a list, rather than lines or a position.
    fn is_list(&self) -> bool {
        let mut reader = self.clone();
        let mut entries = Vec::new();
        let mut has_malformed_entry = false;
        loop {
            match reader.read_item() {
                Item::Entry(entry) if entries.len() <= self.terms.peg_count => entries.push(entry),
                Item::Gap => {}
                Item::Malformed(_) if self.is_wrapped && !has_malformed_entry => {
                    has_malformed_entry = true;
                }
                _ => break,
            }
        }
        let [first, second, ..] = &entries[..] else {
            let begins_line = self.text[..self.offset]
                .trim_end_matches([' ', '\t'])
                .chars()
                .next_back()
                .is_none_or(|last| last == '\n');
            return if self.is_wrapped {
                !has_malformed_entry
                    || reader.offset == self.text.len() && !self.text.trim_end().ends_with(']')
                    || self.entry_bracket == b'{'
            } else {
                self.entry_bracket == b'{' && begins_line
            };
        };
        // `[3, 2]` on a line of its own may be a tower.
        let separator = &self.text[first.spans.record.end..second.spans.record.start];
        let may_be_towers = !self.is_wrapped
            && self.entry_bracket == b'['
            && first.parsed.target.family() == NameFamily::Number
            && separator.contains('\n')
            && !separator.trim_start().starts_with(',');
        !may_be_towers
            || entries.len() > self.terms.peg_count
                && entries.iter().all(|entry| {
                    let names = [entry.parsed.source, entry.parsed.target];
                    names[0] != names[1] && self.terms.are_pegs(&names)
                })
    }

    #[inline]
    fn read_item(&mut self) -> Item {
        if let Some(item) = self.skip_separators() {
            return item;
        }
        self.item_start = self.offset;
        self.gap_line_count = 0;
        match self.text.as_bytes().get(self.offset) {
            Some(b'[' | b'(' | b'{') => self.read_group(),
            Some(b']') => {
                self.offset += 1;
                Item::Close
            }
            Some(_) => self.read_other_text(),
            None => Item::End,
        }
    }

    /// Skips to the next item. Stops early at a gap, or at an ellipsis in a comment.
    #[inline]
    fn skip_separators(&mut self) -> Option<Item> {
        let mut is_line_start = false;
        loop {
            self.item_start = self.offset;
            match self.text.as_bytes().get(self.offset)? {
                b'\n' if is_line_start => {
                    self.gap_line_count += 1;
                    return Some(if self.gap_line_count > MAX_GAP_LINES {
                        Item::End
                    } else {
                        Item::Gap
                    });
                }
                b'\n' => is_line_start = true,
                b' ' | b'\t' | b',' | b';' => {}
                b'[' | b'(' | b'{' | b']' => return None,
                _ => {
                    let comment = self.skip_comment()?;
                    if starts_with_ellipsis(comment.trim_start()) {
                        return Some(Item::Ellipsis);
                    }
                    continue;
                }
            }
            self.offset += 1;
        }
    }

    /// Returns the text of the comment at the current offset.
    fn skip_comment(&mut self) -> Option<&'a str> {
        let remaining = &self.text[self.offset
            ..self
                .text
                .floor_char_boundary(self.offset + MAX_COMMENT_BYTES)];
        let line = remaining.split('\n').next()?;
        let (comment, byte_count) = if let Some(content) = line.strip_prefix("/*") {
            let (comment, after) = content.split_once("*/")?;
            (comment, line.len() - after.len())
        } else {
            (
                LINE_COMMENT_MARKS
                    .iter()
                    .find_map(|mark| line.strip_prefix(mark))?,
                line.len(),
            )
        };
        // `--> [3]` is an arrow.
        if comment.trim_start_matches('-').starts_with('>') {
            return None;
        }
        (byte_count < MAX_COMMENT_BYTES - char::MAX_LEN_UTF8).then(|| {
            self.offset += byte_count;
            comment
        })
    }

    #[inline]
    fn read_group(&mut self) -> Item {
        let has_entry_bracket = self.text.as_bytes()[self.offset] == self.entry_bracket;
        let (end, record) = match parse_group(self.text, self.offset, self.terms) {
            Some(Group {
                end,
                content: GroupContent::Move { located, arity },
            }) if (arity == self.arity || self.is_wrapped && arity == 0)
                && (has_entry_bracket || self.is_wrapped) =>
            {
                self.offset = end;
                return Item::Entry(located);
            }
            _ if !self.is_wrapped && !has_entry_bracket => return Item::End,
            Some(Group {
                content: GroupContent::Unrelated,
                ..
            }) if !self.is_wrapped => return Item::End,
            Some(group) => (group.end, MalformedRecord::WRONG_MOVE),
            None => (
                self.find_end_of_text_item(self.offset + 1),
                MalformedRecord::TRUNCATED_MOVE,
            ),
        };
        let is_ellipsis = contains_ellipsis(&self.text[self.offset..end]);
        self.offset = end;
        if is_ellipsis {
            Item::Ellipsis
        } else {
            Item::Malformed(record)
        }
    }

    /// Other text is part of the list only if it is an ellipsis, or the list continues after it.
    fn read_other_text(&mut self) -> Item {
        let end = self.find_end_of_text_item(self.offset);
        let item = &self.text[self.offset..end];
        if starts_with_ellipsis(item.trim_start_matches(['"', '\''])) {
            self.offset = end;
            return Item::Ellipsis;
        }
        let next = self.text[end..].trim_start().bytes().next();
        if !self.is_wrapped || next != Some(self.entry_bracket) && next != Some(b']') {
            return Item::End;
        }
        self.offset = end;
        Item::Malformed(MalformedRecord::WRONG_MOVE)
    }

    /// The offset of the next line end, closing bracket or entry from `start`.
    fn find_end_of_text_item(&self, start: usize) -> usize {
        let index = memchr::memchr3(
            b'\n',
            b']',
            self.entry_bracket,
            &self.text.as_bytes()[start..],
        );
        index.map_or(self.text.len(), |index| start + index)
    }
}
