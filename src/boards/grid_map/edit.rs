//! An edit of a grid map, as a value that can be applied, undone and stored.

use super::{Country, GridMap};
use crate::boards::Edit;
use crate::boards::countries::{Countries, Givens};
use crate::grid::{Runs, Span, Square};
use crate::pack::{Packer, Unpacker};

/// The word that precedes packed given colors. No length and no type of board has this value.
pub(super) const GIVENS_FOLLOW: u32 = u32::MAX;

/// The country with which a stroke paints cells.
#[derive(Clone)]
pub struct Paint {
    /// For a country that the map doesn't have yet, this is the next free id.
    pub(super) country: Country,
    pub(super) label: String,
}

impl Paint {
    /// The country on `square`, or a new country if `square` is sea.
    pub(super) fn at(map: &GridMap, square: Square) -> Self {
        let Some(country) = map.country_at(square) else {
            let (label, known) = map.unused_labels(1).remove(0);
            return Self { country: known.unwrap_or(map.labels().count()), label };
        };
        Self { country, label: map.label(country).to_owned() }
    }

    pub(super) fn of(map: &GridMap, label: &str) -> Self {
        let country = map.labels().find(label).unwrap_or(map.labels().count());
        Self { country, label: label.to_owned() }
    }
}

/// An edit that either assigns cells to countries or replaces the given colors.
#[derive(Default)]
pub struct MapEdit {
    /// The labels of the countries to add first, one to a line. Undo leaves them on the map,
    /// without cells.
    pub(super) new_labels: String,
    pub(super) runs: Runs,
    /// If present, these replace all given colors.
    pub(super) givens: Option<Givens>,
}

impl MapEdit {
    pub fn giving(givens: Givens) -> Self {
        Self { givens: Some(givens), ..Self::default() }
    }

    pub(super) fn painting(map: &GridMap, paint: &Paint, spans: Vec<Span>) -> Self {
        let is_new = paint.country as usize == map.ids();
        let new_labels = if is_new { paint.label.clone() } else { String::new() };
        Self { new_labels, runs: Runs::of(spans, paint.country), givens: None }
    }

    /// The edit that makes each of `parts` a new country, labeled with the next unused letter.
    pub(super) fn creating_countries(map: &GridMap, parts: Vec<Vec<Span>>) -> Self {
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
    fn runs(&self) -> Option<&Runs> {
        self.givens.is_none().then_some(&self.runs)
    }

    fn bytes(&self) -> usize {
        self.runs.bytes() + self.givens.as_ref().map_or(0, Givens::bytes)
    }

    fn pack(&self, packer: &mut Packer) {
        if let Some(givens) = &self.givens {
            packer.words(&[GIVENS_FOLLOW]);
            return givens.pack(packer);
        }
        packer.slice(self.new_labels.as_bytes());
        packer.runs(&self.runs);
    }
}

/// Unpacks given colors if they come next: `Some(None)` if they don't, `None` if they are damaged.
pub(super) fn unpack_givens(packed: &mut Unpacker) -> Option<Option<Givens>> {
    let Some(rest) = packed.0.strip_prefix(&[GIVENS_FOLLOW]) else { return Some(None) };
    packed.0 = rest;
    Givens::unpack(packed).map(Some)
}
