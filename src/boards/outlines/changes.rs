//! All that a user has done to a file's features.

use super::corrections::Corrections;
use super::geo_file::GeoFile;
use crate::boards::countries::{Country, Givens, SEA};
use crate::pack::{Packer, Unpacker};

/// A country's id is its feature's index, or a later one for a piece that was made a country.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Changes {
    pub(super) name_property: String,
    /// For each polygon, its country; the sea for one that is left out.
    pub(super) owners: Vec<Country>,
    /// The names that go before the features' own. A later entry goes before an earlier one.
    pub(super) names: Vec<(Country, String)>,
    pub(super) givens: Givens,
    pub(super) corrections: Corrections,
}

/// Starts packed changes of version 2, which has corrections. Version 1 starts with a short length.
const VERSION_2: u32 = u32::MAX - 2;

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

    /// Gives nothing unless they fit the file and leave a country.
    pub(super) fn unpack(packed: &mut Unpacker, file: &GeoFile) -> Option<Self> {
        let corrections = if packed.0.first() == Some(&VERSION_2) {
            packed.words::<1>()?;
            Corrections::unpack(packed)?
        } else {
            Corrections::default()
        };
        let (name_property, runs) = (packed.text()?, packed.vec::<[u32; 2]>()?);
        let (count, ids) =
            (file.feature_of.len(), file.properties.len() + 2 * file.feature_of.len());
        let (mut owners, mut last) = (Vec::with_capacity(count), SEA);
        for [length, step] in runs {
            for _ in 0..(length as usize).min(count + 1 - owners.len()) {
                last = last.wrapping_add(step);
                owners.push(last);
            }
        }
        let named = packed.vec::<Country>()?.into_iter();
        let names: Vec<_> =
            named.map(|country| Some((country, packed.text()?))).collect::<Option<_>>()?;
        let mut countries =
            owners.iter().filter(|&&it| it != SEA).chain(names.iter().map(|it| &it.0));
        let fits = owners.len() == count
            && corrections.fit(count)
            && owners.iter().any(|&it| it != SEA)
            && countries.all(|&it| (it as usize) < ids);
        fits.then_some(Self {
            name_property,
            owners,
            names,
            givens: Givens::unpack(packed)?,
            corrections,
        })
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

    /// Links carry this, so the owners go as runs of equal steps, of which there are few.
    pub(super) fn pack(&self, packer: &mut Packer) {
        if !self.corrections.is_empty() {
            packer.words(&[VERSION_2]);
            self.corrections.pack(packer);
        }
        let before = [&SEA].into_iter().chain(&self.owners);
        let steps: Vec<u32> =
            self.owners.iter().zip(before).map(|(it, last)| it.wrapping_sub(*last)).collect();
        let runs: Vec<_> =
            steps.chunk_by(|a, b| a == b).map(|run| [run.len() as u32, run[0]]).collect();
        packer.slice(self.name_property.as_bytes());
        packer.slice(&runs);
        packer.slice(&self.names.iter().map(|it| it.0).collect::<Vec<_>>());
        self.names.iter().for_each(|it| packer.slice(it.1.as_bytes()));
        self.givens.pack(packer);
    }
}
