//! One ring of a polygon, indexed to tell quickly how far a point is from it, and on which side.

use std::cell::OnceCell;
use std::ops::Range;

use super::boxes::TiltedBox;
use crate::scene::Point;

/// A run of this many segments is searched one by one.
const LEAF: usize = 8;

pub struct Ring<'a> {
    pub polygon: u32,
    /// The index of the ring's first point among the points of all polygons.
    pub start: usize,
    /// The number of the ring's segments in the file. A ring around a pole has three more in
    /// `points`, which close it.
    pub own_segments: usize,
    /// The ring's points, with the first repeated at the end.
    pub points: &'a [Point],
    pub bounds: TiltedBox,
    /// The box of each run of segments, as a binary heap: node 1 is the ring, and 2 and 3 its
    /// halves. Most rings of a clean file are never searched, so it is built on demand.
    runs: OnceCell<Vec<TiltedBox>>,
}

/// A point's distance from some rings, and whether it is inside them.
#[derive(Clone, Copy)]
pub struct Probe {
    pub point: Point,
    /// The nearest point of the rings, if it is within `reach`.
    pub nearest: Point,
    /// The distance to the rings. Beyond `reach` it may be as little as half the true one.
    pub distance: f64,
    /// Whether an odd number of the rings enclose the point.
    pub is_inside: bool,
    reach: f64,
}

impl Probe {
    pub fn new<'a>(point: Point, rings: impl Iterator<Item = &'a Ring<'a>>, reach: f64) -> Self {
        let mut probe = Self { point, nearest: point, distance: f64::MAX, is_inside: false, reach };
        for ring in rings {
            ring.search(1, ring.segments(), ring.bounds.distance(point), &mut probe);
        }
        probe
    }

    fn measure(&mut self, from: Point, to: Point) {
        let (dx, dy) = (to.x - from.x, to.y - from.y);
        let along = (self.point.x - from.x) * dx + (self.point.y - from.y) * dy;
        let nearest = from.toward(to, (along / (dx * dx + dy * dy)).clamp(0.0, 1.0));
        let distance = nearest.distance(self.point);
        // Giving up on exact distances beyond the reach lets the search skip far more.
        let bound = distance.min(self.reach).max(distance / 2.0);
        if bound < self.distance {
            (self.nearest, self.distance) = (nearest, bound);
        }
    }

    /// Flips `is_inside` if the segment crosses the ray that runs from the point to the right.
    fn cross(&mut self, from: Point, to: Point) {
        let Point { x, y } = self.point;
        if (from.y > y) != (to.y > y) {
            self.is_inside ^= x < from.x + (y - from.y) / (to.y - from.y) * (to.x - from.x);
        }
    }
}

impl<'a> Ring<'a> {
    pub fn new(polygon: u32, source: Range<usize>, points: &'a [Point]) -> Self {
        let (start, own_segments) = (source.start, source.len() - 1);
        Self {
            polygon,
            start,
            own_segments,
            points,
            bounds: TiltedBox::around(points),
            runs: OnceCell::new(),
        }
    }

    pub fn segments(&self) -> Range<usize> {
        0..self.points.len() - 1
    }

    /// Reports, in order, the segments that may meet `area`.
    pub fn segments_meeting(&self, area: &TiltedBox, found: &mut dyn FnMut(usize)) {
        self.collect(1, self.segments(), area, found);
    }

    fn collect(
        &self,
        node: usize,
        run: Range<usize>,
        area: &TiltedBox,
        found: &mut dyn FnMut(usize),
    ) {
        if !self.box_of(node).meets(area) {
            return;
        }
        match halves(node, &run) {
            Some(halves) => {
                halves.into_iter().for_each(|(it, run)| self.collect(it, run, area, found))
            }
            None => run.filter(|&it| area.may_hold(&self.points[it..it + 2])).for_each(found),
        }
    }

    /// `gap` is the distance from the probe's point to the box of `node`.
    fn search(&self, node: usize, run: Range<usize>, gap: f64, probe: &mut Probe) {
        if gap >= probe.distance {
            // For a point outside the run's box, one straight line between the run's ends flips
            // `is_inside` exactly as the run would.
            return probe.cross(self.points[run.start], self.points[run.end]);
        }
        let Some(halves) = halves(node, &run) else {
            for ends in self.points[run.start..=run.end].windows(2) {
                probe.measure(ends[0], ends[1]);
                probe.cross(ends[0], ends[1]);
            }
            return;
        };
        let mut halves = halves.map(|(it, run)| (it, run, self.box_of(it).distance(probe.point)));
        if halves[1].2 < halves[0].2 {
            halves.reverse();
        }
        halves.into_iter().for_each(|(half, run, gap)| self.search(half, run, gap, probe));
    }

    fn box_of(&self, node: usize) -> &TiltedBox {
        if node == 1 { &self.bounds } else { &self.runs.get_or_init(|| self.boxes_of_runs())[node] }
    }

    fn boxes_of_runs(&self) -> Vec<TiltedBox> {
        let leaves = self.segments().len().div_ceil(LEAF).next_power_of_two();
        let (mut boxes, mut pending) = (vec![self.bounds; 2 * leaves], vec![(1, self.segments())]);
        while let Some((node, run)) = pending.pop() {
            for (half, run) in halves(node, &run).into_iter().flatten() {
                boxes[half] = TiltedBox::around(&self.points[run.start..=run.end]);
                pending.push((half, run));
            }
        }
        boxes
    }
}

/// The two children of `node`, with their segments; `None` for a leaf.
fn halves(node: usize, run: &Range<usize>) -> Option<[(usize, Range<usize>); 2]> {
    let middle = run.start.midpoint(run.end);
    (run.len() > LEAF).then_some([(2 * node, run.start..middle), (2 * node + 1, middle..run.end)])
}
