//! The definition of a puzzle.

use hanoi_core::{Numbering, Peg, Position, PuzzleError, Referee, Rule, Solution};

use crate::{Labels, Style};

/// A start position, a goal position and a rule, with the peg labels and the disk numbering.
///
/// ```
/// use hanoi_core::Rule;
/// use hanoi_render::Puzzle;
///
/// let puzzle = Puzzle { rule: Rule::Adjacent, ..Puzzle::tower(3)? };
/// assert_eq!(puzzle.solve()?.length(), 26);
/// # Ok::<(), hanoi_core::PuzzleError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// The start position.
    pub start: Position,
    /// The goal position.
    pub goal: Position,
    /// The restriction on which pegs a disk may move between.
    pub rule: Rule,
    /// The peg labels. If `None`, output uses letters, and a grader detects the labels.
    pub labels: Option<Labels>,
    /// Whether disk 1 is the smallest or the largest.
    pub numbering: Numbering,
}

impl Puzzle {
    /// A puzzle with the classic rule, no labels, and the smallest disk as disk 1.
    pub fn new(start: Position, goal: Position) -> Self {
        Self {
            start,
            goal,
            rule: Rule::Classic,
            labels: None,
            numbering: Numbering::SmallestFirst,
        }
    }

    /// The classic puzzle: move a tower of `disk_count` disks from the first of three pegs to the last.
    ///
    /// # Errors
    ///
    /// If `disk_count` exceeds [`MAX_DISKS`](hanoi_core::MAX_DISKS).
    pub fn tower(disk_count: usize) -> Result<Self, PuzzleError> {
        Ok(Self::new(
            Position::tower(disk_count, Peg::A)?,
            Position::tower(disk_count, Peg::C)?,
        ))
    }

    /// Computes a shortest solution. For a full tower on five or more pegs, it is the shortest known.
    ///
    /// # Errors
    ///
    /// As for [`Solution::under`].
    pub fn solve(&self) -> Result<Solution, PuzzleError> {
        Solution::under(self.rule, &self.start, &self.goal)
    }

    /// Creates a [`Referee`], which validates moves, at the start position.
    ///
    /// ```
    /// use hanoi_core::Peg;
    ///
    /// let mut referee = hanoi_render::Puzzle::tower(1)?.referee()?;
    /// referee.play((Peg::A, Peg::C))?;
    /// assert!(referee.is_at_goal());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`Referee::under`].
    pub fn referee(&self) -> Result<Referee, PuzzleError> {
        Referee::under(self.rule, &self.start, &self.goal)
    }

    /// A [`Style`] with the puzzle's labels and numbering, and no ANSI colour.
    pub fn style(&self) -> Style {
        let peg_count = self.start.peg_count();
        let labels = self
            .labels
            .clone()
            .unwrap_or_else(|| Labels::from_letters(peg_count));
        Style {
            labels,
            numbering: self.numbering,
            ..Style::default()
        }
    }
}
