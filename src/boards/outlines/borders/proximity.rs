//! The rule of last resort, which holds however accurate the file is: two features are neighbors if
//! they stay within 0.3% of the smaller one's size for a quarter of that size. All their polygons
//! count together.

use super::pair::Pair;
use super::plane::{Measures, RingPair};
use crate::sort_key;

const DISTANCE: f64 = 0.003;
/// The length required, as a fraction of the size: a little under a quarter, since lengths are
/// measured in steps.
const LENGTH: f64 = 0.24;

pub struct Proximity<'a> {
    feature_of: &'a [u32],
    /// The area of each feature.
    areas: Vec<f64>,
    parts: Vec<Part<'a>>,
}

/// What one pair of polygons contributes to the length along which their features are close.
struct Part<'a> {
    features: [u32; 2],
    rings: &'a [RingPair],
    /// For each of the two polygons, the length of its outline that is close enough to the other.
    lengths: [f64; 2],
}

impl<'a> Proximity<'a> {
    pub fn new(measures: &[Measures], feature_of: &'a [u32]) -> Self {
        let mut areas = vec![0.0; feature_of.last().map_or(0, |&last| last as usize + 1)];
        for (measures, &feature) in measures.iter().zip(feature_of) {
            areas[feature as usize] += measures.area;
        }
        Self { feature_of, areas, parts: Vec::new() }
    }

    pub fn features(&self, polygons: [u32; 2]) -> [u32; 2] {
        polygons.map(|it| self.feature_of[it as usize])
    }

    /// The size of the smaller feature.
    pub fn size(&self, features: [u32; 2]) -> f64 {
        let [a, b] = features.map(|it| self.areas[it as usize]);
        a.min(b).sqrt()
    }

    /// Records a pair of polygons that no other rule has made neighbors.
    pub fn add(&mut self, rings: &'a [RingPair], pair: &Pair) {
        let features = self.features(pair.polygons);
        let distance = DISTANCE * self.size(features);
        let length = |side: usize| {
            pair.sides[side].iter().filter(|it| it.distance <= distance).map(|it| it.length).sum()
        };
        let lengths = [length(0), length(1)];
        if features[0] != features[1] && lengths != [0.0; 2] {
            self.parts.push(Part { features, rings, lengths });
        }
    }

    /// The pairs of polygons that this rule makes neighbors, each as its close rings and the
    /// distance allowed. Features that a `known` pair of polygons already joins are skipped.
    pub fn reached(
        mut self,
        known: &mut dyn Iterator<Item = [u32; 2]>,
    ) -> Vec<(&'a [RingPair], f64)> {
        let mut known: Vec<_> = known.map(|it| self.features(it)).collect();
        sort_key::sort_pairs(&mut known);
        self.parts.sort_by_cached_key(|it| sort_key::of_pair(it.features));
        let mut reached = Vec::new();
        for parts in self.parts.chunk_by(|a, b| a.features == b.features) {
            let size = self.size(parts[0].features);
            let length = |side: usize| parts.iter().map(|it| it.lengths[side]).sum::<f64>();
            if length(0).max(length(1)) >= LENGTH * size
                && known.binary_search(&parts[0].features).is_err()
            {
                reached.extend(parts.iter().map(|it| (it.rings, DISTANCE * size)));
            }
        }
        reached
    }
}
