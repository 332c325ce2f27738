//! Validates the puzzle's arguments and builds puzzles from them. It does no I/O.

use hanoi_cli::Puzzle;
use hanoi_core::{MAX_DISKS, MAX_PEGS, MIN_PEGS, Numbering, Peg, Position, Rule};
use hanoi_render::Labels;

use crate::cli::args::PuzzleArgs;
use crate::cli::option_error::{ImpliedPegCount, OptionError, Parameter};

/// The value of `--to` that selects [`GoalMode::AnyPeg`], unless a peg has it as its label.
const ANY_PEG: &str = "any";

/// Which positions solve a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GoalMode {
    /// Only `Puzzle::goal`.
    Exact,
    /// A full tower on any peg, except the peg of a starting tower. `Puzzle::goal` is the
    /// rightmost of those towers.
    AnyPeg,
}

/// A valid puzzle, and which positions solve it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleSpec {
    pub puzzle: Puzzle,
    pub goal_mode: GoalMode,
}

impl PuzzleSpec {
    /// The positions that solve the puzzle. Towers are in order from left to right.
    pub fn list_goals(&self) -> Vec<Position> {
        match self.goal_mode {
            GoalMode::Exact => vec![self.puzzle.goal.clone()],
            GoalMode::AnyPeg => self.puzzle.start.generate_goal_towers().collect(),
        }
    }
}

/// A parsed `START`.
pub enum Start {
    Tower { disk_count: usize },
    Position(Box<Position>),
}

/// A parsed `--to`. A label is resolved later, because the peg count may come from `START`.
enum Goal {
    Default,
    AnyPeg,
    Label(String),
    Position(Box<Position>),
}

/// [`PuzzleArgs`], validated as far as is possible without `START`.
pub struct PuzzleOptions {
    from_label: Option<String>,
    goal: Goal,
    peg_count: Option<ImpliedPegCount>,
    rule: Rule,
    labels: Option<Labels>,
    numbering: Numbering,
    /// Whether the default labels are 0, 1, 2 instead of A, B, C.
    has_numeric_labels: bool,
}

impl PuzzleOptions {
    pub fn new(args: &PuzzleArgs) -> Result<Self, OptionError> {
        let numbering = args.numbering.unwrap_or_default();
        let mut options = Self {
            from_label: args.from.clone(),
            goal: parse_goal(args, numbering)?,
            peg_count: None,
            rule: args.rule.unwrap_or_default(),
            labels: args.labels.clone(),
            numbering,
            has_numeric_labels: false,
        };
        if let Some(peg_count) = args.pegs.map(usize::from) {
            if !(MIN_PEGS..=MAX_PEGS).contains(&peg_count) {
                return Err(OptionError::PegCountOutOfRange { peg_count });
            }
            options.peg_count = Some(options.merge_peg_count(Parameter::Pegs, peg_count)?);
        }
        if let Some(labels) = &args.labels {
            let label_count = labels.as_slice().len();
            options.peg_count = Some(options.merge_peg_count(Parameter::Labels, label_count)?);
        }
        if let Goal::Position(goal) = &options.goal {
            options.peg_count = Some(options.merge_peg_count(Parameter::To, goal.peg_count())?);
        }
        Ok(options)
    }

    /// Labels the pegs 0, 1, 2 and so on, unless `--labels` is given.
    pub fn with_numeric_labels(self) -> Self {
        Self {
            has_numeric_labels: true,
            ..self
        }
    }

    pub const fn rule(&self) -> Rule {
        self.rule
    }

    /// [`parse_start`](Self::parse_start), then [`build_puzzle`](Self::build_puzzle).
    pub fn parse_puzzle(&self, start_text: &str) -> Result<PuzzleSpec, OptionError> {
        self.build_puzzle(self.parse_start(start_text)?)
    }

