//! Keeps a new coloring close to the previous one, so that colors don't jump while a map is edited.

use std::mem::replace;

use super::budget::Budget;
use super::chain::Chain;
use super::coloring::{blank, clashing, lowest_free, overlay, span};
use super::search::{Outcome, Search};
use super::{Graph, NO_COLOR};
use crate::boards::countries::{Country, Parts, pick};

/// `previous` with blanks in place of the colors that clash or are out of range.
pub(super) fn usable(graph: &Graph, previous: &[u32]) -> Vec<u32> {
    // No coloring has more colors than countries, but an edit may just have removed some.
    let plausible = 0..graph.ids().max(4) as u32;
    let mut kept = blank(graph);
    for country in graph.countries() {
        let color = previous.get(country as usize).filter(|color| plausible.contains(color));
        kept[country as usize] = color.copied().unwrap_or(NO_COLOR);
    }

    // Of two countries that clash, the one with more clashes is blanked, or else the one with a
    // free color.
    let mut readiness = vec![0; graph.ids()];
    for country in graph.countries() {
        let clashes = clashing(graph, &kept, country).count() as u32;
        if clashes > 0 {
            readiness[country as usize] =
                4 * clashes + 4 - lowest_free(graph, &kept, country).min(4);
        }
    }
    for country in graph.countries().rev().filter(|&country| readiness[country as usize] > 0) {
        let is_less_ready = |other| readiness[other as usize] <= readiness[country as usize];
        if clashing(graph, &kept, country).any(is_less_ready) {
            kept[country as usize] = NO_COLOR;
        }
    }
    kept
}

/// The `coloring` with blanks in place of all but its first `colors`.
pub(super) fn below(colors: u32, coloring: &[u32]) -> Vec<u32> {
    coloring.iter().map(|&color| if color < colors { color } else { NO_COLOR }).collect()
}

/// Colors the blank countries of a proper coloring with colors below `colors`, changing only
/// countries close to them. A Kempe chain would be quicker to find, but can repaint half the map.
pub(super) fn recolor_nearby(
    graph: &Graph,
    coloring: &[u32],
    colors: u32,
    mut budget: Budget,
) -> Option<Vec<u32>> {
    let mut is_reached: Vec<bool> = coloring.iter().map(|&color| color == NO_COLOR).collect();
    let mut reached: Vec<Country> = graph.countries().filter(|&c| is_reached[c as usize]).collect();
    let mut parts = Parts::of(graph);
    // `reached[..loose]` may change color. The rest are their neighbors, which keep theirs.
    let mut loose = 0;
    while loose < reached.len() && budget.remains() {
        let more = if loose == 0 { reached.len() } else { (2 * loose + 4).min(reached.len()) };
        for place in loose..more {
            let neighbors = graph.neighbors(reached[place]).iter();
            reached.extend(neighbors.filter(|&&n| !replace(&mut is_reached[n as usize], true)));
        }
        loose = more;

        let part = parts.among(&reached);
        budget.spend(part.size());
        let mut search = Search::new(&part, colors, pick(coloring, &reached));
        for (place, &country) in (0..).zip(&reached).skip(loose) {
            search.require(place, coloring[country as usize]);
        }
        if let Outcome::Colorable(found) = search.run(&mut budget) {
            return Some(overlay(coloring.to_vec(), &reached, &found));
        }
    }
    None
}

/// Swaps Kempe chains for as long as that gives more countries their `previous` color. This also
/// undoes a mere renaming of colors, on each island separately. It may leave a color unused.
pub(super) fn move_toward(
    graph: &Graph,
    coloring: &mut [u32],
    previous: &[u32],
    mut budget: Budget,
) {
    let colors = span(coloring);
    let mut chain = Chain::new(graph);
    let mut improved = true;
    while improved && budget.remains() {
        improved = false;
        budget.spend(graph.ids());
        // Remembers the chains already tried, since starting from another member finds the same
        // chain.
        let mut tried_with = blank(graph);
        for country in graph.countries() {
            let (color, wanted) = (coloring[country as usize], previous[country as usize]);
            if wanted >= colors || wanted == color || wanted == tried_with[country as usize] {
                continue;
            }
            chain.restart([color, wanted]);
            chain.add(country);
            chain.grow(graph, coloring, usize::MAX, |_| false);
            let mut gain = 0;
            for member in chain.members().iter().map(|&member| member as usize) {
                let swapped = chain.opposite(coloring[member]);
                gain += i32::from(previous[member] == swapped);
                gain -= i32::from(previous[member] == coloring[member]);
                if previous[member] == swapped {
                    tried_with[member] = swapped;
                }
            }
            if gain > 0 {
                chain.swap(coloring);
                improved = true;
            }
            budget.spend(chain.steps());
            if !budget.remains() {
                return;
            }
        }
    }
}
