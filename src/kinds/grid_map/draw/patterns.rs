//! Hatching, so that a map's colors can be told apart without seeing color, and so that a country
//! that is set aside can be told from a blank one.

use super::window::{Window, fill_of};
use crate::kinds::countries::Figure;
use crate::scene::{PLAIN, Point, Rect, Shape, Style};

/// The distance between two strokes, in pixels.
const PITCH: f64 = 10.0;

/// The slopes of each color's strokes. The first color stays plain.
const SLOPES: [&[f64]; 8] =
    [&[], &[-1.0], &[1.0], &[-1.0, 1.0], &[0.0], &[0.0, -1.0], &[0.0, 1.0], &[0.0, -1.0, 1.0]];

/// The pattern of a country that is set aside. That happens only where four colors are in use.
const ASIDE: usize = 4;

pub fn draw(shapes: &mut Vec<Shape>, window: &Window, figure: &Figure, style: Style) {
    if !style.options.patterns && figure.aside.is_empty() {
        return;
    }
    let mut hatching = SLOPES.map(|_| (Vec::new(), style.theme.ink));
    for (y, row) in window.cells.chunks(window.width).enumerate() {
        let mut x = 0;
        for run in row.chunk_by(|a, b| a == b) {
            let (cell, rect) = (run[0], window.rect((x, y), (x + run.len(), y + 1)));
            let color = figure.color(cell as usize);
            x += run.len();
            let aside = figure.is_aside(cell as usize);
            if aside
                || (style.options.patterns && color != PLAIN && !figure.is_dimmed(cell as usize))
            {
                let pattern = if aside { ASIDE } else { color as usize % SLOPES.len() };
                let fill = fill_of(cell, figure, style.theme);
                hatching[pattern].1 = fill.mix(fill.contrasting(), 0.35);
                for &slope in SLOPES[pattern] {
                    hatch(&mut hatching[pattern].0, rect, slope);
                }
            }
        }
    }
    shapes.extend(hatching.map(|(segments, color)| Shape::Lines { segments, width: 1.0, color }));
}

/// Strokes lie on the lines y = `slope` × x + k × [`PITCH`], so they run on from cell to cell.
fn hatch(segments: &mut Vec<[Point; 2]>, rect: Rect, slope: f64) {
    let (left, right) = (slope * rect.left, slope * rect.right);
    let first = ((rect.top - left.max(right)) / PITCH).ceil() as i32;
    let last = ((rect.bottom - left.min(right)) / PITCH).floor() as i32;
    segments.extend((first..=last).filter_map(|k| {
        rect.clip([rect.left, rect.right].map(|x| Point { x, y: slope * x + f64::from(k) * PITCH }))
    }));
}
