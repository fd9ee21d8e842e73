//! Shows the gap in Kempe's proof. Where no single swap frees a color, he swapped two chains at once,
//! and overlooked that they may touch.

use super::chains::{chain_through, light_up};
use super::names;
use crate::boards::countries::{Countries, Country, Figure, Graph};
use crate::message::{Message, message};
use crate::puzzles::map::coloring::clash;
use crate::scene::PLAIN;

/// The steps that show Kempe's double swap failing at the `stuck` country, if it would. `board` has
/// the colors so far.
pub fn double_swap(
    map: &dyn Countries,
    graph: &Graph,
    board: &Figure,
    stuck: Country,
) -> Option<[(Message, Figure); 3]> {
    let color_of = |country: Country| board.colors[country as usize];
    let around: Vec<Country> =
        graph.neighbors(stuck).iter().copied().filter(|&it| color_of(it) != PLAIN).collect();
    let is_twin =
        |it: &Country| around.iter().any(|other| other != it && color_of(*other) == color_of(*it));
    let twins: [Country; 2] =
        Vec::from_iter(around.iter().copied().filter(is_twin)).try_into().ok()?;
    let freed = color_of(twins[0]);
    // Each twin needs a chain that reaches none of the other neighbors.
    let [first, second] = twins.map(|twin| {
        let chains = (0..4)
            .filter(|&it| it != freed)
            .map(|it| (it, chain_through(graph, &board.colors, twin, it)));
        chains
            .filter(|(_, chain)| around.iter().all(|it| *it == twin || !chain.contains(it)))
            .collect::<Vec<_>>()
    });
    let pairs = first.iter().flat_map(|one| second.iter().map(move |other| [one, other]));
    pairs.filter(|[one, other]| one.0 != other.0).find_map(|chains| {
        let mut swapped = board.clone();
        for (other, chain) in chains {
            chain.iter().for_each(|&it| swapped.colors[it as usize] = color_of(it) ^ freed ^ other);
        }
        let pair = clash(graph, &swapped.colors)?;
        let shown = |index: usize| {
            let ((other, chain), mut figure) =
                (chains[index], Figure { outlined: vec![stuck], ..board.clone() });
            light_up(&mut figure, graph, chain);
            let says = message!(
                "map-step-double",
                first = index == 0,
                twin = map.label(twins[index]),
                freed = freed + 1,
                other = other + 1,
                countries = names(map, chain),
            );
            (says, figure)
        };
        let fails = message!("map-step-tangled", countries = names(map, &pair));
        Some([shown(0), shown(1), (fails, Figure { outlined: pair.into(), ..swapped })])
    })
}
