//! Draws a grid map: as cells when zoomed in, as smooth countries when zoomed out, and as an image
//! when there are too many borders for that.

mod close;
mod smooth;
mod window;

use self::window::raster_of;
use super::{GridMap, SEA};
use crate::boards::countries::draw::{Raster, annotate_cells, annotate_tracing, tag_pointed};
use crate::boards::countries::{Country, Figure};
use crate::scene::{Color, PLAIN, Point, Rect, Shape, Style, Theme};

/// The smallest side, in pixels, at which cells are drawn one by one.
const SMALLEST_CELL: f64 = 5.0;
const MOST_CELLS: usize = 50_000;

pub fn draw(shapes: &mut Vec<Shape>, map: &GridMap, figure: &Figure, mut style: Style) {
    if !map.wraps {
        return draw_cells(shapes, map, figure, style, None);
    }
    let (whole, rim) = (style.view.with_rim(), f64::from(map.rim()));
    style.options.pointed =
        style.options.pointed.map(|(it, at)| (it, Point { x: at.x + rim, y: at.y + rim }));
    let (inner, outer) = (style.view.board_rect(), whole.board_rect());
    draw_cells(shapes, map, figure, Style { view: &whole, ..style }, Some(inner));
    // The copies past the edges are veiled.
    let rects = vec![
        Rect { bottom: inner.top, ..outer },
        Rect { top: inner.bottom, ..outer },
        Rect { left: outer.left, right: inner.left, ..inner },
        Rect { left: inner.right, right: outer.right, ..inner },
    ];
    shapes.push(Shape::Rects { rects, color: style.theme.light_square.faded(0.62) });
    shapes.push(Shape::outline(inner, 1.0, style.theme.muted));
}

/// `edges` are those of a torus, on the screen.
fn draw_cells(
    shapes: &mut Vec<Shape>,
    map: &GridMap,
    figure: &Figure,
    style: Style,
    edges: Option<Rect>,
) {
    let Style { view, theme, .. } = style;
    let blocks = view.blocks(1.0);
    let raster = raster_of(map, &blocks, view);
    if view.scale() >= SMALLEST_CELL && raster.cells.len() <= MOST_CELLS {
        close::draw(shapes, &raster, &blocks, figure, style);
        annotate_cells(shapes, map, &Raster { edges, ..raster }, figure, style);
    } else if let Some(tracing) = smooth::trace(&raster) {
        tracing.draw(shapes, figure, style);
        annotate_tracing(shapes, map, &tracing, edges, figure, style);
    } else {
        let mut pixels: Vec<Color> =
            raster.cells.iter().map(|&it| figure.fill(it, theme)).collect();
        shade_borders(&mut pixels, &raster, figure, theme);
        shapes.push(Shape::Image { rect: blocks.rect, columns: raster.width, pixels });
        tag_pointed(shapes, map, &[], style);
    }
}

/// Darkens the pixel before each border: a little between two colors, and much where the fills
/// alone would not show it.
fn shade_borders(pixels: &mut [Color], raster: &Raster, figure: &Figure, theme: &Theme) {
    let Raster { cells, width, .. } = raster;
    let is_blank = |cell: Country| cell != SEA && figure.color(cell as usize) == PLAIN;
    for (start, row) in (0..).step_by(*width).zip(cells.chunks(*width)) {
        for (x, &a) in row.iter().enumerate() {
            let other = |cell: Option<&Country>| cell.copied().filter(|&b| b != a);
            let Some(b) = other(row.get(x + 1)).or_else(|| other(cells.get(start + x + width)))
            else {
                continue;
            };
            let pixel = &mut pixels[start + x];
            *pixel = if figure.is_clash(a, b) {
                theme.alert
            } else if figure.is_outlined(a, b) {
                theme.accent
            } else {
                pixel.mix(theme.frame, if is_blank(a) || is_blank(b) { 0.7 } else { 0.12 })
            };
        }
    }
}
