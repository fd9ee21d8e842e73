//! The contents of a GeoJSON or TopoJSON file, with the borders found in it. They never change, so
//! copies of a board share them.

use bytemuck::{Pod, Zeroable};

use super::corrections::Corrections;
use super::polygons::{NO_POLYGON, Polygons};
use crate::boards::countries::Givens;
use crate::boards::countries::labels::Labels;
use crate::format::json::Json;
use crate::message::{Message, message};
use crate::pack::{Packer, Unpacker};

#[derive(Clone, Debug, Default)]
pub struct GeoFile {
    pub text: String,
    /// Whether the text was read without options, so that reading it again gives the same map.
    pub is_as_written: bool,
    /// The TopoJSON layer that was read, and all layers that have polygons.
    pub layer: String,
    pub layers: Labels,
    /// The property that names the countries by default, and all properties that could name them.
    pub name_property: String,
    pub name_properties: Labels,
    /// An entry for each feature, even for those without a polygon.
    pub properties: Vec<Properties>,
    /// The given colors in the features' properties.
    pub givens: Givens,
    /// The added and removed borders in the file's `gridproof` member.
    pub corrections: Corrections,

    /// The distance within which the user wants outlines to be neighbors.
    pub gap: Option<f64>,
    /// A value to suggest for `gap`, if the file leaves streets between most of its areas.
    pub suggested_gap: Option<f64>,
    /// Whether the coordinates are longitudes and latitudes.
    pub is_geographic: bool,
    pub polygons: Polygons,
    /// The feature of each polygon. The values ascend.
    pub feature_of: Vec<u32>,
    /// The stretches of all rings, in the order of the points.
    pub stretches: Vec<Stretch>,
    /// Each pair of polygons that touch, once.
    pub contacts: Vec<Contact>,
}

/// The byte ranges of a feature's properties and of its id in the file's text.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Properties {
    pub all: [u32; 2],
    pub id: [u32; 2],
}

/// A part of a ring that has the same polygon, or none, on its other side all along.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Stretch {
    pub polygon: u32,
    /// The polygon on the other side, or [`NO_POLYGON`].
    pub across: u32,
    /// The indices of the stretch's first and last point.
    pub ends: [u32; 2],
    /// 1 if the polygon across has the very same segments, so that one of the two need not be
    /// drawn.
    pub is_shared: u32,
}

#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Contact {
    pub polygons: [u32; 2],
    /// A [`Touch`], as a number so that a contact can be packed as it is.
    pub(super) touch: u32,
}

/// How two polygons come to be neighbors.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Touch {
    /// They share a stretch exactly.
    Exact,
    /// They run side by side, or cross back and forth.
    Sliver,
    /// They have a real area in common.
    Overlap,
}

impl Contact {
    pub fn new(polygons: [u32; 2], touch: Touch) -> Self {
        Self { polygons, touch: touch as u32 }
    }

    pub fn touch(self) -> Touch {
        [Touch::Exact, Touch::Sliver, Touch::Overlap][self.touch.min(2) as usize]
    }
}

impl GeoFile {
    /// The features that have a polygon.
    pub fn features(&self) -> impl Iterator<Item = usize> {
        self.feature_of.chunk_by(|a, b| a == b).map(|run| run[0] as usize)
    }

