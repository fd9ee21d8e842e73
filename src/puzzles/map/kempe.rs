//! Four-colors a map by Kempe's method: when a country's neighbors have all four colors, swapping
//! two colors along a chain frees one. Where no swap helps, some neighbors are evicted: they lose
//! their color, and are colored again.

use fastrand::Rng;

use super::budget::Budget;
use super::chain::{Chain, Growth};
use super::coloring::taken_from;
use super::{Effort, Event, Graph, NO_COLOR};
use crate::boards::countries::Country;

/// The steps allowed to each chain at first: enough for a few countries.
const FIRST_CAP: usize = 16;

/// On a map with more countries, each takes its lowest or its highest free color at random. On
/// smaller maps no chain is long enough to matter, and the lowest color is easier to follow.
const LARGE_MAP: usize = 1_000;

/// The limits at which the method gives up on a country, and leaves it blank.
pub(super) struct Limits {
    /// The most evictions that coloring one country may cause.
    evictions: u32,
    budget: Budget,
    /// How far each chain is followed at first. A low cap finds the shortest chain that helps.
    pub first_cap: usize,
}

impl Limits {
    /// The limits are high only for a planar map, which is known to have a four-coloring.
    pub fn for_map(graph: &Graph, is_planar: bool, effort: Effort) -> Self {
        let (evictions, budget) = match (is_planar, effort) {
            (true, Effort::Times(_)) => (10_000, Budget::UNLIMITED),
            (true, Effort::Quick) => (1_000, effort.to_assist().plus(8 * graph.size())),
            (false, _) => (100, effort.to_assist()),
        };
        Self { evictions, budget, first_cap: FIRST_CAP }
    }
}

/// Gives the blank countries of `order` colors below four, changing others where it must. Those
/// for which the limits run out stay blank.
pub(super) fn color(
    graph: &Graph,
    coloring: &mut [u32],
    order: &[Country],
    limits: &mut Limits,
    watch: &mut dyn FnMut(Event),
) {
    let (chain, borders_stuck) = (Chain::new(graph), vec![false; graph.ids()]);
    let (rng, is_large) = (Rng::with_seed(1879), order.len() > LARGE_MAP);
    let mut kempe = Kempe { graph, coloring, limits, watch, chain, borders_stuck, rng, is_large };
    for &country in order {
        if kempe.coloring[country as usize] == NO_COLOR && !kempe.take_free_color(country) {
            kempe.make_room(country);
        }
    }
}

struct Kempe<'a> {
    graph: &'a Graph,
    coloring: &'a mut [u32],
    limits: &'a mut Limits,
    watch: &'a mut dyn FnMut(Event),
    chain: Chain,
    borders_stuck: Vec<bool>,
    rng: Rng,
    is_large: bool,
}

impl Kempe<'_> {
    fn take_free_color(&mut self, country: Country) -> bool {
        let free = !taken_from(0, self.graph, self.coloring, country) & 0b1111;
        if free == 0 {
            (self.watch)(Event::Stuck { country });
            return false;
        }
        // On a regular map, always taking the lowest color makes patterns with very long chains.
        let highest = self.is_large && self.rng.bool();
        let color = if highest { free.ilog2() } else { free.trailing_zeros() };
        self.coloring[country as usize] = color;
        (self.watch)(Event::Color { country, color });
        true
    }

    /// Colors a country that sees all four colors, and then any that it had to evict.
    fn make_room(&mut self, country: Country) {
        let mut stuck = vec![country];
        let mut evictions = 0;
        while let Some(country) = stuck.pop() {
            let mut evicted = Vec::new();
            if !self.swap_shortest_chain(country) {
                if evictions >= self.limits.evictions || !self.limits.budget.remains() {
                    return;
                }
                evictions += 1;
                evicted = self.evict_one_color(country, evictions);
            }
            self.take_free_color(country);
            evicted.retain(|&neighbor| !self.take_free_color(neighbor));
            stuck.append(&mut evicted);
        }
    }

    /// Frees a color for `stuck`, if one swap can. All pairs of colors are tried under a growing
    /// limit on steps, because one chain may cross the whole map while another is short.
    fn swap_shortest_chain(&mut self, stuck: Country) -> bool {
        self.mark_neighbors(stuck, true);
        let mut pairs: Vec<[u32; 2]> =
            (0..16).map(|pair| [pair / 4, pair % 4]).filter(|[a, b]| a != b).collect();
        let mut cap = self.limits.first_cap;
        let mut freeing = None;
        while freeing.is_none() && !pairs.is_empty() && self.limits.budget.remains() {
            pairs.retain(|&colors| {
                freeing.is_none() && {
                    let growth = self.follow(stuck, colors, cap);
                    freeing = (growth == Growth::Whole).then_some(colors);
                    growth == Growth::TooLong
                }
            });
            cap = cap.saturating_mul(4);
        }
        self.mark_neighbors(stuck, false);
        if let Some(colors) = freeing {
            self.chain.swap(self.coloring);
            (self.watch)(Event::Swap { chain: self.chain.members().to_vec(), colors });
        }
        freeing.is_some()
    }

    /// Follows the chains through the neighbors that have the color to be `freed`. Swapping them
    /// is no use if it hands that color to another neighbor.
    fn follow(&mut self, stuck: Country, [freed, other]: [u32; 2], cap: usize) -> Growth {
        let neighbors = self.graph.neighbors(stuck);
        self.chain.restart([freed, other]);
        for &neighbor in neighbors.iter().filter(|&&n| self.coloring[n as usize] == freed) {
            self.chain.add(neighbor);
        }
        let growth = self.chain.grow(self.graph, self.coloring, cap, |country| {
            self.borders_stuck[country as usize] && self.coloring[country as usize] == other
        });
        self.limits.budget.spend(4 + neighbors.len() + self.chain.steps());
        growth
    }

    fn mark_neighbors(&mut self, country: Country, mark: bool) {
        for &neighbor in self.graph.neighbors(country) {
            self.borders_stuck[neighbor as usize] = mark;
        }
    }

    /// Uncolors all neighbors of `stuck` that have one color, and returns them. It prefers a color
    /// held by few countries with few borders, which are the easiest to color again. The choice
    /// gets more random with each eviction, or the same countries could evict each other forever.
    fn evict_one_color(&mut self, stuck: Country, evictions: u32) -> Vec<Country> {
        let mut evicted = self.graph.neighbors(stuck).to_vec();
        let mut costs = [0u64; 4];
        for &neighbor in &evicted {
            if let Some(cost) = costs.get_mut(self.coloring[neighbor as usize] as usize) {
                *cost += self.graph.neighbors(neighbor).len() as u64;
            }
        }
        let costs = costs.map(|cost| cost * self.rng.u64(4..8 + 8 * u64::from(evictions)));
        let color = (0..4).min_by_key(|&color| costs[color as usize]);
        evicted.retain(|&neighbor| Some(self.coloring[neighbor as usize]) == color);
        for &country in &evicted {
            self.coloring[country as usize] = NO_COLOR;
            (self.watch)(Event::Uncolor { country });
        }
        evicted
    }
}
