//! Text to boards and back. `docs/formats.md` describes the forms.

mod brackets;
mod cells;
mod error;
mod foreign;
mod grid;
mod lines;
mod map;
mod misfit;
mod rooks;
mod source;
#[cfg(test)]
mod tests;

pub use error::ReadError;
pub(crate) use map::is_valid_label;
pub use map::{MapOptions, MapRead, read_map};
pub(crate) use rooks::{LONGEST_GRID, stream_rooks, write_pairs, write_rook_list};
pub use rooks::{RookOptions, RooksRead, read_rooks};
pub(crate) use source::check_length;
