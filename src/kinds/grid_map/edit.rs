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
}

impl Paint {
    pub(super) fn of(map: &GridMap, label: &str) -> Self {
        let country = map.labels().find(label).unwrap_or(map.labels().count());
        Self { country, label: label.to_owned() }
    }
}

/// Gives cells to countries.
#[derive(Default)]
pub struct MapEdit {
    /// The labels of the countries to add first, one to a line. Undo leaves them, with no cells.
    pub(super) new_labels: String,
    pub(super) runs: Runs,
}

impl MapEdit {
    pub(super) fn painting(map: &GridMap, paint: &Paint, spans: Vec<Span>) -> Self {
        let is_new = paint.country as usize == map.ids();
        let new_labels = if is_new { paint.label.clone() } else { String::new() };
        Self { new_labels, runs: Runs::of(spans, paint.country) }
    }

    /// Makes each of `parts` a country, with the next unused letter.
    pub(super) fn founding(map: &GridMap, parts: Vec<Vec<Span>>) -> Self {
        let mut edit = Self::default();
        let mut next = map.labels().count();
        for ((label, known), mut part) in map.unused_labels(parts.len()).into_iter().zip(parts) {
            let country = known.unwrap_or(next);
            if known.is_none() {
                edit.new_labels.extend([&label, "\n"]);
                next += 1;
            }
            edit.runs.spans.append(&mut part);
            edit.runs.values.resize(edit.runs.spans.len(), country);
        }
        edit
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
        packer.slice(self.new_labels.as_bytes());
        packer.runs(&self.runs);
    }
}
