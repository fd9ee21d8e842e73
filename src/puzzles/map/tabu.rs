//! Tabu search: colors every country, then keeps recoloring one that clashes with a neighbor until
//! no clash is left. A country is barred for a while from taking back its old color.
//!
//! It proves nothing, but where countries have many neighbors it finds colorings long before an
//! exhaustive search does.

use fastrand::Rng;

use super::Graph;
use super::budget::Budget;
use crate::boards::countries::Country;

/// The most moves for which an old color stays barred, when few countries clash. With much less the
/// search runs in circles, and with more it makes slower progress.
const LONGEST_BAR: u64 = 16;

pub(super) struct Tabu<'a> {
    graph: &'a Graph,
    colors: u32,
    coloring: Vec<u32>,
    /// By country and color, how many neighbors have it.
    rivals: Vec<u32>,
    /// By country and color, the first move at which it may take that color again.
    barred_until: Vec<u64>,
    /// The countries that have a neighbor's color.
    clashing: Vec<Country>,
    moves: u64,
    rng: Rng,
}

impl<'a> Tabu<'a> {
    /// Starts from the `preferred` colors. The graph must have no unused country ids.
    pub fn new(graph: &'a Graph, colors: u32, preferred: &[u32]) -> Self {
        let pairs = graph.ids() * colors as usize;
        let mut tabu = Self {
            graph,
            colors,
            coloring: preferred.iter().map(|color| color % colors).collect(),
            rivals: vec![0; pairs],
            barred_until: vec![0; pairs],
            clashing: Vec::new(),
            moves: 0,
            rng: Rng::with_seed(1987),
        };
        for country in graph.countries() {
            for &neighbor in graph.neighbors(country) {
                let pair = tabu.pair(neighbor, tabu.coloring[country as usize]);
                tabu.rivals[pair] += 1;
            }
        }
        tabu.clashing = graph.countries().filter(|&it| tabu.clashes(it) > 0).collect();
        tabu
    }

    /// Searches until it has a proper coloring or the budget runs out. Another call resumes it.
    pub fn run(&mut self, budget: &mut Budget) -> Option<Vec<u32>> {
        while !self.clashing.is_empty() && budget.remains() {
            self.moves += 1;
            budget.spend(self.clashing.len() * self.colors as usize);
            if let Some((country, color)) = self.best_move() {
                budget.spend(2 * self.graph.neighbors(country).len());
                self.recolor(country, color);
            }
        }
        self.clashing.is_empty().then(|| self.coloring.clone())
    }

    /// The recoloring that is not barred and leaves the fewest clashes. Ties are broken at random.
    fn best_move(&mut self) -> Option<(Country, u32)> {
        let (mut best, mut least, mut ties) = (None, i64::MAX, 0);
        for &country in &self.clashing {
            let (own, clashes) = (self.coloring[country as usize], self.clashes(country));
            for color in (0..self.colors).filter(|&color| color != own) {
                let pair = self.pair(country, color);
                let added = i64::from(self.rivals[pair]) - i64::from(clashes);
                if added <= least && self.barred_until[pair] <= self.moves {
                    ties = if added < least { 1 } else { ties + 1 };
                    least = added;
                    if self.rng.u32(..ties) == 0 {
                        best = Some((country, color));
                    }
                }
            }
        }
        best
    }

    fn recolor(&mut self, country: Country, color: u32) {
        let old = std::mem::replace(&mut self.coloring[country as usize], color);
        // The old color is barred for some moves, or the search could undo this move forever.
        let term = self.rng.u64(..LONGEST_BAR) + self.clashing.len() as u64 * 6 / 10;
        let left = self.pair(country, old);
        self.barred_until[left] = self.moves + 1 + term;
        for &neighbor in self.graph.neighbors(country) {
            let (lost, gained) = (self.pair(neighbor, old), self.pair(neighbor, color));
            self.rivals[lost] -= 1;
            self.rivals[gained] += 1;
            if self.coloring[neighbor as usize] == color && self.rivals[gained] == 1 {
                self.clashing.push(neighbor);
            }
        }
        let mut clashing = std::mem::take(&mut self.clashing);
        clashing.retain(|&it| self.clashes(it) > 0);
        self.clashing = clashing;
    }

    fn clashes(&self, country: Country) -> u32 {
        self.rivals[self.pair(country, self.coloring[country as usize])]
    }

    fn pair(&self, country: Country, color: u32) -> usize {
        country as usize * self.colors as usize + color as usize
    }
}