    pub fn json(&self, [start, end]: [u32; 2]) -> Json<'_> {
        self.text
            .get(start as usize..end as usize)
            .filter(|it| !it.is_empty())
            .map_or(Json::NULL, Json)
    }

    /// The suggested gap with its unit, as text.
    pub fn suggestion(&self) -> Option<Message> {
        let distance = serde_json::to_string(&self.suggested_gap?).ok()?;
        Some(message!(
            "outlines-distance",
            meters = self.is_geographic,
            distance = distance.trim_end_matches(".0")
        ))
    }

    /// Frees the spare capacity left from reading, which [`Self::bytes`] doesn't count.
    pub fn shrink_to_fit(&mut self) {
        let Polygons { points, ring_ends, ends } = &mut self.polygons;
        points.shrink_to_fit();
        for words in [ring_ends, ends, &mut self.feature_of] {
            words.shrink_to_fit();
        }
        self.stretches.shrink_to_fit();
        self.contacts.shrink_to_fit();
    }

    pub fn bytes(&self) -> usize {
        self.text.len()
            + self.polygons.bytes()
            + size_of_val(self.feature_of.as_slice())
            + size_of_val(self.properties.as_slice())
            + size_of_val(self.stretches.as_slice())
            + size_of_val(self.contacts.as_slice())
    }

    pub fn pack(&self, packer: &mut Packer) {
        packer.words(&[self.is_as_written.into(), self.is_geographic.into()]);
        for text in [&self.text, &self.layer, &self.name_property] {
            packer.slice(text.as_bytes());
        }
        for (text, ends) in [self.layers.parts(), self.name_properties.parts()] {
            packer.slice(text.as_bytes());
            packer.slice(ends);
        }
        let Polygons { points, ring_ends, ends } = &self.polygons;
        for words in [
            bytemuck::cast_slice(points),
            ring_ends.as_slice(),
            ends,
            bytemuck::cast_slice(&self.properties),
            &self.feature_of,
            bytemuck::cast_slice(&self.stretches),
            bytemuck::cast_slice(&self.contacts),
        ] {
            packer.slice(words);
        }
        self.givens.pack(packer);
        self.corrections.pack(packer);
        packer.slice(self.gap.as_slice());
        packer.slice(self.suggested_gap.as_slice());
    }

    pub fn unpack(packed: &mut Unpacker) -> Option<Self> {
        let features = Self::unpack_features(packed)?;
        let file = Self {
            stretches: packed.vec()?,
            contacts: packed.vec()?,
            givens: Givens::unpack(packed)?,
            corrections: Corrections::unpack(packed)?,
            gap: packed.vec()?.pop(),
            suggested_gap: packed.vec()?.pop(),
            ..features
        };
        file.is_sound().then_some(file)
    }

    /// Unpacks the part that all versions start with: the text, its features and their polygons.
    pub fn unpack_features(packed: &mut Unpacker) -> Option<Self> {
        let [is_as_written, is_geographic] = packed.words()?.map(|flag| flag == 1);
        Some(Self {
            is_as_written,
            is_geographic,
            text: packed.text()?,
            layer: packed.text()?,
            name_property: packed.text()?,
            layers: Labels::from_parts(packed.text()?, packed.vec()?)?,
            name_properties: Labels::from_parts(packed.text()?, packed.vec()?)?,
            polygons: Polygons {
                points: packed.vec()?,
                ring_ends: packed.vec()?,
                ends: packed.vec()?,
            },
            properties: packed.vec()?,
            feature_of: packed.vec()?,
            ..Self::default()
        })
    }

    /// Whether every index is in range, which damaged storage may have broken.
    pub fn is_sound(&self) -> bool {
        let Polygons { points, ring_ends, ends } = &self.polygons;
        let cuts = |ends: &[u32], total: usize| {
            ends.first() > Some(&0)
                && ends.is_sorted_by(|a, b| a < b)
                && ends.last() == Some(&(total as u32))
        };
        let is_polygon = |polygon: u32| (polygon as usize) < ends.len();
        let fits = |&Stretch { polygon, across, ends: [first, last], .. }: &Stretch| {
            is_polygon(polygon)
                && (across == NO_POLYGON || is_polygon(across))
                && first <= last
                && (last as usize) < points.len()
        };
        cuts(ring_ends, points.len())
            && cuts(ends, ring_ends.len())
            && self.feature_of.len() == ends.len()
            && self.feature_of.iter().all(|&feature| (feature as usize) < self.properties.len())
            && self.stretches.iter().all(fits)
            && self.contacts.iter().flat_map(|contact| contact.polygons).all(is_polygon)
            && self.corrections.fit(ends.len())
    }
}
