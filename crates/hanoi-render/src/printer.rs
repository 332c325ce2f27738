//! The entry point for printing a solution.

use std::error::Error;
use std::fmt;
use std::io::{self, Write};

use hanoi_core::{Algorithm, Rule, Window};

use crate::output_plan::OutputPlan;
use crate::stream::block_writer::BlockWriter;
use crate::svg::MAX_SVG_MOVES;
use crate::{Format, Style, TemplateSegment};

/// Prints a solution, or a window of one, in constant memory.
///
/// ```
/// use hanoi_core::Algorithm;
/// use hanoi_render::{Format, Printer, Puzzle, Style};
///
/// let solution = Puzzle::tower(64)?.solve()?;
/// let window = solution.window(3, 2)?;
/// let printer = Printer::new(window, Algorithm::Recursive, &Format::Moves, &Style::default())?;
///
/// let mut output = Vec::new();
/// printer.print(&mut output)?;
/// assert_eq!(output, b"Move disk 3 from A to B\nMove disk 1 from C to A\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Printer<'a> {
    window: Window<'a>,
    algorithm: Algorithm,
    plan: OutputPlan,
    is_cpu_bound: bool,
}

impl<'a> Printer<'a> {
    /// Creates a printer of `window`, which is a [`Window`] or a reference to a whole solution.
    /// `algorithm` generates the moves.
    ///
    /// # Errors
    ///
    /// [`PrintError::TooManyMovesForSvg`] or [`PrintError::UnsupportedRuleForSteps`].
    pub fn new(
        window: impl Into<Window<'a>>,
        algorithm: Algorithm,
        format: &Format,
        style: &Style,
    ) -> Result<Self, PrintError> {
        let window = window.into();
        Ok(Self {
            window,
            algorithm,
            plan: OutputPlan::new(format, window, algorithm, style)?,
            is_cpu_bound: algorithm == Algorithm::Iterative || is_format_cpu_bound(format),
        })
    }

    /// Whether formatting takes about as long as writing to a pipe, so that writing on a second
    /// thread is faster. Other output is mostly copied from a cache, and a second thread slows it.
    pub fn is_cpu_bound(&self) -> bool {
        self.is_cpu_bound
    }

    /// A lower bound on the length of the output, in bytes. It saturates at `u128::MAX`.
    ///
    /// ```
    /// # use hanoi_core::Algorithm;
    /// # use hanoi_render::{Format, Printer, Puzzle, Style};
    /// let solution = Puzzle::tower(40)?.solve()?;
    /// let printer = Printer::new(&solution, Algorithm::Recursive, &Format::Moves, &Style::default())?;
    /// assert!(printer.estimate_min_output_bytes() > 26_000_000_000_000);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn estimate_min_output_bytes(&self) -> u128 {
        self.plan.estimate_min_bytes(self.window.length())
    }

    /// Prints to `output`, which does not need to be buffered.
    ///
    /// # Errors
    ///
    /// [`PrintError::Io`], at the first write that fails.
    pub fn print(self, output: impl Write) -> Result<(), PrintError> {
        self.print_with_progress(output, |_| ())
    }

    /// Like [`print`](Self::print), and after each write calls `report_progress` with the number
    /// of moves formatted so far.
    ///
    /// ```
    /// # use hanoi_core::Algorithm;
    /// # use hanoi_render::{Format, Printer, Puzzle, Style};
    /// let solution = Puzzle::tower(10)?.solve()?;
    /// let printer = Printer::new(&solution, Algorithm::Recursive, &Format::Json, &Style::default())?;
    /// let mut progress = 0;
    /// printer.print_with_progress(std::io::sink(), |move_count| progress = move_count)?;
    /// assert_eq!(progress, 1023);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`PrintError::Io`], at the first write that fails.
    pub fn print_with_progress(
        self,
        mut output: impl Write,
        mut report_progress: impl FnMut(u128),
    ) -> Result<(), PrintError> {
        let output = BlockWriter::new(&mut output, &mut report_progress);
        Ok(self.plan.print(self.window, self.algorithm, output)?)
    }
}

fn is_format_cpu_bound(format: &Format) -> bool {
    match format {
        Format::Template(template) => [TemplateSegment::Step, TemplateSegment::State]
            .iter()
            .any(|segment| template.segments().contains(segment)),
        other => matches!(other, Format::Columns | Format::Json | Format::Steps),
    }
}

impl fmt::Debug for Printer<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Printer")
            .field("window", &self.window)
            .finish_non_exhaustive()
    }
}

/// The error for a solution that cannot be printed completely.
#[derive(Debug)]
#[non_exhaustive]
pub enum PrintError {
    /// The window's move count exceeds 4,096, the maximum for [`Format::Svg`].
    TooManyMovesForSvg(u128),
    /// The solution has this rule, but [`Format::Steps`] requires the classic rule.
    UnsupportedRuleForSteps(Rule),
    /// A write failed.
    Io(io::Error),
}

impl fmt::Display for PrintError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooManyMovesForSvg(move_count) => write!(
                f,
                "an SVG animation supports at most {MAX_SVG_MOVES} moves, not {move_count}"
            ),
            Self::UnsupportedRuleForSteps(rule) => write!(
                f,
                "the iterative algorithm requires the classic rule, not the {rule} rule"
            ),
            Self::Io(error) => error.fmt(f),
        }
    }
}

impl Error for PrintError {}

impl From<io::Error> for PrintError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}
