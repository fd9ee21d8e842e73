//! Reads a board of rooks that is written as rows of `R` and `.`.

use super::collector::Collector;
use super::form::MAP_ADVICE;
use crate::format::ReadError;
use crate::format::cells::Layout;
use crate::format::error::quote;
use crate::format::grid::{Extent, Grid, Margins, Measure, collect_rows, counts_from};
use crate::format::lines::{Line, Lines};
use crate::message::{Argument, message};
use crate::{Rooks, Square};

pub fn read(lines: Lines, collector: &mut Collector) -> Result<(), ReadError> {
    for line in lines.clone().filled() {
        collector.read_size(line)?;
    }
    let rows = collect_rows(lines, Rooks::MAX_SIDE)?;
    // Without dots, empty cells are the only way to write empty rows and columns, which matter to
    // the raging rooks puzzle.
    let dotted = rows.iter().any(|row| row.text.contains('.'));
    let margins = if dotted { Margins::Dropped } else { Margins::Kept };
    let mut grid = Grid::new(rows, margins, Rooks::MAX_SIDE);
    if drop_row_numbers(&mut grid) {
        collector.notices.push(message!("notice-row-headings"));
    }
    if dotted {
        drop_left_margin(&mut grid);
    }
    place(&grid, collector)
}

/// Drops a first column that counts up, as a sheet's row numbers do. Returns whether there was one.
fn drop_row_numbers(grid: &mut Grid) -> bool {
    let layout = grid.layout;
    let mut numbers =
        grid.rows.iter().map(|row| layout.cells(row.text).next()?.parse::<u64>().ok());
    let counts =
        matches!(layout, Layout::Parted(_) | Layout::Spaced) && counts_from(&mut numbers).is_some();
    for row in grid.rows.iter_mut().filter(|_| counts) {
        row.text = layout.without_first_cell(row.text);
    }
    counts
}

/// Drops the empty columns on the left. Unlike `drop_empty_columns`, it also counts cells that hold
/// only spaces or quotes as empty.
fn drop_left_margin(grid: &mut Grid) {
    let layout = grid.layout;
    let empty_cells =
        |row: &Line| layout.cells(row.text).take_while(|cell| cell.is_empty()).count();
    let margin = grid.rows.iter().filter(|row| !row.is_padding()).map(empty_cells).min();
    for row in &mut grid.rows {
        for _ in 0..margin.unwrap_or(0).min(row.text.len()) {
            row.text = layout.without_first_cell(row.text);
        }
    }
}

/// Adds the rooks in `grid` to `collector`, and takes the board's size from the grid if it may.
pub fn place(grid: &Grid, collector: &mut Collector) -> Result<(), ReadError> {
    let bounds = grid.bounds()?;
    let mut extent = Extent::NONE;
    for (y, row) in (1..).zip(&grid.rows) {
        let mut measure = Measure::default();
        for cell in grid.cells(*row) {
            measure.add(&cell);
            match &*cell {
                "" | "." => {}
                "R" | "r" if measure.cells > bounds.width => return Err(grid.misfit()),
                "R" | "r" => collector.add(row.number, Square::new(measure.cells, y))?,
                _ => {
                    let found = message!(
                        "found-in-column",
                        text = quote(&cell),
                        column = Argument::digits(measure.cells)
                    );
                    let expected = message!("expected-rook-or-dot");
                    return Err(ReadError::at(row.number, found, expected).advise(MAP_ADVICE));
                }
            }
        }
        extent.add(measure);
    }
    let size = grid.size(extent)?;
    collector.notices.extend(grid.doubt());
    match collector.given_size() {
        Some(given) if given != size => {
            collector.notices.push(message!("notice-top-left", grid = size, board = given))
        }
        _ => collector.set_size(size),
    }
    Ok(())
}
