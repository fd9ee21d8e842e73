//! What an edit of a few cells has done to the borders and the pieces of their countries.

use super::flood::FloodGrid;
use super::{Country, GridMap, SEA};
use crate::boards::countries::{Allowance, Effects, Land, LocalSearch};
use crate::grid::{Overwritten, Span, Square};
use crate::sort_key;

/// How adding or removing one cell changes the number of its country's pieces.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum PieceChange {
    Same,
    OneMore,
    Unknown,
}

impl LocalSearch for GridMap {
    fn effects(&self, edit: &Overwritten, allowance: &mut Allowance) -> Option<Effects> {
        // Only a border along the edited cells, before or after the edit, can have changed.
        let (before, now) = (self.borders_along(edit, edit), self.borders_along(edit, &[]));
        let mut only_in = |these: &[[Country; 2]], others: &[[Country; 2]]| {
            let mut only = Vec::new();
            for &pair in these.iter().filter(|pair| others.binary_search(pair).is_err()) {
                only.extend((!self.touch_elsewhere(pair, edit, allowance)?).then_some(pair));
            }
            Some(only)
        };
        let (lost, gained) = (only_in(&before, &now)?, only_in(&now, &before)?);
        Some(Effects { lost, gained, land: self.changes_of_land(edit, allowance)? })
    }

    fn neighbors_within(
        &self,
        country: Country,
        allowance: &mut Allowance,
    ) -> Option<Vec<Country>> {
        allowance.spend(self.territory(country).steps())?;
        Some(self.neighbors_of(country))
    }
}

impl GridMap {
    /// The owner that `square` would have if the `undone` part of an edit had not been made.
    fn owner(&self, square: Square, undone: &Overwritten) -> Country {
        let place = undone.binary_search_by_key(&square, |it| it.0);
        place.map_or(self.country_at(square).unwrap_or(SEA), |place| undone[place].1)
    }

    /// The pairs of countries that meet at an edge of an edited cell, sorted and without repeats.
    fn borders_along(&self, edit: &Overwritten, undone: &Overwritten) -> Vec<[Country; 2]> {
        let edges = edit.iter().flat_map(|&(square, _)| square.beside().map(|it| [square, it]));
        let pairs = edges.map(|edge| edge.map(|square| self.owner(square, undone)));
        let mut borders: Vec<_> = pairs.map(|[a, b]| [a.min(b), a.max(b)]).collect();
        borders.retain(|&[a, b]| a != b && b != SEA);
        sort_key::sort_pairs(&mut borders);
        borders.dedup();
        borders
    }

    /// Whether two countries meet between cells that the edit has left alone.
    fn touch_elsewhere(
        &self,
        [a, b]: [Country; 2],
        edit: &Overwritten,
        allowance: &mut Allowance,
    ) -> Option<bool> {
        let near = self.territory(a).near(self.territory(b));
        allowance.spend(near.steps())?;
        let is_unedited = |square: &Square| edit.binary_search_by_key(square, |it| it.0).is_err();
        let meets = |square: Square| {
            let mut others =
                square.beside().into_iter().filter(|&it| self.country_at(it) == Some(b));
            others.any(|other| is_unedited(&other) && is_unedited(&square))
        };
        Some(self.cells_within(a, near).into_iter().flat_map(Span::squares).any(meets))
    }

    /// The new state of each country whose number of pieces may have changed.
    fn changes_of_land(
        &self,
        edit: &Overwritten,
        allowance: &mut Allowance,
    ) -> Option<Vec<(Country, Land)>> {
        // The cells are treated as if they had changed one at a time.
        let mut shifts = Vec::new();
        for (place, &(square, old)) in edit.iter().enumerate() {
            let (new, to_come) = (self.owner(square, &[]), &edit[place..]);
            for country in [old, new].into_iter().filter(|&it| it != SEA && old != new) {
                shifts.push(match self.parts_around(square, country, to_come) {
                    0 if country == new => (country, PieceChange::OneMore),
                    1 => (country, PieceChange::Same),
                    _ => (country, PieceChange::Unknown),
                });
            }
        }
        shifts.sort_by_cached_key(|&(country, shift)| sort_key::of_pair([country, shift as u32]));

        let mut changes = Vec::new();
        for of_one in shifts.chunk_by(|a, b| a.0 == b.0) {
            let (country, shift) = of_one[of_one.len() - 1];
            let had_land = self.territory(country).cells as usize > of_one.len();
            match shift {
                PieceChange::Same => {}
                PieceChange::OneMore if had_land => changes.push((country, Land::Split)),
                _ => changes.push((country, self.land_of(country, allowance)?)),
            }
        }
        Some(changes)
    }

    /// How many separate groups the cells of `country` that touch `square` form, if they may
    /// connect only through the eight cells around it.
    fn parts_around(&self, square: Square, country: Country, undone: &Overwritten) -> usize {
        let (sides, is_own) = (square.beside(), |it| self.owner(it, undone) == country);
        let is_joined = |&side: &usize| {
            let (a, b) = (sides[side], sides[(side + 1) % 4]);
            let corner = Square::new(a.x + b.x - square.x, a.y + b.y - square.y);
            is_own(a) && is_own(corner) && is_own(b)
        };
        // A full ring is one group although all four corners join, so at most three are subtracted.
        sides.into_iter().filter(|&it| is_own(it)).count() - (0..4).filter(is_joined).count().min(3)
    }

    fn land_of(&self, country: Country, allowance: &mut Allowance) -> Option<Land> {
        let territory = self.territory(country);
        allowance.spend(territory.steps())?;
        let cells = self.cells_of(country);
        let Some(first) = cells.first() else { return Some(Land::None) };
        let reached: u32 =
            FloodGrid::of_cells(&cells).flood(first.start).iter().map(|it| it.length).sum();
        Some(if reached == territory.cells { Land::Whole } else { Land::Split })
    }
}
