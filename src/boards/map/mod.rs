//! A map of either type, a grid or outlines, and how to read or make one.

mod kind;
mod picture;
mod read;

use std::fmt;

pub use kind::MapKind;
pub use read::{MapOptions, MapRead, OutlineOptions, read_map, read_outlines};

use super::countries::{Countries, Givens, named_borders};
use super::grid_map::GridMap;
use super::outlines::Outlines;
use super::{Board, Editable};
use crate::grid::{BoardError, Size, Square};
use crate::scene::Rect;

/// Named countries: a grid of labeled cells, or outlines. It displays as text that reads back.
///
/// Two grids are equal when their cells carry the same labels.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map(Typed);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Typed {
    Grid(GridMap),
    Outlines(Outlines),
}

impl Map {
    /// The longest side of a grid.
    pub const MAX_SIDE: u32 = GridMap::MAX_SIDE;

    /// A grid from its rows, top first, where `None` is sea. Labels are taken as they are, so
    /// `a` and `A` are two countries.
    ///
    /// ```
    /// use gridproof::{Map, map};
    ///
    /// let board = Map::from_rows([[Some("Peru"), Some("Chile")], [None, Some("Chile")]])?;
    /// let solution = map::solve(&board);
    /// assert_eq!(solution.proof().kind(), map::ProofKind::Border);
    /// assert!(solution.proof().countries(&board).eq(["Peru", "Chile"]));
    /// # Ok::<(), gridproof::BoardError>(())
    /// ```
    ///
    /// # Errors
    /// When the rows make no rectangle, a side is past [`Self::MAX_SIDE`], or a label can't be
    /// written as text.
    pub fn from_rows<S: AsRef<str>>(
        rows: impl IntoIterator<Item = impl IntoIterator<Item = Option<S>>>,
    ) -> Result<Self, BoardError> {
        GridMap::from_rows(rows).map(Self::grid)
    }

    /// A grid's columns and rows. For outlines, the size of their plane, whose longer side has
    /// millions of units.
    pub fn size(&self) -> Size {
        self.countries().plane().size
    }

    /// The label on `square`; `None` for sea, or off the map.
    pub fn label_at(&self, square: Square) -> Option<&str> {
        self.country_at(square).map(|country| self.countries().label(country))
    }

    /// The names of each pair of countries that share a border, once.
    pub fn neighbors(&self) -> Vec<[&str; 2]> {
        named_borders(self.countries())
    }

    pub(crate) fn country_at(&self, square: Square) -> Option<u32> {
        match &self.0 {
            Typed::Grid(map) => map.country_at(square),
            Typed::Outlines(map) => map.country_at(Rect::of_square(square).center()),
        }
    }

    pub(crate) fn countries(&self) -> &dyn Countries {
        match &self.0 {
            Typed::Grid(map) => map,
            Typed::Outlines(map) => map,
        }
    }

    pub(crate) fn with_givens(&self, givens: Givens) -> Self {
        let (mut map, edit) = (self.clone(), self.countries().giving(givens));
        match &mut map.0 {
            Typed::Grid(map) => map.apply(&*edit),
            Typed::Outlines(map) => map.apply(&*edit),
        };
        map
    }

    fn into_board(self) -> Box<dyn Board> {
        match self.0 {
            Typed::Grid(map) => Box::new(map),
            Typed::Outlines(map) => Box::new(map),
        }
    }

    pub(crate) fn outlines(map: Outlines) -> Self {
        Self(Typed::Outlines(map))
    }

    pub(crate) fn grid(map: GridMap) -> Self {
        Self(Typed::Grid(map))
    }
}

impl fmt::Display for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.countries().fmt(f)
    }
}

/// A board that [`MapKind`] has made, as a map of either type.
pub fn as_map(board: &dyn Board) -> &dyn Countries {
    board.as_type::<GridMap>().map_or_else(|| board.downcast::<Outlines>() as _, |map| map as _)
}
