//! What the drawings of all maps share: smooth areas and borders, hatching, links and names.
//!
//! A kind of map says what is in view as a [`Raster`], which is enough for names and links, and as
//! a [`Tracing`] where it has no cells to show.

mod hatching;
mod links;
mod names;
mod places;
mod pointers;
mod raster;
mod tracing;

pub use hatching::hatch;
pub use pointers::draw_tag;
pub use raster::Raster;
pub use tracing::{Area, Border, Tracing, thinned};

use self::links::Links;
use self::names::Names;
use self::places::Places;
use super::{Countries, Figure};
use crate::scene::{Shape, Style};

/// With more pieces than this in view, the graph would hide the map.
const MOST_NODES: usize = 2000;

/// Draws the links and the names. Without a `tracing`, the raster's cells are the map's own.
pub fn annotate(
    shapes: &mut Vec<Shape>,
    map: &impl Countries,
    (raster, tracing): (&Raster, Option<&Tracing>),
    figure: &Figure,
    mut style: Style,
) {
    let mut places = Places::new(raster, tracing, map.ids());
    style.options.graph &= places.all.len() <= MOST_NODES;
    if style.options.graph || !figure.borders.is_empty() {
        let ends = Links::new(raster, &places).draw(shapes, tracing, figure, style);
        ends.into_iter().for_each(|end| places.all[end].is_linked = true);
    }
    let label = |country| map.label(country);
    let named = Names { places: &places, label: &label, figure, style }.draw(shapes);
    let pointed = style.options.pointed.and_then(|it| Some((it, map.country_at(it)?)));
    if let Some((square, country)) = pointed.filter(|(_, country)| !named.contains(country)) {
        draw_tag(shapes, map.label(country), style.view.center_of(square), style);
    }
}
