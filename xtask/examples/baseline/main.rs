//! The reference programs and library loops that `cargo xtask bench` times.

mod library;
mod search;

use std::{
    hint::black_box,
    io::{self, Write},
};

use anyhow::{Result, bail};

const USAGE: &str =
    "usage: baseline line | writes BYTES | digest ALGORITHM DISKS | count START --to GOAL";

fn main() -> Result<()> {
    let args: Vec<_> = std::env::args().skip(1).collect();
    match args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["line"] => println!("0"),
        ["writes", byte_count] => write_blocks(byte_count.parse()?)?,
        ["digest", algorithm, disk_count] => {
            println!("{}", library::digest_moves(algorithm, disk_count.parse()?)?);
        }
        ["count", start, "--to", goal] => {
            println!(
                "{}",
                search::find_distance(&start.parse()?, &goal.parse()?)?
            );
        }
        _ => bail!(USAGE),
    }
    Ok(())
}

/// Writes `byte_count` bytes in 64 KiB blocks. If standard output is a pipe, enlarges it to 1 MiB.
fn write_blocks(mut byte_count: usize) -> io::Result<()> {
    #[cfg(target_os = "linux")]
    let _ = rustix::pipe::fcntl_setpipe_size(io::stdout(), 1 << 20);
    let block = black_box(vec![b'\n'; 64 * 1024]);
    while byte_count > 0 {
        let length = byte_count.min(block.len());
        io::stdout().write_all(&block[..length])?;
        byte_count -= length;
    }
    Ok(())
}
