//! Colors that a map's author has fixed.

use super::{Countries, Country};
use crate::pack::{Packer, Unpacker};
use crate::scene::PLAIN;

/// The number of colors that a map with given colors is played with.
pub const GIVEN_COLORS: u32 = 4;

/// Pairs of a country and its given color, sorted by country. A country without land is ignored.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Givens(Vec<[u32; 2]>);

impl Givens {
    /// Takes a color or [`PLAIN`] for each country.
    pub fn of(colors: &[u32]) -> Self {
        Self(
            (0..)
                .zip(colors)
                .filter(|(_, color)| **color != PLAIN)
                .map(|(country, &color)| [country, color])
                .collect(),
        )
    }

    pub fn color(&self, country: Country) -> Option<u32> {
        self.0.binary_search_by_key(&country, |it| it[0]).ok().map(|at| self.0[at][1])
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.0.as_slice())
    }

    pub fn pack(&self, packer: &mut Packer) {
        packer.slice(&self.0);
    }

    pub fn unpack(packed: &mut Unpacker) -> Option<Self> {
        Self::from_pairs(packed.vec()?)
    }

    /// Each country that has a given color, with that color.
    pub fn pairs(&self) -> &[[u32; 2]] {
        &self.0
    }

    /// The inverse of [`Self::pairs`]; `None` unless the countries ascend and the colors exist.
    pub fn from_pairs(pairs: Vec<[u32; 2]>) -> Option<Self> {
        (pairs.is_sorted_by(|a, b| a[0] < b[0]) && pairs.iter().all(|it| it[1] < GIVEN_COLORS))
            .then_some(Self(pairs))
    }
}

/// The given color or [`PLAIN`] for each country; empty if no country with land has one.
pub fn given_colors(map: &dyn Countries) -> Vec<u32> {
    if map.givens().is_empty() {
        return Vec::new();
    }
    let mut colors = vec![PLAIN; map.ids()];
    for country in map.countries() {
        colors[country as usize] = map.givens().color(country).unwrap_or(PLAIN);
    }
    if colors.iter().all(|&color| color == PLAIN) { Vec::new() } else { colors }
}
