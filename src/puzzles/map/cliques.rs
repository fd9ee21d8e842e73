//! Mutual neighbors, who all need different colors.

use super::Graph;
use super::budget::Budget;
use crate::boards::countries::Country;

/// The size of the largest set of mutual neighbors, or 5 if it is larger.
pub(crate) fn most_mutual_neighbors(graph: &Graph) -> u32 {
    let countries: Vec<Country> = graph.countries().collect();
    largest(graph, &countries, 5, Budget::UNLIMITED).len() as u32
}

/// The largest set that the budget finds among `countries`, stopping at `enough`. It goes through
/// them in order, and looks for sets that each one makes with those before it.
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

        // For each member, the countries yet to try that border it and all members before it.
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
