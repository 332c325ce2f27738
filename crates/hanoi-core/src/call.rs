//! The recursion as data, so that any call can be reached without running the calls before it.

use core::ops::{ControlFlow, Range};

use crate::{Algorithm, Disk, MIN_PEGS, Move, Peg, Rule, Transfer, frame_stewart, transfer};

/// One call of the recursion: it moves disks of consecutive sizes from one peg to another.
///
/// Equal calls generate equal moves. A call with no spare peg is a move that its caller makes.
///
/// ```
/// # use hanoi_core::{Peg, Position, Solution};
/// let solution = Solution::new(&Position::tower(3, Peg::A)?, &Position::tower(3, Peg::C)?)?;
/// let outermost = solution.calls_after(0).next().ok_or("no moves")?;
/// let lengths: Vec<_> = outermost.subcalls().map(|call| call.length()).collect();
/// assert_eq!(lengths, [3, 1, 3]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Call {
    /// The number of disks that are smaller than those that move.
    size_offset: u8,
    disk_count: u8,
    from: Peg,
    to: Peg,
    /// One bit for each peg that the call may use, including `from` and `to`.
    peg_mask: u16,
    rule: Rule,
}

/// How a call is divided into subcalls, named for how often its largest disks move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Split {
    /// Not divided: the call is its own only subcall.
    Whole,
    /// They move directly, while the smaller disks are on a spare peg.
    Once,
    /// They move through the spare peg, and the smaller disks move three times (Sapir, 2004).
    Twice,
}

impl Call {
    /// Creates the call that moves the `disk_count` smallest disks, and may use every peg.
    pub(crate) const fn new(
        rule: Rule,
        peg_count: usize,
        disk_count: u8,
        from: Peg,
        to: Peg,
    ) -> Self {
        Self {
            size_offset: 0,
            disk_count,
            from,
            to,
            peg_mask: (1 << peg_count) - 1,
            rule,
        }
    }

    /// Creates a call that makes only `single_move`, and has no spare peg.
    #[cfg(feature = "alloc")]
    pub(crate) const fn from_move(single_move: Move) -> Self {
        let Move { disk, from, to } = single_move;
        Self {
            size_offset: disk.0 - 1,
            disk_count: 1,
            from,
            to,
            peg_mask: to_peg_mask(from) | to_peg_mask(to),
            rule: Rule::Classic,
        }
    }

    /// The number of disks that it moves.
    pub const fn disk_count(self) -> usize {
        self.disk_count as usize
    }

    /// Its largest disk, with the source and destination pegs of the call.
    pub const fn largest_disk_move(self) -> Move {
        Move {
            disk: Disk(self.size_offset + self.disk_count),
            from: self.from,
            to: self.to,
        }
    }

    /// The pegs that it may use besides its source and destination, left to right.
    pub fn spare_pegs(self) -> impl Iterator<Item = Peg> {
        Peg::ALL
            .into_iter()
            .filter(move |&peg| self.spare_peg_mask() & to_peg_mask(peg) != 0)
    }

    /// The number of moves that it generates.
    pub fn length(self) -> u128 {
        self.rule
            .count_restricted_moves(self.disk_count(), self.from, self.to)
            .unwrap_or_else(|| frame_stewart::count_moves(self.disk_count, self.peg_count()))
    }

    /// The equivalent [`Transfer`], if the call is a single move or is classic on three pegs.
    pub fn transfer(self) -> Option<Transfer> {
        let is_classic = self.rule == Rule::Classic && self.peg_count() <= MIN_PEGS;
        (self.is_single_move() || is_classic).then(|| Transfer {
            size_offset: self.size_offset,
            disk_count: self.disk_count,
            from: self.from,
            to: self.to,
            via: self.first_spare_peg(),
        })
    }

    /// The calls that it makes, in order. A single move has none.
    pub fn subcalls(self) -> impl Iterator<Item = Self> {
        self.split().filter(move |_| !self.is_single_move())
    }

    /// Passes each move to `visit`, until `visit` breaks. `algorithm` runs the transfers that the
    /// call divides into. Under the adjacent and cyclic rules, those are single moves.
    pub fn run<B>(
        self,
        algorithm: Algorithm,
        visit: &mut impl FnMut(Move) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        match self.transfer() {
            Some(_) if self.disk_count == 1 => visit(self.largest_disk_move()),
            Some(transfer) => algorithm.run(transfer, visit),
            None => self
                .split()
                .try_for_each(|subcall| subcall.run(algorithm, visit)),
        }
    }

