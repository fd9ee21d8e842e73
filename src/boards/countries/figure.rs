//! What a puzzle can show on a map.

use super::{Country, SEA};
use crate::boards::{AnyFigure, Sign};
use crate::message::{Message, message};
use crate::scene::{Color, PLAIN, Theme};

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
    /// Countries that a sentence on the page names, and that must have a label however small they
    /// are.
    pub named: Vec<Country>,
    /// For each country, whether its color is given; empty if none is.
    pub locked: Vec<bool>,
    /// For each country, a bit for each color that is noted as possible; empty where none is.
    pub pencil: Vec<u8>,
    /// For each country, whether a method of coloring has set it aside until later; empty if the
    /// method sets none aside.
    pub aside: Vec<bool>,
    /// Whether the coloring is in progress: countries then show the numbers of their colors, and
    /// borders between equal colors are flagged.
    pub working: bool,
}

impl From<Figure> for AnyFigure {
    fn from(figure: Figure) -> Self {
        Self::new(figure)
    }
}

impl Figure {
    pub fn colored(colors: Vec<u32>) -> Self {
        Self { colors, ..Self::default() }
    }

    /// Dims all countries but the `chosen` ones. `count` is the number of country ids.
    pub fn focus_on(&mut self, chosen: &[Country], count: usize) {
        self.focus = vec![false; count];
        for &country in chosen {
            self.focus[country as usize] = true;
        }
    }

    pub fn color(&self, country: usize) -> u32 {
        self.colors.get(country).copied().unwrap_or(PLAIN)
    }

    /// Whether two neighbors are to be flagged for having one color.
    pub fn is_clash(&self, a: Country, b: Country) -> bool {
        let color = self.color(a as usize);
        self.working && a != b && color != PLAIN && color == self.color(b as usize)
    }

    /// Whether `a` and `b` differ, and one of them is outlined.
    pub fn is_outlined(&self, a: Country, b: Country) -> bool {
        a != b && self.outlined.iter().any(|&it| it == a || it == b)
    }

    pub fn fill(&self, country: Country, theme: &Theme) -> Color {
        if country == SEA {
            return theme.sea;
        }
        let fill = match self.color(country as usize) {
            PLAIN if self.is_aside(country as usize) => theme.blank().mix(theme.frame, 0.3),
            PLAIN => theme.blank(),
            color => theme.color(color),
        };
        if self.is_dimmed(country as usize) { fill.mix(theme.blank(), 0.85) } else { fill }
    }

    pub fn legend(&self) -> Vec<(Sign, Message)> {
        let aside = (!self.aside.is_empty()).then_some((Sign::Aside, message!("legend-aside")));
        let is_proof = !self.working && !self.borders.is_empty();
        let given = (!self.locked.is_empty()).then_some((Sign::Lock, message!("legend-given")));
        aside
            .into_iter()
            .chain(given)
            .chain(is_proof.then_some((Sign::Link, message!("legend-proof"))))
            .collect()
    }

    pub fn is_aside(&self, country: usize) -> bool {
        self.aside.get(country) == Some(&true)
    }

    pub fn is_dimmed(&self, country: usize) -> bool {
        self.focus.get(country) == Some(&false)
    }
}
