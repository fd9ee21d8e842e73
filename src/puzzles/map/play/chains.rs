//! Kempe chains that the user chooses and swaps by hand.

use super::{MapColoring, names};
use crate::boards::countries::{Country, Figure, Graph};
use crate::boards::map::as_map;
use crate::boards::{AnyFigure, Board};
use crate::grid::{Mark, Place};
use crate::message::message;
use crate::puzzles::map::Solution;
use crate::puzzles::map::chain::Chain;
use crate::puzzles::{Chains, Solved, Swap};
use crate::scene::PLAIN;

/// A longer chain gets no links, since drawing them would take longer than a frame.
const MOST_LINKED: usize = 500;

impl Chains for MapColoring {
    fn palette(&self, solution: &dyn Solved) -> u32 {
        let solution: &Solution = solution.downcast();
        solution.best_colors()
    }

    fn chain(
        &self,
        board: &dyn Board,
        figure: &AnyFigure,
        place: Place,
        color: u32,
    ) -> Option<Swap> {
        let (map, mut figure) = (as_map(board), figure.get::<Figure>().into_owned());
        let country = map.country_of(place)?;
        let own = Some(figure.color(country as usize)).filter(|&it| it != PLAIN)?;
        figure.outlined = vec![country];
        let mut colors = figure.colors.clone();
        if own == color {
            let says = message!("swap-same", name = map.label(country), color = own + 1);
            return Some(Swap { figure: figure.into(), says, marks: Vec::new(), colors });
        }
        let graph = map.graph();
        let members = chain_through(&graph, &colors, country, color);
        light_up(&mut figure, &graph, &members);
        members.iter().for_each(|&it| colors[it as usize] ^= own ^ color);
        let mark = |&it: &Country| Mark { place: Place::Country(it), color: colors[it as usize] };
        let (says, marks) = match members.iter().find(|&&it| map.givens().color(it).is_some()) {
            Some(&given) => (message!("swap-given", name = map.label(given)), Vec::new()),
            None => (
                message!(
                    "swap-chain",
                    first = own + 1,
                    second = color + 1,
                    countries = names(map, &members)
                ),
                members.iter().map(mark).collect(),
            ),
        };
        Some(Swap { figure: figure.into(), says, marks, colors })
    }
}

/// The countries that `start` reaches through its own color and `other`.
pub fn chain_through(graph: &Graph, colors: &[u32], start: Country, other: u32) -> Vec<Country> {
    let mut chain = Chain::new(graph);
    chain.restart([colors[start as usize], other]);
    chain.add(start);
    chain.grow(graph, colors, usize::MAX, |_| false);
    chain.members().to_vec()
}

/// Dims all but the `members` of a chain, and links those that touch.
pub fn light_up(figure: &mut Figure, graph: &Graph, members: &[Country]) {
    figure.focus_on(members, graph.ids());
    let linked = members.iter().filter(|_| members.len() <= MOST_LINKED);
    let borders = linked.flat_map(|&a| graph.neighbors(a).iter().map(move |&b| (a, b)));
    figure.borders = borders.filter(|&(a, b)| a < b && figure.focus[b as usize]).collect();
    // The colors' numbers tell the chain's two colors apart.
    figure.working = true;
}
