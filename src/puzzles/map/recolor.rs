//! Finds a color for one country while recoloring as few others as possible.

use std::collections::HashMap;
use std::rc::Rc;

use super::NO_COLOR;
use crate::boards::countries::{Allowance, Country, LocalSearch};

/// The most countries that may be recolored to fit one in.
const MOST_CHANGES: usize = 32;
/// The steps that it costs to look at one neighbor's color.
const STEPS_PER_LOOK: u32 = 4;

/// A coloring and the changes made to it so far. It asks the map for neighbors only as needed.
pub(super) struct Recoloring<'a> {
    map: &'a dyn LocalSearch,
    coloring: &'a [u32],
    colors: u32,
    allowance: Allowance,
    /// The neighbors found so far. `None` marks a country that is too large to find them within the
    /// allowance, and so keeps its color.
    neighbors: HashMap<Country, Option<Rc<[Country]>>>,
    /// The changes that have been accepted, sorted by country.
    settled: Vec<(Country, u32)>,
    /// The changes that are being tried. A country is in here only once.
    tried: Vec<(Country, u32)>,
}

impl<'a> Recoloring<'a> {
    pub fn new(
        map: &'a dyn LocalSearch,
        coloring: &'a [u32],
        colors: u32,
        allowance: Allowance,
    ) -> Self {
        let (neighbors, settled, tried) = Default::default();
        Self { map, coloring, colors, allowance, neighbors, settled, tried }
    }

    pub fn color(&self, country: Country) -> u32 {
        let tried = self.tried.iter().find(|it| it.0 == country);
        let change = tried.or_else(|| Some(&self.settled[self.find_settled(country).ok()?]));
        *change.map(|it| &it.1).or(self.coloring.get(country as usize)).unwrap_or(&NO_COLOR)
    }

    fn find_settled(&self, country: Country) -> Result<usize, usize> {
        self.settled.binary_search_by_key(&country, |it| it.0)
    }

    /// Gives one of `countries` a color that none of its neighbors has, and makes no new clash.
    pub fn recolor_one_of(&mut self, countries: &[Country]) -> Option<()> {
        let mut tries =
            (1..=MOST_CHANGES).flat_map(|most| countries.iter().map(move |&it| (it, most)));
        tries.find(|&(country, most)| self.recolor_all(&[country], most))?;
        while let Some(change) = self.tried.pop() {
            match self.find_settled(change.0) {
                Ok(index) => self.settled[index] = change,
                Err(index) => self.settled.insert(index, change),
            }
        }
        Some(())
    }

    pub fn changes(self) -> Vec<(Country, u32)> {
        self.settled
    }

    /// Recolors the `displaced` countries, and any that their new colors clash with, changing at
    /// most `most` countries. Returns whether it succeeded.
    fn recolor_all(&mut self, displaced: &[Country], most: usize) -> bool {
        let Some((&country, rest)) = displaced.split_first() else { return true };
        let Some(neighbors) = self.look_around(country) else { return false };
        let taken: Vec<u32> = neighbors.iter().map(|&it| self.color(it)).collect();
        for color in 0..self.colors {
            let clashing = neighbors.iter().zip(&taken).filter(|it| *it.1 == color).map(|it| it.0);
            let newly = clashing.filter(|it| !rest.contains(it));
            let next: Vec<Country> = rest.iter().chain(newly).copied().collect();
            if next.len() >= most || self.tried.iter().any(|it| next.contains(&it.0)) {
                continue;
            }
            self.tried.push((country, color));
            if self.recolor_all(&next, most - 1) {
                return true;
            }
            self.tried.pop();
        }
        false
    }

    /// A country's neighbors; `None` if the allowance doesn't cover looking at each of them.
    fn look_around(&mut self, country: Country) -> Option<Rc<[Country]>> {
        let find = || self.map.neighbors_within(country, &mut self.allowance).map(Rc::from);
        let neighbors = self.neighbors.entry(country).or_insert_with(find).clone()?;
        self.allowance
            .spend(self.colors.saturating_mul(STEPS_PER_LOOK * neighbors.len() as u32))?;
        Some(neighbors)
    }
}
