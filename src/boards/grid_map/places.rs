//! The places of a grid map. The cursor moves over squares, and marks and hints are on countries.

use super::{GridMap, torus};
use crate::boards::countries::Countries;
use crate::boards::{Navigable, neighboring_stop};
use crate::grid::{Place, Span, Square, line};
use crate::scene::{Plane, Point, Viewport};

impl Navigable for GridMap {
    fn plane(&self) -> Plane {
        Plane { walkable_scale: 2.5, rim: self.rim(), ..Plane::of_squares(self.size(), 2.0) }
    }

    fn next_stop(&self, from: Place, forward: bool) -> Option<Place> {
        let (firsts, here) = (self.first_squares(), self.country_of(from));
        let here = firsts.iter().copied().find(|&first| self.country_at(first) == here);
        neighboring_stop(&firsts, here.or(from.square())?, forward)
    }

    fn path(&self, from: Place, to: Place) -> Vec<Place> {
        match (from, to) {
            (Place::Square(from), Place::Square(to)) if self.wraps => {
                torus::path(self.size(), from, to)
            }
            _ => line(from, to, true),
        }
    }

    fn place_at(&self, position: Point, _: &Viewport) -> Place {
        if !self.wraps {
            return Place::Square(self.plane().square_near(position));
        }
        let Point { x, y } = self.plane().rect_with_rim().grown(-0.5).nearest(position);
        Place::Square(torus::wrapped(self.size(), x.floor() as i64, y.floor() as i64))
    }

    /// On a torus, a single step goes on across the edge.
    fn step(&self, from: Place, columns: i32, rows: i32) -> Place {
        let from = from.square().unwrap_or(Square::new(1, 1));
        let [x, y] =
            [(from.x, columns), (from.y, rows)].map(|(at, by)| i64::from(at) - 1 + i64::from(by));
        Place::Square(if self.wraps && columns.unsigned_abs() + rows.unsigned_abs() == 1 {
            torus::wrapped(self.size(), x, y)
        } else {
            self.plane().square_near(Point { x: x as f64, y: y as f64 })
        })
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
