//! Runs one of three ways to color a map, and records its events for the Steps mode. On a torus, seven
//! colors take the place of four.

use super::coloring::{lowest_free, taken_from};
use super::kempe::{self, Limits};
use super::peel::Peeling;
use super::{Effort, Event, Graph, NO_COLOR, alphabetical, enough_colors};
use crate::boards::countries::{Countries, Country, Parts, given_colors, pick};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Method {
    /// In alphabetical order, each country takes its lowest free color, even one too many.
    Greedy,
    /// Like `Greedy`, but with only the colors that are enough, going back to the last choice at each dead end.
    Backtracking,
    /// Kempe's method, which the solver uses to reach four colors.
    Kempe,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum End {
    Colored,
    /// This method found no coloring within the colors that are enough.
    Failed,
    /// The run had more events than the limit.
    TooLong,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Trace {
    pub events: Vec<Event>,
    pub end: End,
}

/// The countries whose colors are not given, in alphabetical order.
pub(crate) fn to_color(map: &dyn Countries) -> Vec<Country> {
    alphabetical(map).into_iter().filter(|&it| map.givens().color(it).is_none()).collect()
}

/// Runs a method, and records up to `limit` events.
pub(crate) fn trace(map: &dyn Countries, method: Method, limit: usize) -> Trace {
    let graph = &map.graph();
    let mut coloring = given_colors(map);
    coloring.resize(graph.ids(), NO_COLOR);
    let order = to_color(map);
    let (enough, mut events) = (enough_colors(map), Vec::new());
    match method {
        Method::Greedy => greedy(graph, &mut coloring, &order, enough, &mut events),
        Method::Backtracking => {
            backtrack(graph, &mut coloring, &order, enough, &mut events, limit);
        }
        Method::Kempe => {
            // Ties go by the names, so that the run doesn't depend on the order of drawing.
            let order = pick(&order, &Peeling::of(&Parts::of(graph).among(&order)).order);
            set_aside(graph, &order, &mut events);
            if map.wraps() {
                // One of seven colors is always free, which is Heawood's proof. No swap is needed.
                greedy(graph, &mut coloring, &order, enough, &mut events);
            } else {
                bring_back(map, graph, &mut coloring, &order, &mut events);
            }
        }
    }
    let end = if events.len() > limit {
        End::TooLong
    } else if graph.countries().all(|country| coloring[country as usize] < enough) {
        End::Colored
    } else {
        End::Failed
    };
    events.truncate(limit);
    Trace { events, end }
}

/// The number of colors that [`Method::Greedy`] uses on a map without given ones.
#[cfg(any(test, feature = "web"))]
pub(crate) fn greedy_colors(map: &dyn Countries) -> u32 {
    let mut coloring = vec![NO_COLOR; map.ids()];
    greedy(&map.graph(), &mut coloring, &to_color(map), enough_colors(map), &mut Vec::new());
    super::coloring::span(&coloring)
}

/// Colors the countries that were set aside with four colors, and swaps chains where none is free.
fn bring_back(
    map: &dyn Countries,
    graph: &Graph,
    coloring: &mut [u32],
    order: &[Country],
    events: &mut Vec<Event>,
) {
    let is_planar = super::is_planar(map, &map.split_countries());
    let limits = &mut Limits::for_map(graph, is_planar, Effort::FULL);
    // Kempe takes the first chain that helps, however long.
    limits.first_cap = usize::MAX;
    for &country in order {
        if let Some(color) = least_used_free(graph, coloring, country) {
            coloring[country as usize] = color;
            events.push(Event::Color { country, color });
        } else {
            kempe::color(graph, coloring, &[country], limits, &mut |event| events.push(event));
        }
    }
    // If a color has become free in the meantime, the solver reports an empty swap.
    events.retain(|event| !matches!(event, Event::Swap { chain, .. } if chain.is_empty()));
}

/// Kempe's argument allows any free color. Always taking the lowest would keep the fourth so rare
/// that chains stay short, and Errera's map would never tangle them.
fn least_used_free(graph: &Graph, coloring: &[u32], country: Country) -> Option<u32> {
    let taken = taken_from(0, graph, coloring, country);
    let free = (0..4).filter(|color| taken >> color & 1 == 0);
    free.min_by_key(|color| coloring.iter().filter(|&it| it == color).count())
}

fn greedy(
    graph: &Graph,
    coloring: &mut [u32],
    order: &[Country],
    enough: u32,
    events: &mut Vec<Event>,
) {
    for &country in order {
        let color = lowest_free(graph, coloring, country);
        if color >= enough {
            events.push(Event::Stuck { country });
        }
        coloring[country as usize] = color;
        events.push(Event::Color { country, color });
    }
}

fn backtrack(
    graph: &Graph,
    coloring: &mut [u32],
    order: &[Country],
    enough: u32,
    events: &mut Vec<Event>,
    limit: usize,
) {
    let mut place = 0;
    while let Some(&country) = order.get(place).filter(|_| events.len() <= limit) {
        let tried = std::mem::replace(&mut coloring[country as usize], NO_COLOR);
        if tried != NO_COLOR {
            events.push(Event::Uncolor { country });
        }
        let first_untried = if tried == NO_COLOR { 0 } else { tried + 1 };
        let taken = taken_from(0, graph, coloring, country);
        if let Some(color) = (first_untried..enough).find(|color| taken >> color & 1 == 0) {
            coloring[country as usize] = color;
            events.push(Event::Color { country, color });
            place += 1;
        } else {
            if tried == NO_COLOR {
                events.push(Event::Stuck { country });
            }
            let Some(previous) = place.checked_sub(1) else { return };
            place = previous;
        }
    }
}

/// Records the removal of each country in the [`Peeling`] that gave `order`.
fn set_aside(graph: &Graph, order: &[Country], events: &mut Vec<Event>) {
    let mut is_aside = vec![false; graph.ids()];
    for &country in order.iter().rev() {
        let left = graph.neighbors(country).iter().filter(|&&other| !is_aside[other as usize]);
        events.push(Event::SetAside { country, neighbors: left.count() as u32 });
        is_aside[country as usize] = true;
    }
}
