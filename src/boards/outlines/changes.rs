//! All that a user has done to a file's features.

use super::corrections::Corrections;
use super::geo_file::GeoFile;
use crate::boards::countries::{Country, Givens};

/// What distinguishes a map from its file. A country's id is its feature's index, or a higher
/// number for a piece that was made a country.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Changes {
    pub(super) name_property: String,
    /// For each polygon, its country; the sea for one that is left out.
    pub(super) owners: Vec<Country>,
    /// The names that replace the features' own. Of two entries for one country, the later counts.
    pub(super) names: Vec<(Country, String)>,
    pub(super) givens: Givens,
    pub(super) corrections: Corrections,
}

impl Changes {
    pub(super) fn none(file: &GeoFile) -> Self {
        Self {
            name_property: file.name_property.clone(),
            owners: file.feature_of.clone(),
            names: Vec::new(),
            givens: file.givens.clone(),
            corrections: file.corrections.clone(),
        }
    }

    pub(super) fn has_layout_of(&self, other: &Self) -> bool {
        self.owners == other.owners
    }

    pub(super) fn has_names_of(&self, other: &Self) -> bool {
        self.has_layout_of(other)
            && (&self.names, &self.name_property) == (&other.names, &other.name_property)
    }

    pub(super) fn bytes(&self) -> usize {
        let names = self.names.iter().map(|it| size_of_val(it) + it.1.len());
        size_of_val(self.owners.as_slice()) + names.sum::<usize>() + self.givens.bytes()
    }
}
