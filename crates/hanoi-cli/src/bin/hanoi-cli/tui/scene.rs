//! The content of one frame, independent of the screen size.

use hanoi_core::{Move, Position, Tower};
use hanoi_render::Style;

/// In its texts, two consecutive spaces mark a preferred line break.
pub struct Scene<'a> {
    pub style: &'a Style,
    /// Shown at the top.
    pub status: String,
    /// The position before the move in `disk_animation`.
    pub position: Position,
    pub disk_animation: Option<DiskAnimation>,
    /// A short caption for each peg, or empty.
    pub peg_captions: Vec<String>,
    /// Shown below the towers. If they do not fit, those after the first are elided.
    pub messages: Vec<String>,
    /// The most messages that later frames may have. Reserving their rows prevents scrolling.
    pub max_message_count: usize,
    /// Shown at the bottom.
    pub key_help: String,
}

/// A disk that is lifted off its tower.
#[derive(Clone, Copy)]
pub struct DiskAnimation {
    pub disk_move: Move,
    pub phase: AnimationPhase,
}

#[derive(Clone, Copy)]
pub enum AnimationPhase {
    /// The completed fraction of the move, from 0 to 1.
    Moving(f64),
    /// Stationary above the move's target peg.
    Held,
}

impl Scene<'_> {
    /// The towers without the animated disk.
    pub fn get_stationary_towers(&self) -> Vec<Tower> {
        let mut towers = self.position.towers().to_vec();
        if let Some(animation) = self.disk_animation {
            towers[animation.disk_move.from.index()].pop();
        }
        towers
    }
}
