//! A map: flat fills, faint cell lines, heavy borders and one label per piece.

mod labels;
mod links;
mod patterns;
mod window;

use self::labels::Places;
use self::window::{Window, fill_of};
use super::{GridMap, SEA};
use crate::kinds::countries::{Country, Figure};
use crate::scene::{Color, PLAIN, Rect, Shape, Style, Theme};

/// With more cells than this in view, borders are shaded into the image and labels are left out.
const MOST_DETAILED: usize = 50_000;

pub fn draw(shapes: &mut Vec<Shape>, map: &GridMap, figure: &Figure, style: Style) {
    let Style { view, theme, .. } = style;
    let blocks = view.blocks(1.0);
    let window = Window::new(map, &blocks, view);
    let mut pixels: Vec<Color> =
        window.cells.iter().map(|&cell| fill_of(cell, figure, theme)).collect();
    let detailed = view.scale() >= 2.0 && window.cells.len() <= MOST_DETAILED;
    if !detailed {
        shade_borders(&mut pixels, &window, figure, theme);
    }
    shapes.push(Shape::Image { rect: blocks.rect, columns: window.width, pixels });
    if !detailed {
        return;
    }

    if view.scale() >= 9.0 {
        let rects = edges(&window, 1.0, style, &|a, b| a == b);
        shapes.push(Shape::Rects { rects, color: theme.frame.faded(0.09) });
    }
    patterns::draw(shapes, &window, figure, style);
    let weight = (view.scale() * 0.09).clamp(0.7, 3.0);
    let rects = edges(&window, weight, style, &|a, b| a != b);
    shapes.push(Shape::Rects { rects, color: theme.frame });
    let mut stress = |color, wanted: &dyn Fn(Country, Country) -> bool| {
        for (factor, color) in [(3.0, theme.light_square), (2.0, color)] {
            shapes.push(Shape::Rects {
                rects: edges(&window, weight * factor + 1.0, style, wanted),
                color,
            });
        }
    };
    if !figure.outlined.is_empty() {
        stress(theme.accent, &|a, b| is_outlined(figure, a, b));
    }
    if figure.working {
        stress(theme.alert, &|a, b| is_clash(figure, a, b));
    }
    if let Some(places) = Places::new(&window, figure, style) {
        places.draw_links(shapes, figure);
        places.draw_labels(shapes, map, figure);
    }
}

fn is_outlined(figure: &Figure, a: Country, b: Country) -> bool {
    a != b && figure.outlined.iter().any(|&it| it == a || it == b)
}

fn is_clash(figure: &Figure, a: Country, b: Country) -> bool {
    let color = |cell: Country| figure.color(cell as usize);
    a != b && color(a) != PLAIN && color(a) == color(b)
}

/// Darkens the pixel before each border: a little between two colors, and much where the fills
/// alone would not show it.
fn shade_borders(pixels: &mut [Color], window: &Window, figure: &Figure, theme: &Theme) {
    let Window { cells, width, .. } = window;
    let is_blank = |cell: Country| cell != SEA && figure.color(cell as usize) == PLAIN;
    for (start, row) in (0..).step_by(*width).zip(cells.chunks(*width)) {
        for (x, &a) in row.iter().enumerate() {
            let other = |cell: Option<&Country>| cell.copied().filter(|&b| b != a);
            let Some(b) = other(row.get(x + 1)).or_else(|| other(cells.get(start + x + width)))
            else {
                continue;
            };
            let pixel = &mut pixels[start + x];
            *pixel = if figure.working && is_clash(figure, a, b) {
                theme.alert
            } else if is_outlined(figure, a, b) {
                theme.accent
            } else {
                pixel.mix(theme.frame, if is_blank(a) || is_blank(b) { 0.7 } else { 0.12 })
            };
        }
    }
}

/// Lines along the edges between cells for which `wanted` holds, joined where they run on.
fn edges(
    window: &Window,
    weight: f64,
    style: Style,
    wanted: &dyn Fn(Country, Country) -> bool,
) -> Vec<Rect> {
    let (width, height, weight) = (window.width, window.height(), style.view.stroke(weight));
    let before = style.view.snap(weight / 2.0);
    let mut rects = Vec::new();
    for (vertical, lines, length) in [(false, height, width), (true, width, height)] {
        let place =
            |line: usize, along: usize| if vertical { (line, along) } else { (along, line) };
        let cell = |(x, y): (usize, usize)| window.cells[y * width + x];
        for line in 1..lines {
            let mut start = 0;
            for along in 0..=length {
                if along < length && wanted(cell(place(line - 1, along)), cell(place(line, along)))
                {
                    continue;
                }
                if start < along {
                    let edge = window.rect(place(line, start), place(line, along)).grown(before);
                    let odd = weight - 2.0 * before;
                    rects.push(Rect { right: edge.right + odd, bottom: edge.bottom + odd, ..edge });
                }
                start = along + 1;
            }
        }
    }
    rects
}
