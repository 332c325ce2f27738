//! Parses the command line, and suggests a correction for a mistyped command.

#[cfg(not(windows))]
use std::env::args_os;
use std::ffi::OsString;

use anyhow::{Result, bail, ensure};
use clap::{ColorChoice, CommandFactory, Parser, ValueEnum};
// Windows shells do not expand wildcards.
#[cfg(windows)]
use wild::args_os;

use crate::cli::args::{Args, SolveArgs};
use crate::io::stdout;

/// The largest edit distance at which a command is suggested.
const MAX_SUGGESTION_DISTANCE: usize = 2;

pub enum Invocation {
    Run(Box<Args>),
    /// The output of `--help` or `--version`.
    PrintHelp(String),
}

pub fn parse_arguments() -> Result<Invocation> {
    let arguments: Vec<_> = args_os().collect();
    match Args::try_parse_from(&arguments) {
        Ok(args) => {
            validate_command(&args)?;
            Ok(Invocation::Run(Box::new(args)))
        }
        Err(error) if error.use_stderr() => {
            if let Some(word) = find_start_argument(&arguments).filter(|start| is_word(start)) {
                bail!(describe_unknown_command(&word));
            }
            let message = error.to_string();
            bail!("{}", message.trim_start_matches("error: ").trim_end())
        }
        Err(help) if stdout::should_use_color(find_color_choice(&arguments)) => {
            Ok(Invocation::PrintHelp(help.render().ansi().to_string()))
        }
        Err(help) => Ok(Invocation::PrintHelp(help.to_string())),
    }
}

/// Rejects a mistyped command, which clap parses as `START`, and arguments before a command.
fn validate_command(args: &Args) -> Result<()> {
    if let Some(word) = args.solve.start.as_deref().filter(|start| is_word(start))
        && (args.command.is_some()
            || word.eq_ignore_ascii_case("solve")
            || find_similar_command(word).is_some())
    {
        bail!(describe_unknown_command(word));
    }
    ensure!(
        args.command.is_none() || args.solve == SolveArgs::default(),
        "the command must precede START and its options, as in `hanoi-cli watch 5 --skip 3`"
    );
    Ok(())
}

/// Returns `START` from a command line that has errors.
fn find_start_argument(arguments: &[OsString]) -> Option<String> {
    let lenient_parser = Args::command().ignore_errors(true);
    let matches = lenient_parser.try_get_matches_from(arguments).ok()?;
    matches.try_get_one("start").ok()?.cloned()
}

/// Finds the last `--color`. clap stops parsing at `--help`, so it does not return the value.
fn find_color_choice(arguments: &[OsString]) -> ColorChoice {
    let tokens: Vec<_> = arguments
        .iter()
        .flat_map(|argument| argument.to_str().unwrap_or("").splitn(2, '='))
        .collect();
    tokens
        .array_windows()
        .rfind(|[option, _]| *option == "--color")
        .and_then(|[_, value]| ColorChoice::from_str(value, false).ok())
        .unwrap_or_default()
}

fn is_word(argument: &str) -> bool {
    argument.starts_with(char::is_alphabetic)
}

fn describe_unknown_command(word: &str) -> String {
    match find_similar_command(word) {
        Some(name) => format!("unknown command `{word}`; did you mean `hanoi-cli {name}`?"),
        None => format!(
            "unknown command `{word}`; to solve, omit the command, as in `hanoi-cli 3`; \
             the commands are {}",
            list_command_names().join(", ")
        ),
    }
}

fn find_similar_command(word: &str) -> Option<String> {
    let word = word.to_lowercase();
    list_command_names()
        .into_iter()
        .chain(["--help".to_owned()])
        .find(|name| strsim::damerau_levenshtein(name, &word) <= MAX_SUGGESTION_DISTANCE)
}

fn list_command_names() -> Vec<String> {
    Args::command()
        .get_subcommands()
        .map(|command| command.get_name().to_owned())
        .collect()
}
