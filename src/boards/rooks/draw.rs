//! Draws a board of rooks at any zoom. The cost depends on the pixels and the visible rooks, never
//! on the number of squares.

use std::ops::Range;

use super::{Figure, Lines, Link, Rooks, Run};
use crate::grid::Square;
use crate::scene::{
    Blocks, CHARACTER_WIDTH, Color, Ink, PLAIN, Point, Rect, Shape, Style, Theme, draw_frames,
};

/// The most links that are drawn. More would be a blur, and slow to draw.
const MOST_LINKS: usize = 3000;
/// With more rooks than this in view, each is a pixel of the board's image.
const MOST_DRAWN: usize = 2500;
/// On squares of fewer pixels than this, a rook is drawn as a dot.
pub(super) const SMALLEST_ROOK: f64 = 11.0;
/// On squares of fewer pixels than this, a run of extra rooks is drawn as a line.
pub(super) const SMALLEST_EXTRA: f64 = 5.0;
/// Squares of fewer pixels than this are drawn in blocks of several.
pub(super) const SMALLEST_SQUARE: f64 = 2.0;
const GHOST_OPACITY: f32 = 0.45;

pub fn draw(shapes: &mut Vec<Shape>, rooks: &Rooks, figure: &Figure, style: Style) {
    let (blocks, theme) = (style.view.blocks(SMALLEST_SQUARE), style.theme);
    let mut pixels = squares(&blocks, figure, style);
    let visible = visible_stretches(rooks.squares(), &blocks);
    let crowded = visible.iter().map(Range::len).sum::<usize>() > MOST_DRAWN;
    let drawn: Vec<usize> = visible.iter().filter(|_| !crowded).cloned().flatten().collect();
    if crowded {
        let mut on_top = vec![u32::MAX; pixels.len()];
        for stretch in visible {
            blocks.scatter(&rooks.squares()[stretch.clone()], stretch.start as u32, &mut on_top);
        }
        for (pixel, rook) in pixels.iter_mut().zip(on_top).filter(|&(_, rook)| rook != u32::MAX) {
            // A pixel has no outline, so its color is darkened to keep pale colors visible.
            let fill = dot_of(rook as usize, figure, theme).mix(theme.ink, 0.25);
            *pixel = pixel.mix(fill, if blocks.side > 1 { 0.75 } else { 1.0 });
        }
    } else if style.view.can_aim() {
        for &rook in drawn.iter().filter(|&&rook| figure.color(rook) != PLAIN) {
            let pixel = &mut pixels[blocks.pixel_of(rooks.squares()[rook])];
            *pixel = pixel.mix(fill_of(rook, figure, theme), 0.28);
        }
    }
    shapes.push(Shape::Image { rect: blocks.rect, columns: blocks.across(), pixels });
    if style.options.is_on_paper && style.view.scale() >= SMALLEST_ROOK {
        draw_grid_lines(shapes, &blocks, style);
    }

    draw_links(shapes, &figure.links, style);
    draw_extras(shapes, figure, &blocks, style);
    for rook in drawn {
        draw_rook(shapes, rooks.squares()[rook], rook, figure, style);
    }
    draw_frames(shapes, &figure.frames, style);
}

/// Draws the rook on `square` faintly, with its links. If there is none, it veils the one that is
/// drawn there.
pub fn draw_ghost(
    shapes: &mut Vec<Shape>,
    rooks: &Rooks,
    figure: &Figure,
    square: Square,
    Style { view, theme, .. }: Style,
) {
    let Some(rook) = rooks.index_of(square) else {
        let rects = vec![view.rect_of(square, square)];
        return shapes.push(Shape::Rects { rects, color: theme.light_square.faded(0.6) });
    };
    let (center, size) = (view.center_of(square), view.scale());
    for &Link(from, to, ink) in figure.links.iter().filter(|it| [it.0, it.1].contains(&square)) {
        // The ghost lies on top of the other rooks, so its links stop short of them.
        let [a, b] = [from, to].map(|end| view.center_of(end));
        let margin = 0.3 * size / a.distance(b).max(size);
        let link = view.board_rect().clip([a.toward(b, margin), b.toward(a, margin)]);
        let (width, color) = (link_width(size), ink.color(theme).faded(GHOST_OPACITY));
        shapes.push(Shape::Lines { segments: link.into_iter().collect(), width, color });
    }
    let [fill, outline] =
        [fill_of(rook, figure, theme), theme.ink].map(|color| color.faded(GHOST_OPACITY));
    shapes.push(Shape::Rook { center, size, fill, outline });
}

fn link_width(square_side: f64) -> f64 {
    (square_side * 0.08).clamp(1.2, 5.0)
}

