//! Helpers for colorings. A coloring is an array of colors from 0, indexed by country.

use super::Graph;
use crate::boards::countries::Country;

pub(crate) const NO_COLOR: u32 = u32::MAX;

pub(super) fn blank(graph: &Graph) -> Vec<u32> {
    vec![NO_COLOR; graph.ids()]
}

/// Returns `coloring` with each of `countries` set to the matching entry of `colors`.
pub(super) fn overlay(mut coloring: Vec<u32>, countries: &[Country], colors: &[u32]) -> Vec<u32> {
    for (&country, &color) in countries.iter().zip(colors) {
        coloring[country as usize] = color;
    }
    coloring
}

/// One more than the highest color.
pub(super) fn span(coloring: &[u32]) -> u32 {
    coloring.iter().map(|color| color.wrapping_add(1)).max().unwrap_or(0)
}

/// How many different colors are in use.
pub(super) fn count_used(coloring: &[u32]) -> u32 {
    let mut used = coloring.to_vec();
    used.sort_unstable();
    used.dedup();
    used.iter().filter(|&&color| color != NO_COLOR).count() as u32
}

/// Whether every country has one of the first `colors` colors, and its `given` one if there is one.
pub(super) fn keeps_given(graph: &Graph, coloring: &[u32], given: &[u32], colors: u32) -> bool {
    graph.countries().all(|country| {
        let color = coloring[country as usize];
        color < colors
            && given.get(country as usize).is_none_or(|it| [NO_COLOR, color].contains(it))
    })
}

/// The first two neighbors that have the same color.
pub(super) fn clash(graph: &Graph, coloring: &[u32]) -> Option<[Country; 2]> {
    graph
        .countries()
        .find_map(|country| Some([country, clashing(graph, coloring, country).next()?]))
}

/// The neighbors that have the color of `country`.
pub(super) fn clashing(
    graph: &Graph,
    coloring: &[u32],
    country: Country,
) -> impl Iterator<Item = Country> {
    let color = coloring[country as usize];
    let neighbors = if color == NO_COLOR { &[] } else { graph.neighbors(country) };
    neighbors.iter().copied().filter(move |&neighbor| coloring[neighbor as usize] == color)
}

/// A bit for each of 64 colors, from `first` on, that is set if a neighbor has that color.
pub(super) fn taken_from(first: u32, graph: &Graph, coloring: &[u32], country: Country) -> u64 {
    graph.neighbors(country).iter().fold(0, |taken, &neighbor| {
        taken | 1u64.checked_shl(coloring[neighbor as usize].wrapping_sub(first)).unwrap_or(0)
    })
}

/// The lowest color that no neighbor has.
pub(super) fn lowest_free(graph: &Graph, coloring: &[u32], country: Country) -> u32 {
    let mut first = 0;
    loop {
        match taken_from(first, graph, coloring, country) {
            u64::MAX => first += u64::BITS,
            taken => return first + taken.trailing_ones(),
        }
    }
}

/// Gives each blank country of `order` its lowest free color, and leaves no color unused.
pub(super) fn fill(graph: &Graph, coloring: &mut [u32], order: &[Country]) {
    for &country in order {
        if coloring[country as usize] == NO_COLOR {
            coloring[country as usize] = lowest_free(graph, coloring, country);
        }
    }
    close_gaps(coloring);
}

/// Moves the highest colors into the unused ones, so that all others stay as they are.
pub(super) fn close_gaps(coloring: &mut [u32]) {
    let mut renamed = vec![NO_COLOR; span(coloring) as usize];
    for &color in coloring.iter().filter(|&&color| color != NO_COLOR) {
        renamed[color as usize] = color;
    }
    let used = renamed.iter().filter(|&&color| color != NO_COLOR).count();
    let (low, high) = renamed.split_at_mut(used);
    let gaps = (0..).zip(low).filter(|(_, color)| **color == NO_COLOR);
    for (color, (gap, _)) in high.iter_mut().filter(|color| **color != NO_COLOR).zip(gaps) {
        *color = gap;
    }
    for color in coloring.iter_mut().filter(|color| **color != NO_COLOR) {
        *color = renamed[*color as usize];
    }
}
