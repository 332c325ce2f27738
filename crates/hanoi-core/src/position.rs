//! Positions and move validation.

use core::ops::Index;

use crate::{Attempt, Disk, Illegal, Move, MoveInferenceError, Peg, PuzzleError, Rule, Tower};
use crate::{MAX_PEGS, MIN_PEGS, disk, transfer};

/// The state of a puzzle: each of the disks 1 to N is on one peg, and none is on a smaller disk.
///
/// Its text form lists each peg bottom first: `[[3,2],[],[1]]`. `Ord` compares the towers
/// lexicographically, left to right.
///
/// A game with undo:
///
/// ```
/// # use hanoi_core::{Peg::{A, B, C}, Position};
/// let mut position = Position::tower(2, A)?;
/// let mut history = Vec::new();
/// for pegs in [(A, B), (A, C)] {
///     history.push(position.play(pegs)?);
/// }
/// assert_eq!(position.to_string(), "[[],[1],[2]]");
///
/// while let Some(last_move) = history.pop() {
///     position.play(last_move.reverse())?;
/// }
/// assert_eq!(position, Position::tower(2, A)?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    towers: [Tower; MAX_PEGS],
    peg_count: usize,
    disk_count: u8,
}

impl Position {
    /// Creates a three-peg position with a full tower on `peg`.
    ///
    /// ```
    /// # use hanoi_core::{Peg, Position};
    /// assert_eq!(Position::tower(3, Peg::B)?.to_string(), "[[],[3,2,1],[]]");
    /// # Ok::<(), hanoi_core::PuzzleError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If `disk_count` exceeds [`MAX_DISKS`](crate::MAX_DISKS), or `peg` is not `A`, `B` or `C`.
    pub fn tower(disk_count: usize, peg: Peg) -> Result<Self, PuzzleError> {
        Self::tower_among(MIN_PEGS, disk_count, peg)
    }

    /// Like [`tower`](Self::tower), with `peg_count` pegs.
    ///
    /// ```
    /// # use hanoi_core::{Peg, Position};
    /// assert_eq!(Position::tower_among(4, 2, Peg::D)?.to_string(), "[[],[],[],[2,1]]");
    /// # Ok::<(), hanoi_core::PuzzleError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If `peg_count` or `disk_count` is out of range, or `peg` is beyond the last peg.
    pub fn tower_among(peg_count: usize, disk_count: usize, peg: Peg) -> Result<Self, PuzzleError> {
        Self::validate_pegs(peg_count, &[peg])?;
        Ok(Self::from_fn(
            peg_count,
            disk::validate_disk_count(disk_count)?,
            |_| peg,
        ))
    }

    /// Creates a position from a peg assignment: `disk_pegs` has the peg of each disk, smallest
    /// first.
    ///
    /// ```
    /// # use hanoi_core::{Peg::{A, C}, Position};
    /// assert_eq!(Position::from_places(3, &[C, A, A])?.to_string(), "[[3,2],[],[1]]");
    /// # Ok::<(), hanoi_core::PuzzleError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If `peg_count` or the disk count is out of range, or a peg is beyond the last.
    pub fn from_places(peg_count: usize, disk_pegs: &[Peg]) -> Result<Self, PuzzleError> {
        Self::validate_pegs(peg_count, disk_pegs)?;
        Ok(Self::from_fn(
            peg_count,
            disk::validate_disk_count(disk_pegs.len())?,
            |disk| disk_pegs[disk.index()],
        ))
    }

    /// Creates a three-peg position that is exactly `distance` moves from the full tower on `goal`.
    ///
    /// `choose` is called once for each set bit of `distance`. Its result sequences map one-to-one
    /// to the positions at that distance, so uniform random bits give a uniform random position.
    ///
    /// ```
    /// # use hanoi_core::{Peg, Position, Solution};
    /// let start = Position::at_distance(5, Peg::C, 20, || true)?;
    /// assert_eq!(Solution::new(&start, &Position::tower(5, Peg::C)?)?.length(), 20);
    /// # Ok::<(), hanoi_core::PuzzleError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`tower`](Self::tower), and if `distance` exceeds 2ᴺ − 1.
    pub fn at_distance(
        disk_count: usize,
        mut goal: Peg,
        distance: u128,
        mut choose: impl FnMut() -> bool,
    ) -> Result<Self, PuzzleError> {
        Self::validate_pegs(MIN_PEGS, &[goal])?;
        let largest_size = disk::validate_disk_count(disk_count)?;
        let max_distance = transfer::count_moves(disk_count);
        if distance > max_distance {
            return Err(PuzzleError::DistanceOutOfRange(max_distance));
        }
        // A disk that is not on its goal peg costs its own move and a transfer of the smaller
        // disks, whose goal becomes the spare peg.
        Ok(Self::from_fn(MIN_PEGS, largest_size, |disk| {
            if distance >> disk.index() & 1 == 0 {
                return goal;
            }
            let peg = Peg::ALL[(goal.index() + 1 + usize::from(choose())) % MIN_PEGS];
            goal = goal.find_spare(peg);
            peg
        }))
    }

