//! An edit of a map, as a value.

use super::{Country, GridMap};
use crate::board::Edit;
use crate::grid::{Runs, Span, Square};
use crate::kinds::countries::Countries;
use crate::pack::Packer;

/// What a stroke puts on the cells.
#[derive(Clone)]
pub struct Paint {
    /// One past the last, if the map has yet to get it.
    pub(super) country: Country,
    pub(super) label: String,
    pub(super) is_rectangle: bool,
}

/// Gives cells to countries.
pub struct MapEdit {
    /// The label of a country to add first, or nothing. Undo leaves it, with no cells.
    pub(super) new_label: String,
    pub(super) runs: Runs,
}

impl MapEdit {
    pub(super) fn painting(map: &GridMap, paint: &Paint, spans: Vec<Span>) -> Self {
        let is_new = paint.country as usize == map.ids();
        let new_label = if is_new { paint.label.clone() } else { String::new() };
        Self { new_label, runs: Runs::of(spans, paint.country) }
    }
}

impl Edit for MapEdit {
    fn extent(&self) -> Option<[Square; 2]> {
        self.runs.extent()
    }

    fn bytes(&self) -> usize {
        self.runs.bytes()
    }

    fn pack(&self, packer: &mut Packer) {
        packer.slice(self.new_label.as_bytes());
        packer.runs(&self.runs);
    }
}
