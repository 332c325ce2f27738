//! Builds an archive with the binary, man pages and completions.

use std::{env::consts, fs, process::Command};

use anyhow::Result;

use crate::process::{capture_stdout, create_cargo_command, run_command};
use crate::target_directory::{build_cli, create_empty_directory};

/// Each shell, and the file name that it expects for the completion script.
const COMPLETION_FILES: [(&str, &str); 5] = [
    ("bash", "hanoi-cli.bash"),
    ("elvish", "hanoi-cli.elv"),
    ("fish", "hanoi-cli.fish"),
    ("powershell", "_hanoi-cli.ps1"),
    ("zsh", "_hanoi-cli"),
];

pub fn run() -> Result<()> {
    let binary = build_cli("archive")?;
    let package_name = format!(
        "hanoi-cli-{}-{}-{}",
        env!("CARGO_PKG_VERSION"),
        consts::ARCH,
        consts::OS
    );
    let output_directory = create_empty_directory("dist")?;
    let package_directory = output_directory.join(&package_name);
    for directory in ["completions", "docs", "man"] {
        fs::create_dir_all(package_directory.join(directory))?;
    }

    fs::copy(
        &binary,
        package_directory
            .join("hanoi-cli")
            .with_extension(consts::EXE_EXTENSION),
    )?;
    fs::copy("LICENSE", package_directory.join("LICENSE"))?;
    fs::copy(
        "crates/hanoi-cli/README.md",
        package_directory.join("README.md"),
    )?;
    for page in fs::read_dir("crates/hanoi-cli/docs")? {
        let page = page?;
        fs::copy(
            page.path(),
            package_directory.join("docs").join(page.file_name()),
        )?;
    }
    for (shell, file_name) in COMPLETION_FILES {
        let script = capture_stdout(Command::new(&binary).args(["completions", shell]))?;
        fs::write(
            package_directory.join("completions").join(file_name),
            script,
        )?;
    }
    run_command(
        create_cargo_command("run --locked --package hanoi-cli --example man_pages --")
            .arg(package_directory.join("man")),
    )?;

    let archive = format!("{package_name}.tar.gz");
    run_command(Command::new("tar").current_dir(&output_directory).args([
        "-czf",
        &archive,
        &package_name,
    ]))?;
    println!("{}", output_directory.join(archive).display());
    Ok(())
}
