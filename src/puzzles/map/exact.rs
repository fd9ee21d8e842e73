//! Uses the exhaustive search to complete a coloring, to decide whether some number of colors is
//! enough, and to find a small proof when it is not.

use super::budget::Budget;
use super::coloring::{blank, close_gaps, lowest_free, overlay};
use super::peel::Peeling;
use super::search::{Outcome, Search};
use super::tabu::Tabu;
use super::{Effort, Graph, NO_COLOR, Proof, ProofKind, cliques, rings};
use crate::boards::countries::{Country, Parts, pick};
use crate::sort_key;

const STEPS_TO_COMPLETE: u64 = 1_500_000;
const ANCHOR_CANDIDATES: usize = 64;
const STEPS_TO_ANCHOR: u64 = 10_000;
const SEARCH_TURN: u64 = 1_000_000;
const TABU_TURN: u64 = 300_000;

/// The outcome of trying to complete a partial coloring.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Completion {
    Found(Vec<u32>),
    Impossible,
    Unknown,
}

/// Colors the countries that `partial` leaves blank, with colors below `colors`.
pub(crate) fn complete(graph: &Graph, partial: &[u32], colors: u32) -> Completion {
    complete_like(graph, partial, colors, &blank(graph), &mut Budget::of(STEPS_TO_COMPLETE))
}

/// Like [`complete`], but within `budget`, and trying the `preferred` colors first.
pub(super) fn complete_like(
    graph: &Graph,
    partial: &[u32],
    colors: u32,
    preferred: &[u32],
    budget: &mut Budget,
) -> Completion {
    let members = outward(graph, &graph.countries().collect::<Vec<_>>(), &|_| false);
    let part = Parts::of(graph).among(&members);
    let mut search = Search::new(&part, colors, pick(preferred, &members));
    for (index, &member) in (0..).zip(&members) {
        let color = partial.get(member as usize).copied().unwrap_or(NO_COLOR);
        if color != NO_COLOR && !search.require(index, color) {
            return Completion::Impossible;
        }
    }
    match search.run(budget) {
        Outcome::Colorable(found) => Completion::Found(overlay(blank(graph), &members, &found)),
        Outcome::Impossible(_) => Completion::Impossible,
        Outcome::Unknown => Completion::Unknown,
    }
}

/// Decides whether `colors` colors are enough, trying the `preferred` ones first.
pub(super) fn decide(
    graph: &Graph,
    peeling: &Peeling,
    colors: u32,
    preferred: &[u32],
    budget: &mut Budget,
) -> Outcome {
    // If there is an obstacle, it is likely to lie where the preferred coloring fails.
    let members = outward(graph, peeling.core(colors), &|c| preferred[c as usize] >= colors);
    let part = Parts::of(graph).among(&members);
    match settle(&part, colors, &pick(preferred, &members), budget) {
        Outcome::Colorable(found) => {
            let mut coloring = overlay(blank(graph), &members, &found);
            bring_back(graph, &mut coloring, &peeling.order[members.len()..], colors, preferred);
            close_gaps(&mut coloring);
            Outcome::Colorable(coloring)
        }
        Outcome::Impossible(uncolorable) => Outcome::Impossible(pick(&members, &uncolorable)),
        Outcome::Unknown => Outcome::Unknown,
    }
}

