//! Headings that say which number is the column and which the row.

use std::borrow::Cow;

use super::number::{self, Fault};
use super::pair;
use crate::format::ReadError;
use crate::format::brackets;
use crate::format::cells::Layout;
use crate::format::error::quote;
use crate::format::lines::{Line, unpad};
use crate::message::message;

/// The most columns that a header is searched through.
const WIDEST: usize = 1000;

/// For a header of two cells, such as `x,y` or `Row #;Column #`, whether it names the row first.
pub fn puts_row_first(text: &str) -> Option<bool> {
    let text = text.trim_start_matches('#');
    [pair::without_remark(text), text].into_iter().find_map(|text| {
        let (text, layout) = pair::cut(text);
        let headings = layout.cells(text).filter(|cell| !matches!(&**cell, "" | "#"));
        let headings: Vec<Cow<str>> = headings.take(3).collect();
        axes(&headings).filter(|_| headings.len() == 2).map(|[x, y]| y < x)
    })
}

/// Where x and y are in a table that has other columns too.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Table {
    layout: Layout,
    axes: [usize; 2],
    width: usize,
}

impl Table {
    /// The table under a header such as `x,y,note`.
    pub fn under(header: &str) -> Option<Self> {
        let layout = pair::cut(header).1;
        let headings: Vec<Cow<str>> = layout.cells(unpad(header)).take(WIDEST).collect();
        let width = headings.len();
        axes(&headings).filter(|_| width > 2).map(|axes| Self { layout, axes, width })
    }

    /// Whether `line` has this table's separator, which a line under a title need not have.
    pub fn parts(self, line: Line) -> bool {
        self.layout != Layout::Spaced && pair::cut(line.text).1 == self.layout
    }

    /// The x and the y on `line`.
    pub fn parse(self, line: Line) -> Result<[u32; 2], Fault> {
        let cells = self.layout.cells(unpad(line.text));
        // A separator inside a cell would move the cells after it.
        if self.axes.iter().any(|&axis| axis > 1) && cells.clone().nth(self.width).is_some() {
            return Err(Fault::TooMany);
        }
        let is_sum = |cell: Cow<str>| {
            let word = cell.trim_end_matches(':');
            ["total", "totals", "sum"].iter().any(|sum| word.eq_ignore_ascii_case(sum))
        };
        if cells.clone().next().is_some_and(is_sum) {
            return Err(Fault::Total);
        }
        let [x, y] = self.axes.map(|axis| {
            let cell = cells.clone().nth(axis).unwrap_or_default();
            number::position(&cell, self.layout == Layout::Parted(b';'))
        });
        Ok([x?, y?])
    }
}

/// The x and the y among the `members` of an object such as `{"x": 1, "y": 3}`.
pub fn parse_object(members: Line) -> Result<[u32; 2], ReadError> {
    let (keys, values): (Vec<_>, Vec<_>) = brackets::members(members.text).unzip();
    let axes = axes(&keys).ok_or_else(|| {
        ReadError::at(members.number, quote(members.text), message!("expected-keys"))
    })?;
    let [x, y] = axes
        .map(|axis| number::position(&values[axis], false).map_err(|fault| fault.in_line(members)));
    Ok([x?, y?])
}

/// Which of `headings` is the column's and which the row's, if that is beyond doubt.
fn axes(headings: &[Cow<str>]) -> Option<[usize; 2]> {
    let only = |test: &dyn Fn(&str) -> bool| {
        let mut found = (0..headings.len()).filter(|&index| test(&headings[index]));
        found.next().filter(|_| found.next().is_none())
    };
    let named = |name| only(&|heading| heading.eq_ignore_ascii_case(name));
    let meaning = |is_row| only(&|heading| names_row(heading) == Some(is_row));
    Some([named("x").or_else(|| meaning(false))?, named("y").or_else(|| meaning(true))?])
}

/// Whether a heading such as `rook_y` or `rowIndex` names the row or the column, if either.
pub fn names_row(heading: &str) -> Option<bool> {
    let heading = heading.to_ascii_lowercase();
    heading.split(|c: char| !c.is_alphabetic()).find_map(|word| {
        let affixes = ["position", "pos", "coordinate", "coord", "index", "number", "num", "rook"];
        let stem =
            affixes.iter().find_map(|&affix| word.strip_suffix(affix).or(word.strip_prefix(affix)));
        match stem.unwrap_or(word) {
            "x" | "c" | "col" | "cols" | "column" | "columns" | "file" => Some(false),
            "y" | "r" | "row" | "rows" | "rank" => Some(true),
            _ => None,
        }
    })
}
