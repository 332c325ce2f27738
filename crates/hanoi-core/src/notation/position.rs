//! Parses and formats positions such as `[[3,2],[],[1]]`.

use core::{fmt, str::FromStr};

use crate::{MAX_DISKS, Numbering, ParseError, Peg, Position, disk};

/// A disk number in the text, and the index of the list that contains it.
#[derive(Clone, Copy, Default)]
struct Entry {
    number: usize,
    peg_index: usize,
}

impl Position {
    /// Parses `[[3,2],[],[1]]` or `[3, 2] [] [1]`. `str::parse` does so with the default numbering.
    ///
    /// ```
    /// # use hanoi_core::{Numbering, Position};
    /// let position = Position::parse("[1, 2] [] [3]", Numbering::LargestFirst)?;
    /// assert_eq!(position, "[[3,2],[],[1]]".parse()?);
    /// # Ok::<(), hanoi_core::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If `text` has a syntax error, or is not a valid position.
    pub fn parse(text: &str, numbering: Numbering) -> Result<Self, ParseError> {
        let mut entries = [Entry::default(); MAX_DISKS];
        let mut disk_count = 0;
        let scanner = Scanner {
            text,
            remaining: text,
        };
        let peg_count = scanner.scan_position(|entry| {
            // Counting continues past the capacity, so that the error has the actual disk count.
            if let Some(slot) = entries.get_mut(disk_count) {
                *slot = entry;
            }
            disk_count += 1;
        })?;
        disk::validate_disk_count(disk_count)?;
        Self::validate_pegs(peg_count, &[])?;
        let disk_pegs = assign_pegs(&entries[..disk_count], numbering)?;
        Ok(Self::from_places(peg_count, &disk_pegs[..disk_count])?)
    }
}

/// Validates the disk numbers and their order, and returns the peg of each disk, smallest first.
fn assign_pegs(entries: &[Entry], numbering: Numbering) -> Result<[Peg; MAX_DISKS], ParseError> {
    let disk_count = entries.len();
    let mut disk_pegs = [Peg::A; MAX_DISKS];
    for (index, &Entry { number, peg_index }) in entries.iter().enumerate() {
        let Some(disk) = numbering.disk(number, disk_count) else {
            let missing = (1..=disk_count).find(|&candidate| !contains_number(entries, candidate));
            return Err(ParseError::DiskOutOfRange {
                disk: number,
                missing: missing.unwrap_or(disk_count),
            });
        };
        let earlier_entries = &entries[..index];
        if contains_number(earlier_entries, number) {
            return Err(ParseError::DuplicateDisk(number));
        }
        if let Some(below) = earlier_entries.last()
            && below.peg_index == peg_index
            && numbering.disk(below.number, disk_count) < Some(disk)
        {
            return Err(ParseError::LargerOnSmaller {
                disk: number,
                onto: below.number,
            });
        }
        disk_pegs[disk.index()] = Peg::ALL[peg_index];
    }
    Ok(disk_pegs)
}

fn contains_number(entries: &[Entry], number: usize) -> bool {
    entries.iter().any(|entry| entry.number == number)
}

/// Parses the syntax only: brackets, commas and numbers.
struct Scanner<'a> {
    text: &'a str,
    remaining: &'a str,
}

impl Scanner<'_> {
    /// Passes each entry to `visit`, and returns the peg count.
    fn scan_position(mut self, mut visit: impl FnMut(Entry)) -> Result<usize, ParseError> {
        self.expect_char('[', "`[`")?;
        let has_outer_brackets = self.consume_char('[');
        let mut peg_count = 0;
        while peg_count == 0 || self.consume_char('[') {
            while !self.consume_char(']') {
                visit(Entry {
                    number: self.scan_number()?,
                    peg_index: peg_count,
                });
                self.consume_char(',');
            }
            self.consume_char(',');
            peg_count += 1;
        }
        if has_outer_brackets {
            self.expect_char(']', "`[` or `]`")?;
        }
        if self.remaining.trim().is_empty() {
            Ok(peg_count)
        } else {
            Err(self.create_error("the end"))
        }
    }

    fn scan_number(&mut self) -> Result<usize, ParseError> {
        let digit_count = self
            .remaining
            .bytes()
            .take_while(u8::is_ascii_digit)
            .count();
        let (digits, remaining) = self.remaining.split_at(digit_count);
        let number = digits
            .parse()
            .map_err(|_| self.create_error("a disk number or `]`"))?;
        self.remaining = remaining;
        Ok(number)
    }

    /// Skips whitespace, and then `character` if it is next. Returns whether it was.
    fn consume_char(&mut self, character: char) -> bool {
        self.remaining = self.remaining.trim_start();
        let suffix = self.remaining.strip_prefix(character);
        self.remaining = suffix.unwrap_or(self.remaining);
        suffix.is_some()
    }

    fn expect_char(&mut self, character: char, expected: &'static str) -> Result<(), ParseError> {
        if self.consume_char(character) {
            Ok(())
        } else {
            Err(self.create_error(expected))
        }
    }

    fn create_error(&self, expected: &'static str) -> ParseError {
        let consumed = &self.text[..self.text.len() - self.remaining.len()];
        ParseError::Syntax {
            column: consumed.chars().count() + 1,
            expected,
        }
    }
}

impl FromStr for Position {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::parse(text, Numbering::default())
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (peg_index, tower) in self.towers().iter().enumerate() {
            f.write_str(if peg_index == 0 { "[[" } else { "],[" })?;
            for (index, disk) in tower.iter().enumerate() {
                write!(f, "{}{disk}", if index == 0 { "" } else { "," })?;
            }
        }
        f.write_str("]]")
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
