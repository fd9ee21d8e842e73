//! Orders the countries by repeatedly removing the one with the fewest remaining neighbors.
//!
//! A map without split countries always has a country with at most five neighbors. So when the
//! countries are colored in the reverse order, none has more than five colored neighbors.

use super::Graph;
use crate::boards::countries::Country;

/// Countries with this many neighbors or more are removed in any order. Only a map with split
/// countries gets to that point.
const CROWDED: u32 = 15;
const GONE: u32 = u32::MAX;

/// The countries in the reverse order of their removal.
pub(super) struct Peeling {
    pub order: Vec<Country>,
    /// For each entry of `order`, how many of its neighbors come before it, up to [`CROWDED`].
    pub met: Vec<u8>,
}

impl Peeling {
    pub fn of(graph: &Graph) -> Self {
        let mut left = vec![GONE; graph.ids()];
        // A country is listed again whenever it loses a neighbor; its old entries are skipped.
        let mut by_neighbors: [Vec<Country>; CROWDED as usize + 1] = Default::default();
        for country in graph.countries() {
            left[country as usize] = graph.neighbors(country).len() as u32;
            by_neighbors[left[country as usize].min(CROWDED) as usize].push(country);
        }

        let count = graph.countries().count();
        let mut peeling = Self { order: vec![0; count], met: vec![0; count] };
        let mut fewest = 0;
        for place in (0..count).rev() {
            let country = loop {
                match by_neighbors[fewest].pop() {
                    Some(country) if left[country as usize] != GONE => break country,
                    Some(_) => {}
                    None => fewest += 1,
                }
            };
            (peeling.order[place], peeling.met[place]) = (country, fewest as u8);
            left[country as usize] = GONE;
            for &neighbor in graph.neighbors(country) {
                let left = &mut left[neighbor as usize];
                *left -= u32::from(*left != GONE);
                if *left < CROWDED {
                    by_neighbors[*left as usize].push(neighbor);
                }
            }
            fewest = fewest.saturating_sub(1);
        }
        peeling
    }

    /// The start of `order` that decides whether `colors` colors are enough. However these
    /// countries are colored, each later one has a free color.
    pub fn core(&self, colors: u32) -> &[Country] {
        let last = self.met.iter().rposition(|&met| u32::from(met) >= colors.min(CROWDED));
        &self.order[..last.map_or(0, |last| last + 1)]
    }
}
