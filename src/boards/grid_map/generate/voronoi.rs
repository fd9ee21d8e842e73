//! Generates maps whose countries grow evenly from random cells, their capitals.

use fastrand::Rng;

use super::{adjacent, lettered, random_square};
use crate::Size;
use crate::boards::grid_map::GridMap;
use crate::boards::grid_map::{Country, SEA};

/// Each cell goes to the nearest capital among those that reach it through their own land, so no
/// country is split. There are as many `countries` as asked for, from one to one per cell.
///
/// # Panics
/// If `size` is not that of a map.
pub fn voronoi(size: Size, countries: u32, seed: u64) -> GridMap {
    voronoi_on(size, false, countries, seed)
}

/// [`voronoi`], on a torus if the map `wraps`.
pub fn voronoi_on(size: Size, wraps: bool, countries: u32, seed: u64) -> GridMap {
    let area = size.limited_to(GridMap::MAX_SIDE).expect("the size is that of a map").area() as u32;
    let capitals = capitals(size, countries.clamp(1, area), &mut Rng::with_seed(seed));

    // A bucket queue of cells and the countries that reach them, by the distance from the country's
    // capital in quarters of a cell.
    let mut claims: Vec<Vec<(u32, Country)>> = vec![capitals.iter().copied().zip(0..).collect()];
    let mut cells = vec![SEA; area as usize];
    let mut reach = 0;
    while let Some(nearest) = claims.get_mut(reach) {
        let Some((cell, country)) = nearest.pop() else {
            *nearest = Vec::new();
            reach += 1;
            continue;
        };
        if cells[cell as usize] != SEA {
            continue;
        }
        cells[cell as usize] = country;
        for next in adjacent(size, cell)
            .chain(across_edges(size, cell).filter(|_| wraps))
            .filter(|&next| cells[next as usize] == SEA)
        {
            let distance =
                quarters_between(size, wraps, next, capitals[country as usize]).max(reach);
            if claims.len() <= distance {
                claims.resize(distance + 1, Vec::new());
            }
            claims[distance].push((next, country));
        }
    }
    let mut map = lettered(size, cells);
    map.wraps = wraps;
    map
}

/// The cells that touch the cell at `index` only on a torus.
fn across_edges(Size { width, height }: Size, index: u32) -> impl Iterator<Item = u32> {
    let (x, y) = (index % width, index / width);
    let mirrored = |at: u32, side: u32| (at == 0 || at == side - 1).then(|| side - 1 - at);
    [mirrored(x, width).map(|x| y * width + x), mirrored(y, height).map(|y| y * width + x)]
        .into_iter()
        .flatten()
}

fn quarters_between(size: Size, wraps: bool, a: u32, b: u32) -> usize {
    let shortest = |gap: u32, side: u32| if wraps { gap.min(side - gap) } else { gap };
    let across = shortest((a % size.width).abs_diff(b % size.width), size.width);
    let down = shortest((a / size.width).abs_diff(b / size.width), size.height);
    (16 * (across * across + down * down)).isqrt() as usize
}

/// Picks `count` distinct cells, apart from each other where there is room, since crowded capitals
/// make thin countries.
fn capitals(size: Size, count: u32, rng: &mut Rng) -> Vec<u32> {
    const TRIES_FOR_ROOM: u32 = 8;
    let spacing = (size.area() as u32 / count).isqrt() / 2;
    let mut is_capital = vec![false; size.area() as usize];
    let mut is_crowded = is_capital.clone();
    let mut capitals = Vec::new();
    let mut tries = 0;
    while capitals.len() < count as usize {
        let square = random_square(size, rng);
        let (x, y) = (square.x - 1, square.y - 1);
        let cell = (y * size.width + x) as usize;
        tries += 1;
        if is_capital[cell] || (is_crowded[cell] && tries < TRIES_FOR_ROOM) {
            continue;
        }
        (is_capital[cell], tries) = (true, 0);
        capitals.push(cell as u32);
        let around = |middle: u32, side: u32| {
            middle.saturating_sub(spacing) as usize..(middle + spacing + 1).min(side) as usize
        };
        for row in around(y, size.height) {
            is_crowded[row * size.width as usize..][around(x, size.width)].fill(true);
        }
    }
    capitals
}
