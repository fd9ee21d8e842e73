//! Generated maps with regular patterns.

use super::{draw, grid, lettered};
use crate::Size;
use crate::boards::grid_map::GridMap;
use crate::boards::grid_map::{Country, Pieces};

/// A brick wall, which has exactly one coloring with three colors, up to renaming them.
pub fn bricks(size: Size) -> GridMap {
    draw(size, |x, y| brick(size, x, y))
}

/// A brick wall inside one country that borders its whole rim. Its Kempe chains span the wall.
pub fn surrounded_bricks(size: Size) -> GridMap {
    draw(size, |x, y| if depth(size, x, y) == 0 { 0 } else { brick(size, x, y) })
}

/// One country per cell.
pub fn cells(size: Size) -> GridMap {
    draw(size, |x, y| y * size.width + x)
}

/// Nested rings, each of which is a country.
pub fn rings(size: Size) -> GridMap {
    draw(size, |x, y| depth(size, x, y))
}

/// Four arms, each one cell wide, that wind from the rim to the middle.
pub fn spirals(size: Size) -> GridMap {
    let arms = grid(size, |x, y| {
        let distances = distances_to_sides(size, x, y);
        let depth = depth(size, x, y);
        let is_on = |side: u32| distances[side as usize % 4] == depth;
        // Each side stops one cell short of its corner, and its arm continues one ring further in.
        let side = (0..4).find(|&side| is_on(side) && !is_on(side + 1)).unwrap_or(0);
        (side + 3 * depth) % 4
    });
    // The arms can come apart in the very middle.
    lettered(size, Pieces::of(&arms, size.width as usize).of_cell)
}

/// One country borders all others, which fill the gaps between its teeth.
pub fn comb(size: Size) -> GridMap {
    draw(size, |x, y| if x == 0 || y % 3 == 0 { 0 } else { brick(size, x, y) })
}

fn brick(size: Size, x: u32, y: u32) -> Country {
    y * (size.width / 2 + 1) + (x + y % 2) / 2
}

/// The distances from a cell to the map's four sides, clockwise from the top.
fn distances_to_sides(size: Size, x: u32, y: u32) -> [u32; 4] {
    [y, size.width - 1 - x, size.height - 1 - y, x]
}

fn depth(size: Size, x: u32, y: u32) -> u32 {
    distances_to_sides(size, x, y).into_iter().fold(u32::MAX, u32::min)
}
