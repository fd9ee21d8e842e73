//! Reads and writes grid maps as text. `docs/formats.md` describes the forms.

mod givens;
mod heading;
mod sheet;
#[cfg(test)]
mod tests;
mod title;
mod warnings;
mod write;

use std::borrow::Cow;

use super::Country;
use super::intern::{Interner, are_equal};
use super::labels::{Labels, is_valid_label};
use crate::boards::grid_map::GridMap;
use crate::boards::grid_map::SEA;
use crate::format::cells::{Layout, bare_row, is_name};
use crate::format::error::quote;
use crate::format::grid::{ArrayRows, Extent, Grid, Margins, Measure, collect_rows};
use crate::format::lines::{Line, Lines, MAX_TITLES, trim};
use crate::format::{Options, ReadError, ReaderNotes, Reading, WRAP, brackets};
use crate::message::{Message, message};

/// The comment that stands for [`Options::match_case`].
const MATCH_CASE: &str = "match-case";
/// The comment that stands for [`Options::keep_all`].
const KEEP_ALL: &str = "keep-all";

pub fn read(text: &str, options: &Options) -> Result<Reading<GridMap>, ReadError> {
    let text = &*with_plain_commas(text);
    let (lines, mut notes) = (Lines::of(text), ReaderNotes::default());
    let match_case = options.match_case || says(&lines, MATCH_CASE);
    let mut board = read_lines(&lines, match_case, options.keep_all, &mut notes)
        .map_err(|error| warnings::explain(error, &lines))?;
    board.givens = givens::read(&lines, &board, match_case)?;
    board.wraps = options.wrap || says(&lines, WRAP);
    warnings::raise(&lines, &board, &mut notes.notices)?;
    Ok(Reading { board: if options.pieces { board.with_pieces_apart() } else { board }, notes })
}

/// Replaces Chinese or Arabic commas with ASCII ones, if they separate the cells of every row.
fn with_plain_commas(text: &str) -> Cow<'_, str> {
    const COMMAS: [char; 2] = ['，', '،'];
    let mut rows = Lines::of(text).significant().map(|row| row.content()).peekable();
    let is_parted = |row: &str| {
        !row.contains([',', ';', '\t', '"', '['])
            && row.contains(COMMAS)
            && row.split(COMMAS).all(|cell| !cell.is_empty())
    };
    if rows.peek().is_some() && rows.all(is_parted) {
        text.replace(COMMAS, ",").into()
    } else {
        text.into()
    }
}

/// Whether one of the comments in `lines` is `directive`.
fn says(lines: &Lines, directive: &str) -> bool {
    lines
        .clone()
        .filled()
        .filter_map(Line::comment)
        .any(|words| words.eq_ignore_ascii_case(directive))
}

fn read_lines(
    lines: &Lines,
    match_case: bool,
    keep_all: bool,
    notes: &mut ReaderNotes,
) -> Result<GridMap, ReadError> {
    let ReaderNotes { notices, skipped, .. } = notes;

    if let Some(start) = array_start(lines) {
        let above = lines.clone().significant().take_while(|line| line.number < start);
        notices.extend(above.map(Line::title_notice));
        let rows = ArrayRows::read(lines.clone().starting_at(start), GridMap::MAX_SIDE)?;
        return label_cells(&rows.grid(GridMap::MAX_SIDE), match_case, notices);
    }

    let mut rows = collect_rows(lines.clone(), GridMap::MAX_SIDE)?;
    refuse_open_quote(&rows)?;
    sheet::unwrap(&mut rows);
    let grid;
    (grid, *skipped) = if keep_all || says(lines, KEEP_ALL) {
        (text_grid(rows), false)
    } else {
        without_headings(rows, notices)
    };
    label_cells(&grid, match_case, notices)
}

/// Refuses a quote that is never closed. Any text is a label, so it would become part of a name.
fn refuse_open_quote(rows: &[Line]) -> Result<(), ReadError> {
    let is_open = |text: &str| text.starts_with('"') && text.matches('"').count() % 2 == 1;
    let mut quoted = rows.iter().filter(|row| row.text.contains('"')).peekable();
    let Some(layout) = quoted.peek().map(|_| Layout::of(rows)) else { return Ok(()) };
    let open = quoted.find(|row| match layout {
        Layout::Characters => is_open(row.content()),
        // A properly quoted cell that contains a quote is `Cow::Owned`, and is not checked.
        _ => layout.cells(row.text).any(|cell| matches!(cell, Cow::Borrowed(raw) if is_open(raw))),
    });
    open.map_or(Ok(()), |row| {
        Err(row.unexpected(message!("expected-closing-quote")).advise(message!("advice-quote")))
    })
}

