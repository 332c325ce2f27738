//! Moves 1, 2, 3 and 4 disks from pole 0 to pole 2 with the iterative algorithm.

use std::io::{self, Write};

use hanoi_core::{Move, Peg, iterative};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut stdout = io::stdout();
    for ndisks in 1..=4 {
        writeln!(stdout, "ndisks = {ndisks}")?;
        for Move { from, to, .. } in iterative::hanoi(ndisks, Peg::A, Peg::C)? {
            writeln!(
                stdout,
                "Move disk from pole {} to pole {}",
                from.index(),
                to.index()
            )?;
        }
        writeln!(stdout)?;
    }
    Ok(())
}
