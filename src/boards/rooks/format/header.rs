//! Reads the headings of a list of rooks, which say which number is the column and which the row.

use std::borrow::Cow;

use super::number::{self, Fault};
use super::pair;
use crate::format::ReadError;
use crate::format::brackets;
use crate::format::cells::Layout;
use crate::format::error::quote;
use crate::format::letter_case::lowercase;
use crate::format::lines::{Line, unpad};
use crate::message::message;

/// The most columns that a header is searched through.
const WIDEST: usize = 1000;

// The words that headings use, in each language that gridproof is translated into.
const COLUMN: &str = "x c col cols column columns file spalte spalten linie columna columnas \
    colonne colonnes abscisse 列 横 عمود أعمدة س";
const ROW: &str = "y r row rows rank zeile zeilen reihe reihen fila filas renglón renglon \
    ligne lignes rangée rangee ordonnée 行 纵 صف صفوف سطر ص";
const AFFIXES: &str = "position pos coordinate koordinate coord index number nummer num nr rook \
    turm 坐标 号 数 ال";
const TOTAL: &str = "total totals sum summe gesamt suma totales somme totaux 合计 总计 المجموع";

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
    row_names: Option<RowNames>,
}

/// A first column with no heading above it, as R's `write.table` and pandas print it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum RowNames {
    Quoted,
    /// The names are numbers that count up from this one. Only that tells them from positions.
    CountingFrom(usize),
}

impl Table {
    /// The table that a header such as `x,y,note` describes; `None` unless it has over two columns.
    pub fn under(header: &str) -> Option<Self> {
        let layout = pair::cut(header).1;
        let headings: Vec<Cow<str>> = layout.cells(unpad(header)).take(WIDEST).collect();
        let width = headings.len();
        axes(&headings).filter(|_| width > 2).map(|axes| Self {
            layout,
            axes,
            width,
            row_names: None,
        })
    }

    /// The table under `header`, if its `first` row starts with a name that has no heading.
    pub fn with_row_names(header: &str, first: Line) -> Option<Self> {
        let layout = pair::cut(first.text).1;
        let headings: Vec<Cow<str>> = layout.cells(unpad(header)).take(WIDEST).collect();
        let (mut cells, width) = (layout.cells(unpad(first.text)), headings.len() + 1);
        let name = cells.next().filter(|_| cells.take(WIDEST).count() + 1 == width)?;
        // R quotes the names and the headings, and never a number.
        let quotes = |text: &str| text.matches('"').count() / 2;
        let is_quoted = first.content().starts_with('"')
            && quotes(first.text) < width
            && quotes(header) >= headings.len();
        let row_names = match name.parse() {
            _ if is_quoted => RowNames::Quoted,
            Ok(start @ (0 | 1)) => RowNames::CountingFrom(start),
            _ => return None,
        };
        let axes = axes(&headings).or((is_quoted && width == 3).then_some([0, 1]))?;
        let table = Self { layout, axes: axes.map(|it| it + 1), width, row_names: Some(row_names) };
        (is_quoted || table.parse(first, 0).is_ok()).then_some(table)
    }

    /// Whether the first column was taken for row names only because it counts up.
    pub fn is_guessed(self) -> bool {
        matches!(self.row_names, Some(RowNames::CountingFrom(_)))
    }

    /// Whether `line` has this table's separator, which a line under a title need not have.
    pub fn parts(self, line: Line) -> bool {
        self.layout != Layout::Spaced && pair::cut(line.text).1 == self.layout
    }

    /// Reads the x and the y on `line`. `above` is the number of rows before it.
    pub fn parse(self, line: Line, above: usize) -> Result<[u32; 2], Fault> {
        let cells = self.layout.cells(unpad(line.text));
        if let Some(RowNames::CountingFrom(start)) = self.row_names
            && cells.clone().next().is_none_or(|name| name.parse() != Ok(start + above))
        {
            return Err(if cells.count() < self.width { Fault::TooFew } else { Fault::TooMany });
        }
        // A separator inside a cell would move the cells after it.
        if self.axes.iter().any(|&axis| axis > 1) && cells.clone().nth(self.width).is_some() {
            return Err(Fault::TooMany);
        }
        let is_sum = |cell: Cow<str>| {
            let word = cell.trim_end_matches(':');
            TOTAL.split(' ').any(|sum| word.eq_ignore_ascii_case(sum))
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

/// The indices in `headings` of the column's heading and the row's, if each is unambiguous.
fn axes(headings: &[Cow<str>]) -> Option<[usize; 2]> {
    let only = |test: &dyn Fn(&str) -> bool| {
        let mut found = (0..headings.len()).filter(|&index| test(&headings[index]));
        found.next().filter(|_| found.next().is_none())
    };
    let named = |name| only(&|heading| heading.eq_ignore_ascii_case(name));
    let meaning = |is_row| only(&|heading| names_row(heading) == Some(is_row));
    Some([named("x").or_else(|| meaning(false))?, named("y").or_else(|| meaning(true))?])
}

/// `Some(true)` if a heading such as `rook_y` or `rowIndex` names the row, `Some(false)` if it
/// names the column, and `None` if neither.
pub fn names_row(heading: &str) -> Option<bool> {
    let heading = lowercase(heading);
    let is_among = |words: &str, word: &str| words.split(' ').any(|it| it == word);
    heading.split(|c: char| !c.is_alphabetic()).find_map(|word| {
        let stem = AFFIXES
            .split(' ')
            .find_map(|affix| word.strip_suffix(affix).or(word.strip_prefix(affix)));
        let stem = stem.unwrap_or(word);
        is_among(ROW, stem).then_some(true).or(is_among(COLUMN, stem).then_some(false))
    })
}
