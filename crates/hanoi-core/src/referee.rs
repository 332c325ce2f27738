//! Incremental validation of a sequence of moves.

use core::fmt;

use crate::peg_assignment::PegAssignment;
use crate::{Attempt, Illegal, MIN_PEGS, Move, Moves, Position, PuzzleError, Rule, Solution};

/// The classification of an answer, ordered from best to worst.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Verdict {
    /// Legal, and ends at the goal in the minimum number of moves (the minimum known, for a full
    /// tower on five or more pegs).
    Optimal,
    /// Legal and ends at the goal, but is longer than the minimum, or no minimum is known.
    Solved,
    /// Legal, but does not end at the goal.
    #[default]
    Incomplete,
    /// Has an illegal move, even if it also reaches the goal.
    Illegal,
    /// Cannot be parsed. Only a grader of text returns this, and never a [`Referee`].
    Unreadable,
}

impl Verdict {
    /// Whether the answer solves the puzzle.
    pub const fn passes(self) -> bool {
        matches!(self, Self::Optimal | Self::Solved)
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Optimal => "optimal",
            Self::Solved => "solved",
            Self::Incomplete => "incomplete",
            Self::Illegal => "illegal",
            Self::Unreadable => "unreadable",
        })
    }
}

/// A move validator: it replays moves in constant memory, and compares them with a shortest path.
///
/// It never searches, so on four or more pegs it knows only the distances between full towers.
/// [`find_distance`](crate::find_distance) computes the others.
///
/// ```
/// # use hanoi_core::{Peg::{A, B, C}, Position, Referee, Verdict};
/// let mut referee = Referee::new(&Position::tower(2, A)?, &Position::tower(2, C)?)?;
/// for pegs in [(A, B), (A, C), (B, C)] {
///     referee.play(pegs)?;
/// }
/// assert_eq!(referee.verdict(), Verdict::Optimal);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Referee {
    rule: Rule,
    position: Position,
    goal: PegAssignment,
    move_count: u64,
    shortest_length: Option<u128>,
    /// The remaining moves of a shortest path, while all moves so far are known to be on one.
    expected_moves: Option<Moves>,
    first_suboptimal_move: Option<u64>,
    has_illegal_move: bool,
}

impl Referee {
    /// Creates a validator for any two positions under the classic rule.
    ///
    /// # Errors
    ///
    /// If the positions differ in their disk count or peg count.
    pub fn new(start: &Position, goal: &Position) -> Result<Self, PuzzleError> {
        Self::under(Rule::Classic, start, goal)
    }

    /// Like [`new`](Self::new), with the move restrictions of `rule`.
    ///
    /// # Errors
    ///
    /// As for [`new`](Self::new), and if `rule` does not support the peg count or the disk count.
    pub fn under(rule: Rule, start: &Position, goal: &Position) -> Result<Self, PuzzleError> {
        let goal = goal.to_peg_assignment();
        let solution = match Solution::without_search(rule, &start.to_peg_assignment(), &goal) {
            Err(PuzzleError::NotTowers) => None,
            result => Some(result?),
        };
        Ok(Self {
            rule,
            position: start.clone(),
            move_count: 0,
            shortest_length: solution.as_ref().map(Solution::length),
            expected_moves: solution
                .filter(|_| goal.peg_count() == MIN_PEGS)
                .map(|solution| solution.moves()),
            goal,
            first_suboptimal_move: None,
            has_illegal_move: false,
        })
    }

    /// Validates and applies the next move.
    ///
    /// # Errors
    ///
    /// If the move is illegal. The position is unchanged and further moves are accepted, but the
    /// verdict stays [`Verdict::Illegal`].
    pub fn play(&mut self, attempt: impl Into<Attempt>) -> Result<Move, Illegal> {
        let result = self.position.play_under(self.rule, attempt);
        let legal_move = result.inspect_err(|_| self.has_illegal_move = true)?;
        self.move_count += 1;
        if let Some(expected_moves) = &mut self.expected_moves
            && expected_moves.next() != Some(legal_move)
        {
            self.recompute_shortest_path();
        }
        Ok(legal_move)
    }

    /// Handles an unexpected move, which is suboptimal unless it is on another shortest path.
    #[cold]
    fn recompute_shortest_path(&mut self) {
        let expected_distance = self
            .shortest_length
            .and_then(|length| length.checked_sub(self.move_count.into()));
        self.expected_moves = self
            .rest()
            .filter(|solution| Some(solution.length()) == expected_distance)
            .map(|solution| solution.moves());
        if self.expected_moves.is_none() {
            self.first_suboptimal_move = Some(self.move_count);
        }
    }

    /// The verdict on the moves so far.
    pub fn verdict(&self) -> Verdict {
        match self.shortest_length {
            _ if self.has_illegal_move => Verdict::Illegal,
            _ if !self.is_at_goal() => Verdict::Incomplete,
            Some(length) if length >= self.move_count.into() => Verdict::Optimal,
            _ => Verdict::Solved,
        }
    }

    /// The current position.
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// Whether the current position is the goal.
    pub fn is_at_goal(&self) -> bool {
        self.position.pegs().iter().all(|&peg| {
            self.position[peg]
                .iter()
                .all(|disk| self.goal[disk.index()] == peg)
        })
    }

    /// The number of legal moves so far.
    pub const fn move_count(&self) -> u64 {
        self.move_count
    }

    /// The distance from the start to the goal, unless computing it requires a search.
    pub const fn shortest_length(&self) -> Option<u128> {
        self.shortest_length
    }

    /// The one-based number of the first suboptimal move, which left every shortest path. Always
    /// `None` on four or more pegs.
    pub const fn detour(&self) -> Option<u64> {
        self.first_suboptimal_move
    }

    /// The remaining solution, from the current position to the goal, unless it requires a search.
    pub fn rest(&self) -> Option<Solution> {
        Solution::without_search(self.rule, &self.position.to_peg_assignment(), &self.goal).ok()
    }
}