/// Draws lines between the squares, since a photocopier loses the checker pattern.
fn draw_grid_lines(shapes: &mut Vec<Shape>, blocks: &Blocks, Style { view, theme, .. }: Style) {
    let (Rect { left, top, right, bottom }, side) = (blocks.rect, view.scale());
    let inner = |lines: &Range<u32>| (1..lines.len()).map(|line| line as f64 * side);
    let down = inner(&blocks.columns).map(|x| [top, bottom].map(|y| Point { x: left + x, y }));
    let across = inner(&blocks.rows).map(|y| [left, right].map(|x| Point { x, y: top + y }));
    let segments = down.chain(across).collect();
    shapes.push(Shape::Lines { segments, width: 0.6, color: theme.muted });
}

/// Draws the links so that earlier ones lie on top of later ones.
fn draw_links(shapes: &mut Vec<Shape>, links: &[Link], Style { view, theme, .. }: Style) {
    let area = view.board_rect().grown(view.scale());
    let visible = links.iter().filter_map(|&Link(from, to, ink)| {
        Some((area.clip([from, to].map(|end| view.center_of(end)))?, ink))
    });
    let start = shapes.len();
    shapes.extend(visible.take(MOST_LINKS).map(|(segment, ink)| {
        let weight = if matches!(ink, Ink::Accent | Ink::Alert) { 1.7 } else { 1.0 };
        let width = link_width(view.scale()) * weight;
        Shape::Lines { segments: vec![segment], width, color: ink.color(theme) }
    }));
    shapes[start..].reverse();
}

/// The rooks in view, as ranges of indices.
fn visible_stretches(rooks: &[Square], Blocks { columns, rows, .. }: &Blocks) -> Vec<Range<usize>> {
    let end = rooks.partition_point(|rook| rook.y < rows.end);
    let mut index = rooks.partition_point(|rook| rook.y < rows.start);
    let in_view =
        |index: usize| rooks[index].x.wrapping_sub(columns.start) < columns.end - columns.start;
    let mut stretches = Vec::new();
    while index < end {
        let (start, rook) = (index, rooks[index]);
        while index < end && in_view(index) {
            index += 1;
        }
        if start < index {
            stretches.push(start..index);
        } else if index + 16 < end && rooks[index + 16].y == rook.y {
            // In a row of many rooks, a binary search skips those that are out of view.
            let next = Square::new(columns.start, rook.y + u32::from(rook.x >= columns.end));
            index += rooks[index..].partition_point(|&rook| rook < next);
        } else {
            index += 1;
        }
    }
    stretches
}

/// The checkerboard as one pixel per block, tinted by the fraction of the block that is safe.
fn squares(blocks: &Blocks, figure: &Figure, Style { view, theme, .. }: Style) -> Vec<Color> {
    let shares = |range: &Range<u32>, lines: Option<&Lines>| -> Vec<f32> {
        let share = |block: Range<u32>| {
            lines.map_or(0.0, |lines| lines.empty_among(block.clone()) as f32 / block.len() as f32)
        };
        blocks.along(range).map(share).collect()
    };
    let safety = figure.safety.as_ref();
    let columns = shares(&blocks.columns, safety.map(|safety| &safety.columns));
    let rows = shares(&blocks.rows, safety.map(|safety| &safety.rows));
    let bands = safety.is_some_and(|safety| safety.bands);

    // The checkers fade out before they get small enough to flicker.
    let contrast = ((view.scale() as f32 - 3.0) / 8.0).clamp(0.0, 1.0);
    let ramps = [0.5 - contrast / 2.0, 0.5 + contrast / 2.0].map(|darkness| {
        let square = theme.light_square.mix(theme.dark_square, darkness);
        std::array::from_fn::<_, 17, _>(|level| square.mix(theme.safe, level as f32 / 16.0 * 0.55))
    });
    let mut pixels = Vec::with_capacity(columns.len() * rows.len());
    for (y, &row) in (blocks.rows.start..).zip(&rows) {
        pixels.extend((blocks.columns.start..).zip(&columns).map(|(x, &column)| {
            let color = ramps[(x + y) as usize % 2][(row * column * 16.0 + 0.5) as usize];
            // This is the fraction that lies in an empty row or an empty column, but not in both.
            let band = row + column - 2.0 * row * column;
            if bands && band > 0.05 {
                color.mix(theme.accent, (band * 8.0).round() * 0.025)
            } else {
                color
            }
        }));
    }
    pixels
}

fn fill_of(rook: usize, figure: &Figure, theme: &Theme) -> Color {
    let fill = match figure.color(rook) {
        PLAIN if figure.colors.is_empty() => theme.ink,
        PLAIN => theme.light_square.mix(theme.ink, 0.08),
        color => theme.color(figure.fill(color) - 1),
    };
    if figure.is_dimmed(rook) { fill.mix(theme.light_square, 0.75) } else { fill }
}

/// The color of a rook that is drawn as a dot. An uncolored rook gets ink, since a hollow dot would
/// not be seen.
fn dot_of(rook: usize, figure: &Figure, theme: &Theme) -> Color {
    let is_hollow = figure.color(rook) == PLAIN && !figure.is_dimmed(rook);
    if is_hollow { theme.ink } else { fill_of(rook, figure, theme) }
}

