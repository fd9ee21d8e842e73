//! Evens out how many countries have each color, without adding a color.

use super::Graph;
use super::budget::Budget;
use super::chain::{Chain, Growth};
use super::coloring::{span, taken_from};

/// The steps for all swaps together, and for one chain. They don't depend on the effort, so the
/// page and the command line agree.
const STEPS: u64 = 60_000;
const CHAIN_STEPS: usize = 200;

/// Changes a proper `coloring` of all countries into one that uses the same colors more evenly.
pub(super) fn balance(graph: &Graph, coloring: &mut [u32]) {
    let colors = span(coloring);
    if colors > u64::BITS {
        return;
    }
    let mut counts = vec![0; colors as usize];
    graph.countries().for_each(|country| counts[coloring[country as usize] as usize] += 1);
    move_single_countries(graph, coloring, &mut counts);
    swap_chains(graph, coloring, &mut counts);
}

/// Gives countries of a common color the rarest color that none of their neighbors has.
fn move_single_countries(graph: &Graph, coloring: &mut [u32], counts: &mut [usize]) {
    let fair_share = counts.iter().sum::<usize>().div_ceil(counts.len().max(1));
    for country in graph.countries() {
        let own = coloring[country as usize] as usize;
        if counts[own] > fair_share {
            let taken = taken_from(0, graph, coloring, country);
            let free = (0..counts.len()).filter(|&color| taken >> color & 1 == 0);
            let rarest = free.min_by_key(|&color| counts[color]).unwrap_or(own);
            (counts[own], coloring[country as usize]) = (counts[own] - 1, rarest as u32);
            counts[rarest] += 1;
        }
    }
}

/// Swaps each short Kempe chain that brings the counts of its two colors closer together.
fn swap_chains(graph: &Graph, coloring: &mut [u32], counts: &mut [usize]) {
    let (mut chain, mut budget, mut has_swapped) = (Chain::new(graph), Budget::of(STEPS), true);
    while std::mem::take(&mut has_swapped) {
        for country in graph.countries() {
            for other in 0..counts.len() {
                let own = coloring[country as usize] as usize;
                let gap = counts[own].saturating_sub(counts[other]);
                budget.spend(1);
                if !budget.remains() {
                    return;
                }
                if gap < 2 {
                    continue;
                }
                chain.restart([own as u32, other as u32]);
                chain.add(country);
                let is_whole = chain.grow(graph, coloring, CHAIN_STEPS, |_| false) == Growth::Whole;
                budget.spend(chain.steps());
                let has_own = |&&member: &&u32| coloring[member as usize] as usize == own;
                let owned = chain.members().iter().filter(has_own).count();
                let moved = (2 * owned).saturating_sub(chain.members().len());
                if is_whole && (1..gap).contains(&moved) {
                    chain.swap(coloring);
                    (counts[own], counts[other]) = (counts[own] - moved, counts[other] + moved);
                    has_swapped = true;
                }
            }
        }
    }
}
