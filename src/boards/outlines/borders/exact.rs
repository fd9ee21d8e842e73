//! Finds the borders that have the same segments on both sides, as most in a clean file do.

use std::hash::BuildHasher;

use hashbrown::HashTable;

use crate::boards::countries::intern::seeded_hasher;
use crate::boards::outlines::polygons::{NO_POLYGON, Polygons, signed_area};
use crate::format::ReadError;
use crate::message::message;
use crate::sort_key;

/// The most rings that may share one segment. Every pair of them becomes a pair of neighbors.
const MOST_STACKED: usize = 32;

/// The segments that polygons have in common. A segment is known by the index of its first point.
pub struct Shared {
    /// For each segment, a polygon that has it too, or [`NO_POLYGON`].
    pub across: Vec<u32>,
    /// The polygons that share a segment, sorted.
    pub pairs: Vec<[u32; 2]>,
    /// For each polygon, whether another shares a segment with it and lies on the same side of that
    /// segment, and so overlaps it.
    pub is_covered: Vec<bool>,
}

impl Shared {
    pub fn find(polygons: &Polygons) -> Result<Self, ReadError> {
        let points = &polygons.points;
        let (mut owner, mut lies_left) =
            (vec![NO_POLYGON; points.len()], vec![false; points.len()]);
        for polygon in 0..polygons.count() {
            for (index, ring) in polygons.ranges(polygon).enumerate() {
                let is_hole = index > 0;
                owner[ring.start..ring.end - 1].fill(polygon as u32);
                lies_left[ring.clone()].fill((signed_area(&points[ring]) > 0.0) != is_hole);
            }
        }
        // A segment and its reverse have the same key.
        let key_of = |segment: usize| {
            let [a, b] =
                [segment, segment + 1].map(|at| [points[at].x, points[at].y].map(f64::to_bits));
            [a.min(b), a.max(b)]
        };

        let mut shared = Self {
            across: vec![NO_POLYGON; points.len()],
            pairs: Vec::new(),
            is_covered: vec![false; polygons.count()],
        };
        let hasher = seeded_hasher();
        // The table holds the first of each set of equal segments, and `next` links each to the
        // next.
        let mut table: HashTable<u32> = HashTable::with_capacity(points.len() / 2);
        let (mut next, mut first_twin) = (vec![0u32; points.len()], 0usize);
        for (segment, &polygon) in owner.iter().enumerate().filter(|it| *it.1 != NO_POLYGON) {
            let key = key_of(segment);
            // Along a border, a segment's twin is next to the previous twin. Trying there first
            // avoids a lookup in a large table.
            let is_waiting = |&it: &usize| {
                it < segment
                    && owner[it] != NO_POLYGON
                    && shared.across[it] == NO_POLYGON
                    && key_of(it) == key
            };
            let beside = [first_twin.wrapping_sub(1), first_twin + 1];
            first_twin = beside.into_iter().find(is_waiting).unwrap_or_else(|| {
                let is_same = |&it: &u32| key_of(it as usize) == key;
                let hash_of = |&it: &u32| hasher.hash_one(key_of(it as usize));
                let entry = table.entry(hasher.hash_one(key), is_same, hash_of);
                *entry.or_insert(segment as u32).get() as usize
            });
            let (mut twin, mut stacked) = (first_twin, 1);
            while twin != segment {
                let other = owner[twin];
                (shared.across[segment], shared.across[twin]) = (other, polygon);
                // A ring that goes over its own segment again adds nothing.
                if other == polygon {
                    break;
                }
                let is_on_same_side =
                    (points[twin] == points[segment]) == (lies_left[twin] == lies_left[segment]);
                shared.add([other, polygon], is_on_same_side);
                stacked += 1;
                if stacked > MOST_STACKED {
                    let refusal = message!("outlines-stacked", most = MOST_STACKED);
                    return Err(ReadError::saying(refusal));
                }
                if next[twin] == 0 {
                    next[twin] = segment as u32;
                }
                twin = next[twin] as usize;
            }
        }
        sort_key::sort_pairs(&mut shared.pairs);
        shared.pairs.dedup();
        Ok(shared)
    }

    fn add(&mut self, pair: [u32; 2], is_on_same_side: bool) {
        if !self.pairs.iter().rev().take(MOST_STACKED).any(|&it| it == pair) {
            self.pairs.push(pair);
        }
        for polygon in pair {
            self.is_covered[polygon as usize] |= is_on_same_side;
        }
    }

    pub fn has(&self, pair: [u32; 2]) -> bool {
        self.pairs.binary_search(&pair).is_ok()
    }
}
