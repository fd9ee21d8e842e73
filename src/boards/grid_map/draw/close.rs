//! Draws a map whose cells are large enough to see: flat fills, faint cell lines and heavy borders.

use super::window::GridLines;
use crate::boards::countries::draw::{Raster, hatch};
use crate::boards::countries::{Country, Figure, SEA};
use crate::scene::{Blocks, Point, Rect, Shape, Style};

pub fn draw(
    shapes: &mut Vec<Shape>,
    raster: &Raster,
    blocks: &Blocks,
    figure: &Figure,
    style: Style,
) {
    let Style { view, theme, .. } = style;
    let pixels = raster.cells.iter().map(|&cell| figure.fill(cell, theme)).collect();
    shapes.push(Shape::Image { rect: blocks.rect, columns: raster.width, pixels });
    let grid = &GridLines::new(blocks, view);
    if view.scale() >= 9.0 {
        let rects = edges((raster, grid), 1.0, style, &|a, b| a == b);
        shapes.push(Shape::Rects { rects, color: theme.frame.faded(0.09) });
        if style.options.is_on_paper {
            // On paper people draw in the sea's cells, and a photocopier loses faint lines.
            let rects = edges((raster, grid), 0.5, style, &|a, b| a == SEA && b == SEA);
            shapes.push(Shape::Rects { rects, color: theme.muted });
        }
    }
    hatch(shapes, &mut runs(raster, grid), figure, style);
    let weight = (view.scale() * 0.09).clamp(0.7, 3.0);
    let rects = edges((raster, grid), weight, style, &|a, b| a != b);
    shapes.push(Shape::Rects { rects, color: theme.frame });
    let mut highlight = |color, wanted: &dyn Fn(Country, Country) -> bool| {
        for (factor, color) in [(3.0, theme.light_square), (2.0, color)] {
            let rects = edges((raster, grid), weight * factor + 1.0, style, wanted);
            shapes.push(Shape::Rects { rects, color });
        }
    };
    if !figure.outlined.is_empty() {
        highlight(theme.accent, &|a, b| figure.is_outlined(a, b));
    }
    if figure.working {
        highlight(theme.alert, &|a, b| figure.is_clash(a, b));
    }
}

/// Each run of one country's cells in a row, as a rectangular ring for hatching.
fn runs(raster: &Raster, grid: &GridLines) -> impl Iterator<Item = (Country, Vec<Vec<Point>>)> {
    raster.cells.chunks(raster.width).enumerate().flat_map(move |(y, row)| {
        row.chunk_by(|a, b| a == b).scan(0, move |x, run| {
            let [a, b] = grid.rect((*x, y), (*x + run.len(), y + 1)).corners();
            *x += run.len();
            Some((run[0], vec![vec![a, Point { x: b.x, ..a }, b, Point { x: a.x, ..b }]]))
        })
    })
}

/// Thin rectangles along the edges between cells whose owners are `wanted`, with consecutive edges
/// merged.
fn edges(
    (raster, grid): (&Raster, &GridLines),
    weight: f64,
    style: Style,
    wanted: &dyn Fn(Country, Country) -> bool,
) -> Vec<Rect> {
    let (width, height, weight) = (raster.width, raster.height(), style.view.stroke(weight));
    let before = style.view.snap(weight / 2.0);
    let mut rects = Vec::new();
    for (vertical, lines, length) in [(false, height, width), (true, width, height)] {
        let place =
            |line: usize, along: usize| if vertical { (line, along) } else { (along, line) };
        let cell = |(x, y): (usize, usize)| raster.cells[y * width + x];
        for line in 1..lines {
            let mut start = 0;
            for along in 0..=length {
                if along < length && wanted(cell(place(line - 1, along)), cell(place(line, along)))
                {
                    continue;
                }
                if start < along {
                    let edge = grid.rect(place(line, start), place(line, along)).grown(before);
                    let odd = weight - 2.0 * before;
                    rects.push(Rect { right: edge.right + odd, bottom: edge.bottom + odd, ..edge });
                }
                start = along + 1;
            }
        }
    }
    rects
}
