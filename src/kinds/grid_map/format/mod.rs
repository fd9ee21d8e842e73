//! Maps as text.

mod doubts;
mod heading;
mod intern;
#[cfg(test)]
mod tests;
mod title;
mod write;

use std::io::Read;

use self::intern::Mentions;
use crate::Map;
use crate::format::cells::{Layout, bare_row, is_name};
use crate::format::error::{is_invisible, quote};
use crate::format::grid::{ArrayRows, Extent, Grid, Margins, Measure, collect_rows};
use crate::format::lines::{Line, Lines, MAX_TITLES, trim};
use crate::format::source::{BLOCK, Source};
use crate::format::{Options, ReadError, ReaderNotes, Reading, brackets};
use crate::kinds::grid_map::SEA;
use crate::message::message;

/// The comment that stands for [`MapOptions::match_case`].
const MATCH_CASE: &str = "match-case";
/// The comment that stands for [`MapOptions::keep_all`].
const KEEP_ALL: &str = "keep-all";

/// How to read a map.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct MapOptions {
    /// Makes each piece of a split country a country of its own.
    pub pieces: bool,
    /// Keeps labels apart that differ only in letter case.
    pub match_case: bool,
    /// Reads every row and column as part of the map, even what looks like a title.
    pub(crate) keep_all: bool,
}

/// A map, and what the reader has to say about its text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MapRead {
    /// The map.
    pub board: Map,
    /// A sentence for each thing that the author may not have meant.
    pub notices: Vec<String>,
    /// Whether [`MapOptions::keep_all`] would give a map with more rows or columns.
    pub(crate) skipped: bool,
}

/// Reads rows of labels: a character each, parted by spaces, as CSV or as JSON.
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
    read_text(&mut input, options)
}

/// Whether a country can have this label. Every such label can be written and read back.
pub(crate) fn is_valid_label(label: &str) -> bool {
    let is_plain = label.bytes().all(|byte| byte.is_ascii_graphic());
    !matches!(label, "" | ".")
        && (is_plain || trim(label) == label && !label.contains(is_invisible))
}

/// [`read_map`], with its notices as messages.
pub(crate) fn read(input: &mut dyn Read, options: Options) -> Result<Reading<Map>, ReadError> {
    let Options { pieces, match_case, keep_all, .. } = options;
    let MapRead { board, notices, skipped } =
        read_text(input, MapOptions { pieces, match_case, keep_all })?;
    let notices = notices.into_iter().map(|text| message!("verbatim", text = text)).collect();
    Ok(Reading { board, notes: ReaderNotes { notices, skipped, ..ReaderNotes::default() } })
}

fn read_text(input: &mut dyn Read, options: MapOptions) -> Result<MapRead, ReadError> {
    let mut source = Source::open(input, BLOCK)?;
    let lines = Lines::of(source.text()?);
    let mut read = read_lines(&lines, options).map_err(|error| doubts::explain(error, &lines))?;
    doubts::raise(&lines, &mut read)?;
    if options.pieces {
        read.board = read.board.with_pieces_apart();
    }
    Ok(read)
}

fn read_lines(lines: &Lines, options: MapOptions) -> Result<MapRead, ReadError> {
    let says = |directive: &str| {
        lines.clone().filter_map(Line::comment).any(|words| words.eq_ignore_ascii_case(directive))
    };
    let match_case = options.match_case || says(MATCH_CASE);
    let mut notices = Vec::new();

    if let Some(start) = array_start(lines) {
        let above = lines.clone().take_while(|line| line.number < start);
        notices.extend(above.filter(|line| line.is_significant()).map(Line::title_notice));
        let rows = ArrayRows::read(lines.clone().starting_at(start), Map::MAX_SIDE)?;
        let board = label_cells(&rows.grid(Map::MAX_SIDE), match_case, &mut notices)?;
        return Ok(MapRead { board, notices, skipped: false });
    }

    let rows = collect_rows(lines.clone(), Map::MAX_SIDE)?;
    let (grid, skipped) = if options.keep_all || says(KEEP_ALL) {
        (text_grid(rows), false)
    } else {
        without_headings(rows, &mut notices)
    };
    Ok(MapRead { board: label_cells(&grid, match_case, &mut notices)?, notices, skipped })
}

