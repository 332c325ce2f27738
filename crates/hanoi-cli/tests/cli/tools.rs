//! Finds the external programs that tests run.

use std::env;
use std::path::Path;

use crate::binary::BINARY_PATH;

/// `PATH`, with the directory of the built binary first.
pub fn build_search_path() -> String {
    let binary_directory = Path::new(BINARY_PATH).parent().unwrap();
    format!(
        "{}:{}",
        binary_directory.display(),
        env::var("PATH").unwrap()
    )
}

/// Callers skip a test whose `program` is missing. In CI, a missing program panics instead.
pub fn is_installed(program: &str) -> bool {
    let is_found =
        env::split_paths(&build_search_path()).any(|directory| directory.join(program).exists());
    if !is_found {
        assert!(
            env::var_os("CI").is_none(),
            "CI requires {program}, which is not installed"
        );
        eprintln!("skipped: {program} is not installed");
    }
    is_found
}
