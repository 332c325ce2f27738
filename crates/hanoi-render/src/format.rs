//! The output formats and their names.

use std::{error::Error, fmt, str::FromStr};

use crate::Template;

/// An output format for a solution.
///
/// ```
/// use hanoi_render::Format;
///
/// assert_eq!("json".parse(), Ok(Format::Json));
/// assert_eq!(Format::default().to_string(), "columns");
/// assert!(Format::ALL.iter().any(|format| format.name() == "svg"));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Each position as columns of disk numbers.
    #[default]
    Columns,
    /// Each position as an ASCII picture.
    Picture,
    /// One line per move: `Move disk 1 from A to C`.
    Moves,
    /// One line per move: `Move disk from pole 0 to pole 2`. The pegs have the style's labels, so
    /// use [`Labels::from_numbers`](crate::Labels::from_numbers) to number them.
    Poles,
    /// One line per move, from a template.
    Template(Template),
    /// The call tree, with each move under the call that makes it.
    Calls,
    /// A trace of the iterative algorithm: its cycle of peg pairs, and the two top disks that each
    /// move compares. That algorithm generates the moves, whichever one is selected.
    Steps,
    /// JSON Lines: the start position, then each move with the position after it.
    Json,
    /// One self-contained animated SVG image, of at most 4,096 moves.
    Svg,
}

impl Format {
    /// Every format that [`FromStr`] accepts, which is all except [`Format::Template`].
    pub const ALL: [Self; 8] = [
        Self::Columns,
        Self::Picture,
        Self::Moves,
        Self::Poles,
        Self::Calls,
        Self::Steps,
        Self::Json,
        Self::Svg,
    ];

    /// The variant's name in lower case, such as `columns`.
    pub const fn name(&self) -> &'static str {
        match self {
            Self::Columns => "columns",
            Self::Picture => "picture",
            Self::Moves => "moves",
            Self::Poles => "poles",
            Self::Template(_) => "template",
            Self::Calls => "calls",
            Self::Steps => "steps",
            Self::Json => "json",
            Self::Svg => "svg",
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Format {
    type Err = ParseFormatError;

    fn from_str(name: &str) -> Result<Self, ParseFormatError> {
        Self::ALL
            .into_iter()
            .find(|format| format.name() == name)
            .ok_or_else(|| ParseFormatError(name.to_owned()))
    }
}

/// The error for a name that is not in [`Format::ALL`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseFormatError(String);

impl fmt::Display for ParseFormatError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = Format::ALL.map(|format| format.name()).join(", ");
        write!(f, "unknown format `{}`; expected one of {names}", self.0)
    }
}

impl Error for ParseFormatError {}
