//! A position as an SVG image, and a solution as a looping CSS animation.

mod animation;
mod geometry;
mod image;

use hanoi_core::{Algorithm, Position, Window};

use self::image::Image;
use crate::moves::{collect_moves, split_into_calls};
use crate::{PrintError, Style};

pub(crate) const MAX_SVG_MOVES: usize = 4096;

/// Draws `position` as an SVG image, in colour unless [`Style::monochrome_svg`] is set.
///
/// ```
/// use hanoi_render::{Style, svg};
///
/// assert!(svg(&"[[2],[],[1]]".parse()?, &Style::default()).starts_with("<svg"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn svg(position: &Position, style: &Style) -> String {
    Image::new(position, &[], style).to_string()
}

/// Draws the moves of `window`, which `algorithm` generates, as an animated SVG image.
pub(crate) fn format_animation(
    window: Window<'_>,
    algorithm: Algorithm,
    style: &Style,
) -> Result<String, PrintError> {
    if window.length() > MAX_SVG_MOVES as u128 {
        return Err(PrintError::TooManyMovesForSvg(window.length()));
    }
    let moves: Vec<_> = split_into_calls(window, MAX_SVG_MOVES)
        .flat_map(|call| collect_moves(call, algorithm))
        .collect();
    Ok(Image::new(&window.start(), &moves, style).to_string())
}
