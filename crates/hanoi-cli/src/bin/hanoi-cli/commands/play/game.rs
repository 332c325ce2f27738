//! Connects the board to the keys and to the shortest paths, and builds the scene.

use std::ops::ControlFlow;
use std::time::Duration;

use hanoi_core::{Illegal, Peg, Position, Rule};
use hanoi_render::Style;
use hanoi_render::words::{Minimality, count};
use termina::event::KeyCode;

use super::board::Board;
use super::key_bindings::{Action, KeyBindings};
use super::path_cache::PathCache;
use crate::cli::puzzle_options::PuzzleSpec;
use crate::io::progress::format_search_status;
use crate::tui::app::App;
use crate::tui::scene::{AnimationPhase, DiskAnimation, Scene};

const SEARCH_POLL_INTERVAL: Duration = Duration::from_millis(50);

/// What is shown below the towers. The last key selects it.
#[derive(Clone, Copy)]
enum Message {
    Goal,
    Hint,
    IllegalMove(Illegal),
}

pub struct Game {
    board: Board,
    style: Style,
    key_bindings: KeyBindings,
    path_cache: PathCache,
    message: Message,
}

impl Game {
    pub fn new(spec: &PuzzleSpec, style: Style) -> Self {
        let board = Board::new(spec);
        Self {
            key_bindings: KeyBindings::new(&style.labels, board.start.pegs()),
            path_cache: PathCache::new(board.rule, &board.goals),
            message: Message::Goal,
            board,
            style,
        }
    }

    fn format_status(&self) -> String {
        let move_count = self.board.move_count();
        match self.path_cache.get_path(self.board.position()) {
            Some(Ok(path)) => format!("Moves made: {move_count}   Fewest left: {}", path.length()),
            Some(Err(_)) => format!("Moves made: {move_count}"),
            None => format!("Moves made: {move_count}   {}", self.format_search_status()),
        }
    }

    /// Compares the number of moves with the minimum, if that is known.
    fn format_score(&self) -> String {
        let move_count = self.board.move_count();
        let solved = format!("Solved in {}", count(move_count, "move"));
        let min_move_count = match self.path_cache.get_path(&self.board.start) {
            Some(Ok(path)) => path.length(),
            Some(Err(_)) => return format!("{solved}."),
            None => return format!("{solved}.   {}", self.format_search_status()),
        };
        let minimum = Minimality::between(&self.board.start, self.board.position());
        match move_count.saturating_sub(min_move_count) {
            0 => format!("{solved}, the {minimum}."),
            excess => format!("{solved}, {excess} more than the {minimum} ({min_move_count})."),
        }
    }

    fn format_search_status(&self) -> String {
        format_search_status(self.path_cache.get_search_duration().unwrap_or_default())
    }

    fn format_message(&self) -> Option<String> {
        match self.message {
            _ if self.board.is_solved() => None,
            Message::Goal => Some(format!(
                "Goal: {}{}",
                self.format_goals(),
                self.format_rule()
            )),
            Message::Hint => self.format_hint(),
            Message::IllegalMove(illegal) => Some(self.format_illegal_move(illegal)),
        }
    }

    fn format_hint(&self) -> Option<String> {
        let position = self.board.position();
        let best_move = match self.path_cache.get_path(position) {
            Some(Ok(path)) => path.first_move()?,
            Some(Err(error)) => return Some(format!("No hint: {error}.")),
            None => return Some("The hint appears when the search ends.".to_owned()),
        };
        Some(format!(
            "Best move: {} (keys {} {}).",
            self.style.describe_move(best_move, position.disk_count()),
            self.key_bindings.get_peg_key(best_move.from),
            self.key_bindings.get_peg_key(best_move.to)
        ))
    }

    fn format_illegal_move(&self, illegal: Illegal) -> String {
        let disk_count = self.board.position().disk_count();
        let explanation = illegal.explain(
            |peg| self.style.labels.get(peg),
            |disk| self.style.numbering.number(disk, disk_count),
        );
        format!("Illegal: {explanation}.")
    }

    fn format_goals(&self) -> String {
        let labels: Vec<_> = self
            .board
            .goals
            .iter()
            .filter_map(Position::find_full_tower_peg)
            .map(|peg| self.style.labels.get(peg))
            .collect();
        match &labels[..] {
            // A goal that is not a full tower is the only goal.
            [] => self
                .board
                .goals
                .iter()
                .map(|goal| self.format_towers(goal))
                .collect(),
            [label] => format!("every disk on peg {label}."),
            [others @ .., last] => format!("every disk on peg {} or {last}.", others.join(", ")),
        }
    }

    /// Formats `position` as `A [3, 2]  B []  C [1]`.
    fn format_towers(&self, position: &Position) -> String {
        let towers: Vec<_> = position
            .pegs()
            .iter()
            .zip(self.style.get_disk_numbers(position))
            .map(|(&peg, numbers)| format!("{} {numbers:?}", self.style.labels.get(peg)))
            .collect();
        towers.join("  ")
    }

    /// Empty for the classic rule.
    fn format_rule(&self) -> String {
        let [a, b, c] = [Peg::A, Peg::B, Peg::C].map(|peg| self.style.labels.get(peg));
        match self.board.rule {
            Rule::Adjacent => format!("  Moves: {a} ↔ {b} ↔ {c} only."),
            Rule::Cyclic => format!("  Moves: {a} → {b} → {c} → {a} only."),
            _ => String::new(),
        }
    }

    /// The peg's key, in brackets if the cursor is on the peg.
    fn format_peg_caption(&self, peg: Peg) -> String {
        let key = self.key_bindings.get_peg_key(peg);
        if peg == self.board.cursor() {
            format!("[{key}]")
        } else {
            key.to_string()
        }
    }
}

impl App for Game {
    /// The score needs the path from the start, and the status the path from the position.
    fn prepare_scene(&mut self) {
        self.path_cache.request_path(if self.board.is_solved() {
            &self.board.start
        } else {
            self.board.position()
        });
    }

    fn build_scene(&self) -> Scene<'_> {
        let position = self.board.position();
        let is_solved = self.board.is_solved();
        Scene {
            style: &self.style,
            status: if is_solved {
                self.format_score()
            } else {
                self.format_status()
            },
            position: position.clone(),
            disk_animation: self
                .board
                .get_pending_move()
                .map(|disk_move| DiskAnimation {
                    disk_move,
                    phase: AnimationPhase::Held,
                }),
            peg_captions: position
                .pegs()
                .iter()
                .map(|&peg| self.format_peg_caption(peg))
                .collect(),
            messages: self.format_message().into_iter().collect(),
            max_message_count: 1,
            key_help: self.key_bindings.format_help(is_solved),
        }
    }

    fn handle_key(&mut self, key: KeyCode) -> ControlFlow<()> {
        self.message = match self.key_bindings.find_action(key) {
            Some(Action::ShowHint) => Message::Hint,
            Some(action) => match self.board.apply_action(action) {
                Ok(()) => Message::Goal,
                Err(illegal) => Message::IllegalMove(illegal),
            },
            None => Message::Goal,
        };
        ControlFlow::Continue(())
    }

    fn get_redraw_timeout(&self) -> Option<Duration> {
        self.path_cache
            .get_search_duration()
            .map(|_| SEARCH_POLL_INTERVAL)
    }
}
