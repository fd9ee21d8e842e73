//! What the signs on a board mean, as far as they can be seen at its zoom.

use serde::Serialize;

use super::rooks::{SMALLEST_EXTRA, SMALLEST_ROOK, SMALLEST_SQUARE};
use super::{Figure, Viewport};
use crate::board::Board;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Sign {
    Dot,
    Ring,
    Plus,
    Line,
    Safe,
    Stripe,
    Aside,
    Link,
}

/// It stays the same through the moves and steps of one mode, so that nothing below it jumps.
pub fn legend(board: &Board, figure: &Figure, view: &Viewport) -> Vec<(Sign, &'static str)> {
    let (scale, mut entries) = (view.scale(), Vec::new());
    if matches!(board, Board::Rooks(_)) && scale < SMALLEST_ROOK {
        entries.push((Sign::Dot, "Rook"));
    }
    if let Some(safety) = &figure.safety {
        entries.push(match scale {
            SMALLEST_ROOK.. => (Sign::Plus, "Extra rook"),
            ..SMALLEST_EXTRA if !figure.extras.is_empty() => (Sign::Line, "Extra rooks"),
            _ => (Sign::Ring, "Extra rook"),
        });
        entries.push((Sign::Safe, "Safe squares"));
        if safety.bands && scale >= SMALLEST_SQUARE {
            entries.push((Sign::Stripe, "Row or column empty, not both"));
        }
    }
    if !figure.aside.is_empty() {
        entries.push((Sign::Aside, "Set aside"));
    }
    if !figure.working && !figure.borders.is_empty() {
        entries.push((Sign::Link, "Neighbors in the proof"));
    }
    entries
}
