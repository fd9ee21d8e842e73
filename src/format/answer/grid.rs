//! Reads an answer that has a cell for each square of the board.

use std::borrow::Cow;

use super::SAMPLE;
use crate::format::cells::Layout;
use crate::format::grid::counts_from;
use crate::format::lines::{Line, Lines, MAX_TITLES};
use crate::grid::{Size, Square};

pub struct Grid<'a> {
    rows: Vec<Line<'a>>,
    width: usize,
    /// Whether `-1` is one cell among digits with nothing between them.
    signed: bool,
    pub layout: Layout,
    pub has_title: bool,
}

impl<'a> Grid<'a> {
    /// Returns `None` unless `text` is a grid of this `size`. Rows of empty cells are counted only
    /// if the grid is too short without them.
    pub fn of(text: &'a str, size: Size) -> Option<Self> {
        let height = size.height as usize;
        let lines = Lines::of(text).filter(|line| {
            line.comment().is_none() && (!line.content().is_empty() || line.text.contains('\t'))
        });
        let filled = lines.clone().filter(|line| !line.is_padding()).take(height + MAX_TITLES + 1);
        Self::at_end_of(filled.collect(), size)
            .or_else(|| Self::at_end_of(lines.take(height + MAX_TITLES + 1).collect(), size))
    }

    fn at_end_of(mut lines: Vec<Line<'a>>, size: Size) -> Option<Self> {
        let titles =
            lines.len().checked_sub(size.height as usize).filter(|&it| it <= MAX_TITLES)?;
        let rows = lines.split_off(titles);
        let sample = &rows[..rows.len().min(SAMPLE)];
        let has_letters = |line: &Line| line.text.contains(char::is_alphabetic);
        let width = size.width as usize;
        let layout = Layout::of(sample);
        let is_row = |line: &Line, signed: bool| {
            let mut cells = cells(layout, line.text, signed).skip(width - 1);
            cells.next().is_some() && cells.all(|cell| cell.is_empty())
        };
        let signed =
            [false, true].into_iter().find(|&it| rows.iter().all(|row| is_row(row, it)))?;
        // An extra line above that could be a row makes the grid too tall, unless it is clearly a
        // header.
        let numbers_columns = |line: &Line| {
            let mut numbers = layout.cells(line.text).map(|cell| cell.parse().ok());
            layout != Layout::Characters
                && width > 2
                && matches!(counts_from(&mut numbers), Some(0 | 1))
        };
        let is_title = |line: &Line| {
            !is_row(line, signed)
                || numbers_columns(line)
                || has_letters(line) && !sample.iter().any(has_letters)
        };
        lines.iter().all(is_title).then_some(Self {
            rows,
            width,
            signed,
            layout,
            has_title: titles > 0,
        })
    }

    pub fn cells(&self) -> impl Iterator<Item = (Square, Cow<'a, str>)> {
        (1..).zip(&self.rows).flat_map(|(y, row)| {
            let cells = cells(self.layout, row.text, self.signed).take(self.width);
            (1..).zip(cells).map(move |(x, cell)| (Square::new(x, y), cell))
        })
    }
}

fn cells(layout: Layout, row: &str, signed: bool) -> impl Iterator<Item = Cow<'_, str>> {
    let mut cells = layout.cells(row).peekable();
    std::iter::from_fn(move || {
        let cell = cells.next()?;
        if signed && layout == Layout::Characters && cell == "-" {
            cells.next_if(|next| next == "1");
        }
        Some(cell)
    })
}
