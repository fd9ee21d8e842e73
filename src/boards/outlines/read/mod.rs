//! Reading GeoJSON and TopoJSON.

mod document;
mod geometry;
mod notices;
mod system;
mod values;

use std::collections::HashMap;

pub(super) use document::{Document, Feature};
pub(super) use geometry::{Arcs, polygons_of};

use super::geo_file::{GeoFile, Properties};
use super::note::Note;
use super::polygons::Polygons;
use super::{Changes, Outlines, borders, names, recipe};
use crate::format::{Options, ReadError, ReaderNotes, Reading};
use crate::grid::Place;
use crate::message::message;

/// Whether `text` is meant as outlines, which it is if a JSON object opens near its start. No grid
/// that gridproof has written looks so, since the quotes in its labels are escaped.
pub fn is_outlines(text: &str) -> bool {
    values::start_of(text).is_some()
}

/// Whether the `start` of a file names a GeoJSON or TopoJSON type, unlike other JSON.
pub fn names_a_type(start: &str) -> bool {
    is_outlines(start)
        && ["\"Feature", "\"Topology", "Polygon\""].iter().any(|it| start.contains(it))
}

pub fn read(text: &str, options: &Options) -> Result<Reading<Outlines>, ReadError> {
    let (file, document) = geo_file(text, options)?;
    let mut board = Outlines::as_read(file);
    if !document.note.neighbors.is_empty() || !document.note.not_neighbors.is_empty() {
        board = with_noted_borders(board, &document.note)?;
    }
    if !options.changes.is_empty() {
        let changes = recipe::read(&mut &options.changes[..], board.file());
        board = board.with(changes.ok_or_else(|| ReadError::saying(message!("refusal-damaged")))?);
    }
    let notices = notices::about(&board, &document);
    let board = if options.pieces { board.with_pieces_apart() } else { board };
    Ok(Reading { board, notes: ReaderNotes { notices, ..ReaderNotes::default() } })
}

/// Reads `text` and finds its borders, without applying the corrections in its `gridproof` member.
pub(super) fn geo_file<'a>(
    text: &'a str,
    options: &Options,
) -> Result<(GeoFile, Document<'a>), ReadError> {
    let document = Document::read(text, options.layer.as_deref())?;
    let gap = options.gap.or(document.note.gap);
    if gap.is_some_and(|gap| !(gap >= 0.0 && gap.is_finite())) {
        return Err(ReadError::saying(message!("outlines-bad-gap")));
    }
    let arcs = document.topology.as_ref().map(|it| Arcs::read(it, text)).transpose()?;
    let (mut polygons, mut feature_of) = (Polygons::default(), Vec::new());
    for (index, feature) in (0..).zip(&document.features) {
        for polygon in polygons_of(feature.geometry, text)? {
            geometry::add_polygon(&mut polygons, polygon, arcs.as_ref(), text)?;
        }
        feature_of.resize(polygons.count(), index);
    }
    if feature_of.is_empty() {
        return Err(ReadError::saying(message!(
            "outlines-no-polygons",
            count = document.features.len()
        )));
    }

    let spans =
        |it: &Feature| Properties { all: it.properties.span_in(text), id: it.id.span_in(text) };
    let mut file = GeoFile {
        text: text.to_owned(),
        layer: document.layer.clone(),
        layers: document.layers.iter().collect(),
        // The text alone must give this board again, so any option makes it count as changed.
        is_as_written: options.layer.is_none()
            && options.name_property.is_none()
            && options.gap.is_none(),
        gap,
        is_geographic: system::may_be_degrees(document.top.get("crs"))
            && system::fits_the_globe(&polygons),
        properties: document.features.iter().map(spans).collect(),
        givens: document.givens(text)?.unwrap_or_default(),
        feature_of,
        ..GeoFile::default()
    };
    borders::add_to(&mut file, &polygons)?;
    let wanted = options.name_property.as_deref().or(document.note.name_property.as_deref());
    names::choose_property(&mut file, wanted.filter(|name| !name.is_empty()))?;
    Ok((file, document))
}

/// Applies the added and removed borders of `note`. The note names countries by its own name
/// property, whichever one the user has asked for.
fn with_noted_borders(board: Outlines, note: &Note) -> Result<Outlines, ReadError> {
    let name_property =
        note.name_property.clone().unwrap_or_else(|| board.changes().name_property.clone());
    let corrections = {
        let named = board.with(Changes { name_property, ..board.changes().clone() });
        let countries: HashMap<&str, Place> =
            named.labels().iter().zip((0..).map(Place::Country)).collect();
        let find = |name: &String| {
            let unknown =
                || ReadError::saying(message!("outlines-unknown-neighbor", name = name.as_str()));
            countries.get(name.as_str()).and_then(|it| it.country()).ok_or_else(unknown)
        };
        let pairs = |list: &[[String; 2]]| -> Result<Vec<_>, ReadError> {
            list.iter().map(|[a, b]| Ok([find(a)?, find(b)?])).collect()
        };
        named.corrected(&pairs(&note.neighbors)?, &pairs(&note.not_neighbors)?)
    };
    Ok(Outlines::as_read(GeoFile { corrections, ..board.into_file() }))
}
