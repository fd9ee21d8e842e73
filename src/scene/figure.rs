//! What to show on a board, in the board's own terms.

use crate::Square;
use crate::board::{Board, Country};
use crate::puzzle::raging::{Lines, Run};

/// In [`Figure::colors`], a rook or a country without a color.
pub const PLAIN: u32 = u32::MAX;

/// The default figure is the bare board.
#[derive(Clone, Debug, Default)]
pub struct Figure {
    /// The color of each rook, from 1, or of each country, from 0. Missing entries are plain.
    pub colors: Vec<u32>,
    /// The rooks or countries that stand out while the rest are dimmed; empty dims nothing.
    pub focus: Vec<bool>,
    pub notes: Vec<Note>,

    pub safety: Option<Safety>,
    /// Extra rooks, each run below and to the right of the one before.
    pub extras: Vec<Run>,

    /// Neighbors to join with a heavy line.
    pub borders: Vec<(Country, Country)>,
    /// Countries to draw a line around.
    pub outlined: Vec<Country>,
    /// Which countries are out of play for now; empty where none ever is.
    pub aside: Vec<bool>,
    /// Whether to join all neighbors with a light line.
    pub graph: bool,
    /// Whether each country shows the number of its color, and borders within one color are flagged.
    pub working: bool,
}

impl Figure {
    pub fn colored(colors: Vec<u32>) -> Self {
        Self { colors, ..Self::default() }
    }

    /// Dims all of `count` rooks or countries but `chosen`.
    pub fn focus_on(&mut self, chosen: &[u32], count: usize) {
        self.focus = vec![false; count];
        for &index in chosen {
            self.focus[index as usize] = true;
        }
    }

    /// Draws the eye to a square, or on a map to its whole country.
    pub fn point_at(&mut self, board: &Board, square: Square) {
        match board {
            Board::Rooks(_) => self.notes.push(Note::around(square, Ink::Accent)),
            Board::Map(map) => self.outlined.extend(map.country_at(square)),
        }
    }

    pub(super) fn color(&self, index: usize) -> u32 {
        self.colors.get(index).copied().unwrap_or(PLAIN)
    }

    pub fn is_aside(&self, index: usize) -> bool {
        self.aside.get(index) == Some(&true)
    }

    pub(super) fn is_dimmed(&self, index: usize) -> bool {
        self.focus.get(index) == Some(&false)
    }
}

/// The empty lines of a rook board. Squares are tinted where two of them cross.
#[derive(Clone, Debug)]
pub struct Safety {
    pub columns: Lines,
    pub rows: Lines,
    /// Whether to tint the whole of each empty line as well.
    pub bands: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Note {
    /// A line between the centers of two squares.
    Link(Square, Square, Ink),
    /// A frame around the rectangle with these corners.
    Frame(Square, Square, Ink),
    /// An extra rook that belongs to no run.
    Extra(Square),
}

impl Note {
    pub fn around(square: Square, ink: Ink) -> Self {
        Self::Frame(square, square, ink)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ink {
    /// The color of a group of rooks.
    Group(u32),
    Faint,
    Accent,
    Alert,
}
