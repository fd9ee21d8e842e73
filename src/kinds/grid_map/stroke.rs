//! What a stroke of each tool does to a map, on its way and at its end.

use std::rc::Rc;

use super::edit::{MapEdit, Paint};
use super::fill::{enclosed_sea, inside_country};
use super::maze::Maze;
use super::{GridMap, knife};
use crate::board::Trail;
use crate::grid::{Span, Square, rectangle};
use crate::message::{Message, message};

#[derive(Clone)]
pub enum Stroke {
    /// With what the country enclosed before the stroke, which it must not fill.
    Draw(Paint, Rc<Maze>),
    /// A new country, which keeps to the sea, so that it can be traced along its neighbors.
    Found(Paint),
    Brush(Paint),
    Rectangle(Paint),
    Knife,
}

impl Stroke {
    pub(super) fn drawing(map: &GridMap, paint: Paint) -> Self {
        let lakes = inside_country(map, paint.country);
        Self::Draw(paint, Rc::new(lakes))
    }

    pub(super) fn drag(&self, map: &GridMap, path: &[Square]) -> MapEdit {
        match (self, path) {
            (Self::Knife, _) => MapEdit::default(),
            (Self::Found(paint), _) => {
                let at_sea = path.iter().copied().filter(|&it| map.country_at(it).is_none());
                MapEdit::painting(map, paint, at_sea.map(Span::at).collect())
            }
            (Self::Rectangle(paint), &[from, to]) => {
                MapEdit::painting(map, paint, rectangle(from, to))
            }
            (Self::Draw(paint, _) | Self::Brush(paint) | Self::Rectangle(paint), _) => {
                MapEdit::painting(map, paint, path.iter().copied().map(Span::at).collect())
            }
        }
    }

    pub(super) fn finish(&self, map: &GridMap, trail: &Trail) -> Result<Option<MapEdit>, Message> {
        let fill = |paint: &Paint, lakes: &Maze| {
            let sea = enclosed_sea(map, paint.country, lakes, &trail.squares);
            Ok(Some(MapEdit::painting(map, paint, sea)))
        };
        match self {
            Self::Draw(paint, lakes) => fill(paint, lakes),
            Self::Found(paint) => fill(paint, &Maze::default()),
            Self::Knife => {
                let parts = knife::parts_cut_off(map, &knife::corners(map.size(), trail));
                if parts.is_empty() {
                    return Err(message!("map-nothing-cut"));
                }
                Ok(Some(MapEdit::founding(map, parts)))
            }
            Self::Brush(_) | Self::Rectangle(_) => Ok(None),
        }
    }
}