    pub(crate) fn validate_pegs(peg_count: usize, disk_pegs: &[Peg]) -> Result<(), PuzzleError> {
        if !(MIN_PEGS..=MAX_PEGS).contains(&peg_count) {
            return Err(PuzzleError::PegCount(peg_count));
        }
        let out_of_range = disk_pegs.iter().find(|peg| peg.index() >= peg_count);
        out_of_range.map_or(Ok(()), |&peg| Err(PuzzleError::NoSuchPeg(peg)))
    }

    /// Calls `get_peg` for each disk, largest first. The counts and pegs must be valid.
    pub(crate) fn from_fn(
        peg_count: usize,
        disk_count: u8,
        mut get_peg: impl FnMut(Disk) -> Peg,
    ) -> Self {
        let mut towers = [const { Tower::new() }; MAX_PEGS];
        for disk in (1..=disk_count).rev().map(Disk) {
            towers[get_peg(disk).index()].push_smaller(disk);
        }
        Self {
            towers,
            peg_count,
            disk_count,
        }
    }

    /// The number of disks.
    pub const fn disk_count(&self) -> usize {
        self.disk_count as usize
    }

    /// The number of pegs.
    pub const fn peg_count(&self) -> usize {
        self.peg_count
    }

    /// The pegs, left to right.
    pub fn pegs(&self) -> &'static [Peg] {
        &Peg::ALL[..self.peg_count]
    }

    /// The tower on each peg, left to right.
    pub fn towers(&self) -> &[Tower] {
        &self.towers[..self.peg_count]
    }

    /// Returns the peg that has every disk, if there is one. With 0 disks, returns `A`.
    pub fn find_full_tower_peg(&self) -> Option<Peg> {
        self.towers()
            .iter()
            .position(|tower| tower.len() == self.disk_count())
            .and_then(Peg::new)
    }

    /// Returns the peg of `disk`, or `None` if the position has no such disk.
    pub fn peg_of(&self, disk: Disk) -> Option<Peg> {
        self.towers()
            .iter()
            .position(|tower| tower.disks().contains(&disk))
            .and_then(Peg::new)
    }

    /// Infers the move of the one disk whose peg differs in `next`. The move may be illegal.
    ///
    /// ```
    /// # use hanoi_core::Position;
    /// let before: Position = "[[2,1],[],[]]".parse()?;
    /// let inferred = before.move_to(&"[[2],[],[1]]".parse()?)?;
    /// assert_eq!(inferred.to_string(), "disk 1 from A to C");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Unless the positions have the same size and differ in exactly one disk.
    pub fn move_to(&self, next: &Self) -> Result<Move, MoveInferenceError> {
        let before = self.to_peg_assignment();
        let after = next.to_peg_assignment();
        before
            .validate_same_size(&after)
            .map_err(|_| MoveInferenceError::SizeMismatch)?;
        let mut moves = before.diff(&after);
        match (moves.next(), moves.next()) {
            (None, _) => Err(MoveInferenceError::EqualPositions),
            (Some(only), None) => Ok(only),
            (Some(first), Some(second)) => Err(MoveInferenceError::MultipleDisksMoved(
                first.disk,
                second.disk,
            )),
        }
    }

    /// Applies a move under the classic rule, and returns it with its disk.
    ///
    /// ```
    /// # use hanoi_core::{Illegal, Peg::{A, B, C}, Position};
    /// let mut position = Position::tower(2, A)?;
    /// assert_eq!(position.play((A, C))?.disk.size(), 1);
    /// assert_eq!(position.play((B, C)), Err(Illegal::EmptyPeg(B)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the move is illegal. The position is then unchanged.
    pub fn play(&mut self, attempt: impl Into<Attempt>) -> Result<Move, Illegal> {
        self.play_under(Rule::Classic, attempt)
    }

    /// Like [`play`](Self::play), with the move restrictions of `rule`.
    ///
    /// # Errors
    ///
    /// If the move is illegal. The position is then unchanged.
    #[inline(always)]
    pub fn play_under(&mut self, rule: Rule, attempt: impl Into<Attempt>) -> Result<Move, Illegal> {
        let legal_move = self.validate_move(rule, attempt.into())?;
        self.apply_legal_move(legal_move);
        Ok(legal_move)
    }

    #[inline(always)]
    pub(crate) fn apply_legal_move(&mut self, legal_move: Move) {
        self.towers[legal_move.from.index()].pop();
        self.towers[legal_move.to.index()].push_smaller(legal_move.disk);
    }

    /// Whether [`play`](Self::play) would accept `attempt`.
    ///
    /// ```
    /// # use hanoi_core::{Peg, Position};
    /// let position = Position::tower(3, Peg::A)?;
    /// assert!(position.is_legal((Peg::A, Peg::C)));
    /// assert!(!position.is_legal((Peg::B, Peg::C)));
    /// # Ok::<(), hanoi_core::PuzzleError>(())
    /// ```
    pub fn is_legal(&self, attempt: impl Into<Attempt>) -> bool {
        self.validate_move(Rule::Classic, attempt.into()).is_ok()
    }

    /// Generates a full tower on each peg, left to right, except the peg on which `self` is
    /// already a full tower. With 0 disks, generates the one position that exists.
    ///
    /// ```
    /// # use hanoi_core::{Peg, Position};
    /// let start = Position::tower(2, Peg::A)?;
    /// let goals: Vec<_> = start.generate_goal_towers().map(|goal| goal.to_string()).collect();
    /// assert_eq!(goals, ["[[],[2,1],[]]", "[[],[],[2,1]]"]);
    /// # Ok::<(), hanoi_core::PuzzleError>(())
    /// ```
    pub fn generate_goal_towers(&self) -> impl Iterator<Item = Self> + use<> {
        let Self {
            peg_count,
            disk_count,
            ..
        } = *self;
        let start_peg = self.find_full_tower_peg();
        let max_goal_count = if disk_count == 0 { 1 } else { peg_count };
        self.pegs()
            .iter()
            .filter(move |&&peg| Some(peg) != start_peg)
            .take(max_goal_count)
            .map(move |&peg| Self::from_fn(peg_count, disk_count, |_| peg))
    }

    /// Iterates over the moves that [`play`](Self::play) would accept.
    ///
    /// ```
    /// # use hanoi_core::{Peg, Position};
    /// assert_eq!(Position::tower(3, Peg::A)?.legal_moves().count(), 2);
    /// # Ok::<(), hanoi_core::PuzzleError>(())
    /// ```
    pub fn legal_moves(&self) -> impl Iterator<Item = Move> {
        let pegs = self.pegs();
        let pairs = pegs
            .iter()
            .flat_map(move |&from| pegs.iter().map(move |&to| (from, to)));
        pairs.filter_map(|pair| self.validate_move(Rule::Classic, pair.into()).ok())
    }

    #[inline(always)]
    fn validate_move(&self, rule: Rule, attempt: Attempt) -> Result<Move, Illegal> {
        let get_peg = |index| {
            Peg::new(index)
                .filter(|_| index < self.peg_count)
                .ok_or(Illegal::NoSuchPeg)
        };
        let from = get_peg(attempt.from)?;
        let to = get_peg(attempt.to)?;
        if from == to {
            return Err(Illegal::SamePeg(from));
        }
        if rule != Rule::Classic && !rule.allows(from, to) {
            return Err(Illegal::Forbidden { rule, from, to });
        }
        let disk = self.towers[from.index()]
            .top()
            .ok_or(Illegal::EmptyPeg(from))?;
        if let Some(size) = attempt.disk
            && size != disk.size()
        {
            return Err(Illegal::WrongDisk {
                disk: Disk::new(size).filter(|_| size <= self.disk_count()),
                peg: from,
                top: disk,
            });
        }
        self.towers[to.index()].validate_push(disk)?;
        Ok(Move { disk, from, to })
    }
}

/// Returns the tower on a peg, which is empty if the peg is beyond the last.
impl Index<Peg> for Position {
    type Output = Tower;

    fn index(&self, peg: Peg) -> &Tower {
        &self.towers[peg.index()]
    }
}