fn draw_rook(shapes: &mut Vec<Shape>, square: Square, rook: usize, figure: &Figure, style: Style) {
    let Style { view, theme, .. } = style;
    let (center, size, fill) = (view.center_of(square), view.scale(), fill_of(rook, figure, theme));
    let outline =
        theme.ink.mix(theme.light_square, if figure.is_dimmed(rook) { 0.65 } else { 0.0 });
    if size < SMALLEST_ROOK {
        let fill = dot_of(rook, figure, theme);
        return shapes.push(Shape::Disc { center, radius: (size * 0.4).max(2.5), fill, outline });
    }
    shapes.push(Shape::Rook { center, size, fill, outline });

    let color = figure.color(rook);
    if color == PLAIN || size < 15.0 {
        return;
    }
    let text = color.to_string();
    let text_size = (size * 0.3).max(9.0).min(size * 1.1 / (text.len() as f64 * CHARACTER_WIDTH));
    let half_width = text.len() as f64 * text_size * CHARACTER_WIDTH / 2.0;
    let at = Point { y: center.y + size * 0.09, ..center };
    if half_width > size * 0.15 {
        // A number wider than the rook gets a background of its own.
        let reach = (half_width - text_size * 0.4).max(0.0);
        let segment = [-reach, reach].map(|by| Point { x: at.x + by, ..at });
        for (width, color) in [(text_size * 1.15 + 2.0, outline), (text_size * 1.15, fill)] {
            shapes.push(Shape::Lines { segments: vec![segment], width, color });
        }
    }
    shapes.push(Shape::label(at, text, text_size, fill.contrasting()));
}

fn draw_extras(shapes: &mut Vec<Shape>, figure: &Figure, blocks: &Blocks, style: Style) {
    let Style { view, theme, .. } = style;
    let (size, fill, outline) = (view.scale(), theme.light_square, theme.extra);
    let draw_one = |shapes: &mut Vec<Shape>, square: Square| {
        let center = view.center_of(square);
        if size < SMALLEST_ROOK {
            return shapes.push(Shape::Disc {
                center,
                radius: (size * 0.4).max(2.5),
                fill,
                outline,
            });
        }
        shapes.push(Shape::Rook { center, size, fill, outline });
        shapes.push(plus(Point { y: center.y + size * 0.08, ..center }, size * 0.08, outline));
    };

    let mut segments = Vec::new();
    let mut runs = figure.extras.as_slice();
    let ends_before =
        |run: &Run, x: u32, y: u32| run.x + run.length <= x || run.y + run.length <= y;
    runs = &runs
        [runs.partition_point(|run| ends_before(run, blocks.columns.start, blocks.rows.start))..];
    while let [run, rest @ ..] = runs
        && let Some(visible) = visible_part(*run, blocks)
    {
        let last = Square::new(visible.x + visible.length - 1, visible.y + visible.length - 1);
        if size >= SMALLEST_EXTRA {
            visible.squares().for_each(|square| draw_one(shapes, square));
        } else if visible.length > 0 {
            segments.push([Square::new(visible.x, visible.y), last].map(|end| view.center_of(end)));
        }
        // Runs that end within the same block would add nothing to the picture.
        let (x, y) = (last.x + blocks.side, last.y + blocks.side);
        runs =
            &rest[rest.partition_point(|run| run.x + run.length <= x && run.y + run.length <= y)..];
    }
    shapes.push(Shape::Lines { segments, width: 3.0, color: theme.extra });

    let in_view = |at: &&Square| blocks.columns.contains(&at.x) && blocks.rows.contains(&at.y);
    figure.placed.iter().filter(in_view).for_each(|&square| draw_one(shapes, square));
}

/// The sign on an extra rook.
fn plus(center: Point, reach: f64, color: Color) -> Shape {
    let (Rect { left, top, right, bottom }, Point { x, y }) =
        (Rect::at(center).grown(reach), center);
    let across = [Point { x: left, y }, Point { x: right, y }];
    let down = [Point { x, y: top }, Point { x, y: bottom }];
    Shape::Lines { segments: vec![across, down], width: reach * 0.55, color }
}

/// The part of `run` that is in view, which may be empty; `None` if it starts past the view, as all
/// later runs then do.
fn visible_part(run: Run, Blocks { columns, rows, .. }: &Blocks) -> Option<Run> {
    let room = columns.end.checked_sub(run.x + 1)?.min(rows.end.checked_sub(run.y + 1)?) + 1;
    let skipped = columns.start.saturating_sub(run.x).max(rows.start.saturating_sub(run.y));
    let length = run.length.min(room).saturating_sub(skipped);
    Some(Run { x: run.x + skipped, y: run.y + skipped, length })
}
