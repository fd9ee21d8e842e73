//! The shapes of a graph, and what lies under the pointer.

use std::cmp::Reverse;

use super::layout::squared_to_edge;
use super::{Edge, Rook, Sketch};
use crate::scene::{Align, Color, Point, Rect, Shape, Theme, Viewport, width_of};
use crate::sort_key;

const LABEL_SIZE: f64 = 12.0;
/// In pixels, how near a pointer must come to a small vertex.
const REACH: f64 = 14.0;

/// A vertex or an edge, by its index.
#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Vertex(usize),
    Edge(usize),
}

pub struct Drawing<'a> {
    pub sketch: &'a Sketch,
    /// Each vertex's position, within a square of side 1.
    pub positions: &'a [Point],
    /// The part of the canvas that the graph fills.
    pub frame: Rect,
}

impl Drawing<'_> {
    fn radius(&self) -> f64 {
        let (count, height) = (self.positions.len(), self.frame.height());
        let radius = match self.sketch.rows {
            Some(rows) => height / (rows.max(count - rows) + 1) as f64 / 2.3,
            None => 0.16 * (self.frame.width() * height / count as f64).sqrt(),
        };
        radius.clamp(4.0, 19.0)
    }

    /// The rectangle that the vertices' centers keep to, which leaves room for their names.
    fn area(&self) -> Rect {
        let inner = self.frame.grown(-self.radius() - 10.0);
        Rect {
            left: inner.left + 14.0,
            right: inner.right - 14.0,
            bottom: inner.bottom - 6.0,
            ..inner
        }
    }

    pub fn on_screen(&self, vertex: usize) -> Point {
        let (area, Point { x, y }) = (self.area(), self.positions[vertex]);
        Point { x: area.left + x * area.width(), y: area.top + y * area.height() }
    }

    /// The position of a vertex that is dragged to `point`.
    pub fn position_at(&self, point: Point) -> Point {
        let area = self.area();
        let part = |offset: f64, length: f64| (offset / length.max(1.0)).clamp(0.0, 1.0);
        Point {
            x: part(point.x - area.left, area.width()),
            y: part(point.y - area.top, area.height()),
        }
    }

    /// Where each edge's rook stands: near its middle, but clear of other rooks and of crossings.
    fn stands(&self) -> Vec<Point> {
        let edges = self.sketch.edges.iter().filter(|edge| edge.rook.is_some());
        let lines = Vec::from_iter(edges.map(|edge| edge.ends.map(|it| self.on_screen(it))));
        let mut stands: Vec<Point> = Vec::new();
        for (index, &[from, to]) in lines.iter().enumerate() {
            let room = |&place: &Point| {
                let others = lines.iter().enumerate().filter(|it| it.0 != index);
                let to_edges =
                    others.map(|(_, &line)| 2.0 * squared_to_edge(place, line).sqrt() + 12.0);
                let gaps = stands.iter().map(|it| it.distance(place)).chain(to_edges);
                Reverse(gaps.fold(3.0 * self.radius(), f64::min) as u32)
            };
            let places =
                [0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74, 0.18, 0.82].map(|it| from.toward(to, it));
            stands.extend(places.into_iter().min_by_key(room));
        }
        stands
    }

    pub fn part_at(&self, point: Point) -> Option<Part> {
        let vertices = (0..self.positions.len()).map(|it| (Part::Vertex(it), self.on_screen(it)));
        let stands = self.stands().into_iter().enumerate();
        let parts = vertices.chain(stands.map(|(index, at)| (Part::Edge(index), at)));
        let near = parts.filter(|(_, at)| at.distance(point) <= REACH.max(self.radius() + 3.0));
        near.min_by_key(|(_, at)| (at.distance(point) * 16.0) as u32).map(|(part, _)| part)
    }

    /// Draws the graph with a halo around the `chosen` parts. With `from`, it is only that far along
    /// its way from the board in that view, which `shapes` must already hold.
    pub fn draw(
        &self,
        shapes: &mut Vec<Shape>,
        theme: &Theme,
        chosen: &[(Part, Color)],
        from: Option<(&Viewport, f64)>,
    ) {
        let done = from.map_or(1.0, |(_, done)| done);
        // A part shrinks before it moves, so that the eye can tell where it comes from.
        let (shrunk, moved) = ((done * 2.0).min(1.0), (done * 1.6 - 0.6).max(0.0));
        let on_way = |origin, end: Point, part| {
            from.map_or(end, |it| it.0.to_screen(origin).toward(end, part))
        };
        let sized = |breadth: f64, end: f64| {
            from.map_or(end, |it| breadth * it.0.scale() * (1.0 - shrunk) + end * shrunk)
        };
        let spots: Vec<Point> = (self.sketch.vertices.iter().enumerate())
            .map(|(index, it)| {
                on_way(it.origin[0].toward(it.origin[1], 0.5), self.on_screen(index), moved)
            })
            .collect();
        let stands = self.stands();
        let stand = |index: usize, rook: &Rook| on_way(rook.origin, stands[index], moved);
        let radius = self.radius();

        shapes.push(Shape::Rects {
            rects: vec![self.frame],
            color: theme.light_square.faded(shrunk as f32),
        });
        let mut edges: Vec<(usize, &Edge)> = self.sketch.edges.iter().enumerate().collect();
        edges.sort_by_cached_key(|(_, edge)| sort_key::of_float(edge.width));
        for &(index, edge) in &edges {
            let [a, b] = edge.ends.map(|it| spots[it]);
            let bend = edge.rook.as_ref().map(|rook| stand(index, rook));
            let line = [Some(a), bend, Some(b)].into_iter().flatten().collect();
            shapes.push(Shape::Polylines {
                lines: vec![line],
                width: edge.width * shrunk + 0.1,
                color: edge.color,
            });
        }
        for &(part, color) in chosen {
            let center = match part {
                Part::Vertex(vertex) => spots[vertex],
                Part::Edge(edge) => stands[edge],
            };
            shapes.push(dot(center, radius + 9.0, color));
        }
        for (index, rook) in edges.iter().filter_map(|it| Some((it.0, it.1.rook.as_ref()?))) {
            draw_rook(
                shapes,
                rook,
                stand(index, rook),
                sized(1.0, (2.2 * radius).max(18.0)),
                theme,
            );
        }

        for (vertex, &center) in self.sketch.vertices.iter().zip(&spots) {
            let radius = sized(vertex.breadth, 2.0 * radius) / 2.0;
            // A row or a column keeps a stub of its line, which tells the two sides apart.
            let [from, to] = vertex.origin;
            if from != to {
                let stub = (self.radius() * 0.3) / from.distance(to);
                let ends = [(from, -stub), (to, stub)].map(|(origin, by)| {
                    let end = Point {
                        x: center.x + (to.x - from.x) * by,
                        y: center.y + (to.y - from.y) * by,
                    };
                    on_way(origin, end, shrunk)
                });
                let outline = vertex.ring.unwrap_or(theme.muted);
                for (grown, color) in
                    [(if vertex.ring.is_some() { 3.0 } else { 0.0 }, outline), (-3.0, vertex.fill)]
                {
                    shapes.push(Shape::Lines {
                        segments: vec![ends],
                        width: 1.6 * radius + grown,
                        color,
                    });
                }
                continue;
            }
            shapes.extend(vertex.ring.map(|ring| dot(center, radius + 4.0, ring)));
            shapes.push(Shape::Disc { center, radius, fill: vertex.fill, outline: theme.frame });
        }
        if done == 1.0 {
            self.write(shapes, &spots, theme);
        }
    }

    /// The vertices whose labels find no room.
    pub fn unlabeled(&self) -> Vec<usize> {
        let spots = Vec::from_iter((0..self.positions.len()).map(|it| self.on_screen(it)));
        self.write(&mut Vec::new(), &spots, &Theme::PAPER)
    }

    /// Writes each vertex's label on it if that fits, and else under it unless another text is in the way.
    /// Returns the vertices that are left without.
    fn write(&self, shapes: &mut Vec<Shape>, spots: &[Point], theme: &Theme) -> Vec<usize> {
        let (radius, mut unlabeled) = (self.radius(), Vec::new());
        let mut taken: Vec<Rect> =
            spots.iter().map(|&at| Rect::at(at).grown(radius * 0.8)).collect();
        for (index, (vertex, &at)) in self.sketch.vertices.iter().zip(spots).enumerate() {
            let is_number = vertex.label.bytes().all(|it| it.is_ascii_digit());
            let is_short = vertex.label.chars().count() <= if is_number { 3 } else { 2 };
            let inside = match (is_short, vertex.note.is_empty()) {
                (true, true) => vertex.label.clone(),
                (true, false) if !vertex.label.is_empty() => {
                    format!("{}·{}", vertex.label, vertex.note)
                }
                _ => vertex.note.clone(),
            };
            let size = (radius * 1.05).min(1.8 * radius / width_of(&[&inside]).max(0.1));
            if size >= 6.0 && !inside.is_empty() {
                shapes.push(Shape::label(at, inside, size, vertex.fill.contrasting()));
            }
            if vertex.is_locked {
                shapes.push(Shape::outline(Rect::at(at).grown(radius + 3.0), 1.5, theme.ink));
            }
            let width = width_of(&[&vertex.label]) * LABEL_SIZE * 0.9;
            let x = at.x.min(self.frame.right - width / 2.0).max(self.frame.left + width / 2.0);
            let places = [1.0, -1.0].map(|side| {
                Rect::centered(Point { x, y: at.y + side * (radius + 9.0) }, width, LABEL_SIZE)
            });
            let is_free = |rect: &&Rect| !is_short && !taken.iter().any(|it| it.meets(**rect));
            if let Some(&rect) = places.iter().find(is_free) {
                taken.push(rect);
                shapes.push(Shape::Rects {
                    rects: vec![rect],
                    color: theme.light_square.faded(0.75),
                });
                let (text, color) = (vertex.label.clone(), theme.ink);
                shapes.push(Shape::Text {
                    at: rect.center(),
                    text,
                    size: LABEL_SIZE,
                    color,
                    align: Align::Center,
                    bold: false,
                });
            } else if !is_short {
                unlabeled.push(index);
            }
        }
        unlabeled
    }
}

fn draw_rook(shapes: &mut Vec<Shape>, rook: &Rook, center: Point, size: f64, theme: &Theme) {
    if let Some(ring) = rook.ring {
        shapes.push(Shape::Disc {
            center,
            radius: size * 0.58,
            fill: theme.light_square,
            outline: ring,
        });
    }
    shapes.push(Shape::Rook { center, size, fill: rook.fill, outline: rook.outline });
    if !rook.note.is_empty() && size >= 22.0 {
        let at = Point { y: center.y + size * 0.09, ..center };
        shapes.push(Shape::label(at, rook.note.clone(), size * 0.3, rook.fill.contrasting()));
    }
}

fn dot(center: Point, radius: f64, color: Color) -> Shape {
    Shape::Lines { segments: vec![[center; 2]], width: 2.0 * radius, color }
}
