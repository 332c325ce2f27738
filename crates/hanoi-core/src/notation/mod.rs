//! Text forms of positions, moves and names.

mod error;
mod position;

use core::str::FromStr;

use crate::{Algorithm, Disk, Move, Numbering, Peg, Rule};
pub use error::ParseError;

/// Finds the variant whose name is `text`, ignoring ASCII case and surrounding whitespace.
fn find_by_name<T: Copy>(text: &str, variants: &[T], get_name: fn(T) -> &'static str) -> Option<T> {
    let mut variants = variants.iter().copied();
    variants.find(|&variant| get_name(variant).eq_ignore_ascii_case(text.trim()))
}

/// Parses [`Peg::letter`], ignoring case.
impl FromStr for Peg {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        find_by_name(text, &Self::ALL, Self::letter).ok_or(ParseError::NotAPeg)
    }
}

/// Parses [`Rule::name`], ignoring case.
impl FromStr for Rule {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        find_by_name(text, &Self::ALL, Self::name).ok_or(ParseError::NotARule)
    }
}

/// Parses [`Algorithm::name`], ignoring case.
impl FromStr for Algorithm {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        find_by_name(text, &Self::ALL, Self::name).ok_or(ParseError::NotAnAlgorithm)
    }
}

/// Parses [`Numbering::name`], ignoring case.
impl FromStr for Numbering {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        find_by_name(text, &Self::ALL, Self::name).ok_or(ParseError::NotANumbering)
    }
}

/// Parses the `Display` form, `disk 1 from A to C`, ignoring case and an initial `move`.
impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mut words = text.split_whitespace().peekable();
        words.next_if(|word| word.eq_ignore_ascii_case("move"));
        let mut read_value_after = |keyword| {
            let keyword = words.next_if(|word| word.eq_ignore_ascii_case(keyword));
            keyword.and(words.next()).ok_or(ParseError::NotAMove)
        };
        let size = read_value_after("disk")?.parse().ok();
        let disk = size.and_then(Disk::new).ok_or(ParseError::NotAMove)?;
        let from = read_value_after("from")?.parse()?;
        let to = read_value_after("to")?.parse()?;
        match words.next() {
            None => Ok(Self { disk, from, to }),
            Some(_) => Err(ParseError::NotAMove),
        }
    }
}
