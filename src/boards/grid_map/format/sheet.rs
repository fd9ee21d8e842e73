//! What a spreadsheet puts around a map when it saves it as CSV.

use crate::format::cells::{Layout, bare_row};
use crate::format::lines::Line;

/// Takes off the empty columns on the left, and the padding and quotes of rows that sat in one cell each.
pub fn unwrap(rows: &mut [Line]) {
    let is_filled = |row: &&Line| !row.is_padding();
    for separator in [',', ';'] {
        let leading = |row: &Line| row.text.len() - row.text.trim_start_matches(separator).len();
        let margin = rows.iter().filter(is_filled).map(leading).min().unwrap_or(0);
        rows.iter_mut().for_each(|row| row.text = &row.text[margin.min(leading(row))..]);
    }
    let is_one_cell = |row: &Line| {
        let (text, bare) = (row.content(), bare_row(row.text));
        let is_quoted = text.starts_with('"') && !bare.contains('"');
        // A comma before a space is rather part of a name, as in "Washington, DC".
        is_quoted && bare.contains([',', ';']) && !bare.contains(", ")
            || text.ends_with(',') && bare.contains(';') && !bare.contains([',', '"'])
    };
    if rows.iter().filter(is_filled).all(is_one_cell) && Layout::of(rows) != Layout::Parted(b'\t') {
        rows.iter_mut().for_each(|row| row.text = bare_row(row.text));
    }
}
