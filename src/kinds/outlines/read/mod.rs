//! Reading GeoJSON and TopoJSON.

mod document;
mod geometry;
mod notices;

pub(super) use document::{Document, Feature};
pub(super) use geometry::{Arcs, polygons_of};

use super::polygons::Polygons;
use super::survey::{Properties, Survey};
use super::{Changes, Outlines, borders, names};
use crate::format::{Options, ReadError, ReaderNotes, Reading};
use crate::kinds::countries::Givens;
use crate::message::message;
use crate::pack::Unpacker;

/// Whether a text that starts so is meant as outlines: a JSON object opens early in it. No grid that
/// gridproof has written holds one, since it escapes the quotes in labels.
pub fn is_outlines(text: &str) -> bool {
    document::start_of(text).is_some()
}

/// Whether it is outlines as opposed to any other JSON, as far as its start can tell.
pub fn names_a_type(start: &str) -> bool {
    is_outlines(start)
        && ["\"Feature", "\"Topology", "Polygon\""].iter().any(|it| start.contains(it))
}

pub fn read(text: &str, options: &Options) -> Result<Reading<Outlines>, ReadError> {
    let document = Document::read(text, options.layer.as_deref())?;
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
    let mut survey = Survey {
        text: text.to_owned(),
        layer: document.layer.clone(),
        layers: document.layers.iter().collect(),
        is_geographic: document.may_be_geographic && borders::fits_the_globe(&polygons),
        properties: document.features.iter().map(spans).collect(),
        givens: Givens::of(
            &document.features.iter().map(|it| it.given(text)).collect::<Result<Vec<_>, _>>()?,
        ),
        feature_of,
        ..Survey::default()
    };
    (survey.polygons, survey.stretches, survey.contacts) =
        borders::find(polygons, survey.is_geographic)?;
    let wanted = options.name_property.as_deref().or(document.name_property.as_deref());
    names::choose_property(&mut survey, wanted.filter(|name| !name.is_empty()))?;

    let changes = match options.changes.as_slice() {
        [] => Changes::none(&survey),
        words => Changes::unpack(&mut Unpacker(words), &survey)
            .ok_or_else(|| ReadError::saying(message!("refusal-damaged")))?,
    };
    // The text alone must give this board again, so any option makes it count as changed.
    let is_as_written = options.layer.is_none() && options.name_property.is_none();
    let board = Outlines::new(Survey { is_as_written, ..survey }.into(), changes);
    let notices = notices::about(&board, &document);
    let board = if options.pieces { board.with_pieces_apart() } else { board };
    Ok(Reading { board, notes: ReaderNotes { notices, ..ReaderNotes::default() } })
}
