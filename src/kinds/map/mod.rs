//! A map of either kind. It passes each question on to the kind that it holds.

/// Evaluates `$body` with `$it` as the map of whichever kind.
macro_rules! either {
    ($map:expr, $it:ident => $body:expr) => {
        match &$map.0 {
            $crate::kinds::map::Kind::Grid($it) => $body,
            $crate::kinds::map::Kind::Outlines($it) => $body,
        }
    };
}

mod countries;
mod editing;
mod picture;
mod read;
mod store;
mod view;

use std::fmt;

pub use read::{MapOptions, MapRead, OutlineOptions, read_map, read_outlines};

use super::countries::{Countries, named_borders};
use super::grid_map::GridMap;
use super::outlines::Outlines;
use crate::grid::{BoardError, Size, Square};

/// Named countries: a grid of labeled cells, or outlines. It displays as text that reads back.
///
/// Two grids are equal when their cells carry the same labels.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map(Kind);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Kind {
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
    /// When the rows make no rectangle, a side is past [`Self::MAX_SIDE`], or a label can't be written as text.
    pub fn from_rows<S: AsRef<str>>(
        rows: impl IntoIterator<Item = impl IntoIterator<Item = Option<S>>>,
    ) -> Result<Self, BoardError> {
        GridMap::from_rows(rows).map(Self::grid)
    }

    /// The map's dimensions. Outlines lie on a grid that is millions of squares wide.
    pub fn size(&self) -> Size {
        either!(self, it => it.size())
    }

    /// The label on `square`; `None` for sea, or off the map.
    pub fn label_at(&self, square: Square) -> Option<&str> {
        self.country_at(square).map(|country| self.label(country))
    }

    /// The names of each two countries that share a border, once.
    pub fn neighbors(&self) -> Vec<[&str; 2]> {
        named_borders(self)
    }

    fn as_grid(&self) -> Option<&GridMap> {
        if let Kind::Grid(map) = &self.0 { Some(map) } else { None }
    }

    fn as_outlines(&self) -> Option<&Outlines> {
        if let Kind::Outlines(map) = &self.0 { Some(map) } else { None }
    }

    pub(crate) fn outlines(map: Outlines) -> Self {
        Self(Kind::Outlines(map))
    }

    pub(crate) fn grid(map: GridMap) -> Self {
        Self(Kind::Grid(map))
    }
}

impl fmt::Display for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        either!(self, it => it.fmt(f))
    }
}
