//! Decides which outlines that come close are neighbors. `docs/outlines.md` states the rules.
//!
//! Each pair is measured twice, since keeping all steps would take too much memory. The first round
//! learns the file's error. The second judges by it: a gap about as wide as the error is a sliver,
//! and a contact about as long is a corner. A polygon's size is the square root of its area.

use super::accuracy::{Accuracy, Evidence, SLENDERNESS, WIDEST_SURE_GAP, quantile};
use super::exact::Shared;
use super::floor::Floor;
use super::pair::Pair;
use super::plane::{Measures, Plane};
use super::stretches::Cut;
use super::walk::Step;
use crate::boards::outlines::geo_file::{Contact, Touch};
use crate::format::ReadError;

/// A gap up to this part of the size is a border in any file, if it is [`HAIRLINE_SLENDERNESS`] times as long.
const HAIRLINE: f64 = 0.005;
const HAIRLINE_SLENDERNESS: f64 = 40.0;
/// In multiples of the error: the widest gap to close, and the same if it is slender.
const WIDEST_GAP: f64 = 2.0;
const WIDEST_SLIVER: f64 = 4.0;
/// In multiples of the error, the shortest border to believe.
const SHORTEST_BORDER: f64 = 4.0;
/// As a part of the size.
const GOOD_LENGTH: f64 = 0.1;
/// An overlap is a real area if it is this deep, as a part of the size.
const REAL_DEPTH: f64 = 0.03;
/// However large the error, it is one from this depth.
const DEEPEST_SPECK: f64 = 0.15;

/// The borders that are no mere sharing of segments.
#[derive(Default)]
pub struct Findings {
    pub contacts: Vec<Contact>,
    pub cuts: Vec<Cut>,
    /// If most outlines face each other across streets, a true distance that spans those.
    pub street_width: Option<f64>,
}

/// `gap` is the true distance within which the user wants outlines to be neighbors.
pub fn find(
    plane: &Plane,
    shared: &Shared,
    feature_of: &[u32],
    gap: Option<f64>,
) -> Result<Findings, ReadError> {
    let mut floor = Floor::new(&plane.measures, feature_of);
    let reach_of = |(&Measures { area, perimeter }, &feature): (&Measures, &u32)| {
        // The first term is half the width of a strip, and a quarter of a square's.
        (area / perimeter).max(HAIRLINE * floor.size([feature; 2])).max(4.0 * plane.rounding)
    };
    // The file's error must not depend on the gap, or a wider one could take a border away.
    let own_reach: Vec<f64> = plane.measures.iter().zip(feature_of).map(reach_of).collect();
    let widened = plane.longest_of(1.01 * gap.unwrap_or(0.0));
    let reach: Vec<f64> = own_reach.iter().map(|it| it.max(widened)).collect();

    let close = plane.close_pairs(&reach)?;
    let (mut found, mut near, mut evidence) = (Findings::default(), Vec::new(), Vec::new());
    for rings in close.chunk_by(|a, b| a.polygons == b.polygons) {
        let polygons = rings[0].polygons;
        if !shared.has(polygons) {
            let rough = Pair::measure_roughly(plane, rings, &own_reach);
            if rough.depth() > DEEPEST_SPECK * rough.smaller.size() {
                found.contacts.push(Contact::new(rough.polygons, Touch::Overlap));
                rough.cut(0.0, &mut found.cuts);
                continue;
            }
        }
        let pair = Pair::measure(plane, rings, &own_reach);
        let is_near = pair.steps().any(|it| it.is_inside || it.alongside > 0.0);
        let [a, b] = floor.features(pair.polygons);
        evidence.extend((is_near && a != b).then(|| Evidence::of(&pair)).flatten());
        let touches = pair.steps().any(|it| it.is_inside || it.distance == 0.0);
        near.extend((is_near || widened > 0.0).then_some((rings, touches)));
    }
    let judge = Judge { plane, gap, accuracy: Accuracy::new(&evidence, shared, reach.len()) };

    let mut streets = Vec::new();
    for (rings, touches) in near {
        let (polygons, is_shared) = (rings[0].polygons, shared.has(rings[0].polygons));
        // In a clean file, the shared segments are all of the border.
        if is_shared && !touches && judge.accuracy.error(polygons) == 0.0 {
            continue;
        }
        let pair = Pair::measure(plane, rings, &reach);
        if let Some((touch, width)) = judge.verdict(&pair, is_shared) {
            found.contacts.extend((!is_shared).then(|| Contact::new(pair.polygons, touch)));
            pair.cut(width, &mut found.cuts);
        } else if gap != Some(0.0) {
            floor.add(rings, &pair);
            let [a, b] = floor.features(pair.polygons);
            streets.extend((a != b).then(|| judge.street_width(&pair)).flatten());
        }
    }
    let mut known = found.contacts.iter().map(|it| it.polygons).chain(shared.pairs.iter().copied());
    for (rings, width) in floor.reached(&mut known) {
        found.contacts.push(Contact::new(rings[0].polygons, Touch::Sliver));
        Pair::measure(plane, rings, &reach).cut(width, &mut found.cuts);
    }
    if 2 * streets.len() > found.contacts.len() + shared.pairs.len() && gap.is_none() {
        found.street_width = Some(quantile(&mut streets, 0.9));
    }
    Ok(found)
}

