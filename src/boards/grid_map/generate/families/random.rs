//! Generated maps with random, irregular countries.

use fastrand::Rng;

use super::{Turn, draw, grid, lettered};
use crate::Size;
use crate::boards::grid_map::GridMap;
use crate::boards::grid_map::generate::adjacent;
use crate::boards::grid_map::{Country, SEA};

/// Ragged countries, grown cell by cell in random order from as many random cells as asked for.
///
/// # Panics
/// If `size` is not that of a map.
pub fn grown(size: Size, countries: u32, seed: u64) -> GridMap {
    let mut rng = Rng::with_seed(seed);
    let area = size.area() as u32;
    let mut cells = vec![SEA; area as usize];
    let mut frontier = permutation(area, &mut rng);
    frontier.truncate(countries.max(1) as usize);
    for &cell in &frontier {
        cells[cell as usize] = cell;
    }
    while !frontier.is_empty() {
        let cell = frontier.swap_remove(rng.u32(..frontier.len() as u32) as usize);
        for next in adjacent(size, cell) {
            if cells[next as usize] == SEA {
                cells[next as usize] = cells[cell as usize];
                frontier.push(next);
            }
        }
    }
    lettered(size, cells)
}

/// A [`grown`] map with just enough countries turned into sea that none has an odd ring of
/// neighbors. Such a ring would prove at once that four colors are needed; without one, a search
/// must decide.
pub fn lakes(size: Size, seed: u64) -> GridMap {
    let land = grown(size, size.area() as u32 / 3, seed);
    let mut neighbors = vec![Vec::new(); land.labels().count() as usize];
    for (index, &country) in (0..).zip(land.cells()) {
        let around = adjacent(size, index).map(|next| land.cells()[next as usize]);
        neighbors[country as usize].extend(around.filter(|&other| other != country));
    }
    let mut is_flooded = vec![false; neighbors.len()];
    for hub in permutation(neighbors.len() as u32, &mut Rng::with_seed(seed)) {
        let mut around = neighbors[hub as usize].clone();
        around.retain(|&country| !is_flooded[country as usize]);
        is_flooded[hub as usize] = has_odd_ring(around, &neighbors);
    }
    let flood = |&country: &Country| if is_flooded[country as usize] { SEA } else { country };
    lettered(size, land.cells().iter().map(flood).collect())
}

fn has_odd_ring(mut unreached: Vec<Country>, neighbors: &[Vec<Country>]) -> bool {
    let touches = |country: Country, others: &[Country]| {
        others.iter().any(|other| neighbors[country as usize].contains(other))
    };
    let mut layer = Vec::new();
    while !unreached.is_empty() {
        (layer, unreached) = unreached.iter().partition(|&&country| touches(country, &layer));
        if layer.is_empty() {
            let first = unreached[0];
            (layer, unreached) = unreached.iter().partition(|&&country| country == first);
        }
        if layer.iter().any(|&country| touches(country, &layer)) {
            return true;
        }
    }
    false
}

/// Every country has five neighbors or more, so Kempe's method starts with its hardest case.
///
/// Square blocks of three cells a side have four neighbors each, counting a frame. Where four of
/// them meet, one diagonal pair is made to touch, such that every block gets a fifth neighbor.
pub fn five_neighbors(size: Size, seed: u64) -> GridMap {
    let blocks = (size.width.min(size.height).saturating_sub(2) / 3).max(7);
    let falls = random_diagonals(blocks, &mut Rng::with_seed(seed));
    let side = 3 * blocks + 2;
    // The middle block of each side has no diagonal to spare, so two parts of the frame meet at it.
    let second_half = |along| u32::from(along > 3 * (blocks / 2) + 1);
    draw(Size::new(side, side), |x, y| match (x, y) {
        (_, 0) => second_half(x),
        _ if y == side - 1 => 2 + second_half(x),
        (0, _) => 4 + second_half(y),
        _ if x == side - 1 => 6 + second_half(y),
        _ => {
            let (column, row) = ((x - 1) / 3, (y - 1) / 3);
            let falls_at = |column: u32| falls[(row * blocks + column) as usize];
            let has_corner_below = y % 3 == 0 && row + 1 < blocks;
            let owner = match x % 3 {
                1 if has_corner_below && column > 0 && falls_at(column - 1) => column - 1,
                0 if has_corner_below && column + 1 < blocks && !falls_at(column) => column + 1,
                _ => column,
            };
            8 + row * blocks + owner
        }
    })
}

/// For each block, whether the diagonal contact at its lower right corner runs down to the right.
fn random_diagonals(blocks: u32, rng: &mut Rng) -> Vec<bool> {
    let middle = blocks / 2;
    let toward_corners = |x, y| u32::from((x < middle) == (y < middle));
    let mut falls: Vec<bool> =
        grid(Size::new(blocks, blocks), toward_corners).into_iter().map(|bit| bit == 1).collect();
    let below = blocks as usize;
    let ends = |at: usize, falls| if falls { [at, at + below + 1] } else { [at + 1, at + below] };
    let corners = grid(Size::new(blocks - 1, blocks - 1), |x, y| y * blocks + x);

    let mut diagonals = vec![0; falls.len()];
    for end in corners.iter().flat_map(|&at| ends(at as usize, falls[at as usize])) {
        diagonals[end] += 1;
    }
    for _ in 0..4 * corners.len() {
        let at = corners[rng.u32(..corners.len() as u32) as usize] as usize;
        if ends(at, falls[at]).iter().all(|&end| diagonals[end] > 1) {
            for (lost, gained) in ends(at, falls[at]).into_iter().zip(ends(at, !falls[at])) {
                diagonals[lost] -= 1;
                diagonals[gained] += 1;
            }
            falls[at] = !falls[at];
        }
    }
    falls
}

/// The same map flipped or turned at random, with its labels permuted.
pub fn shuffled(map: &GridMap, seed: u64) -> GridMap {
    let mut rng = Rng::with_seed(seed);
    let turn = Turn::random(&mut rng);
    let renamed = permutation(map.labels().count(), &mut rng);
    let size = turn.size(map.size());
    let cells = grid(size, |x, y| *renamed.get(turn.cell(map, x, y) as usize).unwrap_or(&SEA));
    GridMap::new(size, cells, map.labels().clone()).expect("it has the cells of a map")
}

/// The numbers below `count` in random order. [`Rng::shuffle`] would give different results for
/// different widths of `usize`.
fn permutation(count: u32, rng: &mut Rng) -> Vec<u32> {
    let mut numbers: Vec<u32> = (0..count).collect();
    for last in 1..count {
        numbers.swap(last as usize, rng.u32(..=last) as usize);
    }
    numbers
}
