//! Measures how many countries change color while a map is painted, for tests and benchmarks.

use fastrand::Rng;

use super::{Effort, NO_COLOR, solve_with};
use crate::boards::grid_map::{GridMap, SEA};

/// Makes `edits` edits, solves after each as the page solves a small map, and returns how many
/// countries changed color each time. Every other edit grows a random country by one cell, and the
/// next one takes that back.
pub fn recolored_by_dabs(mut map: GridMap, edits: usize, seed: u64) -> Vec<usize> {
    let (mut rng, width) = (Rng::with_seed(seed), map.size().width);
    let mut last = solve_with(&map, None, Effort::FULL).coloring;
    let mut recolored = Vec::new();
    while recolored.len() < edits {
        let cell = rng.u32(width..map.cells().len() as u32 - width);
        let beside = [cell - 1, cell + 1, cell - width, cell + width][rng.u32(..4) as usize];
        let [old, new] = [cell, beside].map(|index| map.cells()[index as usize]);
        if new == SEA || new == old {
            continue;
        }
        for country in [new, old] {
            map.set(cell as usize, country);
            let mut solution = solve_with(&map, Some(&last), Effort::Quick);
            if solution.cut_short {
                solution = solve_with(&map, Some(&solution.coloring), Effort::FULL);
            }
            let pairs = last.iter().zip(&solution.coloring);
            recolored.push(pairs.filter(|&(a, b)| a != b && *a.max(b) != NO_COLOR).count());
            last = solution.coloring;
        }
    }
    recolored
}
