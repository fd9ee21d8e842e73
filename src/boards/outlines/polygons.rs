//! Many polygons in a few flat arrays.

use std::ops::Range;

use static_aabb2d_index::{StaticAABB2DIndex, StaticAABB2DIndexBuilder};

use crate::scene::{Point, Rect, encloses};

/// Stands where there is no polygon, such as across a coast.
pub const NO_POLYGON: u32 = u32::MAX;

/// A list of polygons. Each ring ends with its first point. A polygon's first ring is its outside,
/// and the others are holes.
#[derive(Clone, Debug, Default)]
pub struct Polygons {
    pub points: Vec<Point>,
    /// Where each ring ends among the points.
    pub ring_ends: Vec<u32>,
    /// Where each polygon ends among the rings.
    pub ends: Vec<u32>,
}

impl Polygons {
    /// A copy with the same rings and polygons, but other coordinates.
    pub fn with_points(&self, points: Vec<Point>) -> Self {
        Self { points, ring_ends: self.ring_ends.clone(), ends: self.ends.clone() }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.points.as_slice())
            + size_of::<u32>() * (self.ring_ends.len() + self.ends.len())
    }

    pub fn count(&self) -> usize {
        self.ends.len()
    }

    /// Each ring of `polygon`, as a range of indices into the points.
    pub fn ranges(&self, polygon: usize) -> impl Iterator<Item = Range<usize>> {
        part(&self.ends, polygon).map(|ring| part(&self.ring_ends, ring))
    }

    pub fn rings(&self, polygon: usize) -> impl Iterator<Item = &[Point]> {
        self.ranges(polygon).map(|range| &self.points[range])
    }

    pub fn bounds(&self) -> Vec<Rect> {
        let around =
            |polygon| self.rings(polygon).flatten().copied().fold(Rect::NOTHING, Rect::with);
        (0..self.count()).map(around).collect()
    }

    pub fn contains(&self, polygon: usize, point: Point) -> bool {
        encloses(self.rings(polygon), point)
    }
}

/// Positive if the ring runs counterclockwise, with `y` running up.
pub fn signed_area(ring: &[Point]) -> f64 {
    // Measuring from the first point keeps the precision that large coordinates would cost.
    let sweep = |it: &[Point]| {
        let [a, b] = [it[0], it[1]].map(|it| Point { x: it.x - ring[0].x, y: it.y - ring[0].y });
        a.x * b.y - a.y * b.x
    };
    ring.windows(2).map(sweep).sum::<f64>() / 2.0
}

/// The range of part number `index`, in a list whose consecutive parts stop at `ends`.
pub fn part(ends: &[u32], index: usize) -> Range<usize> {
    index.checked_sub(1).map_or(0, |before| ends[before] as usize)..ends[index] as usize
}

/// Finds which of many rectangles meet another.
#[derive(Debug)]
pub struct RectIndex(StaticAABB2DIndex<f64>);

impl RectIndex {
    pub fn of(rects: &[Rect]) -> Self {
        let mut builder = StaticAABB2DIndexBuilder::new(rects.len());
        for rect in rects {
            builder.add(rect.left, rect.top, rect.right, rect.bottom);
        }
        Self(builder.build().expect("it has been given all that it was promised"))
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.0.all_boxes()) + size_of_val(self.0.all_box_indices())
    }

    pub fn meeting(&self, rect: Rect) -> Vec<usize> {
        self.0.query(rect.left, rect.top, rect.right, rect.bottom)
    }
}
