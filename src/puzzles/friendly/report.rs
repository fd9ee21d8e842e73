//! The result, as `--json` and the JavaScript functions give it.

use serde::Serialize;

use super::Solution;
use crate::Rooks;

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct FriendlyReport {
    /// The most colors with which no rook is attacked.
    colors: u32,
    rooks: u32,
    /// Each rook's column, row and color, all from 1, in reading order.
    coloring: RookColors,
}

/// Three arrays rather than an object per rook, because there may be millions.
#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
struct RookColors {
    #[cfg_attr(feature = "web", tsify(type = "Uint32Array"))]
    x: Vec<u32>,
    #[cfg_attr(feature = "web", tsify(type = "Uint32Array"))]
    y: Vec<u32>,
    #[cfg_attr(feature = "web", tsify(type = "Uint32Array"))]
    color: Vec<u32>,
}

impl FriendlyReport {
    pub const TYPED_ARRAYS: &[&str] = &["coloring.x", "coloring.y", "coloring.color"];

    pub fn new(rooks: &Rooks, solution: &Solution) -> Self {
        let (x, y) = rooks.squares().iter().map(|square| (square.x, square.y)).unzip();
        let coloring = RookColors { x, y, color: solution.coloring().to_vec() };
        Self { colors: solution.colors(), rooks: rooks.count(), coloring }
    }
}
