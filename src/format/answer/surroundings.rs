//! Removes what a program prints around its answer: a count, a footer, and a data frame's headings.

use std::borrow::Cow;

use super::{COLORS, SAMPLE, layout_of, means_color, rows, stated_number, whole_number};
use crate::format::cells::Layout;
use crate::format::grid::counts_from;
use crate::format::lines::{Line, trim};
use crate::grid::Size;

/// The answer alone, for a board of this `size`. Its lines keep their line numbers.
pub fn remove(text: &str, size: Size) -> Cow<'_, str> {
    let text = without_footer(text);
    let text = if starts_with_count(text) {
        text.replacen(rows(text).next().map_or("", |it| it.text), "", 1).into()
    } else {
        Cow::from(text)
    };
    without_index(&text, size).map_or(text, Cow::from)
}

fn is_count(line: &str) -> bool {
    line.contains(char::is_alphabetic) && stated_number(line, COLORS).is_some()
}

/// Whether `line` has a digit and the word "color", as both `3 colors` and `A: color 3` do.
fn numbers_a_color(line: &str) -> bool {
    line.contains(|it: char| it.is_ascii_digit()) && line.split_whitespace().any(means_color)
}

/// Whether the first line is like `3 colors`, and not one of several like `A: color 3`.
fn starts_with_count(text: &str) -> bool {
    let mut lines = rows(text).map(Line::content);
    let (Some(first), Some(second)) = (lines.next(), lines.next()) else { return false };
    is_count(first) && !numbers_a_color(second)
        || second.starts_with('{') && stated_number(first, COLORS).is_some()
}

/// Drops a last line such as `3 colors`, `Time: 0.1s`, or the `dtype: int64` of pandas.
fn without_footer(text: &str) -> &str {
    let Some((above, last)) = text.trim_end().rsplit_once(['\n', '\r']) else { return text };
    let Some(before) = above.trim_end().rsplit(['\n', '\r']).next().filter(|it| !it.is_empty())
    else {
        return text;
    };
    let is_time = last.to_ascii_lowercase().starts_with("time") && last.ends_with('s');
    let is_footer =
        is_time || last.contains("dtype: ") || is_count(last) && !numbers_a_color(before);
    if is_footer { above } else { text }
}

/// If `text` is a data frame or a matrix of pandas or R, returns it without its row numbers and any
/// numbers above its columns.
fn without_index(text: &str, size: Size) -> Option<String> {
    let has_corner = |line: &Line| line.text.starts_with([' ', '\t', ',', ';', '"']);
    let header = rows(text).next().filter(has_corner)?;
    let is_matrix = trim(header.text).starts_with("[,1]");
    let layout = if is_matrix { Layout::Spaced } else { layout_of(text) };
    let names: Vec<_> = layout.cells(header.text).filter(|it| !it.is_empty()).collect();
    let body = || rows(text).skip(1);
    let width = |row: Line| layout.cells(row.text).count();
    let index =
        |row: Line| whole_number(layout.cells(row.text).next()?.trim_matches(['[', ',', ']']));

    // A grid whose top left cell is sea may look like a data frame, so the board's size decides.
    let fits = |row: Line| width(row) == size.width as usize;
    let is_grid = rows(text).take(SAMPLE).all(fits) && rows(text).count() == size.height as usize;
    let is_indexed = layout != Layout::Characters
        && names.len() > 1
        && !is_grid
        && matches!(counts_from(&mut body().map(|row| index(row).map(u64::from))), Some(0 | 1))
        && body().all(|row| width(row) > names.len());
    if !is_indexed {
        return None;
    }

    let separator = if let Layout::Parted(byte) = layout { char::from(byte) } else { ' ' };
    let mut table = "\n".repeat(header.number as usize - 1);
    if names.iter().any(|it| it.contains(char::is_alphabetic)) {
        table += &names.join(&separator.to_string());
    }
    let mut line = header.number;
    for row in body() {
        table.extend((std::mem::replace(&mut line, row.number)..row.number).map(|_| '\n'));
        table += layout.without_first_cell(row.text);
    }
    Some(table)
}
