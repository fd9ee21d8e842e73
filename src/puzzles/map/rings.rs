//! Odd rings, which need three colors, and odd wheels, which need four.

use super::Graph;
use super::budget::Budget;
use super::coloring::{NO_COLOR, blank};
use crate::boards::countries::{Country, Parts, pick};

/// Colors with two colors, or finds the odd ring that prevents it.
pub(super) fn two_color(graph: &Graph) -> Result<Vec<u32>, Vec<Country>> {
    let mut distances = distances_from(graph, 0)?;
    for distance in distances.iter_mut().filter(|distance| **distance != NO_COLOR) {
        *distance %= 2;
    }
    Ok(distances)
}

/// The shortest odd ring found within the budget, or `ring` if none is shorter.
pub(super) fn shorten(graph: &Graph, mut ring: Vec<Country>, budget: &mut Budget) -> Vec<Country> {
    for start in graph.countries() {
        if ring.len() == 3 || !budget.remains() {
            break;
        }
        budget.spend(graph.size());
        match distances_from(graph, start) {
            Err(other) if other.len() < ring.len() => ring = other,
            _ => {}
        }
    }
    ring
}

/// The smallest odd wheel found within the budget: the hub, then the ring around it.
pub(super) fn odd_wheel(graph: &Graph, budget: &mut Budget) -> Option<Vec<Country>> {
    let mut parts = Parts::of(graph);
    let mut smallest: Option<Vec<Country>> = None;
    for hub in graph.countries().filter(|&hub| graph.neighbors(hub).len() >= 3) {
        let neighbors = graph.neighbors(hub);
        let around = parts.among(neighbors);
        budget.spend(neighbors.iter().map(|&neighbor| 8 + graph.neighbors(neighbor).len()).sum());
        if let Err(ring) = two_color(&around) {
            let mut wheel = pick(neighbors, &shorten(&around, ring, budget));
            wheel.insert(0, hub);
            if smallest.as_ref().is_none_or(|smallest| wheel.len() < smallest.len()) {
                smallest = Some(wheel);
            }
        }
        // A smaller wheel than this is four mutual neighbors, which have a search of their own.
        if smallest.as_ref().is_some_and(|wheel| wheel.len() <= 6) || !budget.remains() {
            break;
        }
    }
    smallest
}

/// Finds distances by breadth-first search from `start`, and then from each later country not yet
/// reached. Two neighbors at the same distance close an odd ring, which is returned as the error.
fn distances_from(graph: &Graph, start: Country) -> Result<Vec<u32>, Vec<Country>> {
    let mut distances = blank(graph);
    let mut reached = Vec::new();
    let mut explored = 0;
    for root in graph.countries().filter(|&root| root >= start) {
        if distances[root as usize] == NO_COLOR {
            distances[root as usize] = 0;
            reached.push(root);
        }
        while let Some(&country) = reached.get(explored) {
            explored += 1;
            let distance = distances[country as usize];
            for &neighbor in graph.neighbors(country) {
                if distances[neighbor as usize] == NO_COLOR {
                    distances[neighbor as usize] = distance + 1;
                    reached.push(neighbor);
                } else if distances[neighbor as usize] == distance {
                    return Err(ring_through(graph, &distances, [country, neighbor]));
                }
            }
        }
    }
    Ok(distances)
}

/// The ring made by walking from both `ends` toward the search's start until the paths meet.
fn ring_through(graph: &Graph, distances: &[u32], mut ends: [Country; 2]) -> Vec<Country> {
    let step_back = |country: Country| {
        let is_closer = |&&n: &&Country| distances[n as usize] < distances[country as usize];
        *graph.neighbors(country).iter().find(is_closer).expect("it was reached from somewhere")
    };
    let (mut there, mut back) = (Vec::new(), Vec::new());
    while ends[0] != ends[1] {
        there.push(ends[0]);
        back.push(ends[1]);
        ends = ends.map(step_back);
    }
    there.push(ends[0]);
    there.extend(back.iter().rev());
    there
}
