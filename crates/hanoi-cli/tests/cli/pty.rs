//! Runs a program on a pseudo-terminal, and emulates its screen.

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};
use rustix::process::{self, Pid, Signal};

use crate::binary::BINARY_PATH;
use crate::tools::build_search_path;

/// Only a failing test waits this long.
pub const TIMEOUT: Duration = Duration::from_mins(1);

pub struct Session {
    master: Box<dyn MasterPty + Send>,
    child: Box<dyn Child + Send + Sync>,
    input_writer: Box<dyn Write + Send>,
    output_receiver: Receiver<Vec<u8>>,
    emulator: vt100::Parser,
    /// Every byte received from the program so far.
    pub raw_output: Vec<u8>,
    initial_attributes: String,
}

impl Session {
    /// Starts the binary. `arguments` is split at spaces.
    pub fn spawn_binary(arguments: &str) -> Self {
        let mut argv = vec![BINARY_PATH];
        argv.extend(arguments.split_terminator(' '));
        Self::spawn_program(&argv, &[])
    }

    /// Starts `argv[0]`, with only `PATH`, `TERM` and `environment` set.
    pub fn spawn_program(argv: &[&str], environment: &[(&str, &str)]) -> Self {
        let size = PtySize::default();
        let pair = native_pty_system().openpty(size).unwrap();
        let initial_attributes = format_attributes(&*pair.master);
        let mut command = CommandBuilder::new(argv[0]);
        command.args(&argv[1..]);
        command.env_clear();
        command.env("PATH", build_search_path());
        command.env("TERM", "xterm-256color");
        for (name, value) in environment {
            command.env(name, value);
        }
        Self {
            child: pair.slave.spawn_command(command).unwrap(),
            input_writer: pair.master.take_writer().unwrap(),
            output_receiver: spawn_output_reader(pair.master.try_clone_reader().unwrap()),
            master: pair.master,
            emulator: vt100::Parser::new(
                size.rows.try_into().unwrap(),
                size.cols.try_into().unwrap(),
                0,
            ),
            raw_output: Vec::new(),
            initial_attributes,
        }
    }

    pub fn send_keys(&mut self, keys: &str) -> &mut Self {
        self.input_writer.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn send_signal(&mut self, signal: Signal) -> &mut Self {
        process::kill_process(self.get_process_id(), signal).unwrap();
        self
    }

    pub fn resize_screen(&mut self, column_count: u16, row_count: u16) -> &mut Self {
        self.emulator.screen_mut().set_size(
            row_count.try_into().unwrap(),
            column_count.try_into().unwrap(),
        );
        let size = PtySize {
            rows: row_count,
            cols: column_count,
            ..PtySize::default()
        };
        self.master.resize(size).unwrap();
        self
    }

    #[track_caller]
    pub fn wait_until(&mut self, predicate: impl Fn(&vt100::Screen) -> bool) -> &mut Self {
        let deadline = Instant::now() + TIMEOUT;
        while !predicate(self.emulator.screen()) {
            let remaining_time = deadline.saturating_duration_since(Instant::now());
            match self.output_receiver.recv_timeout(remaining_time) {
                Ok(bytes) if !remaining_time.is_zero() => self.process_output(&bytes),
                _ => panic!(
                    "timeout or end of output, with this screen:\n{}",
                    self.emulator.screen().contents()
                ),
            }
        }
        self
    }

    #[track_caller]
    pub fn wait_for_text(&mut self, text: &str) -> &mut Self {
        self.wait_until(|screen| screen.contents().contains(text))
    }

    /// Also asserts that the program restored the terminal.
    #[track_caller]
    pub fn wait_for_exit(&mut self) -> ExitStatus {
        while let Ok(bytes) = self.output_receiver.recv_timeout(TIMEOUT) {
            self.process_output(&bytes);
        }
        let screen = self.emulator.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor());
        assert_eq!(format_attributes(&*self.master), self.initial_attributes);
        self.child.wait().unwrap()
    }

    #[track_caller]
    pub fn wait_for_success(&mut self) {
        assert!(self.wait_for_exit().success());
    }

    fn process_output(&mut self, bytes: &[u8]) {
        self.emulator.process(bytes);
        self.raw_output.extend(bytes);
    }

    fn get_process_id(&self) -> Pid {
        Pid::from_raw(self.child.process_id().unwrap().cast_signed()).unwrap()
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = process::kill_process(self.get_process_id(), Signal::KILL);
        }
    }
}

/// Reads on a thread, so that the test can wait with a timeout.
fn spawn_output_reader(mut reader: Box<dyn Read + Send>) -> Receiver<Vec<u8>> {
    let (sender, receiver) = mpsc::sync_channel(16);
    thread::spawn(move || {
        let mut buffer = [0; 4096];
        while let Ok(byte_count @ 1..) = reader.read(&mut buffer)
            && sender.send(buffer[..byte_count].to_vec()).is_ok()
        {}
    });
    receiver
}

/// The terminal's attributes, except `PENDIN`, which macOS sets on leaving raw mode.
fn format_attributes(terminal: &dyn MasterPty) -> String {
    let attributes = terminal.get_termios().unwrap();
    let local_flags = format!("{:?}", attributes.local_flags)
        .replace(" | PENDIN", "")
        .replace("PENDIN | ", "");
    format!(
        "{local_flags} {:?} {:?} {:?} {:?}",
        attributes.input_flags,
        attributes.output_flags,
        attributes.control_flags,
        attributes.control_chars
    )
}
