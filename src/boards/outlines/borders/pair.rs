//! The measurements of two polygons that come close: their gaps, overlaps and parallel parts.

use super::plane::{Measures, Plane, RingPair};
use super::stretches::Cut;
use super::walk::{Detail, Step, walk};
use crate::sort_key;

/// How far a third polygon must reach into one of the two to count as lying on top of it, as a
/// fraction of the smaller one's size.
const FAR_INSIDE: f64 = 0.125;

pub struct Pair<'a> {
    plane: &'a Plane<'a>,
    pub polygons: [u32; 2],
    /// The area and perimeter of the polygon with the smaller area.
    pub smaller: Measures,
    /// For each of the two polygons, the parts of its outline that are near or inside the other.
    pub sides: [Vec<Step>; 2],
}

/// A gap or an overlap along a part of a border.
#[derive(Clone, Copy)]
pub struct Sliver {
    pub width: f64,
    pub length: f64,
}

impl<'a> Pair<'a> {
    /// Measures two polygons. `rings` are all their close rings, and `reach` has the widest gap of
    /// interest for each polygon of the file.
    pub fn measure(plane: &'a Plane, rings: &[RingPair], reach: &[f64]) -> Self {
        Self::with_detail(plane, rings, reach, 32.0)
    }

    /// Like [`Self::measure`], but with a few long steps, which reveal only a large overlap.
    pub fn measure_roughly(plane: &'a Plane, rings: &[RingPair], reach: &[f64]) -> Self {
        Self::with_detail(plane, rings, reach, 0.5)
    }

    /// `fineness` is the ratio of the longest step to the shortest.
    fn with_detail(plane: &'a Plane, rings: &[RingPair], reach: &[f64], fineness: f64) -> Self {
        let polygons = rings[0].polygons;
        let [a, b] = polygons.map(|it| it as usize);
        let smaller =
            plane.measures[if plane.measures[a].area < plane.measures[b].area { a } else { b }];
        let longest =
            (smaller.size() / 16.0).max(smaller.perimeter / 128.0).max(1e3 * plane.rounding);
        let detail =
            Detail { reach: reach[a].min(reach[b]), longest, shortest: longest / fineness };
        Self { plane, polygons, smaller, sides: walk(plane, rings, detail) }
    }

    pub fn steps(&self) -> impl Iterator<Item = &Step> {
        self.sides.iter().flatten()
    }

    /// Sums `length` over the steps of each side, and returns the larger sum.
    pub fn sum(&self, length: &dyn Fn(&Step) -> f64) -> f64 {
        self.sides.iter().map(|side| side.iter().map(length).sum()).fold(0.0, f64::max)
    }

    /// Whether the outlines overlap or are near for more than `shortest`, with no third polygon
    /// between them.
    pub fn runs_along(&self, is_near: &dyn Fn(&Step) -> bool, shortest: f64) -> bool {
        self.sides.iter().any(|side| {
            let near =
                || side.iter().filter(|it| it.alongside > 0.0 && (it.is_inside || is_near(it)));
            let most: f64 = near().map(|it| it.alongside).sum();
            // Looking for third polygons is slow where many overlap, so one check serves several
            // steps.
            let (mut open, mut ahead, mut unchecked, mut is_parted) = (0.0, most, 0.0, false);
            for step in near() {
                if open > shortest || open + ahead <= shortest {
                    break;
                }
                if !step.is_inside && unchecked <= 0.0 {
                    (is_parted, unchecked) =
                        (self.is_parted(step), (shortest / 4.0).max(most / 32.0));
                }
                open += if step.is_inside || !is_parted { step.alongside } else { 0.0 };
                (ahead, unchecked) = (ahead - step.alongside, unchecked - step.alongside);
            }
            open > shortest
        })
    }

    /// Whether a third polygon lies in the gap at a step. One that reaches far into either of the
    /// two, as a city's outline does over its wards, lies on top of them and doesn't separate them.
    fn is_parted(&self, &Step { link: [from, to], .. }: &Step) -> bool {
        let is_ours = |polygon: &u32| self.polygons.contains(polygon);
        let mut thirds = self.plane.holders(from.toward(to, 0.5));
        thirds.retain(|it| !is_ours(it));
        if thirds.is_empty() || from == to {
            return false;
        }
        let beyond = 1.0 + FAR_INSIDE * self.smaller.size() / from.distance(to);
        for point in [from.toward(to, beyond), to.toward(from, beyond)] {
            let holders = self.plane.holders(point);
            thirds.retain(|it| !(holders.contains(it) && holders.iter().any(is_ours)));
        }
        !thirds.is_empty()
    }

    /// Whether the smaller polygon lies inside the other.
    pub fn is_enclave(&self) -> bool {
        self.sum(&|it| if it.is_inside { it.length } else { 0.0 }) > 0.9 * self.smaller.perimeter
    }

    /// How far one outline reaches into the other.
    pub fn depth(&self) -> f64 {
        self.steps().filter(|it| it.is_inside).map(|it| it.distance).fold(0.0, f64::max)
    }

    /// The sliver no wider than `widest` whose length most exceeds `slenderness` times its width.
    pub fn sliver(&self, slenderness: f64, widest: f64) -> Option<Sliver> {
        let (mut best, mut most) = (None, 0.0);
        for side in &self.sides {
            let near = side.iter().filter(|it| it.distance <= widest && it.alongside > 0.0);
            let mut near: Vec<_> = near.map(|it| (it.distance, it.alongside)).collect();
            near.sort_by_cached_key(|it| sort_key::of_float(it.0));
            let mut length = 0.0;
            for (width, more) in near {
                length += more;
                if length - slenderness * width > most {
                    (best, most) = (Some(Sliver { width, length }), length - slenderness * width);
                }
            }
        }
        best
    }

    /// Adds to `cuts` the parts of both outlines that lie inside the other, or along it within
    /// `width`.
    pub fn cut(&self, width: f64, cuts: &mut Vec<Cut>) {
        let is_border = |it: &&Step| it.is_inside || it.distance <= width && it.alongside > 0.0;
        for (steps, across) in self.sides.iter().zip([self.polygons[1], self.polygons[0]]) {
            for step in steps.iter().filter(is_border) {
                Cut::add(cuts, &self.plane.rings[step.ring as usize], step.ends, across);
            }
        }
    }
}
