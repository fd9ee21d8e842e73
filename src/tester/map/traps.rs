//! Searches for maps on which a greedy program needs more colors than it may use.

use fastrand::Rng;

use super::letters::Letters;
use super::methods::{Choice, Order, greedy_colors, is_colorable};
use crate::boards::countries::Country;
use crate::boards::grid_map::generate::voronoi;
use crate::grid::Size;

const STEPS: u32 = 3000;
/// One in this many steps of the search may lose borders, so that it doesn't get stuck.
const SETBACK: u32 = 16;

/// A greedy program, and the number of colors that it is to exceed on a map for which they are enough.
#[derive(Clone, Copy)]
pub struct Trap {
    pub order: Order,
    pub choice: Choice,
    pub colors: u32,
}

/// A map of compact countries, with the first letters in a random order.
pub fn compact(size: Size, countries: usize, rng: &mut Rng) -> Letters {
    let cells = voronoi(size, countries as u32, rng.u64(..)).cells().to_vec();
    Letters { width: size.width as usize, cells }.shuffled(rng)
}

impl Trap {
    /// Moves borders and swaps letters at random, toward more borders, until the trap is sprung. If
    /// it never is, the result is still a crowded map. It is no larger than `largest`.
    pub fn search(self, largest: Size, countries: usize, rng: &mut Rng) -> Letters {
        let side = (3 * countries as u32).isqrt() + 1;
        let size = Size::new(largest.width.min(side), largest.height.min(side));
        let mut map = compact(size, countries, rng);
        let (count, mut score) = (map.countries().len(), self.score(&map));
        for _ in 0..STEPS {
            if score > 0 && greedy_colors(&map, self.order, self.choice) > self.colors {
                break;
            }
            let next = changed(&map, rng);
            if next.countries().len() < count || !next.is_unsplit() {
                continue;
            }
            let next_score = self.score(&next);
            if next_score >= score || next_score > 0 && rng.u32(..SETBACK) == 0 {
                (map, score) = (next, next_score);
            }
        }
        map
    }

    /// The number of borders, negated if they are too many for the colors.
    fn score(self, map: &Letters) -> i32 {
        let borders: u32 = map.borders().iter().map(|it| it.count_ones()).sum();
        let fits =
            self.colors == 4 || is_colorable(map, Order::Rows, self.colors as usize) == Some(true);
        if fits { borders as i32 } else { -(borders as i32) }
    }
}

/// Takes a random edge between two countries, and moves it by a cell, or now and then swaps their letters.
fn changed(map: &Letters, rng: &mut Rng) -> Letters {
    let Some(mut edge) = rng.choice(Vec::from_iter(map.edges())) else { return map.clone() };
    rng.shuffle(&mut edge);
    let [a, b]: [Country; 2] = edge.map(|it| map.cells[it]);
    if rng.u8(..4) == 0 {
        return map.renamed(|it| if it == a || it == b { a + b - it } else { it });
    }
    let mut next = map.clone();
    next.cells[edge[0]] = b;
    next
}
