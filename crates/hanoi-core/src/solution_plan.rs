//! The two representations of a solution, behind one interface of call segments.

#[cfg(feature = "alloc")]
use alloc::vec::Vec;

use crate::call::Subcalls;
use crate::call_chain::CallChain;
use crate::peg_assignment::PegAssignment;
#[cfg(feature = "alloc")]
use crate::{Call, Move, call::Split, search};
use crate::{PuzzleError, Rule};

/// A solution as a sequence of segments, each of which is a few top-level calls.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "alloc",
    expect(clippy::large_enum_variant, reason = "a call chain must not allocate")
)]
pub(crate) enum SolutionPlan {
    /// Computes each segment from the start and the goal.
    Computed(CallChain),
    /// Stores the moves that a search found. Each move is one segment.
    #[cfg(feature = "alloc")]
    Searched {
        start: PegAssignment,
        goal: PegAssignment,
        moves: Vec<Move>,
    },
}

impl SolutionPlan {
    /// Computes a call chain if one exists. Otherwise searches, if the `alloc` feature is enabled.
    pub(crate) fn new(
        rule: Rule,
        start: &PegAssignment,
        goal: &PegAssignment,
    ) -> Result<Self, PuzzleError> {
        match CallChain::new(rule, start, goal) {
            #[cfg(feature = "alloc")]
            Err(PuzzleError::NotTowers) => Ok(Self::Searched {
                moves: search::find_path(start, goal)?,
                start: start.clone(),
                goal: goal.clone(),
            }),
            result => result.map(Self::Computed),
        }
    }

    pub(crate) const fn rule(&self) -> Rule {
        match self {
            Self::Computed(chain) => chain.rule,
            #[cfg(feature = "alloc")]
            Self::Searched { .. } => Rule::Classic,
        }
    }

    pub(crate) const fn start(&self) -> &PegAssignment {
        match self {
            Self::Computed(chain) => &chain.start,
            #[cfg(feature = "alloc")]
            Self::Searched { start, .. } => start,
        }
    }

    pub(crate) const fn goal(&self) -> &PegAssignment {
        match self {
            Self::Computed(chain) => &chain.goal,
            #[cfg(feature = "alloc")]
            Self::Searched { goal, .. } => goal,
        }
    }

    /// The number of moves.
    pub(crate) const fn length(&self) -> u128 {
        match self {
            Self::Computed(chain) => chain.length,
            #[cfg(feature = "alloc")]
            Self::Searched { moves, .. } => moves.len() as u128,
        }
    }

    /// Returns the calls of the segment at `index`, or `None` after the last segment.
    pub(crate) fn get_segment(&self, index: usize) -> Option<Subcalls> {
        match self {
            Self::Computed(chain) => chain.get_segment(index),
            #[cfg(feature = "alloc")]
            Self::Searched { moves, .. } => {
                Some(Call::from_move(*moves.get(index)?).split_as(Split::Whole))
            }
        }
    }
}
