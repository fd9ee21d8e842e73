//! The cells in view, and their fills.

use crate::grid::Square;
use crate::kinds::countries::{Country, Figure};
use crate::kinds::grid_map::{GridMap, SEA};
use crate::scene::{Blocks, Color, PLAIN, Point, Rect, Theme, Viewport};

/// The cells in view; from afar, one for each block.
pub(super) struct Window {
    pub cells: Vec<Country>,
    pub width: usize,
    /// The columns and rows that lie before the window.
    offset: (u32, u32),
    /// Where each grid line is on the screen.
    xs: Vec<f64>,
    ys: Vec<f64>,
}

impl Window {
    pub fn new(map: &GridMap, blocks: &Blocks, view: &Viewport) -> Self {
        let mut cells = Vec::new();
        for rows in blocks.along(&blocks.rows) {
            let first = map.index_of(Square::new(blocks.columns.start, rows.start));
            cells.extend(
                map.cells()[first..][..blocks.columns.len()].iter().step_by(blocks.side as usize),
            );
        }
        Self {
            cells,
            width: blocks.across(),
            offset: (blocks.columns.start - 1, blocks.rows.start - 1),
            xs: (blocks.columns.start - 1..blocks.columns.end)
                .map(|x| view.corner(x, 0).x)
                .collect(),
            ys: (blocks.rows.start - 1..blocks.rows.end).map(|y| view.corner(0, y).y).collect(),
        }
    }

    pub fn height(&self) -> usize {
        self.cells.len() / self.width
    }

    /// The cells that share an edge with `cell`.
    pub fn beside(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        let (x, below) = (cell % self.width, cell + self.width);
        let sides = [
            (x > 0).then(|| cell - 1),
            (x + 1 < self.width).then_some(cell + 1),
            cell.checked_sub(self.width),
            (below < self.cells.len()).then_some(below),
        ];
        sides.into_iter().flatten()
    }

    /// In cells from the window's corner.
    pub fn center(&self, cell: usize) -> Point {
        Point { x: (cell % self.width) as f64 + 0.5, y: (cell / self.width) as f64 + 0.5 }
    }

    pub fn on_screen(&self, at: Point, view: &Viewport) -> Point {
        let (left, top) = self.offset;
        view.to_screen(Point { x: at.x + f64::from(left), y: at.y + f64::from(top) })
    }

    /// The screen rectangle between two crossings of the window's grid lines.
    pub fn rect(&self, from: (usize, usize), to: (usize, usize)) -> Rect {
        Rect {
            left: self.xs[from.0],
            top: self.ys[from.1],
            right: self.xs[to.0],
            bottom: self.ys[to.1],
        }
    }
}

pub(super) fn fill_of(cell: Country, figure: &Figure, theme: &Theme) -> Color {
    if cell == SEA {
        return theme.sea;
    }
    let fill = match figure.color(cell as usize) {
        PLAIN if figure.is_aside(cell as usize) => theme.blank().mix(theme.frame, 0.3),
        PLAIN => theme.blank(),
        color => theme.color(color),
    };
    if figure.is_dimmed(cell as usize) { fill.mix(theme.blank(), 0.85) } else { fill }
}
