//! Outlines as a graph of countries: their implementation of [`Countries`].

use std::io::{self, Write};

use super::{Changes, Outlines, write};
use crate::boards::countries::{Contacts, Countries, Country, Features, Givens, Graph};
use crate::boards::{Edit, Navigable};
use crate::format::Export;
use crate::grid::Place;
use crate::scene::{Palette, Point, Rect};

/// Up to this many polygons and contacts, the graph is built within one animation frame.
const MOST_QUICK: usize = 25_000;

impl Countries for Outlines {
    fn graph(&self) -> Graph {
        Graph::new(self.labels().iter().map(|label| !label.is_empty()).collect(), self)
    }

    fn contacts(&self) -> Vec<[Country; 2]> {
        self.borders().map(|(_, countries)| countries).collect()
    }

    fn ids(&self) -> usize {
        self.labels().count() as usize
    }

    fn label(&self, country: Country) -> &str {
        self.labels().get(country)
    }

    fn countries(&self) -> Vec<Country> {
        (0..self.labels().count()).filter(|&country| !self.label(country).is_empty()).collect()
    }

    fn country_of(&self, place: Place) -> Option<Country> {
        place.country().filter(|&it| it < self.labels().count() && !self.label(it).is_empty())
    }

    fn heart_of(&self, country: Country) -> (Point, f64) {
        let anchor = self.layout().anchors[country as usize];
        (anchor.position, anchor.breadth)
    }

    /// Covers the smallest country, and of each other country only the nearest point where it
    /// touches a chosen one. Showing all of Russia would make its small neighbors too small to see.
    fn extent_of(&self, chosen: &[bool]) -> Option<Rect> {
        let layout = self.layout();
        let chosen_owner =
            |polygon: u32| self.owner(polygon as usize).filter(|&it| chosen[it as usize]);
        let members = (0..self.ids()).filter(|&country| chosen[country]);
        let smallest =
            layout.anchors[members.min_by_key(|&it| layout.anchors[it].breadth as u32)?];
        let (center, mut nearest) = (smallest.position, vec![None::<Point>; self.ids()]);
        for stretch in &self.file().stretches {
            let (Some(own), Some(_)) =
                (chosen_owner(stretch.polygon), chosen_owner(stretch.across))
            else {
                continue;
            };
            for end in stretch.ends.map(|at| layout.polygons.points[at as usize]) {
                let best = &mut nearest[own as usize];
                *best =
                    best.filter(|best| best.distance(center) <= end.distance(center)).or(Some(end));
            }
        }
        let around = Rect::centered(center, 1.5 * smallest.breadth, 1.5 * smallest.breadth);
        Some(nearest.into_iter().flatten().fold(around, Rect::with).within(self.plane().rect()))
    }

    fn givens(&self) -> &Givens {
        &self.changes().givens
    }

    /// An island can have any color, so only pieces that have neighbors count.
    fn split_countries(&self) -> Vec<Country> {
        let (pieces, mut seen) = (self.pieces(), vec![(None, false); self.ids()]);
        for polygon in self.borders().flat_map(|(it, _)| it.polygons) {
            let (first, is_split) = &mut seen[self.changes().owners[polygon as usize] as usize];
            *is_split |= *first.get_or_insert(pieces[polygon as usize]) != pieces[polygon as usize];
        }
        (0..).zip(seen).filter(|(_, (_, is_split))| *is_split).map(|(country, _)| country).collect()
    }

    fn giving(&self, givens: Givens) -> Box<dyn Edit> {
        self.edit_to(Changes { givens, ..self.changes().clone() })
    }

    fn is_quick(&self) -> bool {
        self.file().feature_of.len() + self.file().contacts.len() <= MOST_QUICK
    }

    /// A line for each country: its name, a tab and its color.
    fn write_colors(&self, out: &mut dyn Write, coloring: &[u32]) -> io::Result<()> {
        let line = |it: Country| writeln!(out, "{}\t{}", self.label(it), coloring[it as usize]);
        self.countries().into_iter().try_for_each(line)
    }

    fn features(&self) -> Option<&dyn Features> {
        Some(self)
    }
}

impl Features for Outlines {
    fn inexact_borders(&self) -> Vec<[Country; 2]> {
        self.inexact().into_iter().map(|(countries, _)| countries).collect()
    }

    fn geojson(&self, coloring: &[u32], palette: Option<&Palette>) -> Option<Export> {
        write::colored(self, coloring, palette)
    }
}

impl Contacts for Outlines {
    fn for_each_contact(&self, mut report: impl FnMut(Country, Country)) {
        self.borders().for_each(|(_, [a, b])| report(a, b));
    }
}
