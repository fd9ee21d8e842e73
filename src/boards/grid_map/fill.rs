//! Finds the sea that a stroke of the Draw tool encloses, so that it can be filled.

use super::flood::FloodGrid;
use super::torus::shifted;
use super::{Country, GridMap, SEA};
use crate::grid::{Place, Span, Square, enclosing, line};

/// A loop is closed if its gap is at most its longer side divided by this.
const SIDE_PER_GAP: u32 = 10;

/// The sea beside `stroke` that the stroke encloses, alone or together with its `country`. `map`
/// already has the stroke on it, and `before` are the country's cells without it. What those enclosed stays sea.
///
/// Sea that the stroke doesn't touch, such as another country's lake, is left out: filling it would
/// make an exclave.
pub(super) fn enclosed_sea(
    map: &GridMap,
    country: Country,
    before: &[Span],
    stroke: &[Square],
) -> Vec<Span> {
    if !map.wraps {
        return on_flat_map(map, country, before, stroke);
    }
    let (size, shift) = (map.size(), map.shift_off_edges(country, stroke));
    let stroke = shifted(size, &spans(stroke), shift).into_iter().map(|span| span.start);
    let before = shifted(size, before, shift);
    let sea = on_flat_map(&map.shifted(shift), country, &before, &Vec::from_iter(stroke));
    shifted(size, &sea, shift.map(|it| -it))
}

fn on_flat_map(map: &GridMap, country: Country, before: &[Span], stroke: &[Square]) -> Vec<Span> {
    let bridge = spans(&bridge(stroke));
    let mut inside_loop = FloodGrid::inside(&[spans(stroke), bridge.clone()].concat());
    inside_loop.set_blocked(&bridge, false);

    let mut sea = Vec::new();
    let in_country = FloodGrid::inside(&map.cells_of(country));
    for (mut inside, spared) in
        [(inside_loop, FloodGrid::default()), (in_country, FloodGrid::inside(before))]
    {
        inside.set_blocked(&map.parts_of(&inside.rows(), |owner| owner != SEA), true);
        for seed in stroke.iter().flat_map(|it| it.beside()).filter(|&it| !spared.is_free(it)) {
            sea.append(&mut inside.flood(seed));
        }
    }
    sea
}

fn spans(squares: &[Square]) -> Vec<Span> {
    squares.iter().copied().map(Span::at).collect()
}

/// The squares that close the gap from the end of `stroke` to its start; none if the gap is wide.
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
