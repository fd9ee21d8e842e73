//! The Knife tool: the line that it follows between the cells, and the parts that it cuts off.

use std::cmp::Reverse;

use super::GridMap;
use super::flood::FloodGrid;
use super::torus::wrapped;
use crate::boards::Trail;
use crate::grid::{Span, Square};
use crate::scene::Point;

/// How far the pointer may stray before the line follows it, so that an unsteady hand cuts
/// straight.
const SLACK: Length = Length { cells: 0.85, pixels: 3.0 };
/// How far the line is extended at both ends, so that a cut from one edge cell to another is
/// complete.
const RUN_ON: Length = Length { cells: 0.75, pixels: 8.0 };
/// The direction at a trail's end is measured over this many times [`RUN_ON`]: just under a cell.
const HEADING: f64 = 1.3;

/// A length in cells or in pixels, whichever is longer at the current zoom.
struct Length {
    cells: f64,
    pixels: f64,
}

impl Length {
    fn at(&self, scale: f64) -> f64 {
        self.cells.max(self.pixels / scale)
    }
}

/// A column and a row, in cells from the map's top left corner.
type Position = [f64; 2];

/// The corners of the cells that a cut along `trail` passes, each one edge from the last.
/// On a torus they may lie past its edges.
pub(super) fn corners(map: &GridMap, trail: &Trail) -> Vec<Point> {
    let limits = [map.size().width, map.size().height].map(f64::from);
    let on_map = |it: Position| {
        if map.wraps { it } else { [0, 1].map(|axis| it[axis].max(0.0).min(limits[axis])) }
    };
    let positions = Vec::from_iter(trail.positions.iter().map(|point| on_map([point.x, point.y])));
    let (Some(&first), Some(&last)) = (positions.first(), positions.last()) else {
        return Vec::new();
    };
    let (slack, reach) = (SLACK.at(trail.scale), RUN_ON.at(trail.scale));

    let start = first.map(f64::round);
    let mut line = vec![on_map(run_on(start, first, &mut positions.iter(), reach))];
    let mut corner = pull(&mut line, start, 0.0);
    for pair in positions.windows(2) {
        // A fast drag has few points, so points are interpolated to keep the cut straight.
        let steps = (distance(pair[0], pair[1]) * 2.0).ceil() as u32;
        for step in 1..=steps {
            let part = f64::from(step) / f64::from(steps);
            let position =
                [0, 1].map(|axis| pair[0][axis] + (pair[1][axis] - pair[0][axis]) * part);
            corner = pull(&mut line, position, slack);
        }
    }
    pull(&mut line, on_map(run_on(corner, last, &mut positions.iter().rev(), reach)), 0.0);
    line.into_iter().map(|[x, y]| Point { x, y }).collect()
}

/// Extends `line` along cell edges until its end is within `slack` of `to`, and returns that end.
fn pull(line: &mut Vec<Position>, to: Position, slack: f64) -> Position {
    let mut end = line[line.len() - 1];
    while distance(end, to) > slack {
        let axis = main_axis(end, to);
        end[axis] += (to[axis] - end[axis]).signum();
        // Retracing the last edge removes it from the cut.
        if line.len() > 1 && line[line.len() - 2] == end {
            line.pop();
        } else {
            line.push(end);
        }
    }
    end
}

/// Moves `corner` to the farthest grid line within `reach` beyond the trail's `tip`. `inward`
/// yields the trail's positions, starting at that tip.
fn run_on(
    mut corner: Position,
    tip: Position,
    inward: &mut dyn Iterator<Item = &Position>,
    reach: f64,
) -> Position {
    let mut behind = tip;
    for &position in inward {
        behind = position;
        if distance(position, tip) > reach * HEADING {
            break;
        }
    }
    let axis = main_axis(behind, tip);
    if tip[axis] > behind[axis] {
        corner[axis] = (tip[axis] + reach).floor();
    } else if tip[axis] < behind[axis] {
        corner[axis] = (tip[axis] - reach).ceil();
    }
    corner
}

fn main_axis(from: Position, to: Position) -> usize {
    usize::from((to[1] - from[1]).abs() > (to[0] - from[0]).abs())
}

/// The larger of the horizontal and the vertical distance.
fn distance(from: Position, to: Position) -> f64 {
    (to[0] - from[0]).abs().max((to[1] - from[1]).abs())
}

/// The parts that a cut through `corners` takes off countries. Of each piece of a country, the
/// largest part stays; of equal ones, the first in reading order.
pub(super) fn parts_cut_off(map: &GridMap, corners: &[Point]) -> Vec<Vec<Span>> {
    let mut whole = FloodGrid::of_borders(map);
    let (mut cut, mut crossed) = (whole.clone(), Vec::new());
    let cell = |x: i64, y: i64| {
        if map.wraps {
            wrapped(map.size(), x, y)
        } else {
            Square::new((x + 1) as u32, (y + 1) as u32)
        }
    };
    for edge in corners.windows(2) {
        let (x, y) = (edge[0].x.min(edge[1].x) as i64, edge[0].y.min(edge[1].y) as i64);
        let is_upright = edge[0].x == edge[1].x;
        let (square, before) =
            (cell(x, y), if is_upright { cell(x - 1, y) } else { cell(x, y - 1) });
        if map.country_at(square).is_some_and(|country| map.country_at(before) == Some(country)) {
            cut.add_wall(square, is_upright);
            crossed.push(square);
        }
    }

    let area = |part: &[Span]| part.iter().map(|span| span.length).sum::<u32>();
    let rank = |part: &[Span]| (Reverse(area(part)), part.iter().map(|span| span.start).min());
    let mut cut_off = Vec::new();
    for seed in crossed {
        let mut parts = Vec::new();
        for span in whole.flood(seed) {
            for square in (span.start.x..span.end()).map(|x| Square::new(x, span.start.y)) {
                if cut.is_free(square) {
                    parts.push(cut.flood(square));
                }
            }
        }
        if let Some(largest) = (0..parts.len()).min_by_key(|&index| rank(&parts[index])) {
            parts.remove(largest);
        }
        cut_off.append(&mut parts);
    }
    cut_off
}
