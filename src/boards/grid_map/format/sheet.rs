//! Removes what a spreadsheet adds to a map when it saves it as CSV.

use crate::format::cells::{Layout, bare_row};
use crate::format::grid::drop_empty_columns;
use crate::format::lines::Line;

/// Removes the empty columns on the left. If each row sat in a single cell, it also removes their
/// padding and quotes.
pub fn unwrap(rows: &mut [Line]) {
    let is_filled = |row: &&Line| !row.is_padding();
    drop_empty_columns(rows, ',');
    drop_empty_columns(rows, ';');
    let is_one_cell = |row: &Line| {
        let (text, bare) = (row.content(), bare_row(row.text));
        let is_quoted = text.starts_with('"') && !bare.contains('"');
        // A comma before a space is more likely part of a name, as in "Washington, DC".
        is_quoted && bare.contains([',', ';']) && !bare.contains(", ")
            || text.ends_with(',') && bare.contains(';') && !bare.contains([',', '"'])
    };
    if rows.iter().filter(is_filled).all(is_one_cell) && Layout::of(rows) != Layout::Parted(b'\t') {
        rows.iter_mut().for_each(|row| row.text = bare_row(row.text));
    }
}
