//! Opens the input files, and counts the bytes read for the progress line.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};

use hanoi_cli::{Grade, Grader, UnreadableKind};

use crate::io::progress::Progress;
use crate::io::{stderr, stdin};

/// The path that stands for standard input.
pub const STDIN_PATH: &str = "-";

const END_OF_FILE_KEYS: &str = if cfg!(windows) {
    "Ctrl-Z and Enter"
} else {
    "Ctrl-D"
};

pub struct Inputs<'a> {
    paths: &'a [PathBuf],
    read_byte_count: AtomicU64,
    /// How many files have been read to their end.
    completed_count: AtomicUsize,
    is_interactive: bool,
}

struct ProgressReader<'a> {
    reader: Box<dyn Read + Send>,
    inputs: &'a Inputs<'a>,
    is_at_end: bool,
}

impl<'a> Inputs<'a> {
    pub fn new(paths: &'a [PathBuf]) -> Self {
        Self {
            paths,
            read_byte_count: AtomicU64::new(0),
            completed_count: AtomicUsize::new(0),
            is_interactive: paths.iter().any(|path| is_stdin(path)) && stdin::is_terminal(),
        }
    }

    pub fn open(&self, path: &Path) -> io::Result<impl Read + Send> {
        let reader: Box<dyn Read + Send> = if is_stdin(path) {
            if self.is_interactive {
                stderr::print(&format!(
                    "Type or paste the moves, then press {END_OF_FILE_KEYS}.\n"
                ));
            }
            Box::new(stdin::open())
        } else {
            Box::new(File::open(path)?)
        };
        Ok(ProgressReader {
            reader,
            inputs: self,
            is_at_end: false,
        })
    }

    /// Draws nothing over a user's typing, or before any input has arrived.
    pub fn update_progress(&self, progress: &mut Progress) {
        let read_byte_count = self.read_byte_count.load(Ordering::Relaxed);
        if self.completed_count.load(Ordering::Relaxed) == self.paths.len() {
            // A search on four or more pegs can take much longer than the reading.
            progress.update_with(|elapsed| format!("Grading: {} s", elapsed.as_secs()));
        } else if !self.is_interactive && read_byte_count > 0 {
            progress.update(read_byte_count.into(), || {
                self.paths.iter().map(|path| query_size(path)).sum()
            });
        }
    }
}

impl Read for ProgressReader<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let byte_count = self.reader.read(buffer)?;
        self.inputs
            .read_byte_count
            .fetch_add(byte_count as u64, Ordering::Relaxed);
        if byte_count == 0 && !buffer.is_empty() && !self.is_at_end {
            self.is_at_end = true;
            self.inputs.completed_count.fetch_add(1, Ordering::Relaxed);
        }
        Ok(byte_count)
    }
}

pub fn is_stdin(path: &Path) -> bool {
    path == Path::new(STDIN_PATH)
}

/// The grades of a file that cannot be opened.
pub fn reject_file(grader: &Grader, error: &io::Error) -> Vec<Grade> {
    grader.reject(
        UnreadableKind::Io,
        &format!("cannot read the file: {error}"),
    )
}

/// The size in bytes: `None` for a stream, and 0 for a missing file.
fn query_size(path: &Path) -> Option<u128> {
    if is_stdin(path) {
        return None;
    }
    match path.metadata() {
        Ok(metadata) => metadata.is_file().then(|| metadata.len().into()),
        Err(_) => Some(0),
    }
}
