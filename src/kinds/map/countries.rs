//! A map of either kind as a graph of countries.

use std::io::{self, Write};

use super::Map;
use crate::grid::Square;
use crate::kinds::countries::{Countries, Country, Graph};

impl Countries for Map {
    fn graph(&self) -> Graph {
        either!(self, it => it.graph())
    }

    fn contacts(&self) -> Vec<[Country; 2]> {
        either!(self, it => it.contacts())
    }

    fn ids(&self) -> usize {
        either!(self, it => it.ids())
    }

    fn label(&self, country: Country) -> &str {
        either!(self, it => it.label(country))
    }

    fn countries(&self) -> Vec<Country> {
        either!(self, it => it.countries())
    }

    fn first_squares(&self) -> Vec<Square> {
        either!(self, it => it.first_squares())
    }

    fn country_at(&self, square: Square) -> Option<Country> {
        either!(self, it => it.country_at(square))
    }

    fn extent_of(&self, chosen: &[bool]) -> Option<[Square; 2]> {
        either!(self, it => it.extent_of(chosen))
    }

    fn split_countries(&self) -> Vec<Country> {
        either!(self, it => it.split_countries())
    }

    fn with_pieces_apart(&self) -> Self {
        either!(self, it => Self::grid(it.with_pieces_apart()))
    }

    fn is_small(&self) -> bool {
        either!(self, it => it.is_small())
    }

    fn write_colors(&self, out: &mut dyn Write, coloring: &[u32]) -> io::Result<()> {
        either!(self, it => it.write_colors(out, coloring))
    }
}
