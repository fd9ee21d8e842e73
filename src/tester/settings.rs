//! What the user can choose about a test.

use serde::Deserialize;

use crate::format::ReadError;
use crate::grid::Size;
use crate::message::{Message, message};

const MOST_BOARDS: u32 = 1_000_000;

#[derive(Clone, Default, Deserialize)]
#[cfg_attr(feature = "web-tester", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct Settings {
    /// Such as `8` or `8x6`: the largest friendly board, the raging board, or the map.
    pub size: Option<String>,
    /// Whether a raging program gives only the last three digits.
    pub last_three: bool,
    /// Whether a map must get the fewest colors.
    pub fewest: bool,
    /// How many boards to try.
    pub boards: Option<u32>,
    pub seed: Option<u64>,
}

impl Settings {
    pub(super) fn seed(&self) -> u64 {
        self.seed.unwrap_or(1)
    }

    /// The chosen size, or else a square with the side of the puzzle's statement.
    pub(super) fn size_or(&self, side: u32, longest: u32) -> Result<Size, ReadError> {
        let Some(text) = &self.size else { return Ok(Size::new(side, side)) };
        let size = text.parse::<Size>().ok().and_then(|it| it.limited_to(longest).ok());
        size.ok_or_else(|| ReadError::saying(message!("tester-bad-size", longest = longest)))
    }

    pub(super) fn check_for(&self, puzzle: &str) -> Result<(), Message> {
        if self.last_three && puzzle != "raging" || self.fewest && puzzle != "map" {
            return Err(message!("tester-foreign-option"));
        }
        match self.boards {
            Some(1..=MOST_BOARDS) | None => Ok(()),
            _ => Err(message!("tester-bad-boards", most = MOST_BOARDS)),
        }
    }
}
