//! Packaging and the `ci` task.
#![cfg(test)]

use std::{fs, process::Command};

#[test]
fn every_package_includes_license() {
    for package in ["hanoi-core", "hanoi-render", "hanoi-cli"] {
        let output = Command::new(env!("CARGO"))
            .args(["package", "--list", "--allow-dirty", "--package", package])
            .output()
            .unwrap();
        let file_list = String::from_utf8(output.stdout).unwrap();
        assert!(file_list.lines().any(|file| file == "LICENSE"), "{package}");
        let license = fs::read(format!("../crates/{package}/LICENSE")).unwrap();
        assert!(license == fs::read("../LICENSE").unwrap(), "{package}");
    }
}

#[cfg(unix)]
#[test]
fn ci_overrides_insta_environment_variables() {
    use std::{os::unix::fs::PermissionsExt, path::Path};

    let mock_cargo = concat!(env!("CARGO_TARGET_TMPDIR"), "/cargo");
    let script = "#!/bin/sh\necho cargo $1 $3\nenv | grep ^INSTA_ | grep -v REFERENCES\n";
    fs::write(mock_cargo, script).unwrap();
    fs::set_permissions(mock_cargo, fs::Permissions::from_mode(0o755)).unwrap();

    // Tasks clear directories relative to their executable, and an enclosing `ci` may be using
    // those.
    let directory = Path::new(env!("CARGO_TARGET_TMPDIR")).join("tasks");
    let executable = directory.join("xtask");
    fs::remove_dir_all(&directory).ok();
    fs::create_dir(&directory).unwrap();
    fs::hard_link(env!("CARGO_BIN_EXE_xtask"), &executable).unwrap();

    let output = Command::new(executable)
        .arg("ci")
        .env("CARGO", mock_cargo)
        .env("INSTA_UPDATE", "always")
        .env("INSTA_FORCE_UPDATE", "1")
        .output()
        .unwrap();
    let stdout = String::from_utf8(output.stdout).unwrap();
    assert!(
        stdout.contains("cargo test --workspace\nINSTA_UPDATE=no\n"),
        "{stdout}"
    );
    assert!(!stdout.contains("FORCE"), "{stdout}");
}
