//! Maps on a grid of cells.

mod countries;
mod draw;
mod edit;
mod editing;
pub mod format;
pub mod generate;
mod pieces;
mod store;
mod tools;
mod value;
mod view;

pub use value::GridMap;

pub(crate) use super::countries::labels::{Labels, nth_label};
pub(crate) use super::countries::SEA;
use super::countries::{Country, Pieces, intern, labels, lowercase};
