//! The playback state. It stores only a step number, and queries the solution for each frame.

use std::ops::ControlFlow;
use std::time::Duration;

use hanoi_core::{Algorithm, Solution, Window};
use hanoi_render::Style;
use hanoi_render::words::count;
use termina::event::KeyCode;

use super::explanation::explain_move;
use crate::cli::args::SPEED_RANGE;
use crate::tui::app::App;
use crate::tui::scene::{AnimationPhase, DiskAnimation, Scene};

const FRAME_SECONDS: f64 = 1.0 / 60.0;
const MAX_MOVE_SECONDS: f64 = 0.6;
/// The largest part of the interval between two moves during which a disk is moving.
const MAX_MOVING_FRACTION: f64 = 0.85;
/// The longest pause before the first move, and after a jump.
const MAX_START_DELAY_SECONDS: f64 = 0.3;

pub struct Animation {
    solution: Solution,
    style: Style,
    algorithm: Algorithm,
    moves_per_second: f64,
    is_paused: bool,
    /// The number of moves that have started. The last of them may be in progress.
    step: u128,
    /// Zero if no move is in progress.
    seconds_to_move_end: f64,
    seconds_to_next_move: f64,
}

impl Animation {
    /// Starts at the beginning of `window`. The user can seek anywhere in its solution.
    pub fn new(
        window: Window<'_>,
        style: Style,
        algorithm: Algorithm,
        moves_per_second: f64,
    ) -> Self {
        let mut animation = Self {
            solution: window.solution().clone(),
            style,
            algorithm,
            moves_per_second,
            is_paused: false,
            step: 0,
            seconds_to_move_end: 0.0,
            seconds_to_next_move: 0.0,
        };
        animation.seek_to_step(window.skipped_move_count());
        animation
    }

    /// The duration of one disk's animation at the current speed.
    fn move_seconds(&self) -> f64 {
        MAX_MOVE_SECONDS.min(MAX_MOVING_FRACTION / self.moves_per_second)
    }

    fn is_disk_moving(&self) -> bool {
        self.seconds_to_move_end > 0.0
    }

    fn is_playing(&self) -> bool {
        !self.is_paused && self.step < self.solution.length()
    }

    fn is_finished(&self) -> bool {
        self.step == self.solution.length() && !self.is_disk_moving()
    }

    /// Shows the position after `step` moves, with no move in progress.
    fn seek_to_step(&mut self, step: u128) {
        self.step = step;
        self.seconds_to_move_end = 0.0;
        self.seconds_to_next_move = MAX_START_DELAY_SECONDS.min(1.0 / self.moves_per_second);
    }

    fn start_next_move(&mut self) {
        if self.step < self.solution.length() {
            self.seek_to_step(self.step + 1);
            self.seconds_to_move_end = self.move_seconds();
        }
    }

    /// Also rescales the timers, so that a moving disk does not jump.
    fn multiply_speed(&mut self, factor: f64) {
        let old_speed = self.moves_per_second;
        let old_move_seconds = self.move_seconds();
        self.moves_per_second =
            (old_speed * factor).clamp(*SPEED_RANGE.start(), *SPEED_RANGE.end());
        self.seconds_to_move_end *= self.move_seconds() / old_move_seconds;
        self.seconds_to_next_move *= old_speed / self.moves_per_second;
        self.seconds_to_next_move = self.seconds_to_next_move.max(self.seconds_to_move_end);
    }

    fn get_disk_animation(&self) -> Option<DiskAnimation> {
        if !self.is_disk_moving() {
            return None;
        }
        Some(DiskAnimation {
            disk_move: self.solution.move_after(self.step.checked_sub(1)?)?,
            phase: AnimationPhase::Moving(1.0 - self.seconds_to_move_end / self.move_seconds()),
        })
    }

    fn format_status(&self) -> String {
        let move_count = self.solution.length();
        let playback_state = if self.is_finished() {
            format!("Solved in {}.", count(move_count, "move"))
        } else if self.is_paused {
            "Paused".to_owned()
        } else {
            format!(
                "Speed {}/s",
                (self.moves_per_second * 100.0).round() / 100.0
            )
        };
        format!("Move {} of {move_count}   {playback_state}", self.step)
    }
}

impl App for Animation {
    fn build_scene(&self) -> Scene<'_> {
        let disk_animation = self.get_disk_animation();
        let completed_move_count = self.step - u128::from(disk_animation.is_some());
        // At step 0, the first move is explained before it starts.
        let move_index = self.step.saturating_sub(1);
        let explanation = explain_move(&self.solution, move_index, self.algorithm, &self.style);
        let key_help = if self.is_finished() {
            "← back  Home replay  q or Enter quit"
        } else {
            "Space pause  ←/→ step  Home/End jump  +/- speed  q quit"
        };
        Scene {
            style: &self.style,
            status: self.format_status(),
            position: self.solution.position_after(completed_move_count),
            disk_animation,
            peg_captions: Vec::new(),
            messages: explanation.lines,
            max_message_count: explanation.max_line_count,
            key_help: key_help.to_owned(),
        }
    }

    fn handle_key(&mut self, key: KeyCode) -> ControlFlow<()> {
        match key {
            KeyCode::Char(' ') => {
                self.is_paused = !self.is_paused;
                self.seek_to_step(self.step);
            }
            KeyCode::Right | KeyCode::Down => {
                self.is_paused = true;
                self.start_next_move();
            }
            KeyCode::Left | KeyCode::Up => {
                self.is_paused = true;
                self.seek_to_step(self.step.saturating_sub(1));
            }
            KeyCode::Home => self.seek_to_step(0),
            KeyCode::End => self.seek_to_step(self.solution.length()),
            KeyCode::Char('+' | '=') => self.multiply_speed(2.0),
            KeyCode::Char('-' | '_') => self.multiply_speed(0.5),
            KeyCode::Escape => return ControlFlow::Break(()),
            _ if self.is_finished() => return ControlFlow::Break(()),
            _ => {}
        }
        ControlFlow::Continue(())
    }

    fn get_redraw_timeout(&self) -> Option<Duration> {
        let seconds = if self.is_disk_moving() {
            FRAME_SECONDS
        } else if self.is_playing() {
            self.seconds_to_next_move.max(FRAME_SECONDS)
        } else {
            return None;
        };
        Some(Duration::from_secs_f64(seconds))
    }

    #[expect(
        clippy::cast_possible_truncation,
        clippy::cast_sign_loss,
        reason = "the quotient is not negative, and only whole moves count"
    )]
    fn advance_time(&mut self, elapsed: Duration) {
        let elapsed_seconds = elapsed.as_secs_f64();
        self.seconds_to_move_end = (self.seconds_to_move_end - elapsed_seconds).max(0.0);
        if !self.is_playing() {
            return;
        }
        self.seconds_to_next_move -= elapsed_seconds;
        if self.seconds_to_next_move > 0.0 {
            return;
        }
        // At a high speed, many moves start between two frames.
        let overdue_seconds = -self.seconds_to_next_move;
        let move_interval = 1.0 / self.moves_per_second;
        let started_move_count = 1 + (overdue_seconds / move_interval) as u128;
        let seconds_into_move = overdue_seconds % move_interval;
        self.step = self
            .step
            .saturating_add(started_move_count)
            .min(self.solution.length());
        self.seconds_to_next_move = move_interval - seconds_into_move;
        self.seconds_to_move_end = (self.move_seconds() - seconds_into_move).max(0.0);
    }
}
