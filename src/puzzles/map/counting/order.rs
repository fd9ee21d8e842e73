//! Finds an order of the countries that keeps the frontier of [`super::sweep`] narrow.
//!
//! The frontier is the countries that have been taken, and have a neighbor that has not.

use fastrand::Rng;

use super::{Limit, spend};
use crate::boards::countries::{Country, Graph};
use crate::puzzles::map::budget::Budget;

/// One more country in the frontier multiplies its possible colorings by about this.
const GROWTH: f64 = 2.5;
/// If this many tries all get too wide, the map counts as too wide.
const FIRST_TRIES: usize = 6;
const MOST_TRIES: usize = 3_000;
/// A country with more neighbors is a hub. Looking at them all for each step would be quadratic.
const HUB: usize = 32;

/// Tries greedy orders of a connected graph, for as long as that costs less than the sweep would.
pub fn narrowest(graph: &Graph, widest: usize, budget: &mut Budget) -> Result<Vec<Country>, Limit> {
    let mut rng = Rng::with_seed(0);
    let (mut best, mut least) = (Vec::new(), f64::INFINITY);
    for tries in 0..MOST_TRIES {
        let is_hopeless = best.is_empty() && tries == FIRST_TRIES;
        // A try costs about as much as 40 steps of the sweep for each country and border.
        if is_hopeless || (tries * graph.size() * 40) as f64 > least {
            break;
        }
        // Every other try keeps the beginning of the best so far, and varies the rest.
        let kept = if tries % 2 == 1 { rng.u32(..=best.len() as u32) } else { 0 };
        let mut walk = Walk::new(graph);
        best[..kept as usize].iter().for_each(|&country| walk.take(country));
        while walk.order.len() < graph.ids() && walk.frontier.len() <= widest && walk.cost < least {
            let country = walk.choose(&mut rng);
            walk.take(country);
        }
        spend(budget, walk.steps)?;
        if walk.order.len() == graph.ids() && walk.cost < least {
            (best, least) = (walk.order, walk.cost);
        }
    }
    if best.is_empty() { Err(Limit::Width) } else { Ok(best) }
}

/// An order that is being built, one country at a time.
struct Walk<'a> {
    graph: &'a Graph,
    order: Vec<Country>,
    frontier: Vec<Country>,
    is_taken: Vec<bool>,
    /// By country, how many of its neighbors are still to come.
    to_come: Vec<u32>,
    /// By country, how many of its first neighbors are known to be taken.
    passed: Vec<usize>,
    /// An estimate of the work of counting in this order. It is only used to compare orders.
    cost: f64,
    steps: usize,
}

impl<'a> Walk<'a> {
    fn new(graph: &'a Graph) -> Self {
        Self {
            graph,
            order: Vec::new(),
            frontier: Vec::new(),
            is_taken: vec![false; graph.ids()],
            to_come: graph.countries().map(|it| graph.neighbors(it).len() as u32).collect(),
            passed: vec![0; graph.ids()],
            cost: 0.0,
            steps: graph.ids(),
        }
    }

    fn take(&mut self, country: Country) {
        self.order.push(country);
        self.is_taken[country as usize] = true;
        self.graph.neighbors(country).iter().for_each(|&it| self.to_come[it as usize] -= 1);
        self.frontier.push(country);
        self.frontier.retain(|&it| self.to_come[it as usize] > 0);
        self.cost += self.frontier.iter().fold(1.0, |patterns, _| patterns * GROWTH);
        self.steps += self.frontier.len();
    }

    /// Picks the neighbor of the frontier that widens it least. Ties favor one that brings a
    /// country closer to leaving the frontier.
    fn choose(&mut self, rng: &mut Rng) -> Country {
        let graph = self.graph;
        if self.frontier.is_empty() {
            // Of a few at random, the one with the fewest neighbors is likely to lie at an edge.
            let some = (0..4).map(|_| rng.u32(..graph.ids() as u32));
            return some.min_by_key(|&it| graph.neighbors(it).len()).unwrap_or(0);
        }
        let mut best = (i32::MAX, 0);
        for &member in &self.frontier {
            let (neighbors, passed) = (graph.neighbors(member), &mut self.passed[member as usize]);
            let is_taken = |country: &Country| self.is_taken[*country as usize];
            *passed += neighbors[*passed..].iter().take_while(|it| is_taken(it)).count();
            let ahead = &neighbors[*passed..neighbors.len().min(*passed + HUB)];
            self.steps += neighbors.len().min(HUB);
            for &next in ahead.iter().filter(|it| !is_taken(it)) {
                let around = graph.neighbors(next);
                let is_last = |it: &&Country| is_taken(it) && self.to_come[**it as usize] == 1;
                let freed = if around.len() > HUB {
                    let touches = |it: &&Country| {
                        graph.neighbors(**it).iter().take(HUB).any(|&it| it == next)
                    };
                    self.frontier.iter().filter(is_last).filter(touches).count()
                } else {
                    around.iter().filter(is_last).count()
                };
                let [to_come, wait] =
                    [next, member].map(|it| self.to_come[it as usize].min(HUB as u32) as i32);
                let widening = to_come.min(1) - freed as i32;
                // A narrow frontier matters most, then that its countries soon leave it; chance breaks ties.
                best = best.min((32 * widening + 4 * wait + 2 * to_come + rng.i32(0..6), next));
                self.steps += around.len().min(HUB);
            }
        }
        best.1
    }
}
