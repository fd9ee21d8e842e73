//! From a file's text to its features, whose geometry is still text.

use super::geometry::{polygons_of, unexpected};
use crate::format::ReadError;
use crate::format::error::quote;
use crate::format::filler::count_breaks;
use crate::format::json::{Json, Members};
use crate::kinds::countries::GIVEN_COLORS;
use crate::message::{Argument, message};
use crate::scene::PLAIN;

const MOST_FEATURES: usize = 250_000;
/// How many bytes of titles or code may come before the JSON.
const LONGEST_PREAMBLE: usize = 2000;

#[derive(Default)]
pub struct Document<'a> {
    pub features: Vec<Feature<'a>>,
    /// The members of the outermost object, if there is just one.
    pub top: Members<'a>,
    /// The same, if it is TopoJSON.
    pub topology: Option<Members<'a>>,
    /// The TopoJSON layer that was read, and all that have polygons.
    pub layer: String,
    pub layers: Vec<String>,
    /// What gridproof has noted in a file that it wrote.
    pub name_property: Option<String>,
    /// False if the file says that its coordinates are not degrees.
    pub may_be_geographic: bool,
}

#[derive(Clone, Copy)]
pub struct Feature<'a> {
    pub id: Json<'a>,
    pub properties: Json<'a>,
    pub geometry: Json<'a>,
}

impl Feature<'_> {
    /// Its given color, or [`PLAIN`].
    pub fn given(&self, text: &str) -> Result<u32, ReadError> {
        let may_have =
            ["given\"", "GIVEN\"", "Given\""].iter().any(|key| self.properties.0.contains(key));
        let value = may_have
            .then(|| self.properties.members())
            .flatten()
            .map_or(Json::NULL, |it| it.get("given"));
        if value.is_null() || value.is("") {
            return Ok(PLAIN);
        }
        // A table with gaps turns whole numbers into decimals.
        let color = value.text().and_then(|it| it.trim_end_matches(".0").parse().ok());
        color
            .filter(|&it| it < GIVEN_COLORS)
            .ok_or_else(|| unexpected(value, text, message!("expected-given-color")))
    }
}

/// Where the JSON starts: at the first `{"key":` outside a comment, or at a `[` just before that.
pub fn start_of(text: &str) -> Option<usize> {
    let mut braces =
        text.bytes().take(LONGEST_PREAMBLE).enumerate().filter(|&(_, byte)| byte == b'{');
    let (start, _) = braces.find(|&(at, _)| {
        let line = text[..at].rsplit(['\n', '\r']).next().unwrap_or_default();
        let key =
            text[at + 1..].trim_start().strip_prefix('"').and_then(|rest| rest.split_once('"'));
        let is_key = key.is_some_and(|(key, rest)| {
            !key.contains([',', '\n']) && rest.trim_start().starts_with(':')
        });
        is_key && !line.trim_start().starts_with('#')
    })?;
    Some(text[..start].trim_end().strip_suffix('[').map_or(start, str::len))
}

impl<'a> Document<'a> {
    pub fn read(text: &'a str, layer: Option<&str>) -> Result<Self, ReadError> {
        let values = values_of(text)?;
        let mut document = Self { may_be_geographic: true, ..Self::default() };
        for &value in &values {
            let members = value
                .members()
                .ok_or_else(|| unexpected(value, text, message!("expected-feature")))?;
            if values.len() == 1 {
                document.read_notes(&members)?;
            }
            if values.len() == 1 && members.get("type").is("Topology") {
                document.read_layer(&members, layer, text)?;
                document.topology = Some(members);
            } else {
                document.add(value, &members, text)?;
            }
        }
        Ok(document)
    }

    fn read_notes(&mut self, top: &Members<'a>) -> Result<(), ReadError> {
        let system = top.get("crs");
        self.may_be_geographic = system.is_null()
            || ["CRS84", "CRS83", ":4", " 4"].iter().any(|code| system.0.contains(code));
        if let Some(notes) = top.get("gridproof").members() {
            if !notes.get("version").is("1") {
                return Err(ReadError::saying(message!("outlines-too-new")));
            }
            self.name_property = notes.get("nameProperty").text().map(String::from);
        }
        self.top = top.clone();
        Ok(())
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

    /// Takes a collection, a feature or a bare geometry.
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
        let geometry = if kind.is("Feature") || !geometry.is_null() { geometry } else { value };
        self.features.push(Feature {
            id: members.get("id"),
            properties: members.get("properties"),
            geometry,
        });
        Ok(())
    }
}

/// The one value of a file, the items of an array, or the values of a file that has one per line.
fn values_of(text: &str) -> Result<Vec<Json<'_>>, ReadError> {
    let start = start_of(text).unwrap_or(0);
    // Tutorials hand out GeoJSON as a script: `var states = {…};`.
    let json =
        text[start..].trim_end_matches(|it: char| it.is_whitespace() || matches!(it, ';' | '`'));
    let mut values = Vec::new();
    for value in serde_json::Deserializer::from_str(json).into_iter::<Json>() {
        let value = value.map_err(|error| {
            let line = count_breaks(&text.as_bytes()[..start]) + error.line() as u32;
            let expected =
                message!("expected-json", column = Argument::digits(error.column() as u32));
            if error.is_eof() {
                return ReadError::at(
                    line,
                    message!("read-end"),
                    message!("expected-rest-of-json"),
                );
            }
            let row = json.split('\n').nth(error.line() - 1).unwrap_or_default();
            ReadError::at(
                line,
                quote(row.get(error.column().saturating_sub(1)..).unwrap_or(row)),
                expected,
            )
        })?;
        values.extend(value.items().unwrap_or_else(|| vec![value]));
    }
    Ok(values)
}
