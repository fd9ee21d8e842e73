//! Which polygons share a stretch of boundary, and where.
//!
//! Most borders have the same segments on both sides, and those are paired by a hash table. Only the
//! rest, which is mostly coast, is searched for segments that run along each other.

mod alongside;

use std::hash::BuildHasher;

use hashbrown::HashTable;

use super::polygons::{NO_POLYGON, Polygons};
use super::survey::{Contact, Stretch};
use crate::format::ReadError;
use crate::kinds::countries::intern::seeded_hasher;
use crate::message::message;
use crate::scene::{Point, Rect};

/// How many rings may have one segment. Each two of them are neighbors.
const MOST_STACKED: usize = 32;

/// A segment is known by the index of its first point.
struct Segments<'a> {
    polygons: &'a Polygons,
    is_geographic: bool,
    /// For each point, the polygon whose segment starts there; none for the last of a ring.
    owner: Vec<u32>,
    /// For each segment, a polygon that has it too.
    across: Vec<u32>,
}

/// A part of a segment, from 0 to 1, along which another polygon lies.
struct Cut {
    segment: u32,
    parts: [f64; 2],
    across: u32,
}

/// Some files count longitudes from 0 to 360, and many are a little past the edge.
pub fn fits_the_globe(polygons: &Polygons) -> bool {
    let Rect { left, top, right, bottom } = Rect::around(&polygons.points).grown(-0.01);
    left >= -180.0 && right <= 360.0 && right - left <= 380.0 && top >= -90.0 && bottom <= 90.0
}

/// Gives the polygons back with a point wherever a border begins or ends.
pub fn find(
    polygons: Polygons,
    is_geographic: bool,
) -> Result<(Polygons, Vec<Stretch>, Vec<Contact>), ReadError> {
    let nobody = vec![NO_POLYGON; polygons.points.len()];
    let mut segments =
        Segments { polygons: &polygons, is_geographic, owner: nobody.clone(), across: nobody };
    for polygon in 0..polygons.count() {
        for ring in polygons.ranges(polygon) {
            segments.owner[ring.start..ring.end - 1].fill(polygon as u32);
        }
    }
    let shared = segments.pair_equal_ones()?;
    let (cuts, mut contacts) = alongside::find(&segments, &shared)?;
    contacts.extend(shared.into_iter().map(|polygons| Contact { polygons, is_hairline: 0 }));
    let (polygons, stretches) = segments.into_stretches(&cuts);
    Ok((polygons, stretches, contacts))
}

impl Segments<'_> {
    fn all(&self) -> impl Iterator<Item = usize> {
        (0..self.owner.len()).filter(|&segment| self.owner[segment] != NO_POLYGON)
    }

    /// One that lies on the 180th meridian is moved to its western side, to meet its like.
    fn ends(&self, segment: usize) -> [Point; 2] {
        let ends = [segment, segment + 1].map(|at| self.polygons.points[at]);
        let is_on_seam = self.is_geographic
            && ends.iter().all(|end| end.x > 180.0 - 1e-6 && end.x < 180.0 + 1e-6);
        if is_on_seam { ends.map(|end| Point { x: -180.0, ..end }) } else { ends }
    }

    /// The same for a segment and its reverse.
    fn key(&self, segment: usize) -> [[u64; 2]; 2] {
        let [a, b] = self.ends(segment).map(|end| [end.x.to_bits(), end.y.to_bits()]);
        [a.min(b), a.max(b)]
    }

    /// Fills in `across`, and gives the pairs of polygons that share a segment, sorted.
    fn pair_equal_ones(&mut self) -> Result<Vec<[u32; 2]>, ReadError> {
        let hasher = seeded_hasher();
        // The table has the first of each set of equal segments, and each of those leads to the next.
        let mut table: HashTable<u32> = HashTable::with_capacity(self.owner.len() / 2);
        let (mut next, mut pairs, mut last_twin) =
            (vec![0u32; self.owner.len()], Vec::new(), 0usize);
        for segment in 0..self.owner.len() {
            let polygon = self.owner[segment];
            if polygon == NO_POLYGON {
                continue;
            }
            let key = self.key(segment);
            // Along a border, the twin lies beside the last one. That spares a trip to a large table.
            let is_waiting = |&it: &usize| {
                it < segment
                    && self.owner[it] != NO_POLYGON
                    && self.across[it] == NO_POLYGON
                    && self.key(it) == key
            };
            last_twin = [last_twin.wrapping_sub(1), last_twin + 1]
                .into_iter()
                .find(is_waiting)
                .unwrap_or_else(|| {
                    let (is_same, hash_of) = (
                        |&it: &u32| self.key(it as usize) == key,
                        |&it: &u32| hasher.hash_one(self.key(it as usize)),
                    );
                    *table
                        .entry(hasher.hash_one(key), is_same, hash_of)
                        .or_insert(segment as u32)
                        .get() as usize
                });
            let (mut twin, mut stacked) = (last_twin, 1);
            while twin != segment {
                let other = self.owner[twin];
                (self.across[segment], self.across[twin]) = (other, polygon);
                // A ring that goes over its own segment again adds nothing.
                if other == polygon {
                    break;
                }
                if !pairs.iter().rev().take(MOST_STACKED).any(|&it| it == [other, polygon]) {
                    pairs.push([other, polygon]);
                }
                stacked += 1;
                if stacked > MOST_STACKED {
                    return Err(ReadError::saying(message!(
                        "outlines-stacked",
                        most = MOST_STACKED
                    )));
                }
                if next[twin] == 0 {
                    next[twin] = segment as u32;
                }
                twin = next[twin] as usize;
            }
        }
        pairs.sort_unstable();
        pairs.dedup();
        Ok(pairs)
    }

    /// `cuts` are in the order of the segments, and along each.
    fn into_stretches(self, mut cuts: &[Cut]) -> (Polygons, Vec<Stretch>) {
        let old = self.polygons;
        let mut new = Polygons { ends: old.ends.clone(), ..Polygons::default() };
        new.points.reserve(old.points.len() + cuts.len());
        let mut stretches: Vec<Stretch> = Vec::new();
        for (polygon, ring) in
            (0..old.count()).flat_map(|it| old.ranges(it).map(move |ring| (it as u32, ring)))
        {
            new.points.push(old.points[ring.start]);
            let mut go_to = |point: Point, across: u32| {
                let from = new.points.len() as u32 - 1;
                new.points.push(point);
                match stretches
                    .last_mut()
                    .filter(|last| last.ends[1] == from && last.across == across)
                {
                    Some(last) => last.ends[1] += 1,
                    None => stretches.push(Stretch { polygon, across, ends: [from, from + 1] }),
                }
            };
            for segment in ring.start..ring.end - 1 {
                let (from, to, mut done) = (old.points[segment], old.points[segment + 1], 0.0);
                while let [cut, later @ ..] = cuts
                    && cut.segment as usize == segment
                {
                    for (part, across) in [(cut.parts[0], NO_POLYGON), (cut.parts[1], cut.across)] {
                        if part > done + 1e-6 {
                            go_to(
                                if part < 1.0 - 1e-6 { from.toward(to, part) } else { to },
                                across,
                            );
                            done = part;
                        }
                    }
                    cuts = later;
                }
                if done < 1.0 - 1e-6 {
                    go_to(to, self.across[segment]);
                }
            }
            new.ring_ends.push(new.points.len() as u32);
        }
        (new, stretches)
    }
}
