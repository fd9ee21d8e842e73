//! Removes the row and column headings of a table, as R, pandas and spreadsheets write them.
//!
//! A table is recognized by its corner cell, above the row headings. A map that gridproof writes
//! has no empty cell and no title, so it is never taken for a table.

use std::borrow::Cow;

use super::without_decimals;
use crate::boards::grid_map::GridMap;
use crate::boards::grid_map::labels::nth_label;
use crate::format::cells::Layout;
use crate::format::grid::{Grid, counts_from};
use crate::format::lines::{Line, unpad};
use crate::message::{Message, message};

/// The headings that may stand above a column of row numbers.
const CORNERS: [&str; 12] =
    ["", "#", "id", "index", "unnamed: 0", "row", "y", "zeile", "fila", "ligne", "行", "صف"];

/// Removes the headings from `grid`, and returns whether it had any. `title` is the line above the
/// grid that was skipped as a title, which may turn out to be the header.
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

/// Whether `header` holds column headings for `rows`, whose first column holds row headings.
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
                // Sorted or named rows aren't numbered in order, but headings such as `V1` show a
                // table.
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

/// Whether `words` are ascending numbers, as a filtered sheet's rows have. A lone one must be 0 or
/// 1.
fn counts_on(words: &[Cow<str>]) -> bool {
    let numbers: Option<Vec<u16>> = words.iter().map(|word| word.parse().ok()).collect();
    numbers.is_some_and(|it| match it[..] {
        [] => false,
        [only] => only <= 1,
        _ => it.is_sorted_by(|a, b| a < b),
    })
}

/// The common prefix of `words`, if they are numbered like `Column1,Column2` or `0,1,2`.
pub fn numbering_stem<'a>(words: &'a [Cow<str>]) -> Option<&'a str> {
    let stem = words.first()?.trim_end_matches(|c: char| c.is_ascii_digit());
    (words.len() > 1 && counts(words, stem)).then_some(stem)
}

/// Whether `words` is not empty, and each is `stem` followed by a number, counting from 0 or 1.
fn counts(words: &[Cow<str>], stem: &str) -> bool {
    let number = |word: &Cow<str>| {
        let digits = word.strip_prefix(stem)?;
        digits.parse().ok().filter(|number: &u64| number.to_string() == digits)
    };
    matches!(counts_from(&mut words.iter().map(number)), Some(0 | 1))
}
