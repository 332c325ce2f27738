//! Detects the syntax of a text's lines from the whole text.

mod candidate;
mod grid;
mod line_pattern;
mod number_roles;
mod position_syntax;

use hanoi_render::Template;

use crate::document::Document;
use crate::model::dialect::{Dialect, MoveSyntax};

pub fn detect_dialect(document: &Document<'_>, template: Option<&Template>) -> Dialect {
    if let Some(template) = template {
        return Dialect {
            move_syntax: MoveSyntax::Template(template.clone()),
            position_syntax: None,
        };
    }
    // Positions come first, because a row such as `3 2` also parses as a move.
    let position_syntax = position_syntax::detect_position_syntax(document);
    let line_syntax = line_pattern::detect_line_syntax(document, position_syntax.as_ref());
    Dialect {
        move_syntax: MoveSyntax::Lines(line_syntax),
        position_syntax,
    }
}
