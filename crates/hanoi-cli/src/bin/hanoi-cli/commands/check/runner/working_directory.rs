//! The temporary working directory of one execution.

use std::fs::{self, Permissions};
use std::io::{self, ErrorKind};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use anyhow::anyhow;

use crate::io::stderr;

const OWNER_ONLY_MODE: u32 = 0o700;

/// An empty directory that is removed on drop, whatever permissions its contents then have.
pub struct WorkingDirectory(PathBuf);

impl WorkingDirectory {
    pub fn create() -> io::Result<Self> {
        let directory = tempfile::Builder::new()
            .prefix("hanoi-cli-")
            .permissions(Permissions::from_mode(OWNER_ONLY_MODE))
            .tempdir()?;
        Ok(Self(directory.keep()))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for WorkingDirectory {
    fn drop(&mut self) {
        let result = fs::remove_dir_all(&self.0).or_else(|_| {
            restore_permissions(&self.0)?;
            fs::remove_dir_all(&self.0)
        });
        if let Err(error) = result
            && error.kind() != ErrorKind::NotFound
        {
            stderr::print_error(&anyhow!("cannot remove {}: {error}", self.0.display()));
        }
    }
}

/// Makes `root` and every directory below it writable. Symbolic links are not followed.
fn restore_permissions(root: &Path) -> io::Result<()> {
    let mut pending_paths = vec![root.to_owned()];
    while let Some(path) = pending_paths.pop() {
        if path.symlink_metadata()?.is_dir() {
            fs::set_permissions(&path, Permissions::from_mode(OWNER_ONLY_MODE))?;
            for entry in fs::read_dir(&path)? {
                pending_paths.push(entry?.path());
            }
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The superuser can remove read-only directories, so this tests the permissions directly.
    #[test]
    fn permissions_are_restored_without_following_links() {
        let directory = WorkingDirectory::create().unwrap();
        let link_target = WorkingDirectory::create().unwrap();
        let inner_path = directory.path().join("outer/inner");
        fs::create_dir_all(&inner_path).unwrap();
        std::os::unix::fs::symlink(link_target.path(), inner_path.join("link")).unwrap();
        for path in [&inner_path, directory.path(), link_target.path()] {
            fs::set_permissions(path, Permissions::from_mode(0o500)).unwrap();
        }

        restore_permissions(directory.path()).unwrap();

        let get_mode = |path: &Path| path.metadata().unwrap().permissions().mode() & 0o777;
        assert_eq!(
            [&inner_path, directory.path(), link_target.path()].map(get_mode),
            [0o700, 0o700, 0o500]
        );
    }
}
