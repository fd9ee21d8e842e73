//! Why a map needs as many colors as it does.

use serde::Serialize;

use super::{Effort, Graph, cliques, rings};
use crate::Map;
use crate::boards::countries::Country;

/// Some countries that need a number of colors among themselves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof {
    pub(crate) kind: ProofKind,
    pub(crate) countries: Vec<Country>,
}

/// Why the countries of a [`Proof`] need their colors.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ProofKind {
    /// There is no country.
    Empty,
    /// A country needs a color.
    OneCountry,
    /// Two neighbors need two.
    Border,
    /// A ring of odd length needs three. The countries are in the ring's order.
    OddRing,
    /// Four or more countries that all touch need a color each.
    MutualNeighbors,
    /// An odd ring around a hub needs four. The hub comes first, then the ring in order.
    OddWheel,
    /// An exhaustive search finds no coloring of the countries with fewer colors than this.
    Search(#[serde(skip)] u32),
}

impl Proof {
    /// Why the countries need their colors.
    pub fn kind(&self) -> ProofKind {
        self.kind
    }

    /// The labels of the countries, on the map that was solved. On another map they mean nothing.
    pub fn countries<'a>(&'a self, map: &'a Map) -> impl Iterator<Item = &'a str> {
        let map = map.countries();
        let on_map = self.countries.iter().filter(|&&country| (country as usize) < map.ids());
        on_map.map(|&country| map.label(country))
    }

    /// How many colors the countries need.
    pub fn colors_needed(&self) -> u32 {
        match self.kind {
            ProofKind::Empty => 0,
            ProofKind::OneCountry => 1,
            ProofKind::Border => 2,
            ProofKind::OddRing => 3,
            ProofKind::OddWheel => 4,
            ProofKind::MutualNeighbors => self.countries.len() as u32,
            ProofKind::Search(needs) => needs,
        }
    }

    /// The proof for any number of countries that all touch each other.
    fn of_clique(countries: Vec<Country>) -> Self {
        let kind = match countries.len() {
            0 => ProofKind::Empty,
            1 => ProofKind::OneCountry,
            2 => ProofKind::Border,
            3 => ProofKind::OddRing,
            _ => ProofKind::MutualNeighbors,
        };
        Self { kind, countries }
    }

    /// The proof for a map with no odd ring.
    pub(super) fn up_to_two(graph: &Graph) -> Self {
        let border = graph.countries().find_map(|a| Some(vec![a, *graph.neighbors(a).first()?]));
        Self::of_clique(border.unwrap_or_else(|| graph.countries().take(1).collect()))
    }

    /// The strongest proof that is a simple shape: mutual neighbors, an odd wheel, or else a
    /// shortened `ring`, which must be odd. The search for mutual neighbors goes through the
    /// countries in `order`, and stops at a set of `most_mutual`.
    pub(super) fn of_simple_shape(
        graph: &Graph,
        ring: Vec<Country>,
        order: &[Country],
        most_mutual: usize,
        effort: Effort,
    ) -> Self {
        let clique = cliques::largest(graph, order, most_mutual, effort.to_polish());
        if clique.len() >= 4 {
            return Self::of_clique(clique);
        }
        match rings::odd_wheel(graph, &mut effort.to_polish()) {
            Some(wheel) if wheel.len() == 4 => Self::of_clique(wheel),
            Some(wheel) => Self { kind: ProofKind::OddWheel, countries: wheel },
            None if clique.len() == 3 => Self::of_clique(clique),
            None => {
                let countries = rings::shorten(graph, ring, &mut effort.to_polish());
                Self { kind: ProofKind::OddRing, countries }
            }
        }
    }
}
