use std::{fs, path::Path, process::Command};

/// Linking `std` would cause a duplicate panic handler, and linking `alloc` a missing allocator.
const PROGRAM: &str = r#"
#![no_std]

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {}
}

pub extern "C" fn count_moves(disk_count: usize) -> usize {
    use hanoi_core::{Peg, iterative};
    iterative::hanoi(disk_count, Peg::A, Peg::C).map_or(0, Iterator::count)
}
"#;

fn run_rustc(directory: &Path, args: &[&str]) {
    let output = Command::new("rustc")
        .current_dir(directory)
        .args(["--edition=2024", "-Cpanic=abort"])
        .args(args)
        .output()
        .unwrap();
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
}

#[test]
fn default_build_links_without_std_or_allocator() {
    let directory = Path::new(env!("CARGO_TARGET_TMPDIR")).join("no_std");
    fs::create_dir_all(&directory).unwrap();
    fs::write(directory.join("program.rs"), PROGRAM).unwrap();
    let library_path = concat!(env!("CARGO_MANIFEST_DIR"), "/src/lib.rs");
    run_rustc(
        &directory,
        &["--crate-type=rlib", "--crate-name=hanoi_core", library_path],
    );
    run_rustc(
        &directory,
        &[
            "--crate-type=staticlib",
            "--extern=hanoi_core=libhanoi_core.rlib",
            "program.rs",
        ],
    );
}
