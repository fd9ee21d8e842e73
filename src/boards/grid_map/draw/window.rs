//! The cells of a grid map that are in view, and the lines between them.

use crate::boards::countries::draw::Raster;
use crate::boards::grid_map::GridMap;
use crate::boards::grid_map::torus::wrapped;
use crate::grid::Square;
use crate::scene::{Blocks, Point, Rect, Viewport};

/// The visible cells of `map`, in a view that takes in its rim. When zoomed far out, each block of cells is shown as its first cell.
pub(super) fn raster_of(map: &GridMap, blocks: &Blocks, view: &Viewport) -> Raster {
    let mut cells = Vec::new();
    let (rim, side) = (i64::from(map.rim()), blocks.side as usize);
    for rows in blocks.along(&blocks.rows) {
        if map.wraps {
            let square = |x: u32| {
                wrapped(map.size(), i64::from(x) - 1 - rim, i64::from(rows.start) - 1 - rim)
            };
            cells.extend(
                blocks.columns.clone().step_by(side).map(|x| map.cells()[map.index_of(square(x))]),
            );
        } else {
            let first = map.index_of(Square::new(blocks.columns.start, rows.start));
            cells.extend(map.cells()[first..][..blocks.columns.len()].iter().step_by(side));
        }
    }
    let corner = Point { x: (blocks.columns.start - 1).into(), y: (blocks.rows.start - 1).into() };
    let side = view.scale() * f64::from(blocks.side);
    Raster { cells, width: blocks.across(), origin: view.to_screen(corner), side, edges: None }
}

/// Where the lines between the cells in view are, on whole device pixels.
pub(super) struct GridLines {
    xs: Vec<f64>,
    ys: Vec<f64>,
}

impl GridLines {
    pub fn new(Blocks { columns, rows, .. }: &Blocks, view: &Viewport) -> Self {
        Self {
            xs: (columns.start - 1..columns.end).map(|x| view.corner(x, 0).x).collect(),
            ys: (rows.start - 1..rows.end).map(|y| view.corner(0, y).y).collect(),
        }
    }

    /// The rectangle between two intersections of the lines, each given as a column and a row.
    pub fn rect(&self, from: (usize, usize), to: (usize, usize)) -> Rect {
        Rect {
            left: self.xs[from.0],
            top: self.ys[from.1],
            right: self.xs[to.0],
            bottom: self.ys[to.1],
        }
    }
}
