//! Generates grid maps from a seed. The same seed gives the same map on every machine.

#[cfg(any(test, feature = "generators"))]
mod families;
#[cfg(test)]
mod tests;
mod voronoi;

use fastrand::Rng;

#[cfg(any(test, feature = "generators"))]
pub use families::{FAMILIES, Family, HARD_FAMILIES, family, grown, shuffled, with_borders};
pub use voronoi::{voronoi, voronoi_on};

use crate::boards::grid_map::GridMap;
use crate::boards::grid_map::{Country, Labels, SEA};
use crate::{Size, Square};

/// A map of compact countries, each in one piece, and few enough to take in.
///
/// # Panics
/// If `size` is not that of a map.
#[cfg(any(test, feature = "generators"))]
pub fn random_map(size: Size, seed: u64) -> GridMap {
    voronoi(size, suitable_countries(size), seed)
}

/// Larger maps get both more countries and larger ones: 22 on 24×16, and 277 on 100×100.
pub fn suitable_countries(size: Size) -> u32 {
    let side = size.area().isqrt();
    let cells_per_country = 2 + (12 * side).isqrt();
    (size.area() / cells_per_country).max(side) as u32
}

/// A map of compact countries, framed by one more along the edge, which gives them more neighbors.
pub fn framed(size: Size, countries: u32, seed: u64) -> GridMap {
    let inner = voronoi(Size::new(size.width - 2, size.height - 2), countries - 1, seed);
    let mut cells = vec![countries - 1; size.area() as usize];
    let rows = cells.chunks_mut(size.width as usize).skip(1);
    for (row, inside) in rows.zip(inner.cells().chunks(size.width as usize - 2)) {
        row[1..=inside.len()].copy_from_slice(inside);
    }
    lettered(size, cells)
}

fn random_square(size: Size, rng: &mut Rng) -> Square {
    Square::new(rng.u32(1..=size.width), rng.u32(1..=size.height))
}

/// Makes a map of numbered cells, with the labels `A`, `B`, … in reading order.
fn lettered(size: Size, mut cells: Vec<Country>) -> GridMap {
    let numbers = cells.iter().map(|cell| cell.wrapping_add(1)).max().unwrap_or(0);
    let mut renumbered = vec![SEA; numbers as usize];
    let mut count = 0;
    for cell in cells.iter_mut().filter(|cell| **cell != SEA) {
        let country = &mut renumbered[*cell as usize];
        if *country == SEA {
            *country = count;
            count += 1;
        }
        *cell = *country;
    }
    GridMap::new(size, cells, Labels::lettered(count)).expect("the size is that of a map")
}

/// The cells that share an edge with the cell at `index`.
fn adjacent(size: Size, index: u32) -> impl Iterator<Item = u32> {
    let (x, y) = (index % size.width, index / size.width);
    let sides = [
        (x > 0).then(|| index - 1),
        (x + 1 < size.width).then(|| index + 1),
        (y > 0).then(|| index - size.width),
        (y + 1 < size.height).then(|| index + size.width),
    ];
    sides.into_iter().flatten()
}
