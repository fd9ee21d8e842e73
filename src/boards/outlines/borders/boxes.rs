//! Tilted bounding boxes, and a tree of them.
//!
//! Upright boxes around long slanted shapes all overlap, which makes a search among them quadratic.

use crate::scene::{Point, Rect};

/// A rectangle at any angle.
#[derive(Clone, Copy)]
pub struct TiltedBox {
    /// The direction of its first side, with length 1.
    axis: Point,
    /// The rectangle itself, in coordinates that are turned to `axis`.
    sides: Rect,
}

impl TiltedBox {
    /// The box along the line from the first point to the farthest, or an upright one if that is
    /// smaller.
    pub fn around(points: &[Point]) -> Self {
        let (first, mut farthest, mut most) = (points[0], Point { x: 1.0, y: 0.0 }, 0.0);
        for point in points {
            let (x, y) = (point.x - first.x, point.y - first.y);
            if x * x + y * y > most {
                (farthest, most) = (Point { x, y }, x * x + y * y);
            }
        }
        let length = farthest.distance(Point { x: 0.0, y: 0.0 });
        let axes =
            [Point { x: 1.0, y: 0.0 }, Point { x: farthest.x / length, y: farthest.y / length }];
        let [upright, tilted] = axes.map(|axis| Self::along(axis, points));
        if tilted.area() < upright.area() { tilted } else { upright }
    }

    fn along(axis: Point, points: &[Point]) -> Self {
        let sides = points.iter().map(|&it| turned(it, axis)).fold(Rect::NOTHING, Rect::with);
        Self { axis, sides }
    }

    fn area(&self) -> f64 {
        self.sides.width() * self.sides.height()
    }

    pub fn grown(self, by: f64) -> Self {
        Self { sides: self.sides.grown(by), ..self }
    }

    pub fn shifted(self, right: f64) -> Self {
        let by = turned(Point { x: right, y: 0.0 }, self.axis);
        let corners = self.sides.corners().map(|it| Point { x: it.x + by.x, y: it.y + by.y });
        Self { sides: Rect::around(&corners), ..self }
    }

    fn corners(&self) -> [Point; 4] {
        let Rect { left, top, right, bottom } = self.sides;
        let back = Point { y: -self.axis.y, ..self.axis };
        [(left, top), (right, top), (right, bottom), (left, bottom)]
            .map(|(x, y)| turned(Point { x, y }, back))
    }

    /// The distance from `point` to the box; zero if it is inside.
    pub fn distance(&self, point: Point) -> f64 {
        let (Point { x, y }, sides) = (turned(point, self.axis), self.sides);
        let beyond = |at: f64, low: f64, high: f64| (low - at).max(at - high).max(0.0);
        let (x, y) = (beyond(x, sides.left, sides.right), beyond(y, sides.top, sides.bottom));
        (x * x + y * y).sqrt()
    }

    pub fn meets(&self, other: &Self) -> bool {
        self.may_hold(&other.corners()) && other.may_hold(&self.corners())
    }

    /// False if all `points` lie beyond one of its sides.
    pub fn may_hold(&self, points: &[Point]) -> bool {
        Self::along(self.axis, points).sides.meets(self.sides)
    }
}

/// The point in coordinates whose `x` runs along `axis`.
fn turned(Point { x, y }: Point, axis: Point) -> Point {
    Point { x: x * axis.x + y * axis.y, y: y * axis.x - x * axis.y }
}

/// Finds which of many boxes meet another.
pub struct BoxTree {
    /// The tree in preorder: a node precedes its two halves. A subtree of `n` boxes has `2n - 1`
    /// nodes.
    nodes: Vec<TiltedBox>,
    /// The index of each leaf's box, from left to right.
    leaves: Vec<u32>,
}

impl BoxTree {
    pub fn of(boxes: &[TiltedBox]) -> Self {
        let mut items: Vec<_> = boxes.iter().map(TiltedBox::corners).collect();
        let mut leaves: Vec<u32> = (0..boxes.len() as u32).collect();
        let mut nodes = Vec::with_capacity(2 * boxes.len());
        let mut pending = Vec::from_iter(std::iter::once(0..boxes.len()));
        while let Some(range) = pending.pop() {
            let (part, corners) = (&mut leaves[range.clone()], &mut items[range.clone()]);
            if part.len() < 2 {
                nodes.extend(part.first().map(|&it| boxes[it as usize]));
                continue;
            }
            nodes.push(TiltedBox::around(corners.as_flattened()));
            let half = part.len() / 2;
            halve(part, corners);
            pending.extend([range.start + half..range.end, range.start..range.start + half]);
        }
        Self { nodes, leaves }
    }

    pub fn meeting(&self, query: &TiltedBox, found: &mut dyn FnMut(usize)) {
        self.search(0, &self.leaves, query, found);
    }

    fn search(&self, node: usize, leaves: &[u32], query: &TiltedBox, found: &mut dyn FnMut(usize)) {
        if leaves.is_empty() || !self.nodes[node].meets(query) {
            return;
        }
        if let [leaf] = leaves {
            return found(*leaf as usize);
        }
        let (left, right) = leaves.split_at(leaves.len() / 2);
        self.search(node + 1, left, query, found);
        self.search(node + 2 * left.len(), right, query, found);
    }
}

/// Reorders boxes, given as indices and corners, so that each half has its centers close together.
fn halve(indices: &mut [u32], corners: &mut [[Point; 4]]) {
    let center = |it: &[Point; 4]| it[0].toward(it[2], 0.5);
    let spread = corners.iter().map(center).fold(Rect::NOTHING, Rect::with);
    let key = |it: Point| if spread.width() > spread.height() { it.x } else { it.y };
    let mut keyed: Vec<_> =
        corners.iter().zip(&*indices).map(|(it, &index)| (key(center(it)), index, *it)).collect();
    keyed.select_nth_unstable_by(indices.len() / 2, |a, b| a.0.total_cmp(&b.0));
    for (at, item) in keyed.into_iter().enumerate() {
        (_, indices[at], corners[at]) = item;
    }
}
