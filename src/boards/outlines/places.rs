//! Moves the cursor over a map of outlines, whose places are its countries and the sea.

use super::layout::Anchor;
use super::{Outlines, draw};
use crate::boards::Navigable;
use crate::boards::countries::{Countries, SEA, alphabetical};
use crate::grid::Place;
use crate::scene::{Plane, Point, Rect, Viewport};

/// On a map of more countries than this, the cursor jumps in the file's order.
const MOST_SORTED: usize = 5000;
/// The least margin around a country in a close-up, in units of the plane.
const LEAST_SURROUNDINGS: f64 = 2000.0;

impl Navigable for Outlines {
    fn plane(&self) -> Plane {
        Plane {
            size: self.layout().size,
            largest_scale: 1.0,
            editable_scale: 0.0,
            walkable_scale: 0.0,
            smallest_proof: 100.0,
            has_rulers: false,
            rim: 0,
        }
    }

    fn first_stop(&self) -> Place {
        Place::Country(self.countries()[0])
    }

    fn next_stop(&self, from: Place, forward: bool) -> Option<Place> {
        let order = if self.ids() <= MOST_SORTED { alphabetical(self) } else { self.countries() };
        let here = order.iter().position(|&it| Place::Country(it) == from);
        let next = here.map_or(0, |here| here + if forward { 1 } else { order.len() - 1 });
        Some(Place::Country(order[next % order.len()]))
    }

    fn path(&self, _: Place, to: Place) -> Vec<Place> {
        vec![to]
    }

    /// The dot of a tiny country takes precedence over the country under the pointer.
    fn place_at(&self, position: Point, view: &Viewport) -> Place {
        let distance = |dot: Point| dot.distance(view.to_screen(position));
        let dots = draw::dots(self, view).into_iter();
        let near = dots.filter(|&(_, dot)| distance(dot) <= draw::DOT * 0.8);
        let dot = near.min_by_key(|&(_, dot)| (distance(dot) * 100.0) as u32);
        Place::Country(dot.map(|it| it.0).or_else(|| self.country_at(position)).unwrap_or(SEA))
    }

    fn cursor_for(&self, place: Place) -> Option<Place> {
        self.country_of(place).map(Place::Country)
    }

    fn bounds(&self, place: Place) -> Rect {
        Rect::at(
            self.anchor_of(place).map_or(self.plane().rect().center(), |anchor| anchor.position),
        )
    }

    fn close_up(&self, place: Place) -> Option<Rect> {
        let Anchor { position, breadth } = self.anchor_of(place)?;
        let reach = (breadth * 1.5 + LEAST_SURROUNDINGS).min(position.x).min(position.y);
        Some(Rect::at(position).grown(reach))
    }

    /// Goes to the nearest country that lies in the direction of the step.
    fn step(&self, from: Place, columns: i32, rows: i32) -> Place {
        let Some(Anchor { position: here, .. }) = self.anchor_of(from) else {
            return self.first_stop();
        };
        let (right, down) = (f64::from(columns.signum()), f64::from(rows.signum()));
        let cost = |country: u32| {
            let there = self.layout().anchors[country as usize].position;
            let (x, y) = (there.x - here.x, there.y - here.y);
            let (ahead, aside) = (x * right + y * down, (x * down - y * right).abs());
            (2.0 * ahead > aside).then_some(((ahead + 2.0 * aside) as u64, country))
        };
        self.countries().into_iter().filter_map(cost).min().map_or(from, |it| Place::Country(it.1))
    }

    /// Stores a country as `[rank, 1]`, where `rank` is its position in [`Countries::countries`],
    /// from 1. The second number is only there because a stored place has two.
    fn store_places(&self, places: &[Place]) -> Vec<[u32; 2]> {
        let countries = self.countries();
        let rank = |place: Place| countries.binary_search(&place.country()?).ok();
        places.iter().map(|&it| [rank(it).map_or(0, |rank| rank as u32 + 1), 1]).collect()
    }

    fn restore_places(&self, stored: &[[u32; 2]]) -> Vec<Place> {
        let countries = self.countries();
        let country = |&[rank, one]: &[u32; 2]| {
            countries.get((rank as usize).wrapping_sub(1)).filter(|_| one == 1).copied()
        };
        stored.iter().map(|it| Place::Country(country(it).unwrap_or(SEA))).collect()
    }
}

impl Outlines {
    fn anchor_of(&self, place: Place) -> Option<Anchor> {
        Some(self.layout().anchors[self.country_of(place)? as usize])
    }

    /// The country at a position on the plane.
    pub(crate) fn country_at(&self, position: Point) -> Option<u32> {
        self.layout().country_at(position)
    }
}
