//! The sea that a stroke of the Draw tool closes in.

use super::maze::Maze;
use super::{Country, GridMap, SEA};
use crate::grid::{Place, Span, Square, enclosing, line};

/// A loop is closed if its gap is at most its longer side divided by this.
const SIDE_PER_GAP: u32 = 10;

/// What `country` encloses all by itself.
pub(super) fn inside_country(map: &GridMap, country: Country) -> Maze {
    Maze::inside(&map.cells_of(country))
}

/// The sea beside `stroke` that it encloses alone, or together with its country. `map` has the stroke
/// on it, and `lakes` is what the country enclosed before.
///
/// Sea that the stroke doesn't touch stays, such as another country's lake: filling it would make
/// an exclave.
pub(super) fn enclosed_sea(
    map: &GridMap,
    country: Country,
    lakes: &Maze,
    stroke: &[Square],
) -> Vec<Span> {
    let spans = |squares: &[Square]| Vec::from_iter(squares.iter().copied().map(Span::at));
    let bridge = spans(&bridge(stroke));
    let mut inside_loop = Maze::inside(&[spans(stroke), bridge.clone()].concat());
    inside_loop.set_blocked(&bridge, false);

    let mut sea = Vec::new();
    for (mut inside, spared) in
        [(inside_loop, &Maze::default()), (inside_country(map, country), lakes)]
    {
        inside.set_blocked(&map.parts_of(&inside.rows(), |owner| owner != SEA), true);
        for seed in stroke.iter().flat_map(|it| it.beside()).filter(|&it| !spared.is_free(it)) {
            sea.append(&mut inside.flood(seed));
        }
    }
    sea
}

/// The squares from the end of `stroke` back to its start, if the two are near.
fn bridge(stroke: &[Square]) -> Vec<Square> {
    let (Some(&start), Some(&end), Some([first, last])) =
        (stroke.first(), stroke.last(), stroke.iter().map(|&it| [it, it]).reduce(enclosing))
    else {
        return Vec::new();
    };
    let side = (last.x - first.x).max(last.y - first.y) + 1;
    let mut gap = Place::squares_among(&line(Place::Square(end), Place::Square(start), false));
    gap.pop();
    if gap.len() as u32 * SIDE_PER_GAP <= side { gap } else { Vec::new() }
}
