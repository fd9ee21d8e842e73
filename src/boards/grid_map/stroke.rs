//! What a stroke of each tool does to a grid map, during the drag and when it ends.

use super::edit::{MapEdit, Paint};
use super::fill::enclosed_sea;
use super::{GridMap, knife, torus};
use crate::boards::{Board, Edit, Stroke, Trail};
use crate::grid::{Place, Span, Square, rectangle};
use crate::message::{Message, message};
use crate::scene::Point;

pub enum MapStroke {
    /// Extends a country, which had these cells before.
    Draw(Paint, Vec<Span>),
    /// Draws a new country. It paints only sea, so that the user can trace along its neighbors.
    NewCountry(Paint),
    Brush(Paint),
    Rectangle(Paint),
    Knife,
}

impl MapStroke {
    pub(super) fn drawing(map: &GridMap, paint: Paint) -> Self {
        let cells = map.cells_of(paint.country);
        Self::Draw(paint, cells)
    }
}

impl Stroke for MapStroke {
    fn drag(&self, board: &dyn Board, path: &[Place]) -> Option<Box<dyn Edit>> {
        let (map, path): (&GridMap, _) = (board.downcast(), Place::squares_among(path));
        Some(Box::new(match self {
            Self::Knife => return None,
            Self::NewCountry(paint) => {
                let at_sea = path.iter().copied().filter(|&it| map.country_at(it).is_none());
                MapEdit::painting(map, paint, at_sea.map(Span::at).collect())
            }
            Self::Rectangle(paint) => MapEdit::painting(map, paint, spanned(map, &path)?),
            Self::Draw(paint, _) | Self::Brush(paint) => {
                MapEdit::painting(map, paint, path.iter().copied().map(Span::at).collect())
            }
        }))
    }

    fn finish(&self, board: &dyn Board, trail: &Trail) -> Result<Option<Box<dyn Edit>>, Message> {
        let map: &GridMap = board.downcast();
        let fill = |paint: &Paint, before: &[Span]| {
            let sea =
                enclosed_sea(map, paint.country, before, &Place::squares_among(&trail.places));
            Ok(Some(Box::new(MapEdit::painting(map, paint, sea)) as _))
        };
        match self {
            Self::Draw(paint, before) => fill(paint, before),
            Self::NewCountry(paint) => fill(paint, &[]),
            Self::Knife => {
                let parts = knife::parts_cut_off(map, &self.line(map, trail));
                if parts.is_empty() {
                    return Err(message!("map-nothing-cut"));
                }
                Ok(Some(Box::new(MapEdit::creating_countries(map, parts))))
            }
            Self::Brush(_) | Self::Rectangle(_) => Ok(None),
        }
    }

    fn line(&self, board: &dyn Board, trail: &Trail) -> Vec<Point> {
        knife::corners(board.downcast(), trail)
    }
}

/// The rectangle between the ends of `path`. On a torus, it lies on the side that the path has taken.
fn spanned(map: &GridMap, path: &[Square]) -> Option<Vec<Span>> {
    let (&first, size) = (path.first()?, map.size());
    if !map.wraps {
        return Some(rectangle(first, *path.last()?));
    }
    let [columns, rows] = torus::displacement(size, path);
    let side = |by: i64, most: u32| most.min(by.unsigned_abs() as u32 + 1);
    let at_origin = rectangle(
        Square::new(1, 1),
        Square::new(side(columns, size.width), side(rows, size.height)),
    );
    let corner =
        [(first.x, columns), (first.y, rows)].map(|(at, by)| i64::from(at) - 1 + by.min(0));
    Some(torus::shifted(size, &at_origin, corner))
}
