//! Rows of `R` and `.`.

use super::form::MAP_ADVICE;
use super::tally::Tally;
use crate::format::ReadError;
use crate::format::cells::Layout;
use crate::format::error::quote;
use crate::format::grid::{Extent, Grid, Margins, Measure, collect_rows};
use crate::format::lines::{Line, Lines};
use crate::message::{Argument, message};
use crate::{Rooks, Square};

pub fn read(lines: Lines, tally: &mut Tally) -> Result<(), ReadError> {
    for line in lines.clone().filled() {
        tally.read_size(line)?;
    }
    let rows = collect_rows(lines, Rooks::MAX_SIDE)?;
    // Without dots, empty cells are the only way to write the empty lines that raging rooks counts.
    let dotted = rows.iter().any(|row| row.text.contains('.'));
    let margins = if dotted { Margins::Dropped } else { Margins::Kept };
    let mut grid = Grid::new(rows, margins, Rooks::MAX_SIDE);
    if drop_row_numbers(&mut grid) {
        tally.notices.push(message!("notice-row-headings"));
    }
    if dotted {
        drop_left_margin(&mut grid);
    }
    place(&grid, tally)
}

/// Drops a first column that counts up, as a sheet's row numbers do. Tells whether there was one.
fn drop_row_numbers(grid: &mut Grid) -> bool {
    let layout = grid.layout;
    let mut numbers =
        grid.rows.iter().map(|row| layout.cells(row.text).next()?.parse::<u64>().ok());
    let (Some(Some(first)), Layout::Parted(_) | Layout::Spaced) = (numbers.next(), layout) else {
        return false;
    };
    let counts = (1..).zip(numbers).all(|(step, number)| number == first.checked_add(step));
    for row in grid.rows.iter_mut().filter(|_| counts) {
        row.text = layout.without_first_cell(row.text);
    }
    counts
}

/// Drops the empty columns of a sheet whose board starts further right.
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

pub fn place(grid: &Grid, tally: &mut Tally) -> Result<(), ReadError> {
    let bounds = grid.bounds()?;
    let mut extent = Extent::NONE;
    for (y, row) in (1..).zip(&grid.rows) {
        let mut measure = Measure::default();
        for cell in grid.cells(*row) {
            measure.add(&cell);
            match &*cell {
                "" | "." => {}
                "R" | "r" if measure.cells > bounds.width => return Err(grid.misfit()),
                "R" | "r" => tally.add(row.number, Square::new(measure.cells, y))?,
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
    tally.notices.extend(grid.doubt());
    match tally.given_size() {
        Some(given) if given != size => {
            tally.notices.push(message!("notice-top-left", grid = size, board = given))
        }
        _ => tally.set_size(size),
    }
    Ok(())
}
