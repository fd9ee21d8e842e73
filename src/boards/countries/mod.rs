//! What all types of map share: a graph of named countries, and the figures that can be shown on
//! it.

pub mod draw;
mod effects;
mod emphasis;
mod figure;
mod givens;
mod graph;
pub mod intern;
pub mod labels;
mod order;
mod pieces;
mod sketch;
mod speech;

use std::io::{self, Write};

pub use effects::{Allowance, Effects, Land, LocalSearch};
pub use emphasis::emphasize;
pub use figure::Figure;
pub use givens::{GIVEN_COLORS, Givens, given_colors};
pub use graph::{Contacts, Graph, Parts, pick};
pub use order::{alphabetical, alphabetized, runs_past_z};
pub(crate) use pieces::{Pieces, split_among};
pub use sketch::sketch;
pub use speech::describe;

use crate::boards::{Board, Edit, Names};
use crate::format::Export;
use crate::grid::Place;
use crate::scene::{Palette, Point, Rect};

/// An index into a map's labels. A country keeps it after losing its land, so edits never renumber.
pub type Country = u32;

/// The owner of what belongs to no country.
pub const SEA: Country = Country::MAX;

/// The name of the action that makes each piece of a country a country of its own.
pub const SEPARATE_PIECES: &str = "pieces";

/// A board of named countries. This is all that the map puzzle knows of its board.
pub trait Countries: Board {
    /// The length of an array indexed by country.
    fn ids(&self) -> usize;
    fn label(&self, country: Country) -> &str;
    /// The countries that have land, in an order that survives writing the map and reading it back.
    fn countries(&self) -> Vec<Country>;
    /// The country at `place`; `None` for the sea, or for a country that has no land.
    fn country_of(&self, place: Place) -> Option<Country>;

    fn graph(&self) -> Graph;
    /// Every pair of countries that touch, the lower id first, perhaps repeated. The checker of
    /// solutions uses this, so it is found in the simplest way and not through [`Self::graph`].
    fn contacts(&self) -> Vec<[Country; 2]>;
    /// The countries that lie in several pieces, where that can change the answer.
    fn split_countries(&self) -> Vec<Country>;

    fn givens(&self) -> &Givens;
    /// The edit that replaces all given colors with `givens`.
    fn giving(&self, givens: Givens) -> Box<dyn Edit>;

    /// Whether the map's graph can be built within one animation frame.
    fn is_quick(&self) -> bool;
    /// Whether the map is so small that a complete search is quick, provided that no country is
    /// split.
    fn is_small(&self) -> bool {
        false
    }

    /// The part of the plane that shows the `chosen` countries together. `chosen` is indexed by
    /// country.
    fn extent_of(&self, chosen: &[bool]) -> Option<Rect>;
    /// About where `country` lies on the plane, and how wide it is there.
    fn heart_of(&self, country: Country) -> (Point, f64);
    /// A place in each of two neighbors, as near to their common border as the map can tell.
    fn meeting_of(&self, pair: [Country; 2]) -> [Place; 2] {
        pair.map(Place::Country)
    }

    /// Whether the map lies on a torus, with each edge joined to the opposite one.
    fn wraps(&self) -> bool {
        false
    }

    /// Writes a coloring as the command line prints it.
    fn write_colors(&self, out: &mut dyn Write, coloring: &[u32]) -> io::Result<()>;

    fn local_search(&self) -> Option<&dyn LocalSearch> {
        None
    }

    fn features(&self) -> Option<&dyn Features> {
        None
    }
}

/// The ability of a map that was read from a file of geographic features. In such a map, a country
/// in several pieces is no mistake, and countries may overlap. The four-color theorem covers
/// neither.
pub trait Features {
    /// The neighbors whose outlines overlap or run side by side, and share no stretch exactly.
    fn inexact_borders(&self) -> Vec<[Country; 2]>;
    /// The features with their colors, as GeoJSON; `None` if the stored text of the file is
    /// damaged. With a `palette`, each also gets a `fill`.
    fn geojson(&self, coloring: &[u32], palette: Option<&Palette>) -> Option<Export>;
}

impl<M: Countries> Names for M {
    fn named(&self) -> Vec<(&str, Place)> {
        self.countries().into_iter().map(|it| (self.label(it), Place::Country(it))).collect()
    }

    fn name_of(&self, place: Place) -> Option<&str> {
        Some(self.label(self.country_of(place)?))
    }

    fn find(&self, typed: &str) -> Option<Place> {
        order::find(self, typed).map(Place::Country)
    }
}

/// The names of each pair of neighbors once, sorted by their ids.
pub fn named_borders(map: &dyn Countries) -> Vec<[&str; 2]> {
    let borders = map.graph().sorted_borders().into_iter();
    borders.map(|pair| pair.map(|country| map.label(country))).collect()
}
