//! Walks along one outline, and measures its distance from another.
//!
//! Each part of the outline is halved until it is clearly far from the other outline, clearly
//! parallel to it, or too short to matter. The cost thus depends only on the vertices that are
//! close.

use super::plane::{Plane, RingPair};
use super::ring::{Probe, Ring};
use crate::scene::Point;
use crate::sort_key;

/// The lengths that set a walk's detail.
#[derive(Clone, Copy)]
pub struct Detail {
    /// Gaps wider than this are of no interest.
    pub reach: f64,
    /// The longest step where the outlines are parallel, and the shortest step anywhere.
    pub longest: f64,
    pub shortest: f64,
}

/// A short part of one outline, which is near the other outline or inside it.
#[derive(Clone, Copy)]
pub struct Step {
    pub ring: u32,
    /// The step's ends on that ring, each a segment's index plus a fraction of that segment.
    pub ends: [f64; 2],
    pub length: f64,
    /// How much of the length runs along the other outline; zero while passing one of its corners.
    pub alongside: f64,
    /// The mean distance to the other outline, or zero if that is only rounding.
    pub distance: f64,
    pub is_inside: bool,
    /// The step's middle, and the nearest point of the other outline.
    pub link: [Point; 2],
}

/// Returns the steps of the first polygon near the second, and of the second near the first.
/// `rings` are all close rings of two polygons, as [`Plane::close_pairs`] sorts them.
pub fn walk(plane: &Plane, rings: &[RingPair], detail: Detail) -> [Vec<Step>; 2] {
    let only_unshared = plane.needs_only_unshared(rings[0].polygons);
    [0, 1].map(|side| {
        let mut steps = Vec::new();
        let mut rings = rings.to_vec();
        rings.sort_by_cached_key(|it| sort_key::of_pair([it.turns as u32, it.rings[side]]));
        for group in rings.chunk_by(|a, b| (a.turns, a.rings[side]) == (b.turns, b.rings[side])) {
            let (index, turns) = (group[0].rings[side], group[0].turns);
            let mut walker = Walker {
                plane,
                index,
                ring: &plane.rings[index as usize],
                others: group.iter().map(|it| &plane.rings[it.rings[1 - side] as usize]).collect(),
                shift: plane.shift(if side == 0 { turns } else { -turns }),
                detail,
                first: 0,
                lengths: Vec::new(),
                steps: &mut steps,
            };
            for run in walker.close_segments(only_unshared).chunk_by(|a, b| a + 1 == *b) {
                walker.follow(run);
            }
        }
        steps
    })
}

struct Walker<'a> {
    plane: &'a Plane<'a>,
    index: u32,
    ring: &'a Ring<'a>,
    others: Vec<&'a Ring<'a>>,
    /// The horizontal shift, a multiple of 360°, that brings `ring` beside the `others`.
    shift: f64,
    detail: Detail,
    /// The first segment of the run that is being followed, and the length from it to each vertex.
    first: usize,
    lengths: Vec<f64>,
    steps: &'a mut Vec<Step>,
}

/// A place on the run that is being followed.
#[derive(Clone, Copy)]
struct Stop {
    /// The position from the run's start: `at` counts segments, and `length` is the distance.
    at: f64,
    length: f64,
    probe: Probe,
}

impl Walker<'_> {
    fn close_segments(&self, only_unshared: bool) -> Vec<usize> {
        let mut segments = Vec::new();
        for other in &self.others {
            let area = other.bounds.shifted(-self.shift).grown(self.detail.reach);
            self.ring.segments_meeting(&area, &mut |it| {
                segments.extend(
                    (!only_unshared || self.plane.is_unshared(self.ring, it)).then_some(it),
                );
            });
        }
        segments.sort_unstable();
        segments.dedup();
        segments
    }

    /// Walks along consecutive segments.
    fn follow(&mut self, run: &[usize]) {
        self.first = run[0];
        self.lengths = vec![0.0];
        for (at, ends) in self.ring.points[run[0]..=run[0] + run.len()].windows(2).enumerate() {
            self.lengths.push(self.lengths[at] + ends[0].distance(ends[1]));
        }
        self.divide(self.stop(0.0), self.stop(run.len() as f64));
    }

    fn stop(&self, at: f64) -> Stop {
        let (segment, part) = (at as usize, at.fract());
        let next = segment + usize::from(part > 0.0);
        let points = &self.ring.points[self.first..];
        let point = points[segment].toward(points[next], part);
        let point = Point { x: point.x + self.shift, ..point };
        let length = self.lengths[segment] * (1.0 - part) + self.lengths[next] * part;
        Stop {
            at,
            length,
            probe: Probe::new(point, self.others.iter().copied(), self.detail.reach),
        }
    }

    fn divide(&mut self, from: Stop, to: Stop) {
        let Detail { reach, longest, shortest } = self.detail;
        let (length, [a, b]) = (to.length - from.length, [from.probe, to.probe]);
        // No point between the two stops is nearer to the other outline than this.
        let clearance = (a.distance + b.distance - length) / 2.0;
        let is_fine = length <= a.distance.min(b.distance) / 2.0;
        let has_vertex = from.at.floor() + 1.0 < to.at;
        let is_parallel = !has_vertex && a.nearest.distance(b.nearest) >= 0.95 * length;
        let is_settled = clearance >= reach
            || (clearance > 0.0 || !has_vertex) && (is_fine || length <= shortest)
            || is_parallel && length <= longest;
        if is_settled {
            return self.record(from, to);
        }
        let middle = from.at.midpoint(to.at);
        let middle = if has_vertex {
            middle.round().clamp(from.at.floor() + 1.0, to.at.ceil() - 1.0)
        } else {
            middle
        };
        let middle = self.stop(middle);
        self.divide(from, middle);
        self.divide(middle, to);
    }

    fn record(&mut self, from: Stop, to: Stop) {
        let ([a, b], rounding) = ([from.probe, to.probe], self.plane.rounding);
        let (length, distance) = (to.length - from.length, a.distance.midpoint(b.distance));
        let touches = [a, b].map(|it| it.distance <= rounding);
        if touches[0] != touches[1] {
            self.record_exact_end(if touches[0] { [from, to] } else { [to, from] });
        }
        let is_inside =
            (if a.distance > b.distance { a } else { b }).is_inside && distance > rounding;
        if distance < self.detail.reach || is_inside {
            let is_near = distance < self.detail.reach;
            self.steps.push(Step {
                ring: self.index,
                ends: [from.at, to.at].map(|at| self.first as f64 + at),
                length,
                alongside: if is_near { a.nearest.distance(b.nearest).min(length) } else { 0.0 },
                distance: if touches == [true; 2] { 0.0 } else { distance },
                is_inside,
                link: [a.point.toward(b.point, 0.5), a.nearest.toward(b.nearest, 0.5)],
            });
        }
    }

    /// Probes once more just beside the end of a step that touches the other outline, because
    /// outlines that coincide exactly are neighbors however short that part is.
    fn record_exact_end(&mut self, [touching, other]: [Stop; 2]) {
        let part = 1e5 * self.plane.rounding / (other.length - touching.length).abs();
        if part < 0.5 {
            let close = self.stop(touching.at + (other.at - touching.at) * part);
            if close.probe.distance <= self.plane.rounding {
                let [from, to] =
                    if close.at < touching.at { [close, touching] } else { [touching, close] };
                self.record(from, to);
            }
        }
    }
}
