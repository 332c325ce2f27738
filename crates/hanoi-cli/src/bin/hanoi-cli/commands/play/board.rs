//! The state of a game: the position, the move history, the cursor and the lifted disk.

use hanoi_core::{Illegal, Move, Peg, Position, Rule};

use super::key_bindings::Action;
use crate::cli::puzzle_options::PuzzleSpec;

pub struct Board {
    pub rule: Rule,
    pub start: Position,
    pub goals: Vec<Position>,
    position: Position,
    history: Vec<Move>,
    cursor: Peg,
    /// The peg whose top disk is lifted. `position` still has the disk on that peg.
    lifted_peg: Option<Peg>,
}

impl Board {
    pub fn new(spec: &PuzzleSpec) -> Self {
        Self {
            rule: spec.puzzle.rule,
            start: spec.puzzle.start.clone(),
            goals: spec.list_goals(),
            position: spec.puzzle.start.clone(),
            history: Vec::new(),
            cursor: Peg::A,
            lifted_peg: None,
        }
    }

    pub const fn position(&self) -> &Position {
        &self.position
    }

    pub const fn cursor(&self) -> Peg {
        self.cursor
    }

    pub const fn move_count(&self) -> u128 {
        self.history.len() as u128
    }

    pub fn is_solved(&self) -> bool {
        self.goals.contains(&self.position)
    }

    /// The move of the lifted disk to the cursor's peg, if a disk is lifted. It may be illegal.
    pub fn get_pending_move(&self) -> Option<Move> {
        let from = self.lifted_peg?;
        Some(Move {
            disk: self.position[from].top()?,
            from,
            to: self.cursor,
        })
    }

    /// A solved board accepts only `Undo` and `Restart`. An error leaves the position unchanged.
    pub fn apply_action(&mut self, action: Action) -> Result<(), Illegal> {
        match action {
            Action::Undo => self.undo_move()?,
            Action::Restart => self.restart(),
            _ if self.is_solved() => {}
            Action::SelectPeg(peg) => self.select_peg(peg)?,
            Action::SelectCursorPeg => self.select_peg(self.cursor)?,
            Action::MoveCursorLeft => self.advance_cursor(self.position.peg_count() - 1),
            Action::MoveCursorRight => self.advance_cursor(1),
            Action::CancelLift => self.lifted_peg = None,
            Action::ShowHint => {}
        }
        Ok(())
    }

    /// Lifts the top disk of `peg`, or drops the lifted disk on it.
    fn select_peg(&mut self, peg: Peg) -> Result<(), Illegal> {
        let lifted_peg = self.lifted_peg.take();
        if !self.position.pegs().contains(&peg) {
            return Err(Illegal::NoSuchPeg);
        }
        self.cursor = peg;
        match lifted_peg {
            None if self.position[peg].is_empty() => return Err(Illegal::EmptyPeg(peg)),
            None => self.lifted_peg = Some(peg),
            Some(from) if from == peg => {}
            Some(from) => self
                .history
                .push(self.position.play_under(self.rule, (from, peg))?),
        }
        Ok(())
    }

    /// Moves the cursor `offset` pegs to the right, wrapping around.
    fn advance_cursor(&mut self, offset: usize) {
        let pegs = self.position.pegs();
        self.cursor = pegs[(self.cursor.index() + offset) % pegs.len()];
    }

    /// Cancels a lift, or else reverts the last move.
    fn undo_move(&mut self) -> Result<(), Illegal> {
        if self.lifted_peg.take().is_none()
            && let Some(last_move) = self.history.pop()
        {
            // The cyclic rule forbids the reverse move, but the classic rule always allows it.
            self.position
                .play_under(Rule::Classic, (last_move.to, last_move.from))?;
        }
        Ok(())
    }

    fn restart(&mut self) {
        self.position = self.start.clone();
        self.history.clear();
        self.cursor = Peg::A;
        self.lifted_peg = None;
    }
}
