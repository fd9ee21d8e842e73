//! Writes outlines as text: in the format that they came in, or as GeoJSON with their colors.

mod features;
mod geometry;

use std::fmt;

use self::geometry::Converter;
use super::note::Note;
use super::read::{Arcs, Document, read};
use super::{Changes, Outlines};
use crate::boards::countries::Countries;
use crate::boards::countries::intern::Interner;
use crate::format::json::{Json, Members, quoted, replace_non_numbers};
use crate::format::{Export, Options};
use crate::message::message;
use crate::scene::Palette;
use crate::sort_key;

#[derive(Clone, Copy, PartialEq)]
enum Form<'a> {
    /// Only what is needed to read the same board again. A learner's work on a task is stored under
    /// a hash of this text, so the output must not change.
    Essential,
    /// Also everything else that the original file had.
    Whole,
    /// The whole layer as GeoJSON, with a color for each country, and its fill if there is a palette.
    Colored(&'a [u32], Option<&'a Palette>),
}

/// Writes the original text if the map is unchanged, and else a file with the changes applied, so
/// that any program sees them. The alternate form, `{:#}`, also keeps what the board doesn't need,
/// such as other layers.
impl fmt::Display for Outlines {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let file = self.file();
        if file.is_as_written && *self.changes() == Changes::none(file) {
            return f.write_str(&file.text);
        }
        let form = if f.alternate() { Form::Whole } else { Form::Essential };
        f.write_str(&write(self, form).ok_or(fmt::Error)?.text)
    }
}

/// The map as GeoJSON in which each feature has the property `color`, null if it has no area.
pub fn colored(map: &Outlines, coloring: &[u32], palette: Option<&Palette>) -> Option<Export> {
    let Export { text, notices } = write(map, Form::Colored(coloring, palette))?;
    let valid = |word: &str| {
        if word == "NaN" { "null".to_owned() } else { word.replace("Infinity", "1e999") }
    };
    Some(Export { text: replace_non_numbers(&text, valid).into_owned(), notices })
}

/// Writes the map in `form`. Returns `None` only if the file's text can't be read, as when storage
/// has damaged it.
fn write(map: &Outlines, form: Form) -> Option<Export> {
    let (file, changes) = (map.file(), map.changes());
    let document = Document::read(&file.text, Some(&file.layer)).ok()?;
    let topology = document.topology.as_ref().filter(|_| matches!(form, Form::Colored(..)));
    let arcs = topology.map(|it| Arcs::read(it, &file.text)).transpose().ok()?;
    let converter = arcs.map(|arcs| Converter { arcs, is_geographic: file.is_geographic });
    let has_foreign_givens = document.givens(&file.text).ok()?.is_none();
    let writer = Writer { map, document, form, converter, has_foreign_givens };

    let rows = writer.rows()?;
    let renamed = writer.renamed_properties(&rows);
    let features = writer.features(&rows, &renamed);
    let new_name = renamed.iter().find(|it| it.0 == changes.name_property).map(|it| &it.1);
    let mut note = Note {
        name_property: Some(new_name.unwrap_or(&changes.name_property).clone()),
        layer: (form == Form::Whole && file.layers.count() > 1).then(|| file.layer.clone()),
        gap: file.gap,
        ..Note::default()
    };
    let mut text = writer.file(&features, &note);
    // Whether a thin gap is a border depends on the whole file, so leaving countries out can change
    // other borders. The text is therefore read back, and the differences go in the note.
    if changes.owners != file.feature_of || !changes.corrections.is_empty() {
        let options = Options { name_property: note.name_property.clone(), ..Options::default() };
        let reread =
            read(&text, &options).or_else(|_| read(&text, &Options::default())).ok()?.board;
        (note.neighbors, note.not_neighbors) =
            (borders_missing(map, &reread), borders_missing(&reread, map));
        text = writer.file(&features, &note);
    }
    let notice =
        |(old, new): (String, String)| message!("notice-property-renamed", old = old, new = new);
    Some(Export { text, notices: renamed.into_iter().map(notice).collect() })
}

