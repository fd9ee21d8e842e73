//! Outlines as text: in the format that they came in, or as GeoJSON with their colors.

use std::fmt;

use super::json::{Json, Members, quoted};
use super::read::{Arcs, Document, Feature, polygons_of};
use super::{Changes, Outlines};
use crate::kinds::countries::{Countries, Country};
use crate::scene::Point;

/// The file itself until it is changed. Then the changes are made in it, so that any program sees them.
impl fmt::Display for Outlines {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let survey = self.survey();
        if survey.is_as_written && *self.changes() == Changes::none(survey) {
            return f.write_str(&survey.text);
        }
        f.write_str(&Writer::new(self, None).and_then(|writer| writer.file()).ok_or(fmt::Error)?)
    }
}

/// Each feature gets the property `color`, which is null for one without an area.
pub fn colored(map: &Outlines, coloring: &[u32]) -> Option<String> {
    Writer::new(map, Some(coloring))?.file()
}

/// Its methods give nothing only if the survey's text no longer reads, as when storage has damaged it.
struct Writer<'a> {
    map: &'a Outlines,
    document: Document<'a>,
    coloring: Option<&'a [u32]>,
    /// Present when TopoJSON is turned into GeoJSON.
    arcs: Option<Arcs>,
}

impl<'a> Writer<'a> {
    fn new(map: &'a Outlines, coloring: Option<&'a [u32]>) -> Option<Self> {
        let survey = map.survey();
        let document = Document::read(&survey.text, Some(&survey.layer)).ok()?;
        let topology = document.topology.as_ref().filter(|_| coloring.is_some());
        let arcs = topology.map(|it| Arcs::read(it, &survey.text)).transpose().ok()?;
        Some(Self { map, document, coloring, arcs })
    }

    fn is_topojson(&self) -> bool {
        self.document.topology.is_some() && self.arcs.is_none()
    }

