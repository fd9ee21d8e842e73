//! Reading a map: its text tells which kind it is.

use std::io::Read;

use super::{Map, picture};
use crate::format::source::{BLOCK, Source};
use crate::format::{Options, ReadError, Reading, foreign};
use crate::kinds::grid_map;
use crate::message::Message;

/// How to read a map.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct MapOptions {
    /// Makes each piece of a split country a country of its own.
    pub pieces: bool,
    /// Keeps a grid's labels apart that differ only in letter case.
    pub match_case: bool,
}

/// A map, and what the reader has to say about its text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MapRead {
    /// The map.
    pub board: Map,
    /// A sentence for each thing that the author may not have meant.
    pub notices: Vec<String>,
}

impl MapRead {
    fn of(Reading { board, notes }: Reading<Map>) -> Self {
        Self { board, notices: notes.notices.iter().map(Message::to_string).collect() }
    }
}

/// Reads rows of labels: a character each, parted by spaces, as CSV or as JSON. With the feature
/// `pictures` it also finds the countries in a PNG or a JPEG, as [`Map::from_pixels`] does.
///
/// ```
/// use gridproof::{MapOptions, Square, read_map};
///
/// let map = read_map("Ohio,New York\nOhio,\n".as_bytes(), MapOptions::default())?.board;
/// assert_eq!(map.label_at(Square::new(2, 1)), Some("New York"));
/// assert_eq!(map.label_at(Square::new(2, 2)), None);
/// # Ok::<(), gridproof::ReadError>(())
/// ```
///
/// # Errors
/// When the input fails, is no map, or is past a limit.
pub fn read_map(mut input: impl Read, options: MapOptions) -> Result<MapRead, ReadError> {
    let MapOptions { pieces, match_case } = options;
    read(&mut input, &Options { pieces, match_case, ..Options::default() }).map(MapRead::of)
}

pub(super) fn read(input: &mut dyn Read, options: &Options) -> Result<Reading<Map>, ReadError> {
    let start = picture::first_bytes(input)?;
    let mut input = start.as_slice().chain(input);
    if foreign::is_picture(&start) {
        return picture::read(&mut input).map(Reading::from);
    }
    let mut source = Source::open(&mut input, BLOCK)?;
    let text = source.text()?;
    Ok(grid_map::format::read(text, options)?.map(Map::grid))
}
