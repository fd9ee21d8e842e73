//! Lists of `x y` pairs, a line each or in brackets.

use super::header::{self, Table};
use super::number::Fault;
use super::tally::Tally;
use super::tuned::{Batch, Shape};
use super::{grid, pair};
use crate::Rooks;
use crate::format::ReadError;
use crate::format::brackets::{self, Item};
use crate::format::grid::ArrayRows;
use crate::format::lines::{Line, Lines, first_line, padding_lines};
use crate::format::source::{Source, decode};
use crate::grid::plain_digits;

/// Reads the pairs from line `start` on, a block at a time.
pub fn read(
    source: &mut Source,
    start: u32,
    table: Option<Table>,
    tally: &mut Tally,
) -> Result<(), ReadError> {
    let mut list = List { start, table, number: 1, shape: None, batch: Batch::new(), tally };
    loop {
        let block = source.lines();
        list.read_block(block)?;
        match block.len() {
            _ if source.ended() => return Ok(()),
            0 => source.grow()?,
            bytes => source.advance(bytes)?,
        }
    }
}

struct List<'a, 'sink> {
    start: u32,
    table: Option<Table>,
    /// The number of the next line.
    number: u32,
    /// How the last pair that was read the plain way was written.
    shape: Option<Shape>,
    batch: Batch,
    tally: &'a mut Tally<'sink>,
}

impl List<'_, '_> {
    fn read_block(&mut self, mut block: &[u8]) -> Result<(), ReadError> {
        loop {
            if let Some(shape) = &self.shape {
                let (lines, bytes) = shape.read(block, &mut self.batch, self.tally);
                (block, self.number) = (&block[bytes..], self.number + lines);
            }
            let Some((end, next)) = first_line(block) else { return Ok(()) };
            let text = &plain_digits(decode(&block[..end], self.number)?);
            let line = Line { number: self.number, text };
            let is_plain = self.table.is_none() && text.len() == end;
            if self.number >= self.start && self.read_line(line)? && is_plain {
                self.shape = Shape::of(&block[..next]);
            }
            let (lines, bytes) = padding_lines(&block[next..]);
            (block, self.number) = (&block[next + bytes..], self.number + 1 + lines);
        }
    }

    /// Reads any line, and tells whether it held a rook.
    fn read_line(&mut self, line: Line) -> Result<bool, ReadError> {
        let pair = match self.table {
            Some(_) if !line.is_significant() => Err(Fault::TooFew),
            Some(table) => table.parse(line, self.tally.listed()),
            None => pair::parse(line),
        };
        match pair {
            Ok(pair) => self.tally.add_pair(line.number, pair).map(|()| true),
            Err(_) if self.tally.read_size(line)? || !line.is_significant() => Ok(false),
            // Files that were joined repeat their header.
            Err(_) if self.is_header(line) => Ok(false),
            Err(fault) => Err(fault.in_line(line)),
        }
    }

    fn is_header(&self, line: Line) -> bool {
        match self.table {
            Some(table) => Table::under(line.text) == Some(table),
            None => header::puts_row_first(line.text) == Some(self.tally.row_first),
        }
    }
}

/// Reads an array of pairs, or of the rows of a grid.
pub fn read_array(lines: Lines, tally: &mut Tally) -> Result<(), ReadError> {
    for line in lines.clone().filled() {
        tally.read_size(line)?;
    }
    let mut rows = ArrayRows::default();
    let mut holds_pairs = None;
    brackets::read(lines, &mut |number, item| {
        let text = match &item {
            Item::Text(text) => text,
            Item::Array(text) => *text,
            Item::Object(text) if *holds_pairs.get_or_insert(true) => {
                // The keys say which is which, whatever a header has said.
                let [x, y] = header::parse_object(Line { number, text })?;
                return tally.add_pair(number, if tally.row_first { [y, x] } else { [x, y] });
            }
            Item::Object(text) => *text,
        };
        let line = Line { number, text };
        if *holds_pairs.get_or_insert_with(|| text.contains(|c: char| c.is_ascii_digit())) {
            tally.add_pair(number, pair::parse(line).map_err(|fault| fault.in_line(line))?)
        } else {
            rows.push(number, item, Rooks::MAX_SIDE)
        }
    })?;
    if holds_pairs == Some(false) {
        grid::place(&rows.grid(Rooks::MAX_SIDE), tally)?;
    }
    Ok(())
}
