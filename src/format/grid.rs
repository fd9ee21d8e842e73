//! Reads rows of cells, for both maps and grids of rooks.

use std::borrow::Cow;

use super::ReadError;
use super::brackets::{self, Item};
use super::cells::{Cells, Layout, bare_row};
use super::error::{Cause, quote};
use super::filler::trailing;
use super::lines::{Line, Lines, MAX_TITLES};
use crate::Size;
use crate::message::message;

/// Whether the empty cells along a grid's edges belong to the board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Margins {
    /// They are part of the board.
    Kept,
    /// They are indentation, or were added by a spreadsheet.
    Dropped,
}

/// A grid's rows, and how they split into cells. `longest` is the limit on the board's sides.
pub struct Grid<'a> {
    pub rows: Vec<Line<'a>>,
    pub layout: Layout,
    pub margins: Margins,
    pub longest: u32,
}

/// The lines that can be rows or titles, or an error if there are far more than `longest`.
pub fn collect_rows(mut lines: Lines<'_>, longest: u32) -> Result<Vec<Line<'_>>, ReadError> {
    let can_be_row = |line: &Line| {
        let is_blank = line.content().is_empty() && !line.text.contains('\t');
        let is_size = || line.text.starts_with('#') && line.stated_size().is_some();
        !is_blank && line.comment().is_none() && !is_size()
    };
    let most = longest as usize + 2 * MAX_TITLES + 1;
    let rows: Vec<Line> = lines.by_ref().filter(can_be_row).take(most).collect();
    match lines.filled().find(can_be_row) {
        Some(_) => Err(too_many_rows(rows[longest as usize].number, longest)),
        None => Ok(rows),
    }
}

/// The rows of a JSON array. This owns their decoded text, which a [`Grid`] then borrows.
#[derive(Default)]
pub struct ArrayRows<'a> {
    rows: Vec<(u32, Cow<'a, str>)>,
    nested: bool,
}

impl<'a> ArrayRows<'a> {
    pub fn read(lines: Lines<'a>, longest: u32) -> Result<Self, ReadError> {
        let mut array = Self::default();
        brackets::read(lines, &mut |line, item| array.push(line, item, longest))?;
        Ok(array)
    }

    pub fn push(&mut self, line: u32, item: Item<'a>, longest: u32) -> Result<(), ReadError> {
        let (nested, text) = match item {
            Item::Text(text) => (false, text),
            Item::Array(text) => (true, text.into()),
            Item::Object(text) => {
                return Err(ReadError::at(line, quote(text), message!("expected-string-or-array")));
            }
        };
        if self.rows.len() == longest as usize {
            return Err(too_many_rows(line, longest));
        }
        if text.is_empty() {
            return Err(ReadError::at(
                line,
                message!("found-empty-row"),
                message!("expected-cell"),
            ));
        }
        if !self.rows.is_empty() && nested != self.nested {
            return Err(ReadError::at(line, quote(&text), message!("expected-rows-alike")));
        }
        self.nested = nested;
        self.rows.push((line, text));
        Ok(())
    }

    pub fn grid(&self, longest: u32) -> Grid<'_> {
        let rows: Vec<Line> =
            self.rows.iter().map(|(number, text)| Line { number: *number, text }).collect();
        let layout = if self.nested { Layout::Json } else { Layout::of(&rows) };
        Grid { rows, layout, margins: Margins::Kept, longest }.with_graphemes()
    }
}

impl<'a> Grid<'a> {
    /// Takes rows without their title, for a board with sides up to `longest`.
    pub fn new(mut rows: Vec<Line<'a>>, margins: Margins, longest: u32) -> Self {
        let mut layout = Layout::of(&rows);
        match layout {
            Layout::Parted(separator) => {
                rows.retain(|row| !row.content().is_empty() || separator == b'\t');
                if margins == Margins::Dropped {
                    drop_margins(&mut rows);
                }
            }
            _ => rows.retain(|row| !row.is_padding()),
        }
        if let [line] = rows[..]
            && layout == Layout::Spaced
            && is_line_of_rows(line.text)
        {
            let words = bare_row(line.text).split_whitespace().take(longest as usize + 1);
            rows = words.map(|text| Line { text, ..line }).collect();
            layout = Layout::Characters;
        }
        Self { rows, layout, margins, longest }.with_graphemes()
    }

    /// For rows without separators, chooses graphemes as cells, unless only smaller units make a
    /// rectangle, as they may in a saved map.
    fn with_graphemes(mut self) -> Self {
        if self.layout == Layout::Characters && self.rows.iter().any(|row| !row.text.is_ascii()) {
            let fitting = [Layout::Graphemes, Layout::Characters, Layout::CodePoints]
                .into_iter()
                .find(|&layout| {
                    self.layout = layout;
                    self.is_rectangle()
                });
            self.layout = fitting.unwrap_or(Layout::Graphemes);
        }
        self
    }

