//! Maps on a grid of cells.

mod countries;
mod draw;
mod edit;
mod editing;
mod fill;
pub mod format;
pub mod generate;
mod intern;
mod knife;
mod labels;
mod maze;
mod pieces;
mod store;
mod stroke;
mod tools;
mod value;
mod view;

pub(crate) use labels::{Labels, nth_label};
use pieces::Pieces;
pub use value::GridMap;

use super::countries::{Country, folded, lowercase};

/// The owner of a cell that belongs to no country.
pub const SEA: Country = Country::MAX;