/// The line on which an array opens, if only titles come before it.
fn array_start(lines: &Lines) -> Option<u32> {
    let top = lines.clone().filter(|line| line.is_significant()).take(MAX_TITLES + 1);
    let mut rest = top.skip_while(|line| !brackets::opens(line.text) && title::has_word(line.text));
    rest.next().filter(|line| brackets::opens(line.text)).map(|line| line.number)
}

fn text_grid(rows: Vec<Line>) -> Grid {
    let mut grid = Grid::new(rows, Margins::Dropped, Map::MAX_SIDE);
    let has_no_separator = matches!(grid.layout, Layout::Characters | Layout::Graphemes);
    let are_names = grid.rows.iter().all(|row| is_name(bare_row(row.text)));
    if has_no_separator && are_names && !grid.is_rectangle() {
        grid.layout = Layout::Parted(b',');
    }
    grid
}

/// The grid without titles, header and row numbers, and whether they could have been part of it.
fn without_headings<'a>(rows: Vec<Line<'a>>, notices: &mut Vec<String>) -> (Grid<'a>, bool) {
    let mut body = rows.clone();
    let last_title = title::remove(&mut body, notices);
    let mut grid = text_grid(body);
    let is_cut = heading::remove(&mut grid, last_title, notices) || last_title.is_some();
    let skipped = is_cut && {
        let whole = text_grid(rows);
        whole.layout == grid.layout && whole.is_rectangle()
    };
    if let Some(notice) = notices.last_mut().filter(|_| skipped) {
        *notice += &format!(" To keep every row and column, add the line \"# {KEEP_ALL}\".");
    }
    (grid, skipped)
}

fn label_cells(grid: &Grid, match_case: bool, notices: &mut Vec<String>) -> Result<Map, ReadError> {
    let bounds = grid.bounds()?;
    let mut cells = vec![SEA; bounds.area() as usize];
    let (mut mentions, mut extent) = (Mentions::new(), Extent::NONE);
    for (row, slots) in grid.rows.iter().zip(cells.chunks_mut(bounds.width.max(1) as usize)) {
        extent.add(label_row(grid, *row, slots, &mut mentions)?);
    }
    let size = grid.size(extent)?;
    notices.extend(grid.doubt().or_else(|| doubts::about_rows(grid, size)));

    let merged = intern::merge(&mentions.labels, match_case);
    notices.extend(merged.case_notice);
    for cell in &mut cells {
        *cell = merged.countries.get(*cell as usize).copied().unwrap_or(SEA);
    }
    let map = Map::new(bounds, cells, merged.labels)?;
    Ok(if size == bounds { map } else { map.resized(size)? })
}

/// Not inlined, because browsers optimize a function only from its next call on.
#[inline(never)]
fn label_row(
    grid: &Grid,
    row: Line,
    slots: &mut [u32],
    mentions: &mut Mentions,
) -> Result<Measure, ReadError> {
    let mut measure = Measure::default();
    for cell in grid.layout.cells(row.text) {
        measure.add(&cell);
        let label = match grid.layout {
            Layout::Json => trim(&cell),
            _ if cell.as_bytes().last() == Some(&b'0') => without_decimals(&cell),
            _ => &cell,
        };
        if !matches!(label.as_bytes(), [] | [b'.']) {
            let slot = slots.get_mut(measure.cells as usize - 1).ok_or_else(|| grid.misfit())?;
            let invalid = || {
                ReadError::at(
                    row.number,
                    &quote(label),
                    "a label without tabs or control characters",
                )
            };
            *slot = mentions.index(label, is_valid_label).ok_or_else(invalid)?;
        }
    }
    Ok(measure)
}

/// A spreadsheet may save the label 3 as `3.0`.
fn without_decimals(label: &str) -> &str {
    let is_number =
        |text: &&str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    label.strip_suffix(".0").or(label.strip_suffix(".00")).filter(is_number).unwrap_or(label)
}