    /// Parses a disk count or a position.
    pub fn parse_start(&self, text: &str) -> Result<Start, OptionError> {
        let text = text.trim_start_matches('\u{feff}').trim();
        if text.starts_with('[') {
            return parse_position(Parameter::Start, text, self.numbering).map(Start::Position);
        }
        let digits = text.strip_prefix(['+', '-']).unwrap_or(text);
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(OptionError::InvalidStart { value: text.into() });
        }
        match text.parse() {
            Ok(disk_count @ ..=MAX_DISKS) => Ok(Start::Tower { disk_count }),
            _ => Err(OptionError::DiskCountOutOfRange { value: text.into() }),
        }
    }

    pub fn build_puzzle(&self, start: Start) -> Result<PuzzleSpec, OptionError> {
        let start = self.build_start_position(start)?;
        let puzzle = Puzzle {
            goal: self.build_goal_position(&start)?,
            rule: self.rule,
            labels: self.get_explicit_labels(start.peg_count()),
            numbering: self.numbering,
            start,
        };
        // The referee's constructor checks the rule's size limits, and never searches.
        puzzle.referee()?;
        let goal_mode = match self.goal {
            Goal::AnyPeg => GoalMode::AnyPeg,
            _ => GoalMode::Exact,
        };
        Ok(PuzzleSpec { puzzle, goal_mode })
    }

    fn build_start_position(&self, start: Start) -> Result<Position, OptionError> {
        match start {
            Start::Tower { disk_count } => {
                let peg_count = self.peg_count.map_or(MIN_PEGS, |implied| implied.peg_count);
                let peg = match &self.from_label {
                    Some(label) => self.find_peg(Parameter::From, label, peg_count)?,
                    None => Peg::A,
                };
                Ok(Position::tower_among(peg_count, disk_count, peg)?)
            }
            Start::Position(position) => {
                self.merge_peg_count(Parameter::Start, position.peg_count())?;
                match self.from_label.clone() {
                    Some(value) => Err(OptionError::FromWithPosition { value }),
                    None => Ok(*position),
                }
            }
        }
    }

    fn build_goal_position(&self, start: &Position) -> Result<Position, OptionError> {
        let peg_count = start.peg_count();
        let last_peg = Peg::ALL[peg_count - 1];
        let starts_on_last_peg = start.find_full_tower_peg() == Some(last_peg);
        let peg = match &self.goal {
            Goal::Position(goal) if goal.disk_count() == start.disk_count() => {
                return Ok(Position::clone(goal));
            }
            Goal::Position(goal) => {
                return Err(OptionError::DiskCountConflict {
                    start_disk_count: start.disk_count(),
                    goal_disk_count: goal.disk_count(),
                });
            }
            Goal::Label(label) => self.find_peg(Parameter::To, label, peg_count)?,
            Goal::AnyPeg if starts_on_last_peg => Peg::ALL[peg_count - 2],
            Goal::Default if starts_on_last_peg && self.from_label.is_some() => Peg::A,
            Goal::AnyPeg | Goal::Default => last_peg,
        };
        Ok(Position::tower_among(peg_count, start.disk_count(), peg)?)
    }

    /// `None` stands for letters, and lets `check` accept any usual peg names.
    fn get_explicit_labels(&self, peg_count: usize) -> Option<Labels> {
        match &self.labels {
            None if self.has_numeric_labels => Some(Labels::from_numbers(0, peg_count)),
            labels => labels.clone(),
        }
    }

    fn find_peg(
        &self,
        parameter: Parameter,
        label: &str,
        peg_count: usize,
    ) -> Result<Peg, OptionError> {
        let labels = self
            .get_explicit_labels(peg_count)
            .unwrap_or_else(|| Labels::from_letters(peg_count));
        labels
            .find(label.trim())
            .ok_or_else(|| OptionError::UnknownPeg {
                parameter,
                value: label.into(),
                labels,
            })
    }

    /// Checks the `peg_count` that `parameter` implies against that of any earlier parameter.
    fn merge_peg_count(
        &self,
        parameter: Parameter,
        peg_count: usize,
    ) -> Result<ImpliedPegCount, OptionError> {
        let implied = ImpliedPegCount {
            parameter,
            peg_count,
        };
        match self.peg_count {
            Some(earlier) if earlier.peg_count != peg_count => {
                Err(OptionError::PegCountConflict(earlier, implied))
            }
            earlier => Ok(earlier.unwrap_or(implied)),
        }
    }
}

/// A label takes precedence over `any` and over a position.
fn parse_goal(args: &PuzzleArgs, numbering: Numbering) -> Result<Goal, OptionError> {
    let Some(text) = args.to.as_deref().map(str::trim) else {
        return Ok(Goal::Default);
    };
    let is_label = args
        .labels
        .as_ref()
        .is_some_and(|labels| labels.find(text).is_some());
    if !is_label && text.eq_ignore_ascii_case(ANY_PEG) {
        Ok(Goal::AnyPeg)
    } else if !is_label && text.starts_with('[') {
        parse_position(Parameter::To, text, numbering).map(Goal::Position)
    } else {
        Ok(Goal::Label(text.into()))
    }
}

fn parse_position(
    parameter: Parameter,
    text: &str,
    numbering: Numbering,
) -> Result<Box<Position>, OptionError> {
    Position::parse(text, numbering)
        .map(Box::new)
        .map_err(|cause| OptionError::InvalidPosition {
            parameter,
            value: text.into(),
            cause,
        })
}
