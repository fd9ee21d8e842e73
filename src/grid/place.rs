//! What can be pointed at on a board.

use serde::{Deserialize, Serialize};

use super::Square;

/// Something that the pointer, the cursor or a learner's mark can be on. Each board hands out its
/// own places, and the code that all boards share only passes them back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub enum Place {
    Square(Square),
    /// A country's index on its map, which edits don't change.
    Country(u32),
}

impl Place {
    pub fn square(self) -> Option<Square> {
        if let Self::Square(square) = self { Some(square) } else { None }
    }

    pub fn country(self) -> Option<u32> {
        if let Self::Country(country) = self { Some(country) } else { None }
    }

    pub fn of_squares(squares: &[Square]) -> Vec<Self> {
        squares.iter().copied().map(Self::Square).collect()
    }

    pub fn of_countries(countries: &[u32]) -> Vec<Self> {
        countries.iter().copied().map(Self::Country).collect()
    }

    /// Those of `places` that are squares.
    pub fn squares_among(places: &[Self]) -> Vec<Square> {
        places.iter().filter_map(|place| place.square()).collect()
    }
}

/// A learner's color on a rook or a country, or an extra rook.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    pub place: Place,
    pub color: u32,
}
