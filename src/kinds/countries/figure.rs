//! What a puzzle can show on a map.

use super::Country;
use crate::scene::PLAIN;

#[derive(Clone, Debug, Default)]
pub struct Figure {
    /// The color of each country, from 0. Missing entries are plain.
    pub colors: Vec<u32>,
    /// The countries that stand out while the rest are dimmed; empty dims nothing.
    pub focus: Vec<bool>,
    /// Neighbors to join with a heavy line.
    pub borders: Vec<(Country, Country)>,
    /// Countries to draw a line around.
    pub outlined: Vec<Country>,
    /// Which countries are out of play for now; empty where none ever is.
    pub aside: Vec<bool>,
    /// Whether each country shows the number of its color, and borders within one color are flagged.
    pub working: bool,
}

impl Figure {
    pub fn colored(colors: Vec<u32>) -> Self {
        Self { colors, ..Self::default() }
    }

    /// Dims all of `count` countries but `chosen`.
    pub fn focus_on(&mut self, chosen: &[Country], count: usize) {
        self.focus = vec![false; count];
        for &country in chosen {
            self.focus[country as usize] = true;
        }
    }

    pub fn color(&self, country: usize) -> u32 {
        self.colors.get(country).copied().unwrap_or(PLAIN)
    }

    pub fn is_aside(&self, country: usize) -> bool {
        self.aside.get(country) == Some(&true)
    }

    pub fn is_dimmed(&self, country: usize) -> bool {
        self.focus.get(country) == Some(&false)
    }
}