    /// Divides the call with the shortest split that the rule allows.
    pub(crate) fn split(self) -> Subcalls {
        self.split_as(if self.allows_split(Split::Once) {
            Split::Once
        } else {
            Split::Twice
        })
    }

    pub(crate) const fn split_as(self, split: Split) -> Subcalls {
        let subcall_count = match split {
            Split::Whole => 1,
            Split::Once => 3,
            Split::Twice => 5,
        };
        Subcalls {
            call: self,
            split,
            indexes: 0..subcall_count,
        }
    }

    /// Whether the rule allows the moves of the largest disk under `split`.
    pub(crate) fn allows_split(self, split: Split) -> bool {
        let Self { from, to, rule, .. } = self;
        match split {
            Split::Whole => true,
            Split::Once => rule.allows(from, to),
            Split::Twice => {
                let via = self.first_spare_peg();
                rule.allows(from, via) && rule.allows(via, to)
            }
        }
    }

    fn get_subcall(self, split: Split, index: u8) -> Self {
        let Self { from, to, .. } = self;
        let via = self.first_spare_peg();
        let smaller_disk_count = frame_stewart::get_split_size(self.disk_count, self.peg_count());
        let move_smaller = |from, to| Self {
            disk_count: smaller_disk_count,
            from,
            to,
            ..self
        };
        let move_larger = |from, to, occupied_peg| Self {
            size_offset: self.size_offset + smaller_disk_count,
            disk_count: self.disk_count - smaller_disk_count,
            from,
            to,
            peg_mask: self.peg_mask & !to_peg_mask(occupied_peg),
            ..self
        };
        match (split, index) {
            (Split::Whole, _) => self,

            (Split::Once, 0) => move_smaller(from, via),
            (Split::Once, 1) => move_larger(from, to, via),
            (Split::Once, _) => move_smaller(via, to),

            (Split::Twice, 1) => move_larger(from, via, to),
            (Split::Twice, 2) => move_smaller(to, from),
            (Split::Twice, 3) => move_larger(via, to, from),
            (Split::Twice, _) => move_smaller(from, to),
        }
    }

    /// One bit for each disk that it moves. Bit 0 is disk 1.
    pub(crate) const fn disk_mask(self) -> u128 {
        transfer::count_moves(self.disk_count()) << self.size_offset
    }

    fn is_single_move(self) -> bool {
        self.disk_count == 1 && self.allows_split(Split::Once)
    }

    const fn peg_count(self) -> usize {
        self.peg_mask.count_ones() as usize
    }

    const fn spare_peg_mask(self) -> u16 {
        self.peg_mask & !to_peg_mask(self.from) & !to_peg_mask(self.to)
    }

    /// Falls back to `from` for a single move with no spare peg, which never uses the result.
    fn first_spare_peg(self) -> Peg {
        Peg::new(self.spare_peg_mask().trailing_zeros() as usize).unwrap_or(self.from)
    }
}

const fn to_peg_mask(peg: Peg) -> u16 {
    1 << peg.index()
}

/// A range of a call's subcalls. Iteration skips those that move no disk.
#[derive(Clone, Debug)]
pub(crate) struct Subcalls {
    call: Call,
    split: Split,
    indexes: Range<u8>,
}

impl Subcalls {
    pub(crate) const EMPTY: Self = Self {
        call: Call::new(Rule::Classic, 0, 0, Peg::A, Peg::A),
        split: Split::Whole,
        indexes: 0..0,
    };

    /// Sums the lengths of the subcalls, saturating at `u128::MAX`.
    pub(crate) fn count_moves(&self) -> u128 {
        self.indexes
            .clone()
            .map(|index| self.call.get_subcall(self.split, index).length())
            .fold(0, u128::saturating_add)
    }

    /// Removes the first subcall, and returns its destination peg.
    pub(crate) fn remove_first(&mut self) -> Peg {
        self.indexes.start += 1;
        self.call.get_subcall(self.split, 0).to
    }

    /// Removes the last subcall, and returns its source peg.
    pub(crate) fn remove_last(&mut self) -> Peg {
        self.indexes.end -= 1;
        self.call.get_subcall(self.split, self.indexes.end).from
    }
}

impl Iterator for Subcalls {
    type Item = Call;

    fn next(&mut self) -> Option<Call> {
        let Self { call, split, .. } = *self;
        self.indexes
            .by_ref()
            .map(|index| call.get_subcall(split, index))
            .find(|subcall| subcall.disk_count > 0)
    }
}
