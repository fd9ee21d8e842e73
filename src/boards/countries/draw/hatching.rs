//! Hatching, so that a map's colors can be told apart without seeing color, and so that a country
//! that is set aside can be told from a blank one.

use crate::boards::countries::{Country, Figure};
use crate::scene::{PLAIN, Point, Shape, Style, slices};

/// The distance between two strokes, in pixels.
const PITCH: f64 = 10.0;

/// The slopes of each color's strokes, and last those of a country that is set aside. The first color stays plain.
const SLOPES: [&[f64]; ASIDE + 1] = [
    &[],
    &[-1.0],
    &[1.0],
    &[-1.0, 1.0],
    &[0.0],
    &[0.0, -1.0],
    &[0.0, 1.0],
    &[0.0, -1.0, 1.0],
    &[0.0],
];
const ASIDE: usize = 8;

/// Hatches `areas`, each a country with its rings on the screen. The iterator is consumed only if
/// something is hatched.
pub fn hatch(
    shapes: &mut Vec<Shape>,
    areas: &mut dyn Iterator<Item = (Country, Vec<Vec<Point>>)>,
    figure: &Figure,
    Style { view, theme, options, .. }: Style,
) {
    if !options.patterns && figure.aside.is_empty() {
        return;
    }
    let (mut hatching, seen) = (SLOPES.map(|_| (Vec::new(), theme.ink)), view.board_rect());
    let reach = ((seen.right + seen.bottom) / PITCH) as i32 + 1;
    for (country, rings) in areas {
        let pattern = match figure.color(country as usize) {
            _ if figure.is_aside(country as usize) => ASIDE,
            PLAIN => continue,
            _ if !options.patterns || figure.is_dimmed(country as usize) => continue,
            color => color as usize % ASIDE,
        };
        let (segments, ink) = &mut hatching[pattern];
        let fill = figure.fill(country, theme);
        *ink = fill.mix(fill.contrasting(), 0.35);
        for slope in SLOPES[pattern] {
            // The strokes are fixed to the screen, so they run on from one area to the next.
            let strokes = slices(&rings, &|it| (it.y - slope * it.x) / PITCH, -reach..reach);
            segments.extend(strokes.into_iter().filter_map(|(_, ends)| seen.clip(ends)));
        }
    }
    shapes.extend(hatching.map(|(segments, color)| Shape::Lines { segments, width: 1.0, color }));
}