/// Lets the exhaustive search and tabu search take turns, as neither is the quicker on every graph.
fn settle(graph: &Graph, colors: u32, preferred: &[u32], budget: &mut Budget) -> Outcome {
    let mut search = Search::new(graph, colors, preferred.to_vec());
    // Fixing a color prunes the most at the countries with the most neighbors.
    let mut near: Vec<Country> = graph.countries().take(ANCHOR_CANDIDATES).collect();
    near.sort_by_cached_key(|&country| sort_key::descending(graph.neighbors(country).len()));
    let clique = cliques::largest(graph, &near, colors as usize, Budget::of(STEPS_TO_ANCHOR));
    search.anchor(&clique, &near);

    // With three colors, one choice forces others far away, which tabu search can't follow.
    if colors <= 3 {
        return search.run(budget);
    }
    let mut tabu = None;
    loop {
        match budget.lend(SEARCH_TURN, |turn| search.run(turn)) {
            Outcome::Unknown if budget.remains() => {}
            outcome => return outcome,
        }
        let tabu = tabu.get_or_insert_with(|| Tabu::new(graph, colors, preferred));
        if let Some(coloring) = budget.lend(TABU_TURN, |turn| tabu.run(turn)) {
            return Outcome::Colorable(coloring);
        }
    }
}

/// Colors the countries `outside` [`Peeling::core`], each of which has a free color below `colors`.
fn bring_back(
    graph: &Graph,
    coloring: &mut [u32],
    outside: &[Country],
    colors: u32,
    preferred: &[u32],
) {
    for &country in outside {
        let wanted = preferred[country as usize];
        let is_free = graph.neighbors(country).iter().all(|&n| coloring[n as usize] != wanted);
        coloring[country as usize] =
            if wanted < colors && is_free { wanted } else { lowest_free(graph, coloring, country) };
    }
}

/// Makes a small proof from `uncolorable`, countries for which `colors` colors are too few.
pub(super) fn explain(
    graph: &Graph,
    uncolorable: Vec<Country>,
    colors: u32,
    effort: Effort,
) -> Proof {
    let part = Parts::of(graph).among(&uncolorable);
    let kept = pick(&uncolorable, &shrink(&part, colors, effort.to_assist()));

    // On a large map, the search may have found a simple shape that the first look for shapes
    // missed.
    let part = Parts::of(graph).among(&kept);
    let ring = rings::two_color(&part).expect_err("two colors are too few");
    let order = Peeling::of(&part).order;
    let shape = Proof::of_simple_shape(&part, ring, &order, colors as usize + 1, effort);
    if shape.colors_needed() > colors {
        Proof { kind: shape.kind, countries: pick(&kept, &shape.countries) }
    } else {
        Proof { kind: ProofKind::Search(colors + 1), countries: kept }
    }
}

/// Drops one country after another, as long as `colors` colors remain too few for the rest.
fn shrink(graph: &Graph, colors: u32, mut budget: Budget) -> Vec<Country> {
    let mut parts = Parts::of(graph);
    let mut kept = Peeling::of(graph).core(colors).to_vec();
    let mut is_needed = vec![false; graph.ids()];
    while let Some(place) = kept.iter().rposition(|&country| !is_needed[country as usize]) {
        if !budget.remains() {
            break;
        }
        let mut rest = kept.clone();
        let dropped = rest.remove(place);
        let part = parts.among(&rest);
        budget.spend(2_000 + (8 + colors as usize) * part.size());
        match decide(&part, &Peeling::of(&part), colors, &blank(&part), &mut budget) {
            Outcome::Impossible(uncolorable) => kept = pick(&rest, &uncolorable),
            _ => is_needed[dropped as usize] = true,
        }
    }
    kept
}

/// Orders `countries` breadth first, island by island, beginning with those that `start` accepts.
fn outward(graph: &Graph, countries: &[Country], start: &dyn Fn(Country) -> bool) -> Vec<Country> {
    let mut is_waiting = vec![false; graph.ids()];
    for &country in countries {
        is_waiting[country as usize] = true;
    }
    let mut order = Vec::with_capacity(countries.len());
    let mut explored = 0;
    for &root in countries.iter().filter(|&&country| start(country)).chain(countries) {
        let mut next = &[root][..];
        loop {
            order.extend(next.iter().filter(|&&c| std::mem::take(&mut is_waiting[c as usize])));
            let Some(&country) = order.get(explored) else { break };
            next = graph.neighbors(country);
            explored += 1;
        }
    }
    order
}