struct Judge<'a> {
    plane: &'a Plane<'a>,
    gap: Option<f64>,
    accuracy: Accuracy,
}

impl Judge<'_> {
    /// How two polygons touch, if they do, and the widest gap that is part of their border.
    fn verdict(&self, pair: &Pair, shares_a_segment: bool) -> Option<(Touch, f64)> {
        let (size, error) = (pair.smaller.size(), self.accuracy.error(pair.polygons));
        let closes_gaps = self.gap != Some(0.0);
        let width = if closes_gaps { WIDEST_GAP * error } else { 0.0 };

        // Where outlines are a little off, two that meet at a point may share as little by chance.
        let exact = pair.sum(&|it| if it.distance == 0.0 { it.alongside } else { 0.0 });
        if shares_a_segment || exact > SHORTEST_BORDER * error {
            return Some((Touch::Exact, width));
        }
        let is_enclave = pair.is_enclave() && size > self.accuracy.overall;
        let speck = (WIDEST_GAP * error).clamp(REAL_DEPTH * size, DEEPEST_SPECK * size);
        if is_enclave || pair.depth() > speck {
            return Some((Touch::Overlap, width));
        }
        let sliver = closes_gaps
            .then(|| self.sliver(pair, error).or_else(|| self.street(pair, error)))??;
        Some((Touch::Sliver, sliver.max(width)))
    }

    /// The width of a sliver that makes a border.
    fn sliver(&self, pair: &Pair, error: f64) -> Option<f64> {
        let size = pair.smaller.size();
        let shortest = (SHORTEST_BORDER * error).max(size / 1000.0);
        let hairline = pair.sliver(HAIRLINE_SLENDERNESS, HAIRLINE * size);
        if let Some(hairline) = hairline.filter(|it| it.length > shortest.min(size / 5.0)) {
            return Some(hairline.width);
        }
        // A speck at a corner is hardly longer than it is deep.
        let speck = (3.0 * pair.depth()).max(size / 50.0);
        let border = |width: f64, shortest: f64| {
            pair.runs_along(&|it| it.distance <= width, shortest.max(speck)).then_some(width)
        };
        border(WIDEST_GAP * error, shortest).or_else(|| {
            let sure = if self.accuracy.overall > 0.0 { WIDEST_SURE_GAP * size } else { 0.0 };
            let slender = pair.sliver(SLENDERNESS, sure.max(WIDEST_SLIVER * error))?;
            // A polygon's own error rests on few slivers, so it may not rule out one of a good length.
            let shortest = shortest.min(GOOD_LENGTH * size);
            border(slender.width, shortest.max(SHORTEST_BORDER * self.accuracy.overall))
        })
    }

    /// The width of a border that the user's gap makes.
    fn street(&self, pair: &Pair, error: f64) -> Option<f64> {
        let gap = self.gap?;
        let is_within = |it: &Step| self.plane.true_distance(it.link) <= gap * (1.0 + 1e-9);
        let widths =
            || pair.steps().filter(|it| it.alongside > 0.0 && is_within(it)).map(|it| it.distance);
        // Blocks that face each other across a crossing run along each other for less than its width.
        let shortest =
            widths().fold(pair.smaller.size() / 4.0, f64::min).max(SHORTEST_BORDER * error);
        pair.runs_along(&is_within, shortest).then(|| widths().fold(0.0, f64::max))
    }

    /// The true width of a long, even gap between two polygons that are no neighbors.
    fn street_width(&self, pair: &Pair) -> Option<f64> {
        let width = pair.sliver(SLENDERNESS, f64::MAX)?.width;
        let steps = pair.steps().filter(|it| it.distance <= width);
        Some(steps.map(|it| self.plane.true_distance(it.link)).fold(0.0, f64::max))
    }
}
