//! Owns every running command, so that any thread can kill them all and remove their directories.

use std::collections::HashMap;
use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::sync::{Mutex, MutexGuard, PoisonError};

use rustix::process::{self, Pid, Signal};

use super::pseudo_terminal::PseudoTerminal;
use super::working_directory::WorkingDirectory;

#[derive(Default)]
pub struct ProcessTable(Mutex<TableState>);

#[derive(Default)]
pub struct TableState {
    groups: HashMap<Pid, ProcessGroup>,
    is_cancelled: bool,
}

/// Dropping it kills its processes, and then removes their directory.
struct ProcessGroup {
    /// `None` once it is reaped, after which its id may belong to another process.
    leader: Option<Child>,
    _directory: Option<WorkingDirectory>,
}

/// Where a command runs.
#[derive(Clone, Copy, PartialEq)]
pub enum Directory {
    Current,
    Temporary,
}

/// A spawned command's entry in the table. Dropping it kills the command.
pub struct ProcessHandle<'a> {
    table: &'a ProcessTable,
    pub pid: Pid,
    /// The command's standard output.
    pub terminal: PseudoTerminal,
}

impl ProcessTable {
    /// Spawns `command` as the leader of a new process group.
    pub fn spawn(
        &self,
        mut command: Command,
        directory: Directory,
    ) -> io::Result<ProcessHandle<'_>> {
        // Under the lock, `cancel` cannot miss a directory or a process that is being created.
        let mut state = self.lock();
        if state.is_cancelled {
            return Err(create_cancellation_error());
        }
        let directory = (directory == Directory::Temporary)
            .then(WorkingDirectory::create)
            .transpose()?;
        if let Some(directory) = &directory {
            // A killed compiler cannot remove its own files from `TMPDIR`.
            command
                .current_dir(directory.path())
                .env("TMPDIR", directory.path());
        }
        let terminal = PseudoTerminal::open()?;
        command.stdout(terminal.slave.try_clone()?).process_group(0);
        let leader = command.spawn()?;
        let pid = Pid::from_child(&leader);
        let group = ProcessGroup {
            leader: Some(leader),
            _directory: directory,
        };
        state.groups.insert(pid, group);
        Ok(ProcessHandle {
            table: self,
            pid,
            terminal,
        })
    }

    /// Kills every command, removes the directories and makes further spawns fail.
    ///
    /// While the returned guard is held, no thread can observe that its command was killed.
    pub fn cancel(&self) -> MutexGuard<'_, TableState> {
        let mut state = self.lock();
        state.is_cancelled = true;
        state.groups.clear();
        state
    }

    fn lock(&self) -> MutexGuard<'_, TableState> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl ProcessHandle<'_> {
    /// Kills the process group, removes its directory and returns the leader's status.
    pub fn kill(&self) -> io::Result<ExitStatus> {
        // The lock is held until the group is dropped, so that a signal waits for the removal.
        let mut state = self.table.lock();
        let mut group = state
            .groups
            .remove(&self.pid)
            .ok_or_else(create_cancellation_error)?;
        group.kill()
    }
}

impl Drop for ProcessHandle<'_> {
    fn drop(&mut self) {
        self.table.lock().groups.remove(&self.pid);
    }
}

impl ProcessGroup {
    fn kill(&mut self) -> io::Result<ExitStatus> {
        let mut leader = self.leader.take().ok_or_else(create_cancellation_error)?;
        // This fails if the group has no live process, which needs no handling.
        let _ = process::kill_process_group(Pid::from_child(&leader), Signal::KILL);
        // The leader may have joined another group.
        leader.kill()?;
        leader.wait()
    }
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        let _ = self.kill();
    }
}

fn create_cancellation_error() -> io::Error {
    io::Error::other("the execution was cancelled")
}
