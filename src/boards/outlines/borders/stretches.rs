//! Cuts the rings into stretches for drawing. A stretch has the same polygon, or none, across it
//! all along.

use super::ring::Ring;
use crate::boards::outlines::geo_file::Stretch;
use crate::boards::outlines::polygons::{NO_POLYGON, Polygons};
use crate::boards::outlines::projection::{LONGEST_EDGE, near};
use crate::scene::Point;
use crate::sort_key;

/// A fraction of a segment that is too short to be worth an added point.
const NEGLIGIBLE: f64 = 1e-6;

/// A part of a segment along which the polygon `across` lies without sharing that segment. `parts`
/// are its two ends, as fractions of the segment.
pub struct Cut {
    segment: u32,
    parts: [f64; 2],
    across: u32,
}

impl Cut {
    /// Adds the part of `ring` between two `ends`, each a segment's index plus a fraction of that
    /// segment.
    pub fn add(cuts: &mut Vec<Self>, ring: &Ring, ends: [f64; 2], across: u32) {
        for index in ends[0] as usize..(ends[1].ceil() as usize).min(ring.own_segments) {
            let parts = ends.map(|end| (end - index as f64).clamp(0.0, 1.0));
            let segment = (ring.start + index) as u32;
            match cuts.last_mut() {
                Some(last)
                    if (last.segment, last.across, last.parts[1])
                        == (segment, across, parts[0]) =>
                {
                    last.parts[1] = parts[1];
                }
                _ => cuts.push(Self { segment, parts, across }),
            }
        }
    }
}

/// Returns the polygons with a point added wherever a border begins or ends, and their stretches.
/// `shared` has, for each segment, a polygon that has it too.
pub fn divide(
    old: &Polygons,
    shared: &[u32],
    mut cuts: Vec<Cut>,
    is_geographic: bool,
) -> (Polygons, Vec<Stretch>) {
    cuts.retain(|cut| shared[cut.segment as usize] == NO_POLYGON);
    cuts.sort_by_cached_key(|cut| sort_key::of_float(cut.parts[0]));
    cuts.sort_by_cached_key(|cut| u64::from(cut.segment));
    let mut new = Polygons { ends: old.ends.clone(), ..Polygons::default() };
    new.points.reserve(old.points.len() + cuts.len());
    let (mut cuts, mut stretches) = (cuts.iter().peekable(), Vec::<Stretch>::new());
    for polygon in 0..old.count() {
        for ring in old.ranges(polygon) {
            new.points.push(old.points[ring.start]);
            let mut go_to = |point: Point, across: u32, is_shared: bool| {
                let from = new.points.len() as u32 - 1;
                let next = Stretch {
                    polygon: polygon as u32,
                    across,
                    ends: [from, from + 1],
                    is_shared: is_shared.into(),
                };
                new.points.push(point);
                match stretches.last_mut() {
                    Some(last)
                        if (last.ends[1], last.across, last.is_shared)
                            == (from, across, next.is_shared) =>
                    {
                        last.ends[1] += 1;
                    }
                    _ => stretches.push(next),
                }
            };
            for (segment, &sharer) in (ring.start..).zip(&shared[ring.start..ring.end - 1]) {
                let (from, to, mut done) = (old.points[segment], old.points[segment + 1], 0.0);
                while let Some(cut) = cuts.next_if(|cut| cut.segment as usize == segment) {
                    for (part, across) in [(cut.parts[0], NO_POLYGON), (cut.parts[1], cut.across)] {
                        if part > done + NEGLIGIBLE && done < 1.0 - NEGLIGIBLE {
                            go_to(between(from, to, part, is_geographic), across, false);
                            done = part;
                        }
                    }
                }
                if done < 1.0 - NEGLIGIBLE {
                    go_to(to, sharer, sharer != NO_POLYGON);
                }
            }
            new.ring_ends.push(new.points.len() as u32);
        }
    }
    (new, stretches)
}

fn between(from: Point, to: Point, part: f64, is_geographic: bool) -> Point {
    if part >= 1.0 - NEGLIGIBLE {
        return to;
    }
    // An edge of a box around the whole world spans all 360°, and doesn't cross the 180th meridian.
    let crosses_180 = is_geographic && (LONGEST_EDGE..359.99).contains(&(to.x - from.x).abs());
    from.toward(if crosses_180 { Point { x: near(to.x, from.x), ..to } } else { to }, part)
}
