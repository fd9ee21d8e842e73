//! Estimates how accurately a file is drawn, from the slivers between its polygons: the thin gaps
//! and overlaps along borders that were meant to coincide.

use super::exact::Shared;
use super::pair::Pair;
use crate::sort_key;

/// A gap or an overlap that is this many times as long as it is wide is a sliver.
pub const SLENDERNESS: f64 = 8.0;
/// Between outlines that never cross, a gap wider than this fraction of the smaller one's size may
/// be water or a street, and says nothing about the file's accuracy.
pub const WIDEST_SURE_GAP: f64 = 0.012;

/// A sliver between two polygons that is taken for an error in the drawing.
pub struct Evidence {
    polygons: [u32; 2],
    width: f64,
    /// Whether the outlines cross. Water never makes them cross, so this proves an error.
    is_crossed: bool,
}

impl Evidence {
    pub fn of(pair: &Pair) -> Option<Self> {
        // The margin around an enclave is intended, however even it is.
        let width = pair.sliver(SLENDERNESS, f64::MAX).filter(|_| !pair.is_enclave())?.width;
        let is_crossed = pair.steps().any(|it| it.is_inside && it.distance <= width);
        let is_error = is_crossed || width <= WIDEST_SURE_GAP * pair.smaller.size();
        is_error.then_some(Self { polygons: pair.polygons, width, is_crossed })
    }
}

/// The typical width of slivers.
pub struct Accuracy {
    /// The width for the whole file; zero if three borders in four are exact.
    pub overall: f64,
    /// The width for each polygon, which catches one careless polygon in a careful file.
    by_polygon: Vec<f64>,
}

impl Accuracy {
    pub fn new(evidence: &[Evidence], shared: &Shared, polygons: usize) -> Self {
        let partly_exact = evidence.iter().filter(|it| shared.has(it.polygons)).count();
        let mut widths = vec![0.0; shared.pairs.len() - partly_exact];
        widths.extend(evidence.iter().map(|it| it.width));
        let mut crossed = vec![Vec::new(); polygons];
        for sliver in evidence.iter().filter(|it| it.is_crossed) {
            sliver.polygons.iter().for_each(|&it| crossed[it as usize].push(sliver.width));
        }
        let by_polygon = crossed.iter_mut().map(|widths| quantile(widths, 0.5)).collect();
        Self { overall: quantile(&mut widths, 0.75), by_polygon }
    }

    /// The error to expect between two polygons.
    pub fn error(&self, polygons: [u32; 2]) -> f64 {
        polygons.iter().map(|&it| self.by_polygon[it as usize]).fold(self.overall, f64::max)
    }
}

/// The value that the fraction `part` of `values` lie below; zero if there are none.
pub fn quantile(values: &mut [f64], part: f64) -> f64 {
    values.sort_by_cached_key(|&it| sort_key::of_float(it));
    values.get((values.len() as f64 * part) as usize).copied().unwrap_or(0.0)
}
