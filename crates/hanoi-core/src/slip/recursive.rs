//! Single-line mutations of the recursive algorithm.

use core::{fmt, ops::ControlFlow};

use super::{Arguments, Attempts, matches_move};
use crate::{Attempt, Disk, MIN_PEGS, Move, Peg, iterative};

/// With fewer disks, many mutations generate the same moves.
const MIN_DISK_COUNT: u8 = 3;

/// A peg parameter of `hanoi(n, from, to, via)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Parameter {
    From,
    To,
    Via,
}

impl Parameter {
    const ALL: [Self; 3] = [Self::From, Self::To, Self::Via];

    const fn name(self) -> &'static str {
        ["from", "to", "via"][self as usize]
    }
}

/// The peg arguments of a recursive call, or `None` if the call is missing.
type CallLine = Option<[Parameter; 3]>;
type MoveLine = [Parameter; 2];

const FIRST_CALL: CallLine = Some([Parameter::From, Parameter::Via, Parameter::To]);
const MOVE: MoveLine = [Parameter::From, Parameter::To];
const SECOND_CALL: CallLine = Some([Parameter::Via, Parameter::To, Parameter::From]);

/// The one line that differs from the correct program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mutation {
    FirstCall(CallLine),
    SecondCall(CallLine),
    Move(MoveLine),
    /// Returns at `n == 1` without moving.
    BaseCase,
}

impl Mutation {
    fn generate_all() -> impl Iterator<Item = Self> {
        let pairs = Parameter::ALL
            .into_iter()
            .flat_map(|from| Parameter::ALL.map(|to| [from, to]));
        let calls = pairs
            .clone()
            .flat_map(|[from, to]| Parameter::ALL.map(|via| Some([from, to, via])))
            .chain([None]);
        let first_calls = calls.clone().filter(|&call| call != FIRST_CALL);
        let second_calls = calls.filter(|&call| call != SECOND_CALL);
        first_calls
            .map(Self::FirstCall)
            .chain(second_calls.map(Self::SecondCall))
            .chain(pairs.filter(|&pair| pair != MOVE).map(Self::Move))
            .chain([Self::BaseCase])
    }

    /// Whether a variant of the mutated program outputs `attempts`, and then does `ending`.
    fn generates_moves(
        self,
        n: u8,
        pegs: [Peg; 3],
        attempts: &impl Attempts,
        ending: Ending,
    ) -> bool {
        // With popped disks, this base case prints the correct solution for one disk fewer.
        let disk_sources: &[DiskSource] = match self {
            Self::BaseCase => &[DiskSource::Parameter],
            _ => &[DiskSource::Parameter, DiskSource::Stack],
        };
        disk_sources.iter().any(|&disk_source| {
            [false, true].into_iter().any(|has_one_disk_case| {
                let program = Program {
                    mutation: self,
                    has_one_disk_case,
                    disk_source,
                };
                program.compare_output(n, pegs, attempts.clone()) == Some(ending)
            })
        })
    }
}

/// Which disk a program prints for a move.
#[derive(Clone, Copy)]
enum DiskSource {
    /// The parameter `n`.
    Parameter,
    /// The disk that it pops.
    Stack,
}

/// What a program does after the answer's last move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Ending {
    Returns,
    /// It pops an empty stack for the first time.
    PopsEmptyStack,
}

/// A mutation, and the choices that differ between correct programs.
#[derive(Clone, Copy)]
struct Program {
    mutation: Mutation,
    /// Whether it has a separate, correct case for `n == 1`.
    has_one_disk_case: bool,
    disk_source: DiskSource,
}

impl Program {
    /// Returns the ending if the program's output starts with `attempts` and ends there.
    fn compare_output(
        self,
        n: u8,
        pegs: [Peg; 3],
        mut attempts: impl Iterator<Item = Attempt>,
    ) -> Option<Ending> {
        let mut stacks = UncheckedStacks::new(n, pegs[0]);
        let mut has_popped_empty_stack = false;
        let flow = self.run(n, pegs, &mut |generated| {
            let popped_disk = stacks.move_top_disk(generated.from, generated.to);
            let Some(attempt) = attempts.next() else {
                let is_first_empty_pop = popped_disk.is_none() && !has_popped_empty_stack;
                return ControlFlow::Break(is_first_empty_pop.then_some(Ending::PopsEmptyStack));
            };
            has_popped_empty_stack |= popped_disk.is_none();
            let printed_disk = match self.disk_source {
                DiskSource::Parameter => Some(generated.disk),
                DiskSource::Stack => popped_disk,
            };
            match printed_disk {
                Some(disk) if matches_move(attempt, Move { disk, ..generated }) => {
                    ControlFlow::Continue(())
                }
                _ => ControlFlow::Break(None),
            }
        });
        match flow {
            ControlFlow::Break(ending) => ending,
            ControlFlow::Continue(()) => attempts.next().is_none().then_some(Ending::Returns),
        }
    }

