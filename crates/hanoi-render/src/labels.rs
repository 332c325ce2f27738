//! Peg labels.

use std::{error::Error, fmt, str::FromStr};

use hanoi_core::{MAX_PEGS, MIN_PEGS, Peg};
use unicode_width::UnicodeWidthStr;

use crate::words::{is_control, truncate_text, visible};

const MAX_LABEL_CHARS: usize = 32;

/// A label for each peg. The default is the letters `A` to `J`.
///
/// A label has 1 to 32 printable characters and no comma, and is unique ignoring case.
///
/// ```
/// use hanoi_core::Peg;
/// use hanoi_render::Labels;
///
/// let labels: Labels = "left,middle,right".parse()?;
/// assert_eq!(labels.get(Peg::B), "middle");
/// assert_eq!(labels.find("RIGHT"), Some(Peg::C));
/// # Ok::<(), hanoi_render::LabelError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Labels(Vec<String>);

impl Labels {
    /// Validates `labels`, in peg order, and trims the whitespace around each.
    ///
    /// ```
    /// use hanoi_render::{LabelError, Labels};
    ///
    /// assert_eq!(Labels::new(["x", "y", "z"]), "x,y,z".parse());
    /// assert_eq!(Labels::new(["x,y", "z", "w"]), Err(LabelError::Comma("x,y".into())));
    /// ```
    ///
    /// # Errors
    ///
    /// If there are not 3 to 10 labels, or a label is invalid or a duplicate.
    pub fn new(labels: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self, LabelError> {
        let labels: Vec<_> = labels.into_iter().collect();
        if !(MIN_PEGS..=MAX_PEGS).contains(&labels.len()) {
            return Err(LabelError::InvalidCount(labels.len()));
        }
        let mut validated = Self(Vec::new());
        for label in labels {
            validated.push(label.as_ref())?;
        }
        Ok(validated)
    }

    /// `A`, `B`, `C` and so on, for `peg_count` pegs.
    pub fn from_letters(peg_count: usize) -> Self {
        Self(
            Peg::ALL
                .iter()
                .take(peg_count)
                .map(Peg::to_string)
                .collect(),
        )
    }

    /// Consecutive numbers starting at `first_number`, for `peg_count` pegs.
    ///
    /// ```
    /// assert_eq!(hanoi_render::Labels::from_numbers(0, 3).as_slice(), ["0", "1", "2"]);
    /// ```
    pub fn from_numbers(first_number: u8, peg_count: usize) -> Self {
        let numbers = (u32::from(first_number)..).take(peg_count.min(MAX_PEGS));
        Self(numbers.map(|number| number.to_string()).collect())
    }

    /// The labels, in peg order.
    pub fn as_slice(&self) -> &[String] {
        &self.0
    }

    /// The label of `peg`, or its letter if it has no label.
    pub fn get(&self, peg: Peg) -> &str {
        self.0.get(peg.index()).map_or(peg.letter(), String::as_str)
    }

    /// The peg whose label is `label`, ignoring case.
    pub fn find(&self, label: &str) -> Option<Peg> {
        self.0
            .iter()
            .position(|candidate| fold_case(candidate).eq(fold_case(label)))
            .and_then(Peg::new)
    }

    /// The labels of the first `peg_count` pegs.
    pub(crate) fn iter_first(&self, peg_count: usize) -> impl Iterator<Item = &str> {
        Peg::ALL
            .into_iter()
            .take(peg_count)
            .map(|peg| self.get(peg))
    }

    /// The width of the widest label of the first `peg_count` pegs, in terminal columns.
    pub(crate) fn max_width(&self, peg_count: usize) -> usize {
        self.iter_first(peg_count)
            .map(str::width)
            .max()
            .unwrap_or(0)
    }

    /// Applies `escape` to each label. The result is for output only, and is not validated.
    pub(crate) fn map(&self, escape: fn(&str) -> String) -> Self {
        Self(self.0.iter().map(|label| escape(label)).collect())
    }

    fn push(&mut self, label: &str) -> Result<(), LabelError> {
        // Before trimming, which would remove a tab or a newline.
        if label.contains(is_control) {
            return Err(LabelError::ControlCharacter(label.to_owned()));
        }
        let label = label.trim().to_owned();
        if label.width() == 0 {
            return Err(LabelError::Empty(self.0.len() + 1));
        }
        if label.chars().count() > MAX_LABEL_CHARS {
            return Err(LabelError::TooLong(label));
        }
        if label.contains(',') {
            return Err(LabelError::Comma(label));
        }
        if self.find(&label).is_some() {
            return Err(LabelError::Duplicate(label));
        }
        self.0.push(label);
        Ok(())
    }
}

/// Converts to upper case first, so that `ß` equals `SS` and `ς` equals `σ`.
fn fold_case(text: &str) -> impl Iterator<Item = char> {
    text.chars()
        .flat_map(char::to_uppercase)
        .flat_map(char::to_lowercase)
}

impl Default for Labels {
    fn default() -> Self {
        Self::from_letters(MAX_PEGS)
    }
}

/// Parses a comma-separated list.
impl FromStr for Labels {
    type Err = LabelError;

    fn from_str(text: &str) -> Result<Self, LabelError> {
        Self::new(text.split(','))
    }
}

impl fmt::Display for Labels {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.join(", "))
    }
}

/// The error for an invalid list of labels.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LabelError {
    /// The number of labels is not from 3 to 10.
    InvalidCount(usize),
    /// The label with this number, counted from 1, is empty or has zero width.
    Empty(usize),
    /// The label contains a control character.
    ControlCharacter(String),
    /// The label has more than 32 characters.
    TooLong(String),
    /// The label contains a comma, which is the separator in a list of labels.
    Comma(String),
    /// The label equals an earlier one, ignoring case.
    Duplicate(String),
}

impl fmt::Display for LabelError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (label, reason) = match self {
            Self::InvalidCount(count) => {
                return write!(
                    f,
                    "expected {MIN_PEGS} to {MAX_PEGS} comma-separated labels, but found {count}"
                );
            }
            Self::Empty(number) => return write!(f, "label {number} is empty"),
            Self::ControlCharacter(label) => (label, "contains a control character"),
            Self::TooLong(label) => (label, &*format!("exceeds {MAX_LABEL_CHARS} characters")),
            Self::Comma(label) => (label, "contains a comma"),
            Self::Duplicate(label) => (label, "is a duplicate; labels are case-insensitive"),
        };
        let label = visible(&truncate_text(label, MAX_LABEL_CHARS));
        write!(f, "label `{label}` {reason}")
    }
}

impl Error for LabelError {}
