//! Writes a reporter's text to standard output, and tracks the exit status.

use std::io::{ErrorKind, Write};
use std::task::Poll;

use anyhow::Result;

use super::record::Record;
use super::reporter::Reporter;
use crate::cli::check_args::CheckArgs;
use crate::io::progress::Progress;
use crate::io::stdout::{self, Output};

pub struct Printer {
    pub progress: Progress,
    reporter: Box<dyn Reporter>,
    output: Output,
    buffer: Vec<u8>,
    is_terminal: bool,
    is_pipe_closed: bool,
    must_be_optimal: bool,
    /// The highest status of any record, or `None` before the first record.
    exit_status: Option<u8>,
}

impl Printer {
    pub fn new(reporter: Box<dyn Reporter>, args: &CheckArgs) -> Result<Self> {
        Ok(Self {
            progress: Progress::new(true),
            reporter,
            output: Output::open()?,
            buffer: Vec::new(),
            is_terminal: stdout::is_terminal(),
            is_pipe_closed: false,
            must_be_optimal: args.optimal,
            exit_status: None,
        })
    }

    /// Prints the result of one parallel job with a single write, or returns the job's error.
    pub fn print_if_ready(&mut self, records: Poll<Result<Vec<Record>>>) -> Result<()> {
        let Poll::Ready(records) = records else {
            return Ok(());
        };
        for record in records? {
            let exit_status = record.verdict().exit_status(self.must_be_optimal);
            self.exit_status = self.exit_status.max(Some(exit_status));
            self.reporter.write_record(record, &mut self.buffer)?;
        }
        self.flush()
    }

    pub fn has_records(&self) -> bool {
        self.exit_status.is_some()
    }

    /// Whether the reader of standard output has gone. Printing then does nothing.
    pub fn is_pipe_closed(&self) -> bool {
        self.is_pipe_closed
    }

    /// Prints the end of the report, and returns the exit status.
    pub fn finish(mut self) -> Result<u8> {
        self.progress.clear();
        self.reporter.write_footer(&mut self.buffer)?;
        self.flush()?;
        Ok(self.exit_status.unwrap_or_default())
    }

    fn flush(&mut self) -> Result<()> {
        if self.is_terminal && !self.buffer.is_empty() {
            self.progress.clear();
        }
        let result = self
            .output
            .write_all(&self.buffer)
            .and_then(|()| self.output.flush());
        self.buffer.clear();
        self.is_pipe_closed |=
            matches!(&result, Err(error) if error.kind() == ErrorKind::BrokenPipe);
        stdout::ignore_broken_pipe(result)
    }
}
