//! What a puzzle can show on a board of rooks.

use bytemuck::{Pod, Zeroable};
use serde::Serialize;

use super::Lines;
use crate::boards::AnyFigure;
use crate::grid::Square;
use crate::scene::{Frame, Ink, PLAIN};

#[derive(Clone, Debug, Default)]
pub struct Figure {
    /// The color of each rook, from 1. Missing entries are plain.
    pub colors: Vec<u32>,
    /// For each color, the place in the palette, from 1, that it is painted with. By default that is its own number.
    pub fills: Vec<u32>,
    /// The rooks that stand out while the rest are dimmed; empty dims nothing.
    pub focus: Vec<bool>,
    /// Earlier links are drawn on top, and are the ones kept if there are too many to draw.
    pub links: Vec<Link>,
    pub frames: Vec<Frame>,
    pub safety: Option<Safety>,
    /// The extra rooks that a puzzle's answer adds, each run below and to the right of the one
    /// before.
    pub extras: Vec<Run>,
    /// Extra rooks that belong to no run.
    pub placed: Vec<Square>,
}

impl From<Figure> for AnyFigure {
    fn from(figure: Figure) -> Self {
        Self::new(figure)
    }
}

impl Figure {
    pub fn colored(colors: Vec<u32>) -> Self {
        Self { colors, ..Self::default() }
    }

    pub fn fill(&self, color: u32) -> u32 {
        self.fills.get(color as usize - 1).copied().unwrap_or(color)
    }

    pub(super) fn color(&self, rook: usize) -> u32 {
        self.colors.get(rook).copied().unwrap_or(PLAIN)
    }

    pub(super) fn is_dimmed(&self, rook: usize) -> bool {
        self.focus.get(rook) == Some(&false)
    }
}

/// A line between the centers of two squares.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Link(pub Square, pub Square, pub Ink);

/// The empty columns and rows of a board. The safe squares, where two of them cross, are tinted.
#[derive(Clone, Debug)]
pub struct Safety {
    pub columns: Lines,
    pub rows: Lines,
    /// Whether to tint the whole of each empty line as well.
    pub bands: bool,
}

/// Extra rooks along a diagonal: on (`x`, `y`), (`x` + 1, `y` + 1) and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[repr(C)]
pub struct Run {
    /// The first rook's column.
    pub x: u32,
    /// The first rook's row.
    pub y: u32,
    /// The number of rooks.
    pub length: u32,
}

impl Run {
    /// The squares of the run's rooks.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        (0..self.length).map(move |step| Square::new(self.x + step, self.y + step))
    }
}
