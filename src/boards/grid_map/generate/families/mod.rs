//! Families of generated maps for tests and benchmarks.

mod famous;
mod hard;
mod patterns;
mod random;

use fastrand::Rng;

pub use hard::{HARD_FAMILIES, with_borders};
pub use random::{grown, shuffled};

use super::{lettered, voronoi};
use crate::Size;
use crate::boards::grid_map::Country;
use crate::boards::grid_map::GridMap;

/// Generates a map from a size and a seed. A family with parts of fixed size comes as close to the
/// size as it can, and one without randomness ignores the seed.
pub type Family = fn(Size, u64) -> GridMap;

/// The families that the solver decides at any size, by name. None has a split country.
pub const FAMILIES: [(&str, Family); 16] = [
    ("grown", |size, seed| grown(size, size.area() as u32 / 4, seed)),
    ("voronoi", |size, seed| voronoi(size, size.area() as u32 / 16, seed)),
    ("lakes", random::lakes),
    ("five-neighbors", random::five_neighbors),
    ("bricks", |size, _| patterns::bricks(size)),
    ("surrounded-bricks", |size, _| patterns::surrounded_bricks(size)),
    ("cells", |size, _| patterns::cells(size)),
    ("rings", |size, _| patterns::rings(size)),
    ("spirals", |size, _| patterns::spirals(size)),
    ("comb", |size, _| patterns::comb(size)),
    ("mcgregor", |size, _| famous::mcgregor(size)),
    ("errera", |_, _| famous::picture(famous::ERRERA)),
    ("fritsch", |_, _| famous::picture(famous::FRITSCH)),
    ("kittell", |_, _| famous::picture(famous::KITTELL)),
    ("poussin", |_, _| famous::picture(famous::POUSSIN)),
    ("tangles", famous::tangles),
];

/// The family of this name.
pub fn family(name: &str) -> Option<Family> {
    let mut all = FAMILIES.iter().chain(&HARD_FAMILIES);
    all.find(|(known, _)| *known == name).map(|&(_, family)| family)
}

/// Calls `cell` with each column and row, counted from 0, and collects the results in reading
/// order.
fn grid(size: Size, cell: impl Fn(u32, u32) -> Country) -> Vec<Country> {
    let cell = &cell;
    (0..size.height).flat_map(|y| (0..size.width).map(move |x| cell(x, y))).collect()
}

fn draw(size: Size, cell: impl Fn(u32, u32) -> Country) -> GridMap {
    lettered(size, grid(size, cell))
}

/// One of the eight ways to flip and turn a rectangle.
#[derive(Clone, Copy)]
struct Turn {
    transposed: bool,
    mirrored: bool,
    upside_down: bool,
}

impl Turn {
    fn random(rng: &mut Rng) -> Self {
        Self { transposed: rng.bool(), mirrored: rng.bool(), upside_down: rng.bool() }
    }

    fn size(self, size: Size) -> Size {
        if self.transposed { Size::new(size.height, size.width) } else { size }
    }

    /// The cell of `map` that this turn brings to column `x` and row `y`.
    fn cell(self, map: &GridMap, x: u32, y: u32) -> Country {
        let Size { width, height } = map.size();
        let (x, y) = if self.transposed { (y, x) } else { (x, y) };
        let x = if self.mirrored { width - 1 - x } else { x };
        let y = if self.upside_down { height - 1 - y } else { y };
        map.cells()[(y * width + x) as usize]
    }
}
