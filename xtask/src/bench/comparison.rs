//! Times two commands alternately, so that changes in machine load affect both.

use std::{
    fs::{self, File},
    io::Read,
    path::Path,
    process::{Command, Stdio},
    time::Instant,
};

use anyhow::{Context, Result, ensure};

use crate::process::capture_stdout;

const DEFAULT_ROUND_COUNT: usize = 7;

/// The destination of a command's standard output.
#[derive(Clone, Copy)]
pub enum Sink {
    Discard,
    Pipe,
    File,
}

/// The amount of work in one run, which determines the unit of the rate.
#[derive(Clone, Copy)]
pub enum WorkSize {
    Moves(u64),
    Bytes(u64),
    /// A count, and the noun for one item.
    Items(usize, &'static str),
}

pub struct Comparison {
    pub measured_command: Command,
    pub baseline_command: Command,
    pub work_size: WorkSize,
    pub sink: Sink,
    pub round_count: usize,
}

pub struct Measurement {
    /// The measured command's median rate, with its unit.
    pub rate: String,
    /// The median of the baseline's time divided by the measured command's.
    pub ratio: f64,
}

/// The result of one run.
struct Sample {
    seconds: f64,
    output_bytes: u64,
}

impl Comparison {
    /// Creates a comparison that discards the output.
    pub const fn new(
        measured_command: Command,
        baseline_command: Command,
        work_size: WorkSize,
    ) -> Self {
        Self {
            measured_command,
            baseline_command,
            work_size,
            sink: Sink::Discard,
            round_count: DEFAULT_ROUND_COUNT,
        }
    }

    /// Runs both commands once, and fails unless their outputs are equal.
    pub fn verify_equal_output(mut self) -> Result<Self> {
        ensure!(
            capture_stdout(&mut self.measured_command)?
                == capture_stdout(&mut self.baseline_command)?,
            "the outputs of {:?} and {:?} differ",
            self.measured_command,
            self.baseline_command
        );
        Ok(self)
    }

    /// Runs every round. [`Sink::File`] writes to `output_path`.
    pub fn measure(mut self, output_path: &Path) -> Result<Measurement> {
        let mut durations = Vec::new();
        let mut ratios = Vec::new();
        for _ in 0..self.round_count {
            let measured = time_command(&mut self.measured_command, self.sink, output_path)?;
            let baseline = time_command(&mut self.baseline_command, self.sink, output_path)?;
            ensure!(
                measured.output_bytes == baseline.output_bytes,
                "the measured command wrote {} bytes, but the baseline wrote {}",
                measured.output_bytes,
                baseline.output_bytes
            );
            durations.push(measured.seconds);
            ratios.push(baseline.seconds / measured.seconds);
        }
        Ok(Measurement {
            rate: format_rate(self.work_size, find_median(durations)),
            ratio: find_median(ratios),
        })
    }
}

fn format_rate(work_size: WorkSize, seconds: f64) -> String {
    match work_size {
        WorkSize::Moves(count) => format!("{:.2} ns per move", seconds * 1e9 / count as f64),
        WorkSize::Bytes(count) if count as f64 / seconds < 1e8 => {
            format!("{:.1} MB/s", count as f64 / seconds / 1e6)
        }
        WorkSize::Bytes(count) => format!("{:.2} GB/s", count as f64 / seconds / 1e9),
        WorkSize::Items(count, noun) => {
            format!("{:.2} ms per {noun}", seconds * 1e3 / count as f64)
        }
    }
}

fn find_median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

fn time_command(command: &mut Command, sink: Sink, output_path: &Path) -> Result<Sample> {
    let start_time = Instant::now();
    let output_bytes = match sink {
        Sink::Pipe => count_output_bytes(command)?,
        Sink::Discard => capture_stdout(command.stdout(Stdio::null())).map(|_| 0)?,
        Sink::File => {
            capture_stdout(command.stdout(File::create(output_path)?))?;
            output_path.metadata()?.len()
        }
    };
    let seconds = start_time.elapsed().as_secs_f64();
    if matches!(sink, Sink::File) {
        // Closes the file, so that deleting it frees its pages before the next run.
        command.stdout(Stdio::null());
        fs::remove_file(output_path)?;
    }
    Ok(Sample {
        seconds,
        output_bytes,
    })
}

/// Runs `command`, and reads its output from a pipe in 128 KiB blocks, as `cat` does.
pub fn count_output_bytes(command: &mut Command) -> Result<u64> {
    let mut child = command.stdout(Stdio::piped()).spawn()?;
    let mut pipe = child
        .stdout
        .take()
        .context("standard output is not a pipe")?;
    let mut buffer = vec![0; 128 * 1024];
    let mut byte_count = 0;
    while let length @ 1.. = pipe.read(&mut buffer)? {
        byte_count += length as u64;
    }
    let status = child.wait()?;
    ensure!(status.success(), "{command:?} failed with {status}");
    Ok(byte_count)
}
