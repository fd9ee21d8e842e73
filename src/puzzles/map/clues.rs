//! Chooses given colors (clues) that leave a map exactly one coloring.

use fastrand::Rng;

use super::coloring::span;
use super::deduction::Deducer;
use super::solver::fewest;
use super::{Completion, Effort, Graph, Level, NO_COLOR, complete};
use crate::boards::countries::{Contacts, Countries, Country, GIVEN_COLORS, Givens, Parts, pick};
use crate::message::{Message, message};

pub(super) const MOST_COUNTRIES: u32 = 5000;
/// On a map with more countries than this, only a clue's surroundings decide whether it can be
/// removed.
const NEARBY: usize = 120;
/// The number of tries is this divided by the number of countries.
const TRIES_TIMES_COUNTRIES: usize = 12_000;
/// The most countries that one swap of two colors changes.
const LONGEST_SWAP: usize = 12;

/// Chooses given colors from which the deductions of `level`, but no easier ones, lead to one
/// coloring. The choice depends only on the seed, the order of the countries and their borders.
pub(super) fn choose(map: &dyn Countries, level: Level, seed: u64) -> Result<Givens, Message> {
    choose_within(map, level, seed, TRIES_TIMES_COUNTRIES.div_ceil(map.countries().len().max(1)))
}

pub(super) fn choose_within(
    map: &dyn Countries,
    level: Level,
    seed: u64,
    tries: usize,
) -> Result<Givens, Message> {
    let countries = map.countries();
    if countries.len() > MOST_COUNTRIES as usize {
        return Err(message!("map-too-large-to-try", countries = MOST_COUNTRIES));
    }
    let graph = in_plain_order(&Parts::of(&map.graph()).among(&countries));
    let mut coloring = four_coloring(map, &graph).ok_or(message!("clues-need-four"))?;
    let rng = &mut Rng::with_seed(seed);
    for _ in 0..tries {
        shuffle_colors(&graph, &mut coloring, rng);
        let clues = fewest_clues(&graph, &coloring, level, rng);
        if needs(&graph, &clues, level) {
            let mut colors = vec![NO_COLOR; map.ids()];
            countries
                .iter()
                .zip(clues)
                .for_each(|(&country, color)| colors[country as usize] = color);
            return Ok(Givens::of(&colors));
        }
    }
    Err(message!("clues-none", level = level.name()))
}

/// Any coloring with four colors. The short search must be tried first: the puzzle that a seed
/// gives depends on which coloring is returned.
fn four_coloring(map: &dyn Countries, graph: &Graph) -> Option<Vec<u32>> {
    match complete(graph, &[], GIVEN_COLORS) {
        Completion::Found(coloring) => Some(coloring),
        Completion::Impossible => None,
        Completion::Unknown => {
            let is_planar = super::is_planar(map, &map.split_countries());
            let (coloring, _) = fewest(graph, is_planar, false, None, Effort::FULL);
            (span(&coloring) <= GIVEN_COLORS).then_some(coloring)
        }
    }
}

/// The same graph with its neighbors in an order that doesn't depend on how it was found.
fn in_plain_order(graph: &Graph) -> Graph {
    struct Sorted(Vec<[Country; 2]>);
    impl Contacts for Sorted {
        fn for_each_contact(&self, mut report: impl FnMut(Country, Country)) {
            self.0.iter().for_each(|&[a, b]| report(a, b));
        }
    }
    Graph::new(vec![true; graph.ids()], &Sorted(graph.sorted_borders()))
}

/// Changes a proper coloring at random into another, by swapping two colors along short chains.
fn shuffle_colors(graph: &Graph, coloring: &mut [u32], rng: &mut Rng) {
    let (count, mut chain) = (graph.ids() as u32, Vec::new());
    for _ in 0..4 * count {
        let start = rng.u32(..count);
        let pair = [
            coloring[start as usize],
            (coloring[start as usize] + rng.u32(1..GIVEN_COLORS)) % GIVEN_COLORS,
        ];
        chain.clear();
        chain.push(start);
        let mut explored = 0;
        while let Some(&last) = chain.get(explored).filter(|_| chain.len() <= LONGEST_SWAP) {
            for next in graph.neighbors(last) {
                if pair.contains(&coloring[*next as usize]) && !chain.contains(next) {
                    chain.push(*next);
                }
                if chain.len() > LONGEST_SWAP {
                    break;
                }
            }
            explored += 1;
        }
        if chain.len() <= LONGEST_SWAP {
            chain.iter().for_each(|&it| coloring[it as usize] ^= pair[0] ^ pair[1]);
        }
    }
}

/// Starts with every color given, and in random order removes each clue that can be deduced from
/// the remaining ones.
fn fewest_clues(graph: &Graph, coloring: &[u32], level: Level, rng: &mut Rng) -> Vec<u32> {
    let (mut clues, mut parts) = (coloring.to_vec(), Parts::of(graph));
    // `Rng::shuffle` draws numbers of the machine's width, and so differs in WebAssembly.
    let ranks: Vec<u32> = (0..graph.ids()).map(|_| rng.u32(..)).collect();
    let mut order: Vec<Country> = graph.countries().collect();
    order.sort_by_cached_key(|&country| u64::from(ranks[country as usize]));
    for country in order {
        clues[country as usize] = NO_COLOR;
        let follows_in = |graph: &Graph, clues: &[u32], country| {
            let mut deducer = Deducer::new(graph, clues);
            deducer.solve(level, Some(country));
            deducer.is_settled(country)
        };
        let follows = if graph.ids() <= NEARBY {
            follows_in(graph, &clues, country)
        } else {
            let near = nearby(graph, country);
            follows_in(&parts.among(&near), &pick(&clues, &near), 0)
        };
        if !follows {
            clues[country as usize] = coloring[country as usize];
        }
    }
    clues
}

/// `country` first, and then those nearest to it.
fn nearby(graph: &Graph, country: Country) -> Vec<Country> {
    let (mut near, mut explored) = (vec![country], 0);
    while let Some(&last) = near.get(explored).filter(|_| near.len() < NEARBY / 2) {
        for next in graph.neighbors(last).iter().take(NEARBY) {
            if !near.contains(next) {
                near.push(*next);
            }
        }
        explored += 1;
    }
    near
}

/// Whether the deductions of `level` solve the puzzle, and those of easier levels don't.
fn needs(graph: &Graph, clues: &[u32], level: Level) -> bool {
    let (mut deducer, mut is_solved) = (Deducer::new(graph, clues), !clues.contains(&NO_COLOR));
    for attempt in Level::ALL.into_iter().filter(|&it| it <= level) {
        if is_solved {
            return false;
        }
        deducer.solve(attempt, None);
        is_solved = graph.countries().all(|country| deducer.is_settled(country));
    }
    is_solved
}
