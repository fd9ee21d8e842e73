//! Maps on which only a search settles the number of colors.

use fastrand::Rng;

use super::{Family, draw, grid, lettered, patterns};
use crate::Size;
use crate::boards::grid_map::{Country, GridMap, Labels, Pieces, SEA};

/// The hard families, by name. The first three have split countries, and take the size's two
/// numbers as parameters of their graph.
pub const HARD_FAMILIES: [(&str, Family); 5] = [
    ("queens", |size, _| queens(size)),
    ("mycielski", |size, _| mycielski(size.width)),
    ("random-borders", |size, seed| random_borders(size.width, size.height, seed)),
    ("crossovers", crossovers),
    ("flooded-bricks", flooded_bricks),
];

/// Garey, Johnson and Stockmeyer's crossover gadget. It can be colored with three colors exactly if
/// the top country has the bottom one's color, and the left country has the right one's.
const CROSSOVER: [&[u8; 6]; 6] = [b"aa|bb.", b"aeefb.", b"-hif--", b"dhggc.", b"dd|cc.", b"..|..."];
const TILE: u32 = CROSSOVER.len() as u32;

/// A country for each square of a chessboard, which borders those that a queen attacks from there.
fn queens(board: Size) -> GridMap {
    let attacks = |&[a, b]: &[Country; 2]| {
        let across = (a % board.width).abs_diff(b % board.width);
        let down = (a / board.width).abs_diff(b / board.width);
        across == 0 || down == 0 || across == down
    };
    let squares = board.area() as u32;
    let pairs = (0..squares).flat_map(|b| (0..b).map(move |a| [a, b]));
    with_borders(squares, &pairs.filter(attacks).collect::<Vec<_>>())
}

/// Mycielski's graph that needs `colors` colors, though no three countries are mutual neighbors.
fn mycielski(colors: u32) -> GridMap {
    let (mut count, mut borders) = (2, vec![[0, 1]]);
    for _ in 2..colors {
        for [a, b] in borders.clone() {
            borders.extend([[a, count + b], [count + a, b]]);
        }
        borders.extend((count..2 * count).map(|copy| [copy, 2 * count]));
        count = 2 * count + 1;
    }
    with_borders(count, &borders)
}

/// A random graph that four colors can color. From 4.3 borders per country, few colorings exist.
fn random_borders(countries: u32, borders: u32, seed: u64) -> GridMap {
    with_borders(countries, &colorable_borders(countries, borders, 4, seed))
}

/// A random three-colorable graph, made planar. Each row of tiles is a vertex, each column is an
/// edge from one row down to another, and a [`CROSSOVER`] lets the edge pass the rows between.
fn crossovers(size: Size, seed: u64) -> GridMap {
    let rows = (size.height / TILE).max(2);
    let edges = colorable_borders(rows, (size.width / TILE).max(1), 3, seed);
    let size = Size::new(TILE * edges.len() as u32, TILE * rows);
    let cells = grid(size, |x, y| {
        let ([top, bottom], row) = (edges[(x / TILE) as usize], y / TILE);
        let wire = |row| TILE * row + TILE / 2 - 1;
        match CROSSOVER[(y % TILE) as usize][(x % TILE) as usize] {
            b'.' => SEA,
            b'-' => row,
            b'|' if (wire(top)..wire(bottom)).contains(&y) => top,
            b'|' => SEA,
            letter if top < row && row < bottom => rows + Country::from(letter),
            _ if y == wire(row) => row,
            _ if x % TILE == wire(0) && (wire(top)..wire(bottom)).contains(&y) => top,
            _ => SEA,
        }
    });
    lettered(size, Pieces::of(&cells, size.width as usize).of_cell)
}

/// A brick wall with a quarter of its bricks turned into sea. Three colors are enough, but the
/// holes allow choices that fail only far away.
fn flooded_bricks(size: Size, seed: u64) -> GridMap {
    let (wall, mut rng) = (patterns::bricks(size), Rng::with_seed(seed));
    let flood = |brick| if rng.u32(..4) == 0 { SEA } else { brick };
    let bricks: Vec<Country> = (0..wall.labels().count()).map(flood).collect();
    draw(size, |x, y| bricks[wall.cells()[(y * size.width + x) as usize] as usize])
}

/// Up to `count` distinct random borders. None joins two countries whose ids are equal modulo
/// `colors`, so that many colors are enough.
fn colorable_borders(countries: u32, count: u32, colors: u32, seed: u64) -> Vec<[Country; 2]> {
    let mut rng = Rng::with_seed(seed);
    let pairs = (0..countries).flat_map(|b| (0..b).map(move |a| [a, b]));
    let mut allowed: Vec<_> = pairs.filter(|[a, b]| a % colors != b % colors).collect();
    let count = count.min(allowed.len() as u32);
    (0..count).map(|_| allowed.swap_remove(rng.u32(..allowed.len() as u32) as usize)).collect()
}

/// A map with exactly these borders, each drawn as an island of two cells. This works for any
/// graph.
pub fn with_borders(countries: u32, borders: &[[Country; 2]]) -> GridMap {
    let across = (borders.len() as u32).isqrt() + 1;
    let size = Size::new(3 * across, 2 * across);
    let cells = grid(size, |x, y| match borders.get((y / 2 * across + x / 3) as usize) {
        Some(border) if x % 3 < 2 && y % 2 == 0 => border[x as usize % 3],
        _ => SEA,
    });
    GridMap::new(size, cells, Labels::lettered(countries)).expect("the size is that of a map")
}
