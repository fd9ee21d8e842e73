//! What the drawings of all maps share: smooth areas and borders, hatching, links and names.
//!
//! A kind of map says what is in view as a [`Raster`], which is enough for names and links, and as
//! a [`Tracing`] where it has no cells to show.

mod badges;
mod hatching;
mod links;
mod names;
mod places;
mod pointers;
mod raster;
mod tracing;

pub use hatching::hatch;
pub use raster::Raster;
pub use tracing::{Area, Border, Tracing, thinned};

use self::links::Links;
use self::names::Names;
use self::places::Places;
use self::pointers::draw_tag;
use super::{Countries, Country, Figure};
use crate::scene::{Shape, Style};

/// With more pieces than this in view, names or the graph would hide the map.
const MOST_NODES: usize = 2000;

/// Draws the links and the names on a raster of the map's own cells.
pub fn annotate_cells(
    shapes: &mut Vec<Shape>,
    map: &dyn Countries,
    raster: &Raster,
    figure: &Figure,
    style: Style,
) {
    annotate(shapes, map, (raster, None), figure, style);
}

/// The same on a tracing.
pub fn annotate_tracing(
    shapes: &mut Vec<Shape>,
    map: &dyn Countries,
    tracing: &Tracing,
    figure: &Figure,
    style: Style,
) {
    let is_asked = style.options.graph
        || [&figure.named, &figure.outlined].iter().any(|it| !it.is_empty())
        || !figure.borders.is_empty();
    if is_asked || tracing.spots.len() <= MOST_NODES {
        annotate(
            shapes,
            map,
            (&Raster::sampling(tracing, style.view), Some(tracing)),
            figure,
            style,
        );
    } else {
        tag_pointed(shapes, map, &[], style);
    }
}

/// Names the country under the pointer or the cursor, unless it is among those `named` already.
pub fn tag_pointed(shapes: &mut Vec<Shape>, map: &dyn Countries, named: &[Country], style: Style) {
    let pointed =
        style.options.pointed.and_then(|(it, position)| Some((position, map.country_of(it)?)));
    if let Some((position, country)) = pointed.filter(|(_, country)| !named.contains(country)) {
        draw_tag(shapes, map.label(country), style.view.to_screen(position), style);
    }
}

fn annotate(
    shapes: &mut Vec<Shape>,
    map: &dyn Countries,
    (raster, tracing): (&Raster, Option<&Tracing>),
    figure: &Figure,
    mut style: Style,
) {
    let mut places = Places::new(raster, tracing);
    style.options.graph &= places.all.len() <= MOST_NODES;
    if style.options.graph || !figure.borders.is_empty() {
        let ends = Links::new(raster, &places).draw(shapes, tracing, figure, style);
        ends.into_iter().for_each(|end| places.all[end].is_linked = true);
    }
    let label = |country| map.label(country);
    let named = Names { places: &places, label: &label, figure, style }.draw(shapes);
    tag_pointed(shapes, map, &named, style);
}