/// The line on which an array opens, if only titles come before it.
fn array_start(lines: &Lines) -> Option<u32> {
    let top = lines.clone().significant().take(MAX_TITLES + 1);
    let mut rest = top.skip_while(|line| !brackets::opens(line.text) && title::has_word(line.text));
    rest.next().filter(|line| brackets::opens(line.text)).map(|line| line.number)
}

fn text_grid(rows: Vec<Line>) -> Grid {
    let mut grid = Grid::new(rows, Margins::Dropped, GridMap::MAX_SIDE);
    let has_no_separator = matches!(grid.layout, Layout::Characters | Layout::Graphemes);
    let are_names = grid.rows.iter().all(|row| is_name(bare_row(row.text)));
    if has_no_separator && are_names && !grid.is_rectangle() {
        grid.layout = Layout::Parted(b',');
    }
    grid
}

/// Returns the grid without titles, header and row numbers, and whether something was removed that
/// would also have fitted as part of the map.
fn without_headings<'a>(rows: Vec<Line<'a>>, notices: &mut Vec<Message>) -> (Grid<'a>, bool) {
    let mut body = rows.clone();
    let last_title = title::remove(&mut body, notices);
    let mut grid = text_grid(body);
    let is_cut = heading::remove(&mut grid, last_title, notices) || last_title.is_some();
    let skipped = is_cut && {
        let whole = text_grid(rows);
        whole.layout == grid.layout && whole.is_rectangle()
    };
    if let Some(notice) = notices.last_mut().filter(|_| skipped) {
        *notice = notice.clone().followed_by(message!("advice-keep-all", directive = KEEP_ALL));
    }
    (grid, skipped)
}

/// Makes a map of the cells of `grid`, with a country for each distinct label.
fn label_cells(
    grid: &Grid,
    match_case: bool,
    notices: &mut Vec<Message>,
) -> Result<GridMap, ReadError> {
    let bounds = grid.bounds()?;
    let mut cells = vec![SEA; bounds.area() as usize];
    let (mut interner, mut extent) = (Interner::new(match_case), Extent::NONE);
    let mut above: &[Country] = &[];
    for (row, slots) in grid.rows.iter().zip(cells.chunks_mut(bounds.width.max(1) as usize)) {
        extent.add(label_row(grid, *row, above, slots, &mut interner)?);
        above = slots;
    }
    let size = grid.size(extent)?;
    notices.extend(grid.doubt().or_else(|| warnings::about_rows(grid, size)));

    if let Some((country, variant)) = &interner.case_variant {
        notices.push(message!(
            "notice-letter-case",
            first = quote(interner.labels.get(*country)),
            second = quote(variant)
        ));
    }
    let map = GridMap::new(bounds, cells, interner.labels)?;
    Ok(if size == bounds { map } else { map.resized(size)? })
}

/// Fills `slots` with the countries of one row, and returns its length. `above` is the previous
/// row.
///
/// It is not inlined, because browsers optimize a function only from its next call on.
#[inline(never)]
fn label_row(
    grid: &Grid,
    row: Line,
    above: &[Country],
    slots: &mut [Country],
    interner: &mut Interner,
) -> Result<Measure, ReadError> {
    let (mut measure, mut labels, mut waiting) =
        (Measure::default(), Labels::default(), Vec::new());
    for cell in grid.cells(row) {
        measure.add(&cell);
        let label = match grid.layout {
            Layout::Json => trim(&cell),
            _ if cell.as_bytes().last() == Some(&b'0') => without_decimals(&cell),
            _ => &cell,
        };
        if matches!(label.as_bytes(), [] | [b'.']) {
            continue;
        }
        let column = measure.cells as usize - 1;
        if column >= slots.len() {
            return Err(grid.misfit());
        }
        // Most cells repeat a neighbor's label, and comparing is quicker than hashing.
        let known = [above.get(column), slots[..column].last(), above.get(column + 1)]
            .into_iter()
            .flatten()
            .find(|&&it| it != SEA && are_equal(interner.labels.get(it), label));
        match (known, waiting.last()) {
            (Some(&country), _) => slots[column] = country,
            (_, Some(&(_, last))) if are_equal(labels.get(last), label) => {
                waiting.push((column, last))
            }
            _ if is_valid_label(label) => waiting.push((column, labels.push(label))),
            _ => return Err(ReadError::at(row.number, quote(label), message!("expected-label"))),
        }
    }
    let countries = interner.add(&labels);
    for (column, label) in waiting {
        slots[column] = countries[label as usize];
    }
    Ok(measure)
}

/// A spreadsheet may save the label 3 as `3.0`.
fn without_decimals(label: &str) -> &str {
    let is_number =
        |text: &&str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    label.strip_suffix(".0").or(label.strip_suffix(".00")).filter(is_number).unwrap_or(label)
}
