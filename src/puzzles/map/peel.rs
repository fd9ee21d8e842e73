//! Sets aside the country with the fewest neighbors, again and again.
//!
//! Some country of any unsplit map has at most five neighbors. So when the countries come back in
//! reverse, none of them meets more than five.

use super::Graph;
use crate::boards::countries::Country;

/// Only split countries leave everyone with this many neighbors; beyond it, any order will do.
const CROWDED: u32 = 15;
const GONE: u32 = u32::MAX;

/// The countries in the order in which they come back.
pub(super) struct Peeling {
    pub order: Vec<Country>,
    /// How many neighbors each one finds on its return, up to [`CROWDED`].
    pub met: Vec<u8>,
}

impl Peeling {
    pub fn of(graph: &Graph) -> Self {
        let mut left = vec![GONE; graph.ids()];
        // A country is filed anew whenever it loses a neighbor; old entries are skipped.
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

    /// The countries that matter: however these take `colors` colors, each of the rest finds one
    /// free on its return.
    pub fn core(&self, colors: u32) -> &[Country] {
        let last = self.met.iter().rposition(|&met| u32::from(met) >= colors.min(CROWDED));
        &self.order[..last.map_or(0, |last| last + 1)]
    }
}
