//! Lays the countries on the smallest grid that keeps them and their borders.

use super::contract::contract;
use super::plane::{NONE, Plane};

/// The longer sides to try, in cells, before the size of the picture itself.
const SIDES: [usize; 5] = [240, 360, 520, 760, 1100];
/// A country may lose a piece of up to this many cells, such as the tip of a sharp corner.
const LARGEST_FRAGMENT: usize = 12;

/// Samples `countries` onto the smallest grid on which each is in one piece and has exactly its
/// `neighbors`, or else at full size. [`NONE`] is the sea.
pub fn fit(countries: &Plane<u32>, neighbors: &[Vec<u32>]) -> Plane<u32> {
    let lay = |side: usize| {
        let mut grid = sampled(countries, side);
        let is_whole = drop_fragments(&mut grid, neighbors.len());
        contract(&mut grid, neighbors);
        (is_whole && has_all_borders(&grid, neighbors), grid)
    };
    let full = countries.longer_side();
    let mut smaller = SIDES.into_iter().filter(|&side| side < full).map(lay);
    smaller.find(|(is_true, _)| *is_true).unwrap_or_else(|| lay(full)).1
}

fn sampled(plane: &Plane<u32>, side: usize) -> Plane<u32> {
    let full = plane.longer_side();
    let scaled = |length: usize| ((length * side + full / 2) / full).max(1);
    let grid = Plane::filled(scaled(plane.width), scaled(plane.height), NONE);
    grid.with(|index| {
        let [x, y] = grid.position(index);
        let x = (2 * x + 1) * plane.width / (2 * grid.width);
        let y = (2 * y + 1) * plane.height / (2 * grid.height);
        plane.values[y * plane.width + x]
    })
}

/// Keeps each country's largest piece, and gives its other pieces to their surroundings. Returns
/// whether every country is still there, and has lost only small fragments.
fn drop_fragments(grid: &mut Plane<u32>, count: usize) -> bool {
    let (mut largest, mut loose) = (vec![Vec::new(); count], Vec::new());
    let mut is_whole = true;
    grid.for_each_part(false, &mut |piece| {
        let (kept, mut piece) = (&mut largest[grid.values[piece[0]] as usize], piece.to_vec());
        if piece.len() > kept.len() {
            std::mem::swap(kept, &mut piece);
        }
        is_whole &= piece.len() <= LARGEST_FRAGMENT.max(kept.len() / 50);
        loose.append(&mut piece);
    });
    let mut is_loose = vec![false; grid.values.len()];
    loose.iter().for_each(|&index| is_loose[index] = true);
    // Each round reassigns the loose cells that touch a settled cell. There always is such a cell.
    while !loose.is_empty() {
        loose.retain(|&index| {
            if let Some(next) = grid.beside(index).into_iter().find(|&next| !is_loose[next]) {
                (grid.values[index], is_loose[index]) = (grid.values[next], false);
            }
            is_loose[index]
        });
    }
    is_whole && largest.iter().all(|piece| !piece.is_empty())
}

fn has_all_borders(grid: &Plane<u32>, neighbors: &[Vec<u32>]) -> bool {
    let mut missing = neighbors.to_vec();
    grid.for_each_change(|here, there| {
        let (one, other) = (grid.values[here], grid.values[there]);
        if one != NONE && other != NONE {
            missing[one as usize].retain(|&neighbor| neighbor != other);
            missing[other as usize].retain(|&neighbor| neighbor != one);
        }
    });
    let mut pieces = 0;
    grid.for_each_part(false, &mut |_| pieces += 1);
    pieces == neighbors.len() && missing.iter().all(Vec::is_empty)
}