    pub fn is_rectangle(&self) -> bool {
        let mut extent = Extent::NONE;
        self.rows.iter().all(|&row| {
            extent.add(self.measure(row));
            self.width(extent).is_some()
        })
    }

    /// An upper bound on the board's size: the first row's length, by the number of rows.
    pub fn bounds(&self) -> Result<Size, ReadError> {
        let Some(&first) = self.rows.first() else { return Err(no_board()) };
        if let Some(row) = self.rows.get(self.longest as usize) {
            return Err(too_many_rows(row.number, self.longest));
        }
        Ok(Size::new(self.measure(first).cells.min(self.longest), self.rows.len() as u32))
    }

    /// The board's size, from the measures of all rows; an error if they make no rectangle.
    pub fn size(&self, extent: Extent) -> Result<Size, ReadError> {
        let width = self.width(extent).ok_or_else(|| self.misfit())?;
        Ok(Size::new(width, self.rows.len() as u32))
    }

    fn width(&self, extent: Extent) -> Option<u32> {
        let width =
            if self.margins == Margins::Kept { extent.most_cells } else { extent.most_filled };
        (width <= extent.fewest_cells && width <= self.longest).then_some(width)
    }

    /// The cells of `row`, without the trailing empty cells that make it longer than any board.
    pub fn cells<'row>(&self, row: Line<'row>) -> Cells<'row> {
        let padding = match self.layout {
            Layout::Parted(separator) => trailing(row.text.as_bytes(), [separator]),
            _ => 0,
        };
        let excess = padding.saturating_sub(self.longest as usize + 1);
        self.layout.cells(&row.text[..row.text.len() - excess])
    }

    pub fn measure(&self, row: Line) -> Measure {
        let mut measure = Measure::default();
        // Stopping well past the limit keeps the refusal of an endless row quick.
        let cells = self.layout.cells(row.text).take(self.longest as usize + (1 << 16));
        cells.for_each(|cell| measure.add(&cell));
        measure
    }
}

/// The length of a row.
#[derive(Clone, Copy, Default)]
pub struct Measure {
    pub cells: u32,
    /// The cells up to the last one that is not empty.
    pub filled: u32,
}

impl Measure {
    pub fn add(&mut self, cell: &str) {
        self.cells += 1;
        if !cell.is_empty() {
            self.filled = self.cells;
        }
    }
}

/// The shortest and the longest among the lengths of some rows.
#[derive(Clone, Copy)]
pub struct Extent {
    fewest_cells: u32,
    most_cells: u32,
    most_filled: u32,
}

impl Extent {
    pub const NONE: Self = Self { fewest_cells: u32::MAX, most_cells: 0, most_filled: 0 };

    pub fn add(&mut self, row: Measure) {
        self.fewest_cells = self.fewest_cells.min(row.cells);
        self.most_cells = self.most_cells.max(row.cells);
        self.most_filled = self.most_filled.max(row.filled);
    }
}

/// Drops the empty rows above and below, and the tabs that all rows start with.
fn drop_margins(rows: &mut Vec<Line>) {
    rows.truncate(rows.iter().rposition(|row| !row.is_padding()).map_or(0, |last| last + 1));
    rows.drain(..rows.iter().take_while(|row| row.is_padding()).count());
    rows.iter_mut().for_each(|row| row.text = row.text.trim_start_matches(' '));
    drop_empty_columns(rows, '\t');
}

/// Removes from each row as many leading `separator`s as all rows with content start with.
pub fn drop_empty_columns(rows: &mut [Line], separator: char) {
    let leading = |row: &Line| row.text.len() - row.text.trim_start_matches(separator).len();
    let margin = rows.iter().filter(|row| !row.is_padding()).map(leading).min().unwrap_or(0);
    rows.iter_mut().for_each(|row| row.text = &row.text[margin.min(leading(row))..]);
}

/// The first of `numbers`, if they count up by one as the numbers of a table's rows or columns do.
/// A `None` among them stands for a cell that holds no number.
pub fn counts_from(numbers: &mut dyn Iterator<Item = Option<u64>>) -> Option<u64> {
    let first = numbers.next()??;
    (1..).zip(numbers).all(|(step, number)| number == first.checked_add(step)).then_some(first)
}

/// Whether `text` is a whole map on one line, like `AAB CDB`: words of equal length, at least two
/// characters each.
pub fn is_line_of_rows(text: &str) -> bool {
    [Layout::Characters, Layout::Graphemes].into_iter().all(|layout| {
        let mut lengths = bare_row(text).split_whitespace().map(|word| layout.cells(word).count());
        let first = lengths.next();
        first > Some(1) && lengths.all(|length| Some(length) == first)
    })
}

pub fn no_board() -> ReadError {
    ReadError::of(Cause::NoBoard)
}

fn too_many_rows(line: u32, longest: u32) -> ReadError {
    ReadError::at(
        line,
        message!("found-too-many-rows", rows = longest),
        message!("expected-side-limit", longest = longest),
    )
}
