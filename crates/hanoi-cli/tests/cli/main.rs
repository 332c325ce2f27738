//! End-to-end tests of the binary.
#![cfg(test)]

mod binary;
mod check;
#[cfg(unix)]
mod manual;
#[cfg(target_os = "linux")]
mod nonblocking;
#[cfg(unix)]
mod pty;
mod random;
#[cfg(unix)]
mod shells;
mod solving;
mod streams;
#[cfg(unix)]
mod terminal;
#[cfg(unix)]
mod tools;
