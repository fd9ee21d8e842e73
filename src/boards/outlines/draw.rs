//! Draws a map of outlines.

use super::Outlines;
use crate::boards::countries::draw::{Area, Border, Tracing, annotate_tracing, thinned};
use crate::boards::countries::{Countries, Country, Figure, SEA};
use crate::scene::{Point, Rect, Shape, Style, Viewport};
use crate::sort_key;

/// In device pixels, the shortest segment worth drawing.
const FINEST: f64 = 1.5;
/// A country that is smaller than this many pixels is drawn as a dot of this width.
pub const DOT: f64 = 5.0;
/// If more countries than this in view need a dot, none gets one, since dots would hide the map.
const MOST_DOTS: usize = 100;
/// The length of a dash and its gap, in pixels. A very long line gets longer dashes, not more.
const DASH_PERIOD: f64 = 12.0;
const MOST_DASHES: f64 = 500.0;

pub fn draw(shapes: &mut Vec<Shape>, map: &Outlines, figure: &Figure, style: Style) {
    let Style { view, theme, options, .. } = style;
    let tracing = trace(map, figure, view);
    tracing.draw(shapes, figure, style);
    let pointed = options.pointed.and_then(|(place, _)| map.country_of(place));
    if let Some(country) = pointed.filter(|it| !figure.outlined.contains(it)) {
        shapes.push(tracing.lines(&|a, b| a == country || b == country, 2.0, theme.ink));
    }
    for (country, center) in dots(map, view) {
        let outline = if figure.outlined.contains(&country) { theme.accent } else { theme.frame };
        shapes.push(Shape::Disc {
            center,
            radius: DOT / 2.0,
            fill: figure.fill(country, theme),
            outline,
        });
    }
    draw_added_borders(shapes, map, style);
    annotate_tracing(shapes, map, &tracing, None, figure, style);
}

/// The pairs of countries that the user has made neighbors by hand, which are drawn as dashed
/// links.
pub fn added_borders(map: &Outlines) -> impl Iterator<Item = [Country; 2]> {
    let added = map.changes().corrections.added.iter();
    added.filter_map(|&polygons| map.owners_of(polygons)).filter(|[a, b]| a != b)
}

fn draw_added_borders(shapes: &mut Vec<Shape>, map: &Outlines, Style { view, theme, .. }: Style) {
    let mut segments = Vec::new();
    for pair in added_borders(map) {
        let [from, to] = pair.map(|it| view.to_screen(map.layout().anchors[it as usize].position));
        let dashes = (from.distance(to) / DASH_PERIOD).clamp(2.0, MOST_DASHES).round();
        let at = |part: f64| from.toward(to, part / (dashes - 0.5));
        segments.extend((0..dashes as u32).map(f64::from).map(|it| [at(it), at(it + 0.5)]));
    }
    if !segments.is_empty() {
        let edge = theme.light_square;
        shapes.push(Shape::Lines { segments: segments.clone(), width: 4.0, color: edge });
        shapes.push(Shape::Lines { segments, width: 2.0, color: theme.ink });
    }
}

/// The countries in view that are too small to see or to click, and where they are.
pub fn dots(map: &Outlines, view: &Viewport) -> Vec<(Country, Point)> {
    let is_tiny = |&(country, _): &(Country, Point)| {
        map.layout().anchors[country as usize].breadth * view.scale() < DOT
    };
    let dots: Vec<_> = anchors_in(map, view).filter(is_tiny).take(MOST_DOTS + 1).collect();
    if dots.len() > MOST_DOTS { Vec::new() } else { dots }
}

fn anchors_in(map: &Outlines, view: &Viewport) -> impl Iterator<Item = (Country, Point)> {
    let seen = view.board_rect();
    let anchors = (0..).zip(&map.layout().anchors).filter(|(_, anchor)| anchor.breadth >= 0.0);
    anchors
        .map(|(country, anchor)| (country, view.to_screen(anchor.position)))
        .filter(move |(_, at)| seen.contains(*at))
}

/// The polygons and borders in view, simplified to the zoom and in screen coordinates.
fn trace(map: &Outlines, figure: &Figure, view: &Viewport) -> Tracing {
    let (layout, stretches) = (map.layout(), &map.file().stretches);
    let seen = Rect::around(&view.board_rect().grown(4.0).corners().map(|it| view.to_board(it)));
    let mut polygons: Vec<usize> = layout.within(seen).collect();
    // Smaller polygons are drawn on top, since a file may have no hole for an enclave. Polygons of
    // similar size are grouped by color, because a canvas changes colors slowly.
    polygons.sort_by_cached_key(|&polygon| {
        let smallness = (layout.area(polygon) as u64).leading_zeros();
        sort_key::of_pair([smallness, figure.color(map.changes().owners[polygon] as usize)])
    });

    let mut tracing = Tracing { spots: anchors_in(map, view).collect(), ..Tracing::default() };
    let finest = view.device_pixels(FINEST) / view.scale();
    for polygon in polygons.into_iter().filter(|&it| layout.bounds[it].longer_side() > finest / 3.0)
    {
        let (country, mut rings) = (map.changes().owners[polygon], Vec::new());
        let mut own = stretches[stretches.partition_point(|it| (it.polygon as usize) < polygon)..]
            .iter()
            .peekable();
        let is_cut_off = layout.bounds[polygon].within(seen) != layout.bounds[polygon];
        for range in layout.polygons.ranges(polygon) {
            let mut ring = Vec::with_capacity(range.len().min(64));
            while let Some(stretch) = own.next_if(|it| (it.ends[0] as usize) < range.end) {
                let line =
                    &layout.polygons.points[stretch.ends[0] as usize..=stretch.ends[1] as usize];
                let mut points = thinned(line, finest);
                if is_cut_off {
                    points = visible(&points, seen);
                }
                points.iter_mut().for_each(|point| *point = view.to_screen(*point));
                ring.extend(&points[1..]);
                let across = map.owner(stretch.across as usize).unwrap_or(SEA);
                if country < across || country > across && stretch.is_shared == 0 {
                    tracing
                        .borders
                        .push(Border { sides: [country.min(across), country.max(across)], points });
                }
            }
            rings.push(ring);
        }
        tracing.areas.push(Area { country, rings });
    }
    tracing
}

/// Leaves out each point that lies beyond the same edge of the view as both of its neighbors.
fn visible(line: &[Point], seen: Rect) -> Vec<Point> {
    let beyond =
        |it: Point| [it.x < seen.left, it.x > seen.right, it.y < seen.top, it.y > seen.bottom];
    let is_idle = |at: usize| {
        let here = beyond(line[at]);
        here.contains(&true) && here == beyond(line[at - 1]) && here == beyond(line[at + 1])
    };
    (0..line.len())
        .filter(|&at| at == 0 || at + 1 == line.len() || !is_idle(at))
        .map(|at| line[at])
        .collect()
}
