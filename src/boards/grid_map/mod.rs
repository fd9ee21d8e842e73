//! Maps on a grid of cells.

mod countries;
mod draw;
mod edit;
mod editing;
mod effects;
mod fill;
mod flood;
pub mod format;
pub mod generate;
mod knife;
pub mod picture;
mod pieces;
mod places;
mod scan;
mod store;
mod stroke;
mod territory;
mod tools;
mod torus;
mod value;
mod view;

pub use value::GridMap;

pub(crate) use super::countries::SEA;
pub(crate) use super::countries::labels::{Labels, nth_label};
use super::countries::{Country, Pieces, intern, labels};
