//! Decides which outlines that come close are neighbors. `docs/outlines.md` states the rules.
//!
//! Each pair is measured twice, since keeping all measurements would take too much memory. The
//! first round estimates the file's error, the typical distance between lines that should coincide.
//! The second judges by it: a gap about as wide as the error is a sliver to be closed, and a
//! contact about as long is only a corner. A polygon's size is the square root of its area.

use super::accuracy::{Accuracy, Evidence, SLENDERNESS, WIDEST_SURE_GAP, quantile};
use super::exact::Shared;
use super::pair::Pair;
use super::plane::{Measures, Plane};
use super::proximity::Proximity;
use super::stretches::Cut;
use super::walk::Step;
use crate::boards::outlines::geo_file::{Contact, Touch};
use crate::format::ReadError;

/// A gap up to this fraction of the smaller polygon's size is a border in any file, if it is
/// [`HAIRLINE_SLENDERNESS`] times as long as it is wide.
const HAIRLINE: f64 = 0.005;
const HAIRLINE_SLENDERNESS: f64 = 40.0;
/// The widest gap to close, and the widest slender gap to close, in multiples of the error.
const WIDEST_GAP: f64 = 2.0;
const WIDEST_SLIVER: f64 = 4.0;
/// The shortest contact that counts as a border, in multiples of the error.
const SHORTEST_BORDER: f64 = 4.0;
/// A slender gap this long, as a fraction of the size, is a border despite a polygon's own error.
const GOOD_LENGTH: f64 = 0.1;
/// An overlap makes neighbors only if it is at least this deep, as a fraction of the size.
const REAL_DEPTH: f64 = 0.03;
/// An overlap this deep, as a fraction of the size, makes neighbors however large the error is.
const DEEPEST_SPECK: f64 = 0.15;

/// The borders other than those made of shared segments.
#[derive(Default)]
pub struct Findings {
    pub contacts: Vec<Contact>,
    pub cuts: Vec<Cut>,
    /// If most outlines face each other across streets, a distance that spans the streets, in the
    /// units of [`Plane::true_distance`].
    pub street_width: Option<f64>,
}

/// Finds the borders that `shared` lacks. `gap` is the distance within which the user wants
/// outlines to be neighbors, in the units of [`Plane::true_distance`].
pub fn find(
    plane: &Plane,
    shared: &Shared,
    feature_of: &[u32],
    gap: Option<f64>,
) -> Result<Findings, ReadError> {
    let mut proximity = Proximity::new(&plane.measures, feature_of);
    let reach_of = |(&Measures { area, perimeter }, &feature): (&Measures, &u32)| {
        // Area over perimeter is half the width of a strip, or a quarter of a square's.
        (area / perimeter).max(HAIRLINE * proximity.size([feature; 2])).max(4.0 * plane.rounding)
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
        let [a, b] = proximity.features(pair.polygons);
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
            proximity.add(rings, &pair);
            let [a, b] = proximity.features(pair.polygons);
            streets.extend((a != b).then(|| judge.street_width(&pair)).flatten());
        }
    }
    let mut known = found.contacts.iter().map(|it| it.polygons).chain(shared.pairs.iter().copied());
    for (rings, width) in proximity.reached(&mut known) {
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
    /// Returns how two polygons touch, if they do, and the widest gap that is part of their border.
    fn verdict(&self, pair: &Pair, shares_a_segment: bool) -> Option<(Touch, f64)> {
        let (size, error) = (pair.smaller.size(), self.accuracy.error(pair.polygons));
        let closes_gaps = self.gap != Some(0.0);
        let width = if closes_gaps { WIDEST_GAP * error } else { 0.0 };

        // In an inaccurate file, outlines that meet at a point may coincide briefly by chance.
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

    /// The width of the sliver between two polygons, if it is narrow and long enough for a border.
    fn sliver(&self, pair: &Pair, error: f64) -> Option<f64> {
        let size = pair.smaller.size();
        let shortest = (SHORTEST_BORDER * error).max(size / 1000.0);
        let hairline = pair.sliver(HAIRLINE_SLENDERNESS, HAIRLINE * size);
        if let Some(hairline) = hairline.filter(|it| it.length > shortest.min(size / 5.0)) {
            return Some(hairline.width);
        }
        // An accidental overlap at a corner is hardly longer than it is deep.
        let speck = (3.0 * pair.depth()).max(size / 50.0);
        let border = |width: f64, shortest: f64| {
            pair.runs_along(&|it| it.distance <= width, shortest.max(speck)).then_some(width)
        };
        border(WIDEST_GAP * error, shortest).or_else(|| {
            let sure = if self.accuracy.overall > 0.0 { WIDEST_SURE_GAP * size } else { 0.0 };
            let slender = pair.sliver(SLENDERNESS, sure.max(WIDEST_SLIVER * error))?;
            // A polygon's own error is estimated from few slivers, so it must not rule out a long
            // one.
            let shortest = shortest.min(GOOD_LENGTH * size);
            border(slender.width, shortest.max(SHORTEST_BORDER * self.accuracy.overall))
        })
    }

    /// The width of the space between two polygons, if the user's `gap` makes it a border.
    fn street(&self, pair: &Pair, error: f64) -> Option<f64> {
        let gap = self.gap?;
        let is_within = |it: &Step| self.plane.true_distance(it.link) <= gap * (1.0 + 1e-9);
        let widths =
            || pair.steps().filter(|it| it.alongside > 0.0 && is_within(it)).map(|it| it.distance);
        // City blocks that face each other across an intersection do so for less than the street's
        // width.
        let shortest =
            widths().fold(pair.smaller.size() / 4.0, f64::min).max(SHORTEST_BORDER * error);
        pair.runs_along(&is_within, shortest).then(|| widths().fold(0.0, f64::max))
    }

    /// The true distance across a long, even gap between two polygons that are not neighbors.
    fn street_width(&self, pair: &Pair) -> Option<f64> {
        let width = pair.sliver(SLENDERNESS, f64::MAX)?.width;
        let steps = pair.steps().filter(|it| it.distance <= width);
        Some(steps.map(|it| self.plane.true_distance(it.link)).fold(0.0, f64::max))
    }
}
