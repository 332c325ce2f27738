//! Exhaustive breadth-first search, with an independent implementation of the rules.

use std::collections::{BTreeMap, VecDeque};

use hanoi_core::{Peg, Rule};

/// The peg of each disk, smallest disk first.
pub type DiskPegs = Vec<Peg>;

pub type Distances = BTreeMap<DiskPegs, u128>;

/// A legal move, and the position after it.
pub struct Neighbor {
    pub pegs: (Peg, Peg),
    pub disk_pegs: DiskPegs,
}

fn is_allowed(rule: Rule, from: Peg, to: Peg) -> bool {
    use Peg::{A, B, C};
    match rule {
        Rule::Adjacent => [(A, B), (B, A), (B, C), (C, B)].contains(&(from, to)),
        Rule::Cyclic => [(A, B), (B, C), (C, A)].contains(&(from, to)),
        _ => from != to,
    }
}

/// A disk may move if no smaller disk is on its source or destination peg.
pub fn generate_neighbors(rule: Rule, peg_count: usize, disk_pegs: &[Peg]) -> Vec<Neighbor> {
    let mut neighbors = Vec::new();
    for (disk_index, &from) in disk_pegs.iter().enumerate() {
        let smaller = &disk_pegs[..disk_index];
        for &to in &Peg::ALL[..peg_count] {
            if is_allowed(rule, from, to) && !smaller.contains(&from) && !smaller.contains(&to) {
                let mut disk_pegs = disk_pegs.to_vec();
                disk_pegs[disk_index] = to;
                neighbors.push(Neighbor {
                    pegs: (from, to),
                    disk_pegs,
                });
            }
        }
    }
    neighbors
}

/// Returns every position, with its distance from `source`.
pub fn compute_distances(rule: Rule, peg_count: usize, source: &[Peg]) -> Distances {
    let mut distances = Distances::from([(source.to_vec(), 0)]);
    let mut queue = VecDeque::from([(source.to_vec(), 0)]);
    while let Some((current, distance)) = queue.pop_front() {
        for Neighbor { disk_pegs, .. } in generate_neighbors(rule, peg_count, &current) {
            distances.entry(disk_pegs.clone()).or_insert_with(|| {
                queue.push_back((disk_pegs, distance + 1));
                distance + 1
            });
        }
    }
    distances
}

pub fn generate_all_positions(peg_count: usize, disk_count: usize) -> Vec<DiskPegs> {
    compute_distances(Rule::Classic, peg_count, &vec![Peg::A; disk_count])
        .into_keys()
        .collect()
}
