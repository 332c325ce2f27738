//! Prompts on standard error, answered on standard input.

use std::io::{self, BufRead, BufReader, Read};

use anyhow::{Context, Result, bail, ensure};

use crate::io::{stderr, stdin};

/// Far above the length of any position, and small enough that endless input fails at once.
const MAX_INPUT_BYTES: u64 = 64 * 1024;

const MISSING_START: &str = "START is missing from the arguments and from standard input; \
    give a disk count, as in `hanoi-cli 3`";

/// Reads `START` from standard input. A terminal is prompted until `parse` accepts a line; any
/// other input has one attempt, its first non-empty line.
pub fn read_start<T>(parse: impl Fn(&str) -> Result<T>) -> Result<T> {
    if !stdin::is_terminal() {
        let mut input = open_limited_input();
        loop {
            let line = read_line(&mut input)?.context(MISSING_START)?;
            if !line.is_empty() {
                return parse(&line);
            }
        }
    }
    loop {
        let line = prompt_for_line("Number of disks: ")?.context(MISSING_START)?;
        match parse(&line) {
            Ok(start) => return Ok(start),
            Err(_) if line.is_empty() => {}
            Err(error) => stderr::print_error(&error),
        }
    }
}

/// Asks a yes-or-no `question`. The default is no.
pub fn ask_confirmation(question: &str) -> Result<bool> {
    let reply = prompt_for_line(&format!("{question} [y/N] "))?.unwrap_or_default();
    Ok(matches!(&*reply.to_lowercase(), "y" | "yes"))
}

/// A terminal returns one line per read, so dropping the buffer loses no input.
fn prompt_for_line(prompt: &str) -> Result<Option<String>> {
    stderr::print(prompt);
    let line = read_line(&mut open_limited_input())?;
    if line.is_none() {
        stderr::print("\n");
    }
    Ok(line)
}

fn open_limited_input() -> io::Take<impl BufRead> {
    BufReader::new(stdin::open()).take(MAX_INPUT_BYTES)
}

/// Returns the next line, trimmed, or `None` at the end of the input.
fn read_line(input: &mut io::Take<impl BufRead>) -> Result<Option<String>> {
    let mut line = Vec::new();
    input
        .read_until(b'\n', &mut line)
        .context("cannot read standard input")?;
    ensure!(
        input.limit() > 0,
        "found no disk count in the first {MAX_INPUT_BYTES} bytes of standard input"
    );
    let Ok(line) = String::from_utf8(line) else {
        bail!("standard input is not UTF-8; give START as an argument, as in `hanoi-cli 3`");
    };
    Ok((!line.is_empty()).then(|| line.trim_start_matches('\u{feff}').trim().to_owned()))
}
