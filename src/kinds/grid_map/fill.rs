//! The sea that a stroke of the Draw tool closes in.

use super::maze::Maze;
use super::{Country, GridMap, SEA};
use crate::grid::{Span, Square, enclosing, line, rectangle};

/// A loop is closed if its gap is at most its longer side divided by this.
const SIDE_PER_GAP: u32 = 10;

/// What `country` encloses all by itself.
pub(super) fn inside_country(map: &GridMap, country: Country) -> Maze {
    let size = map.size();
    let rows = rectangle(Square::new(1, 1), Square::new(size.width, size.height));
    Maze::inside(&parts_of(map, &rows, |owner| owner == country))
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
        inside.set_blocked(&parts_of(map, &inside.rows(), |owner| owner != SEA), true);
        for &Square { x, y } in stroke {
            for (x, y) in [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)] {
                if !spared.is_free(Square::new(x, y)) {
                    sea.append(&mut inside.flood(Square::new(x, y)));
                }
            }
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
    let mut gap = line(end, start, false);
    gap.pop();
    if gap.len() as u32 * SIDE_PER_GAP <= side { gap } else { Vec::new() }
}

/// The stretches of `rows` that are on the map and have an owner that is `wanted`.
fn parts_of(map: &GridMap, rows: &[Span], wanted: impl Fn(Country) -> bool) -> Vec<Span> {
    let mut parts = Vec::new();
    for row in rows {
        let mut start = Square::new(row.start.x.max(1), row.start.y);
        if !map.size().contains(start) {
            continue;
        }
        let length = row.end().min(map.size().width + 1) - start.x;
        for run in map.cells()[map.index_of(start)..][..length as usize].chunk_by(|a, b| a == b) {
            if wanted(run[0]) {
                parts.push(Span { start, length: run.len() as u32 });
            }
            start.x += run.len() as u32;
        }
    }
    parts
}
