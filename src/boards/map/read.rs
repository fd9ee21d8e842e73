//! Reads a map. The content shows whether it is a grid, outlines or a picture.

use std::io::Read;

use super::{Map, picture};
use crate::boards::{grid_map, outlines};
use crate::format::lines::{Line, Lines, MAX_TITLES};
use crate::format::source::{BLOCK, Source};
use crate::format::{Options, ReadError, Reading, WRAP, foreign};
use crate::message::Message;

/// How to read a map.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct MapOptions {
    /// Makes each piece of a split country a country of its own.
    pub pieces: bool,
    /// Keeps a grid's labels apart that differ only in letter case.
    pub match_case: bool,
    /// Joins each edge of a grid to the opposite one, as the line `# wrap` in its text does.
    pub wrap: bool,
}

/// How to read GeoJSON or TopoJSON.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct OutlineOptions<'a> {
    /// The TopoJSON layer to read, in place of the one with the most polygons.
    pub layer: Option<&'a str>,
    /// The property that names the countries.
    pub name_property: Option<&'a str>,
    /// Outlines that run within this distance of each other are neighbors too. It is in meters if
    /// the coordinates are degrees, and else in the file's units. With zero, only outlines that
    /// coincide exactly or clearly overlap are neighbors.
    pub gap: Option<f64>,
    /// Makes each piece of a country a country of its own.
    pub pieces: bool,
}

/// Reading refuses a gap of NaN, so all usable options are equal to themselves.
impl Eq for OutlineOptions<'_> {}

/// A map, with the notices from reading it.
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

/// Reads GeoJSON, TopoJSON, or rows of labels: a character each, parted by spaces, as CSV or as
/// JSON. With the feature `pictures` it also reads a PNG or a JPEG, as [`Map::from_pixels`] does.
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
    let MapOptions { pieces, match_case, wrap } = options;
    read(&mut input, &Options { pieces, match_case, wrap, ..Options::default() }).map(MapRead::of)
}

/// [`read_map`], with the options that only outlines have.
///
/// ```
/// use gridproof::{OutlineOptions, map, read_outlines};
///
/// let text = r#"[
///   {"type": "Polygon", "properties": {"code": "W"}, "coordinates": [[[0, 0], [1, 0], [1, 2]]]},
///   {"type": "Polygon", "properties": {"code": "E"}, "coordinates": [[[1, 0], [2, 0], [1, 1]]]}
/// ]"#;
/// let mut options = OutlineOptions::default();
/// options.name_property = Some("code");
/// let board = read_outlines(text.as_bytes(), options)?.board;
/// assert_eq!(board.neighbors(), [["W", "E"]]);
/// assert!(map::solve(&board).coloring(&board).eq([("W", 0), ("E", 1)]));
/// # Ok::<(), gridproof::ReadError>(())
/// ```
///
/// # Errors
/// As for [`read_map`], and when there is no such layer or property.
pub fn read_outlines(mut input: impl Read, options: OutlineOptions) -> Result<MapRead, ReadError> {
    let [layer, name_property] =
        [options.layer, options.name_property].map(|it| it.map(str::to_owned));
    let OutlineOptions { gap, pieces, .. } = options;
    let options = Options { layer, name_property, gap, pieces, ..Options::default() };
    read(&mut input, &options).map(MapRead::of)
}

pub(super) fn read(input: &mut dyn Read, options: &Options) -> Result<Reading<Map>, ReadError> {
    let start = picture::first_bytes(input)?;
    let mut input = start.as_slice().chain(input);
    if foreign::is_picture(&start) {
        options.refuse_wrap()?;
        return picture::read(&mut input).map(Reading::from);
    }
    let mut source = Source::open(&mut input, BLOCK)?;
    let text = source.text()?;
    if outlines::is_outlines(text) {
        let says_wrap = Lines::of(text)
            .take(MAX_TITLES)
            .filter_map(Line::comment)
            .any(|it| it.eq_ignore_ascii_case(WRAP));
        if options.wrap || says_wrap {
            return Err(ReadError::cannot_wrap());
        }
        return Ok(outlines::read(text, options)?.map(Map::outlines));
    }
    Ok(grid_map::format::read(text, options)?.map(Map::grid))
}
