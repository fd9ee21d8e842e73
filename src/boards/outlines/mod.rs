//! Maps of real places, from GeoJSON or TopoJSON. `docs/outlines.md` describes them.
//!
//! A file is read once into a [`geo_file::GeoFile`], which holds its polygons and their borders.
//! All that a user does to it is a small [`changes::Changes`], from which the countries and their
//! [`layout::Layout`] on the board are computed.

mod actions;
mod borders;
mod changes;
mod correcting;
mod corrections;
mod countries;
mod draw;
mod edit;
mod geo_file;
mod layout;
mod migrations;
mod names;
mod note;
mod pieces;
mod places;
mod polygons;
mod projection;
mod read;
mod recipe;
mod store;
#[cfg(test)]
mod tests;
mod value;
mod view;
mod write;

use changes::Changes;
pub use read::{is_outlines, names_a_type, read};
pub use store::is_packed;
pub use value::Outlines;
