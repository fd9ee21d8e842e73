//! The row and column headings of a table, as R, pandas and spreadsheets write them.
//!
//! The sign of a table is the corner above its row headings. A written map has no empty cell and
//! no title, so it is never taken for one.

use std::borrow::Cow;

use super::without_decimals;
use crate::boards::grid_map::GridMap;
use crate::boards::grid_map::labels::nth_label;
use crate::format::cells::Layout;
use crate::format::grid::Grid;
use crate::format::lines::{Line, unpad};
use crate::message::{Message, message};

/// What stands above a column of row numbers.
const CORNERS: [&str; 12] =
    ["", "#", "id", "index", "unnamed: 0", "row", "y", "zeile", "fila", "ligne", "行", "صف"];

/// Takes the headings off `grid`, and tells whether it had any. `title` was skipped above it.
pub fn remove(grid: &mut Grid, title: Option<Line>, notices: &mut Vec<Message>) -> bool {
    let layout = grid.layout;
    let (Some(&first), Layout::Parted(_) | Layout::Spaced) = (grid.rows.first(), layout) else {
        return false;
    };
    if !title.is_some_and(|title| heads(title, &grid.rows, layout)) {
        let has_empty_corner =
            layout.cells(first.text).next().is_some_and(|cell| matches!(&*cell, "" | "Unnamed: 0"));
        let is_short = grid.rows.get(1).is_some_and(|&row| is_one_short(first, row, layout));
        if !(has_empty_corner || is_short) || !heads(first, &grid.rows[1..], layout) {
            return false;
        }
        notices.push(first.title_notice());
        grid.rows.remove(0);
    }
    for row in &mut grid.rows {
        row.text = layout.without_first_cell(row.text);
    }
    notices.push(message!("notice-row-headings"));
    true
}

/// Whether `header` names the columns of `rows`, all but a first one that names the rows.
fn heads(header: Line, rows: &[Line], layout: Layout) -> bool {
    let cells = |text| layout.cells(text).take(GridMap::MAX_SIDE as usize + 1);
    let Some(first_row) = rows.first() else { return false };
    let [names, top]: [Vec<Cow<str>>; 2] =
        [header, *first_row].map(|line| cells(unpad(line.text)).collect());
    let first_cells = rows.iter().map(|row| cells(row.text).next().unwrap_or_default());
    let index: Vec<Cow<str>> =
        first_cells.map(|cell| without_decimals(&cell).to_owned().into()).collect();
    let is_corner = |cell: &str| CORNERS.iter().any(|known| cell.eq_ignore_ascii_case(known));
    let varies = |cells: &[Cow<str>]| cells.windows(2).all(|pair| pair[0] != pair[1]);

    match names.split_first() {
        Some((corner, names)) if is_corner(corner) && names.len() + 1 >= top.len().max(2) => {
            let is_new = |name: &Cow<str>| !name.is_empty() && !top.contains(name);
            match numbering_stem(names) {
                // Rows that were sorted or named no longer count, but `V1` shows a table anyway.
                Some(_) => counts(&index, "") || varies(&index) && names.iter().all(is_new),
                None if are_column_letters(names) && counts_on(&index) => true,
                None => {
                    counts(&index, "")
                        && rows.len() > 1
                        && varies(names)
                        && names.iter().all(is_new)
                }
            }
        }
        // R's write.table leaves the corner out.
        _ => {
            let is_quoted = |line: Line| line.content().starts_with('"');
            let is_table = numbering_stem(&names).is_some() || are_column_letters(&names);
            is_one_short(header, *first_row, layout)
                && (counts(&index, "") && (is_table || is_quoted(header))
                    || is_table && is_quoted(*first_row) && varies(&index))
        }
    }
}

fn is_one_short(header: Line, row: Line, layout: Layout) -> bool {
    let length = |line: Line| layout.cells(line.text).take(GridMap::MAX_SIDE as usize + 2).count();
    length(header) + 1 == length(row)
}

/// Whether `words` follow each other as a spreadsheet's columns do: `A,B,C` or `Z,AA`.
fn are_column_letters(words: &[Cow<str>]) -> bool {
    let start = words.first().and_then(|word| (0..26).find(|&it| nth_label(it) == **word));
    start.is_some_and(|start| (start..).zip(words).all(|(it, word)| nth_label(it) == **word))
}

/// Whether `words` are rising numbers, as a filtered sheet's rows have; 0 or 1 if there is only one.
fn counts_on(words: &[Cow<str>]) -> bool {
    let numbers: Option<Vec<u16>> = words.iter().map(|word| word.parse().ok()).collect();
    numbers.is_some_and(|it| match it[..] {
        [] => false,
        [only] => only <= 1,
        _ => it.is_sorted_by(|a, b| a < b),
    })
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
