//! Maps keys to the game's actions. The mapping depends on the peg labels.

use hanoi_core::{MAX_PEGS, Peg};
use hanoi_render::Labels;
use termina::event::KeyCode;

/// The number key of each peg, in keyboard order.
const NUMBER_KEYS: [char; MAX_PEGS] = ['1', '2', '3', '4', '5', '6', '7', '8', '9', '0'];

#[derive(Clone, Copy)]
pub enum Action {
    /// Lifts a disk from the peg or drops one on it. The puzzle may not have this peg.
    SelectPeg(Peg),
    SelectCursorPeg,
    MoveCursorLeft,
    MoveCursorRight,
    CancelLift,
    ShowHint,
    Undo,
    Restart,
}

pub struct KeyBindings {
    /// For each peg, its label's first character in lower case, if that is alphanumeric.
    initials: Vec<Option<char>>,
}

impl KeyBindings {
    pub fn new(labels: &Labels, pegs: &[Peg]) -> Self {
        let initials = pegs
            .iter()
            .map(|&peg| get_initial(labels.get(peg)))
            .collect();
        Self { initials }
    }

    /// A peg's key takes precedence over `u` and `r`.
    pub fn find_action(&self, key: KeyCode) -> Option<Action> {
        if let KeyCode::Char(character) = key
            && let Some(peg) = self.find_peg(character)
        {
            return Some(Action::SelectPeg(peg));
        }
        match key {
            KeyCode::Char(' ') | KeyCode::Enter => Some(Action::SelectCursorPeg),
            KeyCode::Left => Some(Action::MoveCursorLeft),
            KeyCode::Right => Some(Action::MoveCursorRight),
            KeyCode::Escape => Some(Action::CancelLift),
            KeyCode::Char('?') => Some(Action::ShowHint),
            KeyCode::Char('u' | 'U') | KeyCode::Backspace => Some(Action::Undo),
            KeyCode::Char('r' | 'R') | KeyCode::Home => Some(Action::Restart),
            _ => None,
        }
    }

    /// The key to display for `peg`, or `-` if only the arrow keys can select it.
    pub fn get_peg_key(&self, peg: Peg) -> char {
        let initial = self.initials[peg.index()];
        let candidates = [
            initial.filter(char::is_ascii_digit),
            Some(NUMBER_KEYS[peg.index()]),
            initial,
        ];
        candidates
            .into_iter()
            .flatten()
            .find(|&key| self.find_peg(key) == Some(peg))
            .unwrap_or('-')
    }

    pub fn format_help(&self, is_solved: bool) -> String {
        let undo = self.find_peg('u').map_or("u", |_| "Backspace");
        let restart = self.find_peg('r').map_or("r", |_| "Home");
        if is_solved {
            format!("{undo} undo  {restart} restart  q quit")
        } else {
            format!(
                "Number, letter or ←/→ Space: lift, drop  {undo} undo  ? hint  \
                 {restart} restart  q quit"
            )
        }
    }

    /// An initial that only one label has takes precedence over a number key.
    fn find_peg(&self, key: char) -> Option<Peg> {
        let lowercase_key = key.to_lowercase().next();
        let mut matches =
            (0..self.initials.len()).filter(|&index| self.initials[index] == lowercase_key);
        match (matches.next(), matches.next()) {
            (Some(index), None) => Peg::new(index),
            _ => Peg::new(NUMBER_KEYS.iter().position(|&number| number == key)?),
        }
    }
}

fn get_initial(label: &str) -> Option<char> {
    let first = label
        .chars()
        .next()
        .filter(|first| first.is_alphanumeric())?;
    first.to_lowercase().next()
}
