//! Finds cliques: sets of mutual neighbors, which all need different colors.

use super::Graph;
use super::budget::Budget;
use crate::boards::countries::Country;

/// The size of the largest set of mutual neighbors, or `most` if it is larger.
pub(crate) fn most_mutual_neighbors(graph: &Graph, most: u32) -> u32 {
    let countries: Vec<Country> = graph.countries().collect();
    largest(graph, &countries, most as usize, Budget::UNLIMITED).len() as u32
}

/// The largest set of mutual neighbors among `countries` that is found within the budget. The
/// search stops at a set of size `enough`. It takes the countries in order, and looks for the sets
/// that each makes with earlier ones.
pub(super) fn largest(
    graph: &Graph,
    countries: &[Country],
    enough: usize,
    mut budget: Budget,
) -> Vec<Country> {
    let mut is_earlier = vec![false; graph.ids()];
    let mut last_seen_by = vec![Country::MAX; graph.ids()];
    let mut best = Vec::new();
    for &first in countries {
        is_earlier[first as usize] = true;
        let mut earlier = graph.neighbors(first).to_vec();
        budget.spend(8 + earlier.len());
        earlier.retain(|&neighbor| is_earlier[neighbor as usize]);

        // `candidates[i]` holds the untried countries that border all of `members[..=i]`.
        let (mut members, mut candidates) = (vec![first], vec![earlier]);
        while let Some(untried) = candidates.last_mut() {
            if members.len() > best.len() {
                best.clone_from(&members);
            }
            if best.len() >= enough || !budget.remains() {
                return best;
            }
            let can_win = members.len() + untried.len() > best.len();
            let Some(next) = untried.pop().filter(|_| can_win) else {
                members.pop();
                candidates.pop();
                continue;
            };
            budget.spend(8 + graph.neighbors(next).len() + untried.len());
            for &neighbor in graph.neighbors(next) {
                last_seen_by[neighbor as usize] = next;
            }
            let mut shared = untried.clone();
            shared.retain(|&other| last_seen_by[other as usize] == next);
            members.push(next);
            candidates.push(shared);
        }
    }
    best
}
