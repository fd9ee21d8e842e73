//! Splits a file's text into its features, whose geometry stays unparsed.

use super::geometry::{polygons_of, unexpected};
use super::values::values_of;
use crate::boards::countries::{GIVEN_COLORS, Givens};
use crate::boards::outlines::note::Note;
use crate::format::ReadError;
use crate::format::json::{Json, Members};
use crate::grid::decimal;
use crate::message::{Argument, message};
use crate::scene::PLAIN;

const MOST_FEATURES: usize = 250_000;

#[derive(Default)]
pub struct Document<'a> {
    pub features: Vec<Feature<'a>>,
    /// The members of the outermost object, if there is just one.
    pub top: Members<'a>,
    /// The same members as `top`, if the file is TopoJSON.
    pub topology: Option<Members<'a>>,
    /// The TopoJSON layer that was read, and all that have polygons.
    pub layer: String,
    pub layers: Vec<String>,
    pub note: Note,
}

#[derive(Clone, Copy)]
pub struct Feature<'a> {
    /// The whole feature, or null for a bare geometry.
    pub whole: Json<'a>,
    pub id: Json<'a>,
    pub properties: Json<'a>,
    pub geometry: Json<'a>,
}

impl<'a> Feature<'a> {
    /// The feature's property `given`, unless that is null or empty.
    fn given(&self) -> Option<Json<'a>> {
        let may_have =
            ["given\"", "GIVEN\"", "Given\""].iter().any(|key| self.properties.0.contains(key));
        let value = may_have.then(|| self.properties.members())??.get("given");
        (!value.is_null() && !value.is("") && value.0 != "NaN").then_some(value)
    }
}

impl<'a> Document<'a> {
    pub fn read(text: &'a str, layer: Option<&str>) -> Result<Self, ReadError> {
        let values = values_of(text)?;
        let mut document = Self::default();
        for &value in &values {
            let members = value
                .members()
                .ok_or_else(|| unexpected(value, text, message!("expected-feature")))?;
            if values.len() == 1 {
                document.note = Note::read(members.get("gridproof"))?;
                document.top = members.clone();
            }
            if values.len() == 1 && members.get("type").is("Topology") {
                let noted = document.note.layer.clone();
                document.read_layer(&members, layer.or(noted.as_deref()), text)?;
                // The file's `gridproof` member applies only to the layer that it names.
                if noted.is_some_and(|noted| noted != document.layer) {
                    document.note = Note::default();
                }
                document.topology = Some(members);
            } else {
                document.add(value, &members, text)?;
            }
        }
        Ok(document)
    }

    /// The colors in the property `given`; `None` if it holds something else, such as people's
    /// given names.
    pub fn givens(&self, text: &str) -> Result<Option<Givens>, ReadError> {
        let values: Vec<_> = self.features.iter().map(Feature::given).collect();
        // A 4 may be a mistyped color and deserves an error, but a year or an amount is other data.
        let may_be_color = |it: &Json| {
            let number = it.text().and_then(|it| decimal(&it));
            number.is_some_and(|it| it.fract() == 0.0 && (-1.0..10.0).contains(&it))
        };
        if !values.iter().flatten().all(may_be_color) {
            return Ok(None);
        }
        let color_in = |value: Json| {
            // Tools write whole numbers as decimals when a column has missing values.
            let color = value.text().and_then(|it| it.trim_end_matches(".0").parse().ok());
            color
                .filter(|&it| it < GIVEN_COLORS)
                .ok_or_else(|| unexpected(value, text, message!("expected-given-color")))
        };
        let colors: Result<Vec<_>, _> =
            values.into_iter().map(|it| it.map_or(Ok(PLAIN), color_in)).collect();
        Ok(Some(Givens::of(&colors?)))
    }

    /// Whether an ArcGIS server says that it has sent only some of the features.
    pub fn is_incomplete(&self) -> bool {
        let properties = self.top.get("properties").members().unwrap_or_default();
        [&self.top, &properties].iter().any(|it| it.get("exceededTransferLimit").0 == "true")
    }

    /// Reads the `wanted` layer, or else the one with the most polygons.
    fn read_layer(
        &mut self,
        topology: &Members<'a>,
        wanted: Option<&str>,
        text: &'a str,
    ) -> Result<(), ReadError> {
        let objects = topology.get("objects");
        let objects = objects
            .members()
            .ok_or_else(|| unexpected(objects, text, message!("expected-layers")))?;
        let mut best = None;
        for (name, object) in objects.0 {
            let (name, mut layer) = (name.text().unwrap_or_default().into_owned(), Self::default());
            layer.add(object, &object.members().unwrap_or_default(), text)?;
            let mut count = 0;
            for feature in &layer.features {
                count += usize::from(!polygons_of(feature.geometry, text)?.is_empty());
            }
            let is_wanted = wanted.is_none_or(|wanted| name.eq_ignore_ascii_case(wanted));
            let rank = (wanted == Some(&name), count);
            if is_wanted && best.is_none_or(|best| rank > best) {
                (best, self.features, self.layer) = (Some(rank), layer.features, name.clone());
            }
            self.layers.extend((count > 0).then_some(name));
        }
        match wanted.filter(|_| best.is_none()) {
            Some(name) => Err(ReadError::saying(message!(
                "outlines-no-layer",
                name = name,
                names = Argument::list(self.layers.iter().map(String::as_str))
            ))),
            None => Ok(()),
        }
    }

    /// Adds the features of `value`, which is a collection, a feature or a bare geometry.
    fn add(
        &mut self,
        value: Json<'a>,
        members: &Members<'a>,
        text: &'a str,
    ) -> Result<(), ReadError> {
        let has_features =
            members.get("type").is("FeatureCollection") || !members.get("features").is_null();
        if !has_features && !members.get("type").is("GeometryCollection") {
            return self.add_feature(value, members, text);
        }
        let list = members.get(if has_features { "features" } else { "geometries" });
        for item in
            list.items().ok_or_else(|| unexpected(value, text, message!("expected-features")))?
        {
            let members = item.members().or_else(|| item.is_null().then(Members::default));
            self.add_feature(
                item,
                &members.ok_or_else(|| unexpected(item, text, message!("expected-feature")))?,
                text,
            )?;
        }
        Ok(())
    }

    fn add_feature(
        &mut self,
        value: Json<'a>,
        members: &Members<'a>,
        text: &str,
    ) -> Result<(), ReadError> {
        if self.features.len() == MOST_FEATURES {
            return Err(ReadError::saying(message!(
                "outlines-too-many-features",
                most = MOST_FEATURES
            )));
        }
        let (kind, geometry) = (members.get("type"), members.get("geometry"));
        if !members.get("attributes").is_null() && kind.is_null() {
            return Err(ReadError::saying(message!("file-esri-json")));
        }
        // TopoJSON gives a feature without geometry the type null.
        let has_type = members.0.iter().any(|(key, _)| key.is("type"));
        if !has_type && geometry.is_null() && !value.is_null() {
            return Err(unexpected(value, text, message!("expected-feature")));
        }
        let is_feature = kind.is("Feature") || !geometry.is_null();
        let (whole, geometry) = if is_feature { (value, geometry) } else { (Json::NULL, value) };
        self.features.push(Feature {
            whole,
            id: members.get("id"),
            properties: members.get("properties"),
            geometry,
        });
        Ok(())
    }
}
