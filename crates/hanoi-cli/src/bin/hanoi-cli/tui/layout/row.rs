//! The input size and the output rows of a layout.

/// In terminal cells.
#[derive(Clone, Copy)]
pub struct Size {
    pub width: usize,
    pub height: usize,
}

/// One line of the screen.
#[derive(Clone, Default, PartialEq)]
pub struct Row {
    pub text: String,
    pub sprite: Option<Sprite>,
}

/// A disk that is drawn over a row's text.
#[derive(Clone, PartialEq)]
pub struct Sprite {
    /// Counted from 0.
    pub column: usize,
    pub text: String,
}

impl From<String> for Row {
    fn from(text: String) -> Self {
        Self { text, sprite: None }
    }
}
