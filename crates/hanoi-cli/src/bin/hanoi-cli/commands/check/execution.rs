//! The result of one execution of `--run`'s command, apart from its standard output.

use std::process::ExitStatus;
use std::time::Duration;

#[derive(Clone)]
pub struct Execution {
    pub termination: Termination,
    /// The status of the shell, which is `SIGKILL` unless it exited by itself.
    pub status: ExitStatus,
    pub has_output: bool,
    pub stderr: StderrExcerpt,
}

#[derive(Clone)]
pub struct StderrExcerpt {
    /// The start of standard error, if `tail` is not all of it.
    pub head: Option<String>,
    pub tail: String,
}

/// Why an execution ended.
#[derive(Clone, Copy, PartialEq)]
pub enum Termination {
    Exit,
    Timeout(Duration),
    /// The grader stopped reading at its input limit.
    OutputLimit,
}

impl Execution {
    pub fn has_crashed(&self) -> bool {
        self.termination == Termination::Exit && !self.status.success()
    }

    /// The number of the signal that ended the shell.
    #[cfg_attr(
        not(unix),
        expect(clippy::unused_self, reason = "only Unix has signals")
    )]
    pub fn signal(&self) -> Option<i32> {
        cfg_select! {
            unix => std::os::unix::process::ExitStatusExt::signal(&self.status),
            _ => None,
        }
    }
}

impl StderrExcerpt {
    /// The first line that states an error, or else the last line.
    ///
    /// Compilers and Java print the cause first, and Python prints it last.
    pub fn find_error_line(&self) -> Option<&str> {
        let head_lines = self.head.iter().flat_map(|head| head.lines());
        head_lines
            .chain(self.tail.lines())
            .find(|line| is_error_line(line))
            .or_else(|| self.tail.trim_end().lines().next_back())
            .map(str::trim)
    }
}

/// Quoted source code and stack frames are indented, so they do not match.
fn is_error_line(line: &str) -> bool {
    let line = line.to_lowercase();
    line.starts_with("  what():")
        || line.starts_with("exception")
        || (line.contains("error:") && !line.starts_with(char::is_whitespace))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn error_line_is_found_in_each_toolchains_format() {
        // The text before the expected line, that line, and the text after it.
        let cases = [
            (
                "a.cpp: In function 'main':\n",
                "a.cpp:1:9: error: expected ';'",
                "\n 1 | x\n",
            ),
            (
                "terminate called\n  ",
                "what():  empty stack",
                "\nAborted\n",
            ),
            (
                "",
                "Exception in thread \"main\" java.lang.Error",
                "\n\tat A.main\n",
            ),
            (
                "Traceback:\n  except KeyError: pass\n",
                "IndexError: pop",
                "\n",
            ),
            ("debug output\n", "Segmentation fault", "\n\n"),
        ];
        for (before, expected, after) in cases {
            let stderr = StderrExcerpt {
                head: None,
                tail: [before, expected, after].concat(),
            };
            assert_eq!(stderr.find_error_line(), Some(expected));
        }
    }
}
