//! The puzzle on three pegs, written without `hanoi-core` as an independent reference.

/// A disk size and two peg indexes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Move {
    pub disk: usize,
    pub source: usize,
    pub target: usize,
}

impl Move {
    pub const fn new(disk: usize, source: usize, target: usize) -> Self {
        Self {
            disk,
            source,
            target,
        }
    }
}

/// The disk sizes on each peg, bottom first.
pub type Towers = [Vec<usize>; 3];

/// The shortest solution from the first peg to the last.
pub fn generate_solution(disk_count: usize) -> Vec<Move> {
    generate_transfer(disk_count, 0, 2)
}

fn generate_transfer(disk_count: usize, source: usize, target: usize) -> Vec<Move> {
    if disk_count == 0 {
        return Vec::new();
    }
    let spare = 3 - source - target;
    let mut moves = generate_transfer(disk_count - 1, source, spare);
    moves.push(Move::new(disk_count, source, target));
    moves.extend(generate_transfer(disk_count - 1, spare, target));
    moves
}

/// The start and the towers after each of `moves`, whether or not it is legal.
pub fn list_positions(disk_count: usize, moves: &[Move]) -> Vec<Towers> {
    let mut towers: Towers = [(1..=disk_count).rev().collect(), Vec::new(), Vec::new()];
    let mut positions = vec![towers.clone()];
    for played in moves {
        let disk = towers[played.source].pop();
        towers[played.target].extend(disk);
        positions.push(towers.clone());
    }
    positions
}

/// Whether every move is legal and the tower ends on the last peg.
pub fn is_solution(disk_count: usize, moves: &[Move]) -> bool {
    let positions = list_positions(disk_count, moves);
    let is_legal = |(played, before): (&Move, &Towers)| {
        played.source != played.target
            && before[played.source].last() == Some(&played.disk)
            && before[played.target]
                .last()
                .is_none_or(|&top| top > played.disk)
    };
    moves.iter().zip(&positions).all(is_legal) && positions[moves.len()][2].len() == disk_count
}
