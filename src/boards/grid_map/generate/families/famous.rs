//! Maps from the history of the four-color theorem. `docs/maps.md` gives the credits.

use fastrand::Rng;

use super::{Turn, draw, grid};
use crate::Size;
use crate::boards::grid_map::GridMap;
use crate::boards::grid_map::{Country, Labels};

// Four graphs on which Kempe's argument can fail. `A` is vertex 0, `B` is vertex 1, and so on.

pub const ERRERA: &str = "
    CCCCCCCCC
    CDJJJJJBC
    CDLLNPPBC
    CDEFNHABC
    CKEFGHAOC
    CKMMGQQOC
    CIIIIIIIC
    CCCCCCCCC";

pub const FRITSCH: &str = "
    AAAAAAA
    ABGDDDA
    ABEEFIA
    ABHHFIA
    ABCCCCA
    AAAAAAA";

pub const KITTELL: &str = "
    GGGGGGGGGGG
    GHHHHHHAAFG
    GSIINNBAAFG
    GSTJJKBCEFG
    GRTUUKLCEFG
    GRWWVVLOEFG
    GPPPPPLODFG
    GPPPPPMMDFG
    GQQQQQQQQFG
    GGGGGGGGGGG";

pub const POUSSIN: &str = "
    CCCCCCCC
    CEDDDDIC
    CEFJJNIC
    CAFKONIC
    CAGKOMIC
    CBGLLMIC
    CHHHHHHC
    CCCCCCCC";

pub fn picture(text: &str) -> GridMap {
    let rows: Vec<&str> = text.split_whitespace().collect();
    let cells: Vec<Country> = rows.concat().bytes().map(|letter| (letter - b'A').into()).collect();
    let labels = Labels::lettered(cells.iter().max().map_or(0, |last| last + 1));
    GridMap::new(Size::new(rows[0].len() as u32, rows.len() as u32), cells, labels)
        .expect("the rows have one length")
}

/// Tiles of the four graphs above, picked and turned at random, so that Kempe's argument has many
/// chances to fail on one map.
pub fn tangles(size: Size, seed: u64) -> GridMap {
    const SIDE: u32 = 11;
    const COUNTRIES_PER_TILE: u32 = 26;
    let mut rng = Rng::with_seed(seed);
    let pictures = [ERRERA, FRITSCH, KITTELL, POUSSIN].map(picture);
    let (across, down) = ((size.width / SIDE).max(1), (size.height / SIDE).max(1));
    let tiles: Vec<(&GridMap, Turn)> = (0..across * down)
        .map(|_| (&pictures[rng.u32(..4) as usize], Turn::random(&mut rng)))
        .collect();
    draw(Size::new(across * SIDE, down * SIDE), |x, y| {
        let tile = y / SIDE * across + x / SIDE;
        let (picture, turn) = tiles[tile as usize];
        // A smaller picture's outermost country spreads to fill the tile.
        let Size { width, height } = turn.size(picture.size());
        let (x, y) = ((x % SIDE).min(width - 1), (y % SIDE).min(height - 1));
        tile * COUNTRIES_PER_TILE + turn.cell(picture, x, y)
    })
}

/// McGregor's map of the largest order `n` that fits, and at least 3. It has `n(n + 1)` countries
/// on `2n + 2` by `2n + 1` cells, so 22×21 gives the one that Martin Gardner published.
pub fn mcgregor(size: Size) -> GridMap {
    let order = (size.width.saturating_sub(2).min(size.height.saturating_sub(1)) / 2).max(3);
    let size = Size::new(2 * order + 2, 2 * order + 1);
    let cells = grid(size, |x, y| {
        let (row, place) = mcgregor_country(order, x, y);
        row * order + place
    });
    GridMap::new(size, cells, Labels::lettered(order * (order + 1)))
        .expect("it fits in a map's size")
}

/// The country at a cell, as the pair of numbers by which Knuth names it.
///
/// The map is a triangle of bricks that points down. Each row of a second triangle lies below it,
/// with two end bricks that reach up around the first. Three countries wrap around the whole.
fn mcgregor_country(n: u32, x: u32, y: u32) -> (u32, u32) {
    let (is_right, is_bottom) = (x == 2 * n + 1, y == 2 * n);
    if y == 0 || (is_right && y <= 2) {
        return (n, n - 1);
    }
    if x == 0 || (is_bottom && x <= n / 2 * 2 + 1) {
        return (0, 0);
    }
    if is_right || is_bottom {
        return (1, 0);
    }
    let from_middle = if x <= n { n + 1 - x } else { x - n };
    let row = y - 1;
    if row + from_middle <= n {
        return (row, row + (x - y) / 2);
    }
    let course = from_middle.max((y + 1).saturating_sub(n));
    (course, (x + course - n - 1) / 2)
}
