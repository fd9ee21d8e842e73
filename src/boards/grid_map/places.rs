//! The places of a grid map. The cursor moves over squares, and marks and hints are on countries.

use super::GridMap;
use crate::boards::countries::Countries;
use crate::boards::{Navigable, neighboring_stop};
use crate::grid::{Place, Span, Square, line};
use crate::scene::Plane;

impl Navigable for GridMap {
    fn plane(&self) -> Plane {
        Plane { walkable_scale: 2.5, ..Plane::of_squares(self.size(), 2.0) }
    }

    fn next_stop(&self, from: Place, forward: bool) -> Option<Place> {
        let (firsts, here) = (self.first_squares(), self.country_of(from));
        let here = firsts.iter().copied().find(|&first| self.country_at(first) == here);
        neighboring_stop(&firsts, here.or(from.square())?, forward)
    }

    fn path(&self, from: Place, to: Place) -> Vec<Place> {
        line(from, to, true)
    }

    fn cursor_for(&self, place: Place) -> Option<Place> {
        let square = match place {
            Place::Square(square) => square,
            Place::Country(_) => self.first_square_of(self.country_of(place)?)?,
        };
        self.size().contains(square).then_some(Place::Square(square))
    }

    /// Stores a country as one of its squares, since reading the map may number the countries anew.
    fn store_places(&self, places: &[Place]) -> Vec<[u32; 2]> {
        let square = |&place: &Place| self.cursor_for(place)?.square();
        places.iter().map(|place| square(place).map_or([0, 0], |it| [it.x, it.y])).collect()
    }
}

impl GridMap {
    /// The first square of each country, in reading order.
    fn first_squares(&self) -> Vec<Square> {
        let mut cells = self.cells().iter().enumerate();
        let first =
            |country| cells.find(|&(_, &cell)| cell == country).map(|(at, _)| self.square_of(at));
        self.countries().into_iter().filter_map(first).collect()
    }

    fn first_square_of(&self, country: u32) -> Option<Square> {
        self.territory(country)
            .rows()
            .into_iter()
            .flat_map(Span::squares)
            .find(|&it| self.country_at(it) == Some(country))
    }
}
