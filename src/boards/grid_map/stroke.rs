//! What a stroke of each tool does to a grid map, during the drag and when it ends.

use super::edit::{MapEdit, Paint};
use super::fill::{enclosed_sea, inside_country};
use super::flood::FloodGrid;
use super::{GridMap, knife};
use crate::boards::{Board, Edit, Stroke, Trail};
use crate::grid::{Place, Span, rectangle};
use crate::message::{Message, message};
use crate::scene::Point;

pub enum MapStroke {
    /// Extends a country. The grid holds what the country enclosed before, which must stay
    /// unfilled.
    Draw(Paint, FloodGrid),
    /// Draws a new country. It paints only sea, so that the user can trace along its neighbors.
    NewCountry(Paint),
    Brush(Paint),
    Rectangle(Paint),
    Knife,
}

impl MapStroke {
    pub(super) fn drawing(map: &GridMap, paint: Paint) -> Self {
        let lakes = inside_country(map, paint.country);
        Self::Draw(paint, lakes)
    }
}

impl Stroke for MapStroke {
    fn drag(&self, board: &dyn Board, path: &[Place]) -> Option<Box<dyn Edit>> {
        let (map, path): (&GridMap, _) = (board.downcast(), Place::squares_among(path));
        Some(Box::new(match (self, &path[..]) {
            (Self::Knife, _) => return None,
            (Self::NewCountry(paint), _) => {
                let at_sea = path.iter().copied().filter(|&it| map.country_at(it).is_none());
                MapEdit::painting(map, paint, at_sea.map(Span::at).collect())
            }
            (Self::Rectangle(paint), &[from, to]) => {
                MapEdit::painting(map, paint, rectangle(from, to))
            }
            (Self::Draw(paint, _) | Self::Brush(paint) | Self::Rectangle(paint), _) => {
                MapEdit::painting(map, paint, path.iter().copied().map(Span::at).collect())
            }
        }))
    }

    fn finish(&self, board: &dyn Board, trail: &Trail) -> Result<Option<Box<dyn Edit>>, Message> {
        let map: &GridMap = board.downcast();
        let fill = |paint: &Paint, lakes: &FloodGrid| {
            let sea = enclosed_sea(map, paint.country, lakes, &Place::squares_among(&trail.places));
            Ok(Some(Box::new(MapEdit::painting(map, paint, sea)) as _))
        };
        match self {
            Self::Draw(paint, lakes) => fill(paint, lakes),
            Self::NewCountry(paint) => fill(paint, &FloodGrid::default()),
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
        knife::corners(board.plane().size, trail)
    }
}
