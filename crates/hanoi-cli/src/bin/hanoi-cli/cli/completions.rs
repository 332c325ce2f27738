//! Generates completion scripts, and patches them where `clap_complete` mishandles a hyphen in
//! the program's name or a positional argument in place of a command.

use clap::{Command, CommandFactory};
use clap_complete::Shell;

use crate::cli::args::Args;

const PROGRAM_NAME: &str = "hanoi-cli";

/// The bash script escapes a hyphen in two different ways, and then matches no command.
const BASH_PROGRAM_NAME: &str = "hanoi_cli";

/// The zsh script parses `START` as a command. The added branch completes options after it.
const ZSH_COMMAND_SWITCH: &str = "case $line[1] in\n";
const ZSH_START_BRANCH: &str = "            ([^a-z]*) _hanoi-cli && ret=0 ;;\n";

/// The fish script also parses `START` as a command, unless it tests for a leading letter.
const FISH_HAS_ARGUMENT: &str = "set -q argv[1]";
const FISH_HAS_COMMAND: &str = "string match -qr '^[a-z]' -- $argv[1]";

pub fn generate_script(shell: Shell) -> String {
    let name = match shell {
        Shell::Bash => BASH_PROGRAM_NAME,
        _ => PROGRAM_NAME,
    };
    // The script is buffered because the generator panics if a write fails.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut build_command(name), name, &mut script);
    patch_script(shell, &String::from_utf8_lossy(&script))
}

/// The command line without the top-level `START`, which would hide the commands from zsh.
fn build_command(name: &'static str) -> Command {
    let original = Args::command().mut_subcommand("completions", |_| build_completions_command());
    let options = original.get_arguments().filter(|arg| !arg.is_positional());
    Command::new(name)
        .version(env!("CARGO_PKG_VERSION"))
        .disable_help_subcommand(true)
        .args(options.cloned())
        .subcommands(original.get_subcommands().cloned())
}

/// The shells are subcommands here, because fish completes no positional argument's values.
fn build_completions_command() -> Command {
    Command::new("completions")
        .about("Print a completion script for a shell")
        .subcommands(["bash", "elvish", "fish", "powershell", "zsh"].map(Command::new))
}

fn patch_script(shell: Shell, script: &str) -> String {
    match shell {
        Shell::Bash => script.replace(
            &format!(" {BASH_PROGRAM_NAME}\n"),
            &format!(" {PROGRAM_NAME}\n"),
        ),
        Shell::Zsh => script.replacen(
            ZSH_COMMAND_SWITCH,
            &[ZSH_COMMAND_SWITCH, ZSH_START_BRANCH].concat(),
            1,
        ),
        Shell::Fish => script.replacen(FISH_HAS_ARGUMENT, FISH_HAS_COMMAND, 1),
        _ => script.to_owned(),
    }
}
