//! A mark is a connected piece of ink that stands free of the lines. This file measures its shape.

use super::plane::{Bounds, Plane};

/// The area of the smallest hole that can be a country, in pixels.
pub const SMALLEST_HOLE: usize = 16;

pub struct Mark {
    pub ink: Vec<usize>,
    pub bounds: Bounds,
    /// The length of the mark's outline, in sides of pixels.
    pub outline: usize,
    /// About the width of its strokes, in pixels.
    pub stroke: usize,
}

/// The space that a mark encloses.
pub struct Inside {
    /// Whether the mark is only a ring around its holes, like a box or an O, with no tails.
    pub is_ring: bool,
    /// A pixel in each hole.
    pub holes: Vec<usize>,
    /// How much of its bounds the mark and its holes cover, in percent.
    pub fill: usize,
}

impl Mark {
    pub fn new(ink: &[usize], mask: &Plane<bool>) -> Self {
        let (mut bounds, mut outline) = (Bounds::EMPTY, 0);
        for &index in ink {
            bounds.include(mask.position(index));
            outline += mask.beside(index).iter().filter(|&&next| !mask.values[next]).count();
        }
        let stroke = (5 * ink.len()).div_ceil(2 * outline.max(1));
        Self { ink: ink.to_vec(), bounds, outline, stroke }
    }

    pub fn inside(&self, mask: &Plane<bool>) -> Inside {
        let (ink, holes) = self.cut_out(mask);
        let smallest = SMALLEST_HOLE.max(2 * self.stroke * self.stroke);
        let holes: Vec<Vec<usize>> = holes.into_iter().filter(|it| it.len() >= smallest).collect();
        let mut inside = ink.with(|_| 0);
        holes.iter().flatten().for_each(|&at| inside.values[at] = 1);
        let (near, enclosed) =
            (inside.dilated(self.stroke + 1), holes.iter().map(Vec::len).sum::<usize>());
        let tails = (0..ink.values.len()).filter(|&at| ink.values[at] > 0 && near.values[at] == 0);
        // Round letters that run together have several holes too, but little room in them.
        let is_roomy = holes.len() == 1 || enclosed > 2 * self.ink.len();
        let [width, height] = self.bounds.sides();
        Inside {
            is_ring: is_roomy && tails.count() * 20 <= self.ink.len(),
            holes: holes.iter().filter_map(|it| self.place(it[it.len() / 2], &ink, mask)).collect(),
            fill: 100 * (enclosed + self.ink.len()) / (width * height),
        }
    }

    /// The mark's pixels, those that it encloses, and a margin of one pixel. The first pixel is
    /// ink.
    pub fn silhouette(&self, mask: &Plane<bool>) -> Vec<usize> {
        let (mut ink, holes) = self.cut_out(mask);
        holes.iter().flatten().for_each(|&at| ink.values[at] = 1);
        let grown = ink.dilated(1);
        let covered = (0..grown.values.len()).filter(|&at| grown.values[at] > 0);
        self.ink[..1]
            .iter()
            .copied()
            .chain(covered.filter_map(|at| self.place(at, &ink, mask)))
            .collect()
    }

    /// Returns a plane of just the mark with a margin of one pixel, and each hole's pixels in that
    /// plane.
    fn cut_out(&self, mask: &Plane<bool>) -> (Plane<u8>, Vec<Vec<usize>>) {
        let ([width, height], [left, top]) = (self.bounds.sides(), self.bounds.first);
        let mut ink = Plane::filled(width + 2, height + 2, 0);
        for [x, y] in self.ink.iter().map(|&index| mask.position(index)) {
            ink.values[(y + 1 - top) * (width + 2) + x + 1 - left] = 1;
        }
        let mut holes = Vec::new();
        ink.with(|at| ink.values[at] > 0).only(false).for_each_part(false, &mut |space| {
            holes.extend((space[0] > 0).then(|| space.to_vec()));
        });
        (ink, holes)
    }

    /// The index in the picture of the pixel `at` of the plane from [`Self::cut_out`].
    fn place(&self, at: usize, cut_out: &Plane<u8>, mask: &Plane<bool>) -> Option<usize> {
        let [left, top] = self.bounds.first;
        mask.step(top * mask.width + left, cut_out.position(at).map(|it| it as isize - 1))
    }
}
