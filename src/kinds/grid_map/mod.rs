//! Maps on a grid of cells.

mod countries;
mod draw;
mod edit;
mod editing;
pub mod format;
pub mod generate;
mod intern;
mod labels;
pub mod picture;
mod pieces;
mod store;
mod tools;
mod value;
mod view;

pub(crate) use labels::{Labels, nth_label};
use pieces::Pieces;
pub use value::GridMap;

use super::countries::{Country, folded, lowercase};

/// The owner of a cell that belongs to no country.
pub const SEA: Country = Country::MAX;
