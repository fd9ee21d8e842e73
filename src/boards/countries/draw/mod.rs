//! What the drawings of all maps share: smooth areas and borders, hatching, links and names.
//!
//! A map describes its visible part as a [`Raster`] of cells, which is enough to place names and
//! links, or as a [`Tracing`] of curves if it has no cells to show.

mod anchors;
mod badges;
mod hatching;
mod key_marks;
mod links;
mod names;
mod pointers;
mod raster;
mod tracing;

pub use hatching::hatch;
pub use raster::Raster;
pub use tracing::{Area, Border, Tracing, thinned};

use self::anchors::Anchors;
use self::key_marks::Marks;
use self::links::Links;
use self::names::{Names, most_names};
use self::pointers::draw_tag;
use super::{Countries, Country, Figure};
use crate::scene::{Rect, Shape, Style};

/// With more pieces than this in view, names would hide the map.
const MOST_NODES: usize = 2000;

/// Draws the links and the names on a raster of the map's own cells.
pub fn annotate_cells(
    shapes: &mut Vec<Shape>,
    map: &dyn Countries,
    raster: &Raster,
    figure: &Figure,
    style: Style,
) {
    let has_badges = !figure.locked.is_empty() || !figure.pencil.is_empty();
    if is_asked(figure) || has_badges || !raster.has_more_than(most_names(raster, true)) {
        annotate(shapes, map, (raster, None), figure, style);
    } else {
        tag_pointed(shapes, map, &[], style);
    }
}

/// Draws the links and the names on a map that is drawn as curves. `edges` are as in a [`Raster`].
pub fn annotate_tracing(
    shapes: &mut Vec<Shape>,
    map: &dyn Countries,
    tracing: &Tracing,
    edges: Option<Rect>,
    figure: &Figure,
    style: Style,
) {
    if is_asked(figure) || tracing.spots.len() <= MOST_NODES {
        let raster = Raster { edges, ..Raster::sampling(tracing, style.view) };
        annotate(shapes, map, (&raster, Some(tracing)), figure, style);
    } else {
        tag_pointed(shapes, map, &[], style);
    }
}

/// Whether the figure asks for links or names, however crowded the view is.
fn is_asked(figure: &Figure) -> bool {
    [&figure.named, &figure.outlined].iter().any(|it| !it.is_empty()) || !figure.borders.is_empty()
}

/// Labels the country under the pointer or the cursor, unless it is among the `named` ones.
pub fn tag_pointed(shapes: &mut Vec<Shape>, map: &dyn Countries, named: &[Country], style: Style) {
    let pointed =
        style.options.pointed.and_then(|(it, position)| Some((position, map.country_of(it)?)));
    if let Some((position, country)) = pointed.filter(|(_, country)| !named.contains(country)) {
        draw_tag(shapes, map.label(country), style.view.to_screen(position), style);
    }
}

/// Draws the links, the names and the label of the country under the pointer.
fn annotate(
    shapes: &mut Vec<Shape>,
    map: &dyn Countries,
    (raster, tracing): (&Raster, Option<&Tracing>),
    figure: &Figure,
    style: Style,
) {
    let mut anchors = Anchors::new(raster, tracing);
    if !figure.borders.is_empty() {
        let ends = Links::new(raster, &anchors).draw(shapes, figure, style.theme);
        ends.into_iter().for_each(|end| anchors.all[end].is_linked = true);
    }
    let marks = Marks::new(map, &anchors, figure, style);
    let written =
        Names { anchors: &anchors, label: &|it| marks.label(it), figure, style }.draw(shapes);
    if let Some(key) = style.key {
        marks.list(key, &anchors, &written);
    }
    tag_pointed(shapes, map, &written, style);
}
