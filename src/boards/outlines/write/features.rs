//! Writes the features of a file: one for each country, and one for each feature without an area.

use std::collections::HashSet;

use super::{Form, Writer, object};
use crate::boards::countries::{Countries, Country};
use crate::boards::outlines::read::{Feature, polygons_of};
use crate::format::json::{Json, Members, quoted};
use crate::scene::Palette;

/// A feature as it is to be written.
pub struct Row<'a> {
    country: Country,
    /// The feature of the original file that this one is based on.
    origin: Feature<'a>,
    properties: Members<'a>,
    /// The new geometry, if the country's polygons differ from those of `origin`.
    geometry: Option<String>,
}

impl<'a> Writer<'a> {
    pub(super) fn rows(&self) -> Option<Vec<Row<'a>>> {
        let (map, file, features) = (self.map, self.map.file(), &self.document.features);
        let (mut texts, mut has_area) = (Vec::new(), Vec::new());
        for feature in features {
            let polygons = polygons_of(feature.geometry, &file.text).ok()?;
            has_area.push(!polygons.is_empty());
            texts.extend(polygons);
        }
        let mut parts = vec![Vec::new(); map.ids()];
        map.polygons().for_each(|(polygon, country)| parts[country as usize].push(polygon));

        let mut rows = Vec::new();
        for (country, polygons) in parts.iter().enumerate() {
            if polygons.is_empty() && has_area.get(country) != Some(&false) {
                continue;
            }
            let origin = match features.get(country) {
                Some(own) => *own,
                None => Feature {
                    id: Json::NULL,
                    ..*features.get(file.feature_of[polygons[0]] as usize)?
                },
            };
            let as_read = file.feature_of.partition_point(|&it| (it as usize) < country)
                ..file.feature_of.partition_point(|&it| it as usize <= country);
            let mut geometry = None;
            if !polygons.iter().copied().eq(as_read) {
                let list: Vec<_> =
                    polygons.iter().map(|&it| Some(texts.get(it)?.0)).collect::<Option<_>>()?;
                let key = if self.document.topology.is_some() { "arcs" } else { "coordinates" };
                geometry =
                    Some(format!(r#"{{"type":"MultiPolygon","{key}":[{}]}}"#, list.join(",")));
            }
            let properties = origin.properties.members().unwrap_or_default();
            rows.push(Row { country: country as Country, origin, properties, geometry });
        }
        Some(rows)
    }

    /// The file's own properties that gridproof's `color`, `fill` or `given` would overwrite, each
    /// with an unused name to move it to.
    pub(super) fn renamed_properties(&self, rows: &[Row]) -> Vec<(String, String)> {
        let all = || rows.iter().flat_map(|row| row.properties.0.iter().map(move |it| (row, it)));
        let gives = self.has_foreign_givens && !self.map.givens().is_empty();
        let is_replaced = |&(row, &(key, value)): &(&Row, &(Json, Json))| {
            // A property that already has the right value, as from an earlier export, need not be
            // kept.
            let is_lost = |name: &str, new: Option<String>| {
                new.is_some_and(|new| new != value.0 || key.0 != quoted(name))
            };
            key.is("color") && is_lost("color", self.color_of(row.country))
                || key.is("fill") && is_lost("fill", self.fill_of(row.country))
                || gives && key.is("given")
        };
        let (mut renamed, mut taken) = (Vec::<(String, String)>::new(), None);
        for old in all().filter(is_replaced).filter_map(|(_, (key, _))| key.text()) {
            if renamed.iter().all(|it| it.0 != old) {
                let taken: &mut HashSet<String> = taken.get_or_insert_with(|| {
                    all()
                        .filter_map(|(_, (key, _))| Some(key.text()?.to_ascii_lowercase()))
                        .collect()
                });
                let (mut new, mut number) = (format!("original_{old}"), 1);
                while !taken.insert(new.to_ascii_lowercase()) {
                    number += 1;
                    new = format!("original_{old}_{number}");
                }
                renamed.push((old.into_owned(), new));
            }
        }
        renamed
    }

    fn color_of(&self, country: Country) -> Option<String> {
        let Form::Colored(coloring, _) = self.form else { return None };
        let has_area = !self.map.label(country).is_empty();
        Some(if has_area {
            coloring[country as usize].to_string()
        } else {
            Json::NULL.0.to_owned()
        })
    }

    fn fill_of(&self, country: Country) -> Option<String> {
        let Form::Colored(coloring, Some(Palette { colors, .. })) = self.form else { return None };
        let fill = || colors[coloring[country as usize] as usize % colors.len()].to_string();
        (!self.map.label(country).is_empty()).then(|| quoted(&fill()))
    }

    pub(super) fn features(&self, rows: &[Row], renamed: &[(String, String)]) -> String {
        let mut names = vec![None; self.map.ids()];
        for (country, name) in
            self.map.changes().names.iter().filter(|it| (it.0 as usize) < self.map.ids())
        {
            names[*country as usize] = Some(name.as_str());
        }
        let renamed: Vec<_> =
            renamed.iter().map(|(old, new)| (old.as_str(), quoted(new))).collect();
        let feature = |row: &Row| {
            self.feature(row, &self.properties(row, names[row.country as usize], &renamed))
        };
        format!("[\n{}\n]", rows.iter().map(feature).collect::<Vec<_>>().join(",\n"))
    }

    /// The properties of `row` as a JSON object. `name` is the name that the user gave the country.
    fn properties(&self, row: &Row, name: Option<&str>, renamed: &[(&str, String)]) -> String {
        let (map, mut old) = (self.map, row.properties.clone());
        for (key, _) in &mut old.0 {
            let new = renamed.iter().find(|it| key.text().as_deref() == Some(it.0));
            *key = new.map_or(*key, |it| Json(&it.1));
        }
        old.0.retain(|(key, value)| self.has_foreign_givens || !key.is("given") || value.is_null());

        let (key, label) = (self.name_property(renamed), map.label(row.country));
        // A name that is only the feature's number is written out, since leaving others out changes
        // it.
        let is_numbered =
            !matches!(self.form, Form::Colored(..)) && old.get(&key).is_null() && !label.is_empty();
        let added = [
            ("given", map.givens().color(row.country).map(|color| color.to_string())),
            (&key, name.or(is_numbered.then_some(label)).map(quoted)),
            ("color", self.color_of(row.country)),
            ("fill", self.fill_of(row.country)),
        ];
        let added: Vec<_> =
            added.iter().filter_map(|(key, it)| Some((*key, it.as_deref()?))).collect();
        object(&old, &added)
    }

    /// The property that names the countries in the written file.
    fn name_property(&self, renamed: &[(&str, String)]) -> String {
        let old = &self.map.changes().name_property;
        let new = renamed.iter().find(|it| it.0 == old).and_then(|it| Json(&it.1).text());
        new.map_or(old.clone(), String::from)
    }

    fn feature(&self, Row { origin, geometry, .. }: &Row, properties: &str) -> String {
        let source = geometry.as_deref().map_or(origin.geometry, Json);
        let mut members = vec![("id", origin.id.0), ("properties", properties)];
        members.retain(|&(key, _)| key != "id" || !origin.id.is_null());
        let whole = if self.document.topology.is_some() { origin.geometry } else { origin.whole };
        let mut others = if self.form == Form::Essential {
            Members::default()
        } else {
            whole.members().unwrap_or_default()
        };
        let is_ours = |key: Json| {
            ["type", "id", "properties", "geometry", "arcs", "coordinates", "geometries"]
                .iter()
                .any(|it| key.is(it))
        };
        others.0.retain(|&(key, _)| !(is_ours(key) || key.is("bbox") && geometry.is_some()));

        if self.is_topojson() {
            let mut old = source.members().unwrap_or_default();
            old.0.extend(others.0.into_iter().filter(|_| geometry.is_some()));
            return object(&old, &members);
        }
        let converted = self.converter.as_ref().map(|it| it.geometry(source));
        members.insert(0, ("type", r#""Feature""#));
        members.push(("geometry", converted.as_deref().unwrap_or(source.0)));
        object(&others, &members)
    }
}