    /// Runs `hanoi(n, from, to, via)`, and passes each move to `visit`.
    fn run<B>(
        self,
        n: u8,
        pegs: [Peg; 3],
        visit: &mut dyn FnMut(Move) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let (first_call, move_line, second_call) = match self.mutation {
            _ if n == 0 => return ControlFlow::Continue(()),
            Mutation::BaseCase if n == 1 => return ControlFlow::Continue(()),
            _ if n == 1 && self.has_one_disk_case => (None, MOVE, None),
            Mutation::FirstCall(call) => (call, MOVE, SECOND_CALL),
            Mutation::SecondCall(call) => (FIRST_CALL, MOVE, call),
            Mutation::Move(pair) => (FIRST_CALL, pair, SECOND_CALL),
            Mutation::BaseCase => (FIRST_CALL, MOVE, SECOND_CALL),
        };
        let get_peg = |parameter: Parameter| pegs[parameter as usize];
        if let Some(arguments) = first_call {
            self.run(n - 1, arguments.map(get_peg), visit)?;
        }
        let [from, to] = move_line.map(get_peg);
        visit(Move {
            disk: Disk(n),
            from,
            to,
        })?;
        if let Some(arguments) = second_call {
            self.run(n - 1, arguments.map(get_peg), visit)?;
        }
        ControlFlow::Continue(())
    }
}

/// Three stacks that, unlike `Tower`, accept a larger disk on a smaller one. Each holds one disk
/// size per byte, with the top disk in the lowest.
struct UncheckedStacks([u128; MIN_PEGS]);

impl UncheckedStacks {
    fn new(disk_count: u8, peg: Peg) -> Self {
        let mut stacks = Self([0; MIN_PEGS]);
        (1..=disk_count)
            .rev()
            .for_each(|size| stacks.push(peg, size));
        stacks
    }

    fn push(&mut self, peg: Peg, size: u8) {
        self.0[peg.index()] = self.0[peg.index()] << u8::BITS | u128::from(size);
    }

    /// Returns the moved disk, or `None` if `from` is empty.
    fn move_top_disk(&mut self, from: Peg, to: Peg) -> Option<Disk> {
        let [size, ..] = self.0[from.index()].to_le_bytes();
        let disk = Disk::new(size.into())?;
        self.0[from.index()] >>= u8::BITS;
        self.push(to, size);
        Some(disk)
    }
}

/// A mutation that generates an answer's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct RecursionBug {
    mutation: Mutation,
    ending: Ending,
}

impl RecursionBug {
    pub(super) fn find(arguments: Arguments, attempts: &impl Attempts) -> Option<Self> {
        let n = u8::try_from(arguments.disk_count)
            .ok()
            .filter(|&n| n >= MIN_DISK_COUNT)?;
        let find_matches = |ending| {
            Mutation::generate_all()
                .filter(move |mutation| {
                    mutation.generates_moves(n, arguments.pegs, attempts, ending)
                })
                .map(move |mutation| Self { mutation, ending })
        };
        if let Some(bug) = find_matches(Ending::Returns).next() {
            return Some(bug);
        }
        let mut crashing_bugs = find_matches(Ending::PopsEmptyStack);
        let bug = crashing_bugs.next()?;
        (crashing_bugs.next().is_none() && leaves_shortest_path(arguments, attempts)).then_some(bug)
    }

    pub(super) const fn kind(self) -> &'static str {
        match self.mutation {
            Mutation::FirstCall(_) => "first-call",
            Mutation::SecondCall(_) => "second-call",
            Mutation::Move(_) => "move",
            Mutation::BaseCase => "base-case",
        }
    }
}

fn leaves_shortest_path(arguments: Arguments, attempts: &impl Attempts) -> bool {
    let [from, to, _] = arguments.pegs;
    iterative::hanoi(arguments.disk_count, from, to).is_ok_and(|shortest_path| {
        let mut pairs = attempts.clone().zip(shortest_path);
        pairs.any(|(attempt, expected)| !matches_move(attempt, expected))
    })
}

/// Writes the line's source code in backquotes, or `missing`.
impl fmt::Display for Mutation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::FirstCall(Some(call)) | Self::SecondCall(Some(call)) => {
                let [from, to, via] = call.map(Parameter::name);
                write!(f, "`hanoi(n-1, {from}, {to}, {via})`")
            }
            Self::FirstCall(None) | Self::SecondCall(None) => f.write_str("missing"),
            Self::Move([from, to]) => write!(f, "`move({}, {})`", from.name(), to.name()),
            Self::BaseCase => f.write_str("`if n == 1: return`"),
        }
    }
}

impl fmt::Display for RecursionBug {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (line_name, expected) = match self.mutation {
            Mutation::FirstCall(_) => ("first call", "hanoi(n-1, from, via, to)"),
            Mutation::SecondCall(_) => ("second call", "hanoi(n-1, via, to, from)"),
            Mutation::Move(_) => ("move", "move(from, to)"),
            Mutation::BaseCase => ("base case", "if n == 0: return"),
        };
        let ending = match self.ending {
            Ending::Returns => "",
            Ending::PopsEmptyStack => ", until it pops an empty stack",
        };
        write!(
            f,
            "These are exactly the moves of a program whose {line_name} is {}{ending}.\n\
             In hanoi(n, from, to, via) it should be `{expected}`.",
            self.mutation
        )
    }
}
