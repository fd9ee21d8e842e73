//! Finds the countries of a grid map that lie in several pieces, and separates those pieces.

use std::collections::HashSet;

use super::{Country, GridMap, Labels};
use crate::boards::countries::{Givens, split_among};
use crate::format::letter_case::lowercase;
use crate::scene::PLAIN;

impl GridMap {
    pub(crate) fn split_countries(&self) -> Vec<Country> {
        let ids = self.labels().count() as usize;
        if !self.wraps {
            return split_among(self.cells(), self.size().width as usize, ids);
        }
        let mut counts = vec![0u32; ids];
        self.pieces().owners.iter().for_each(|&owner| counts[owner as usize] += 1);
        (0..ids as Country).filter(|&country| counts[country as usize] > 1).collect()
    }

    /// Makes each piece a country. The first piece of `A` keeps its label; then come `A2`, `A3`, …
    pub(crate) fn with_pieces_apart(&self) -> GridMap {
        let pieces = self.pieces();
        let mut taken: HashSet<String> = self.labels().iter().map(lowercase).collect();
        let mut last_suffix = vec![0u32; self.labels().count() as usize];
        let mut labels = Labels::default();
        for &owner in &pieces.owners {
            let suffix = &mut last_suffix[owner as usize];
            let mut label = self.label(owner).to_owned();
            *suffix += 1;
            while *suffix > 1 {
                label = format!("{}{suffix}", self.label(owner));
                if taken.insert(lowercase(&label)) {
                    break;
                }
                *suffix += 1;
            }
            labels.push(&label);
        }
        let given = |&owner: &Country| self.givens.color(owner).unwrap_or(PLAIN);
        let mut map =
            GridMap::new(self.size(), pieces.of_cell, labels).expect("every piece has a label");
        map.givens = Givens::of(&pieces.owners.iter().map(given).collect::<Vec<_>>());
        map.wraps = self.wraps;
        map
    }
}