    fn file(&self) -> Option<String> {
        let (map, top) = (self.map, &self.document.top);
        let features = self.features()?.join(",\n");
        let note =
            format!(r#"{{"version":1,"nameProperty":{}}}"#, quoted(&map.changes().name_property));
        let mut members = vec![(
            "type",
            if self.is_topojson() { r#""Topology""# } else { r#""FeatureCollection""# },
        )];
        if self.coloring.is_none() {
            members.push(("gridproof", &note));
        }
        let kept: &[&str] =
            if self.is_topojson() { &["crs", "transform", "arcs"] } else { &["name", "crs"] };
        members.extend(
            kept.iter().map(|&name| (name, top.get(name).0)).filter(|it| it.1 != Json::NULL.0),
        );
        let (layer, list) = (quoted(&map.survey().layer), format!("[\n{features}\n]"));
        let objects = self
            .is_topojson()
            .then(|| format!(r#"{{{layer}:{{"type":"GeometryCollection","geometries":{list}}}}}"#));
        members
            .push(objects.as_deref().map_or(("features", &list), |objects| ("objects", objects)));
        Some(object(&Members::default(), &members) + "\n")
    }

    /// One for each country, and for each feature that never had an area.
    fn features(&self) -> Option<Vec<String>> {
        let (map, survey) = (self.map, self.map.survey());
        let (mut texts, mut has_area) = (Vec::new(), Vec::new());
        for feature in &self.document.features {
            let polygons = polygons_of(feature.geometry, &survey.text).ok()?;
            has_area.push(!polygons.is_empty());
            texts.extend(polygons);
        }
        let mut parts = vec![Vec::new(); map.ids()];
        map.polygons().for_each(|(polygon, country)| parts[country as usize].push(polygon));
        let mut renamed = vec![None; map.ids()];
        for (country, name) in map.changes().names.iter().filter(|it| (it.0 as usize) < map.ids()) {
            renamed[*country as usize] = Some(quoted(name));
        }

        let mut features = Vec::new();
        for (country, polygons) in parts
            .iter()
            .enumerate()
            .filter(|(it, polygons)| !polygons.is_empty() || has_area.get(*it) == Some(&false))
        {
            let own = self.document.features.get(country);
            let origin = own
                .or_else(|| self.document.features.get(survey.feature_of[polygons[0]] as usize))?;
            let as_read = survey.feature_of.partition_point(|&it| (it as usize) < country)
                ..survey.feature_of.partition_point(|&it| it as usize <= country);
            let geometry = if polygons.iter().copied().eq(as_read) {
                self.geometry(origin.geometry)?
            } else {
                let list: Vec<_> =
                    polygons.iter().map(|&it| Some(texts.get(it)?.0)).collect::<Option<_>>()?;
                let key = if self.document.topology.is_some() { "arcs" } else { "coordinates" };
                self.geometry(Json(&format!(
                    r#"{{"type":"MultiPolygon","{key}":[{}]}}"#,
                    list.join(",")
                )))?
            };
            let feature = Feature {
                id: own.map_or(Json::NULL, |it| it.id),
                geometry: Json(&geometry),
                ..*origin
            };
            features.push(self.feature(feature, country as Country, renamed[country].as_deref()));
        }
        Some(features)
    }

    fn feature(
        &self,
        Feature { id, properties, geometry }: Feature,
        country: Country,
        name: Option<&str>,
    ) -> String {
        let (old, map) = (properties.members().unwrap_or_default(), self.map);
        let (key, label) = (map.changes().name_property.as_str(), map.label(country));
        // A country that is named by its place in the file would lose that name when others go.
        let number = (self.coloring.is_none() && old.get(key).is_null() && !label.is_empty())
            .then(|| quoted(label));
        let color = self.coloring.map(|it| {
            if label.is_empty() {
                Json::NULL.0.to_owned()
            } else {
                it[country as usize].to_string()
            }
        });
        let added = [(key, name.or(number.as_deref())), ("color", color.as_deref())];
        let properties = object(
            &old,
            &added.into_iter().filter_map(|(key, it)| Some((key, it?))).collect::<Vec<_>>(),
        );
        let mut members = vec![
            ("type", r#""Feature""#),
            ("id", id.0),
            ("properties", &properties),
            ("geometry", geometry.0),
        ];
        members.retain(|&(key, _)| key != "id" || !id.is_null());
        if self.is_topojson() {
            return object(&geometry.members().unwrap_or_default(), &members[1..members.len() - 1]);
        }
        object(&Members::default(), &members)
    }

    /// As it is, or with the arcs of TopoJSON written out.
    fn geometry(&self, geometry: Json) -> Option<String> {
        let Some(arcs) = &self.arcs else { return Some(geometry.0.to_owned()) };
        let members = geometry.members().unwrap_or_default();
        let kind = members.get("type");
        let (key, body) = if kind.is("GeometryCollection") {
            ("geometries", array(members.get("geometries"), &|it| self.geometry(it)))
        } else if members.get("arcs").is_null() {
            ("coordinates", coordinates(members.get("coordinates"), arcs))
        } else {
            ("coordinates", lines(members.get("arcs"), arcs))
        };
        Some(body.map_or(Json::NULL.0.to_owned(), |body| {
            object(&Members::default(), &[("type", kind.0), (key, &body)])
        }))
    }
}

/// The `old` members, with the `new` ones added or in their place.
fn object(old: &Members, new: &[(&str, &str)]) -> String {
    let kept =
        old.0.iter().filter(|(key, _)| !new.iter().any(|it| key.text().as_deref() == Some(it.0)));
    let kept = kept.map(|(key, value)| format!("{}:{}", key.0, value.0));
    let all: Vec<String> =
        kept.chain(new.iter().map(|(key, value)| format!("{}:{value}", quoted(key)))).collect();
    format!("{{{}}}", all.join(","))
}

fn array(list: Json, item: &dyn Fn(Json) -> Option<String>) -> Option<String> {
    Some(format!(
        "[{}]",
        list.items()?.into_iter().map(item).collect::<Option<Vec<_>>>()?.join(",")
    ))
}

/// The position of a TopoJSON point, or an array of them.
fn coordinates(list: Json, arcs: &Arcs) -> Option<String> {
    let point = |it: Json| Some(position(&arcs.position(it)?));
    point(list).or_else(|| array(list, &point))
}

/// An array of arcs as one line, or an array of those, or of such arrays.
fn lines(list: Json, arcs: &Arcs) -> Option<String> {
    match list.0.bytes().filter(|it| !it.is_ascii_whitespace()).take_while(|&it| it == b'[').count()
    {
        ..=1 => {
            let line = arcs.rings(Json(&format!("[{}]", list.0)), "").ok()?.pop()?;
            Some(format!("[{}]", line.iter().map(position).collect::<Vec<_>>().join(",")))
        }
        2..=3 => array(list, &|it| lines(it, arcs)),
        _ => None,
    }
}

fn position(Point { x, y }: &Point) -> String {
    serde_json::to_string(&[x, y]).expect("numbers are plain data")
}