/// The borders of `map` that `other` lacks, by the names of their countries.
fn borders_missing(map: &Outlines, other: &Outlines) -> Vec<[String; 2]> {
    // The two maps number their countries differently, so borders are compared by interned names.
    let mut names = Interner::new(true);
    let [own_ids, other_ids] = [map, other].map(|it| names.add(it.labels()));
    let mut known = other.graph().sorted_borders();
    known.iter_mut().for_each(|pair| *pair = pair.map(|it| other_ids[it as usize]));
    sort_key::sort_pairs(&mut known);
    let mut missing = map.graph().sorted_borders();
    missing.retain(|pair| known.binary_search(&pair.map(|it| own_ids[it as usize])).is_err());
    missing.into_iter().map(|pair| pair.map(|it| map.label(it).to_owned())).collect()
}

struct Writer<'a> {
    map: &'a Outlines,
    document: Document<'a>,
    form: Form<'a>,
    /// Present when TopoJSON is turned into GeoJSON.
    converter: Option<Converter>,
    /// Whether the file has a property `given` that holds no colors.
    has_foreign_givens: bool,
}

impl Writer<'_> {
    fn is_topojson(&self) -> bool {
        self.document.topology.is_some() && self.converter.is_none()
    }

    fn file(&self, features: &str, note: &Note) -> String {
        let (top, note_json) = (&self.document.top, note.json());
        let kind = if self.is_topojson() { r#""Topology""# } else { r#""FeatureCollection""# };
        let mut members = vec![("type", kind)];
        if !matches!(self.form, Form::Colored(..)) || note.needs_version_2() {
            members.push(("gridproof", &note_json));
        }
        let essential: &[&str] =
            if self.is_topojson() { &["crs", "transform", "arcs"] } else { &["name", "crs"] };
        let essential = essential.iter().map(|&name| (name, top.get(name).0));
        members.extend(essential.filter(|it| it.1 != Json::NULL.0));

        let others =
            if self.form == Form::Essential { Vec::new() } else { self.other_members(&members) };
        members.extend(others.iter().map(|(key, value)| (key.as_str(), value.0)));
        let objects = self.is_topojson().then(|| self.objects(features));
        members.push(
            objects.as_deref().map_or(("features", features), |objects| ("objects", objects)),
        );
        object(&Members::default(), &members) + "\n"
    }

    /// The members around the features that gridproof has no use for, such as `bbox` or a license.
    fn other_members(&self, written: &[(&str, &str)]) -> Vec<(String, Json<'_>)> {
        let top = &self.document.top;
        // A file of one feature has no members but that feature's.
        let is_collection =
            ["features", "geometries", "objects"].iter().any(|it| !top.get(it).is_null());
        let layer = if self.converter.is_some() { self.layer() } else { Members::default() };
        let ours = ["gridproof", "features", "geometries", "objects", "arcs", "transform"];
        let mut others: Vec<(String, Json)> = Vec::new();
        for &(key, value) in top.0.iter().chain(&layer.0).filter(|_| is_collection) {
            let mut taken = ours
                .into_iter()
                .chain(written.iter().map(|it| it.0))
                .chain(others.iter().map(|it| it.0.as_str()));
            if !taken.any(|it| key.is(it)) {
                drop(taken);
                others.extend(key.text().map(|key| (key.into_owned(), value)));
            }
        }
        others
    }

    fn layers(&self) -> Members<'_> {
        self.document.top.get("objects").members().unwrap_or_default()
    }

    /// The members of the layer that was read, if it is a collection.
    fn layer(&self) -> Members<'_> {
        let layer = self.layers().get(&self.document.layer).members();
        layer.filter(|it| it.get("type").is("GeometryCollection")).unwrap_or_default()
    }

    fn objects(&self, features: &str) -> String {
        let (layers, layer) = if self.form == Form::Whole {
            (self.layers(), self.layer())
        } else {
            Default::default()
        };
        let layer =
            object(&layer, &[("type", r#""GeometryCollection""#), ("geometries", features)]);
        object(&layers, &[(&self.document.layer, &layer)])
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
