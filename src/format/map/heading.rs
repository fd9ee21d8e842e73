//! The row and column headings of a table, as R, pandas and spreadsheets write them.
//!
//! The sign of a table is the corner above its row headings. A written map has no empty cell and
//! no title, so it is never taken for one.

use std::borrow::Cow;

use crate::Map;
use crate::format::cells::Layout;
use crate::format::grid::Grid;
use crate::format::lines::Line;

/// What stands above a column of row numbers.
const CORNERS: [&str; 6] = ["", "#", "id", "index", "row", "y"];

/// Takes the headings off `grid`, and tells whether it had any. `title` was skipped above it.
pub fn remove(grid: &mut Grid, title: Option<Line>, notices: &mut Vec<String>) -> bool {
    let layout = grid.layout;
    let (Some(&first), Layout::Parted(_) | Layout::Spaced) = (grid.rows.first(), layout) else {
        return false;
    };
    if !title.is_some_and(|title| heads(title, &grid.rows, layout)) {
        let has_empty_corner = layout.cells(first.text).next().is_some_and(|cell| cell.is_empty());
        if !has_empty_corner || !heads(first, &grid.rows[1..], layout) {
            return false;
        }
        notices.push(first.title_notice());
        grid.rows.remove(0);
    }
    for row in &mut grid.rows {
        row.text = layout.without_first_cell(row.text);
    }
    notices.push("The first column was skipped, as it numbers the rows.".to_owned());
    true
}

/// Whether `header` names the columns of `rows`, all but a first one that numbers them.
fn heads(header: Line, rows: &[Line], layout: Layout) -> bool {
    let filled = |text| {
        let cells = layout.cells(text).take(Map::MAX_SIDE as usize + 1);
        let mut cells: Vec<Cow<str>> = cells.collect();
        cells.truncate(cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1));
        cells
    };
    let index: Vec<Cow<str>> =
        rows.iter().map(|row| layout.cells(row.text).next().unwrap_or_default()).collect();
    if !counts(&index, "") {
        return false;
    }
    let (names, first_row) = (filled(header.text), filled(rows[0].text));
    match names.split_first() {
        Some((corner, names)) if CORNERS.iter().any(|known| corner.eq_ignore_ascii_case(known)) => {
            let is_new = |name: &Cow<str>| !name.is_empty() && !first_row.contains(name);
            let are_distinct = names.windows(2).all(|pair| pair[0] != pair[1]);
            let are_headings = numbering_stem(names).is_some()
                || rows.len() > 1 && are_distinct && names.iter().all(is_new);
            are_headings && !names.is_empty() && names.len() + 1 >= first_row.len()
        }
        // R's write.table leaves the corner out.
        _ => {
            let width = layout.cells(rows[0].text).count();
            numbering_stem(&names).is_some() && layout.cells(header.text).count() + 1 == width
        }
    }
}

/// What stands before the numbers, if `words` count as `Column1,Column2` or `0,1,2` do.
pub fn numbering_stem<'a>(words: &'a [Cow<str>]) -> Option<&'a str> {
    let stem = words.first()?.trim_end_matches(|c: char| c.is_ascii_digit());
    (words.len() > 1 && counts(words, stem)).then_some(stem)
}

/// Whether there are `words`, and they are `stem` with the numbers from 0 or from 1.
fn counts(words: &[Cow<str>], stem: &str) -> bool {
    let counts_from = |first: u32| {
        let mut numbered = (first..).zip(words);
        numbered.all(|(number, word)| word.strip_prefix(stem) == Some(&number.to_string()))
    };
    !words.is_empty() && (counts_from(0) || counts_from(1))
}
