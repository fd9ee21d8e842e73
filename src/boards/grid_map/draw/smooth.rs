//! Turns the stair-shaped borders between small cells into curves.

use std::collections::HashMap;

use foldhash::fast::FixedState;

use crate::boards::countries::draw::{Area, Border, Raster, Tracing, thinned};
use crate::boards::countries::{Country, SEA};
use crate::scene::Point;

/// With more edges between countries than this in view, curves would take longer than a frame.
const MOST_EDGES: usize = 40_000;
/// The owner of all that lies beyond the raster.
const BEYOND: Country = SEA - 1;
const PASSES: usize = 8;
/// How far smoothing may move a corner, in cells. Below one half, two borders can't come to touch.
const SLACK: f64 = 0.4;
/// In pixels, the shortest segment worth drawing.
const FINEST: f64 = 2.0;

/// A crossing of the lines between cells, or the cell below and to the right of it.
type Corner = (isize, isize);

/// Traces the countries of `raster` as curves; `None` if there are too many borders.
pub fn trace(raster: &Raster) -> Option<Tracing> {
    let Raster { cells, width, .. } = raster;
    let changes = |step: usize| cells.iter().zip(&cells[step..]).filter(|(a, b)| a != b).count();
    if changes(1) + changes(*width) > MOST_EDGES {
        return None;
    }
    let (mut tracing, mut is_top_traced) = (Tracing::default(), vec![false; cells.len()]);
    let mut area_of = HashMap::with_hasher(FixedState::default());
    for (cell, &country) in cells.iter().enumerate() {
        if country == SEA || cell >= *width && cells[cell - width] == country || is_top_traced[cell]
        {
            continue;
        }
        let start = ((cell % width) as isize, (cell / width) as isize);
        let ring = follow(raster, start, &mut is_top_traced);
        let area = *area_of.entry(country).or_insert(tracing.areas.len());
        if area == tracing.areas.len() {
            tracing.areas.push(Area { country, rings: Vec::new() });
            tracing.spots.push((country, raster.on_screen(raster.center(cell))));
        }
        let (points, mut outline, mut first) = (smoothed(raster, &ring), Vec::new(), 0);
        for run in ring.chunk_by(|a, b| a.1 == b.1) {
            let (across, points) = (run[0].1, &points[first..=first + run.len()]);
            let points = thinned(points, if across == BEYOND { 0.0 } else { FINEST });
            first += run.len();
            outline.extend(&points[1..]);
            if across != BEYOND && country < across {
                tracing.borders.push(Border { sides: [country, across], points });
            }
        }
        tracing.areas[area].rings.push(outline);
    }
    Some(tracing)
}

fn owner(raster: &Raster, (x, y): Corner) -> Country {
    let is_inside = (0..raster.width as isize).contains(&x) && y >= 0;
    let cell = is_inside.then(|| raster.cells.get(y as usize * raster.width + x as usize));
    cell.flatten().copied().unwrap_or(BEYOND)
}

/// Walks around a country, keeping it on the right, from the top edge of the cell `start`. Returns
/// for each edge the corner at which it begins, and the owner of the cell across it.
fn follow(raster: &Raster, start: Corner, is_top_traced: &mut [bool]) -> Vec<(Corner, Country)> {
    const EAST: Corner = (1, 0);
    // The cell on the right of the edge that leaves a corner in a direction.
    let on_right = |(x, y): Corner, (dx, dy): Corner| {
        owner(raster, (x + (dx - dy - 1) / 2, y + (dx + dy - 1) / 2))
    };
    let left = |(dx, dy): Corner| (dy, -dx);
    let (country, mut at, mut heading, mut ring) = (owner(raster, start), start, EAST, Vec::new());
    while ring.is_empty() || (at, heading) != (start, EAST) {
        if heading == EAST {
            is_top_traced[at.1 as usize * raster.width + at.0 as usize] = true;
        }
        ring.push((at, on_right(at, left(heading))));
        at = (at.0 + heading.0, at.1 + heading.1);
        if on_right(at, heading) != country {
            heading = (-heading.1, heading.0);
        } else if on_right(at, left(heading)) == country {
            heading = left(heading);
        }
    }
    ring
}

/// The smoothed ring in screen coordinates, with its first point repeated at the end. Corners where
/// more than two edges meet don't move, so that both sides of a border get the same curve.
fn smoothed(raster: &Raster, ring: &[(Corner, Country)]) -> Vec<Point> {
    let is_fixed = |(x, y): Corner| {
        let around = [(x - 1, y - 1), (x, y - 1), (x, y), (x - 1, y)].map(|it| owner(raster, it));
        around.contains(&BEYOND)
            || (0..4).filter(|&it| around[it] != around[(it + 1) % 4]).count() > 2
    };
    let corners: Vec<Point> =
        ring.iter().map(|&((x, y), _)| Point { x: x as f64, y: y as f64 }).collect();
    let free: Vec<usize> = (0..ring.len()).filter(|&index| !is_fixed(ring[index].0)).collect();
    let mut points = corners.clone();
    for _ in 0..PASSES {
        let before = points.clone();
        for &index in &free {
            let [previous, next] = [ring.len() - 1, 1].map(|by| before[(index + by) % ring.len()]);
            let (to, home) =
                (before[index].toward(previous.toward(next, 0.5), 0.6), corners[index]);
            let near = |to: f64, home: f64| to.clamp(home - SLACK, home + SLACK);
            points[index] = Point { x: near(to.x, home.x), y: near(to.y, home.y) };
        }
    }
    points.iter().chain(points.first()).map(|&point| raster.on_screen(point)).collect()
}
