//! Reads a list of `x y` pairs: one to a line, or in brackets.

use super::collector::Collector;
use super::fast_path::{Batch, LinePattern};
use super::header::{self, Table};
use super::number::Fault;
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
    collector: &mut Collector,
) -> Result<(), ReadError> {
    let mut list = List { start, table, number: 1, pattern: None, batch: Batch::new(), collector };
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
    /// The pattern of the last pair that the general parser read, for the fast path to match.
    pattern: Option<LinePattern>,
    batch: Batch,
    collector: &'a mut Collector<'sink>,
}

impl List<'_, '_> {
    fn read_block(&mut self, mut block: &[u8]) -> Result<(), ReadError> {
        loop {
            if let Some(pattern) = &self.pattern {
                let (lines, bytes) = pattern.read(block, &mut self.batch, self.collector);
                (block, self.number) = (&block[bytes..], self.number + lines);
            }
            let Some((end, next)) = first_line(block) else { return Ok(()) };
            let text = &plain_digits(decode(&block[..end], self.number)?);
            let line = Line { number: self.number, text };
            let is_plain = self.table.is_none() && text.len() == end;
            if self.number >= self.start && self.read_line(line)? && is_plain {
                self.pattern = LinePattern::of(&block[..next]);
            }
            let (lines, bytes) = padding_lines(&block[next..]);
            (block, self.number) = (&block[next + bytes..], self.number + 1 + lines);
        }
    }

    /// Reads a line with the general parser, and returns whether it held a rook.
    fn read_line(&mut self, line: Line) -> Result<bool, ReadError> {
        let pair = match self.table {
            Some(_) if !line.is_significant() => Err(Fault::TooFew),
            Some(table) => table.parse(line, self.collector.listed()),
            None => pair::parse(line),
        };
        match pair {
            Ok(pair) => self.collector.add_pair(line.number, pair).map(|()| true),
            Err(_) if self.collector.read_size(line)? || !line.is_significant() => Ok(false),
            // Concatenated files repeat their header.
            Err(_) if self.is_header(line) => Ok(false),
            Err(fault) => Err(fault.in_line(line)),
        }
    }

    fn is_header(&self, line: Line) -> bool {
        match self.table {
            Some(table) => Table::under(line.text) == Some(table),
            None => header::puts_row_first(line.text) == Some(self.collector.row_first),
        }
    }
}

/// Reads an array of pairs, or of the rows of a grid.
pub fn read_array(lines: Lines, collector: &mut Collector) -> Result<(), ReadError> {
    for line in lines.clone().filled() {
        collector.read_size(line)?;
    }
    let mut rows = ArrayRows::default();
    let mut holds_pairs = None;
    brackets::read(lines, &mut |number, item| {
        let text = match &item {
            Item::Text(text) => text,
            Item::Array(text) => *text,
            Item::Object(text) if *holds_pairs.get_or_insert(true) => {
                // An object's keys override any header, so the swap that `add_pair` makes is undone
                // here.
                let [x, y] = header::parse_object(Line { number, text })?;
                return collector
                    .add_pair(number, if collector.row_first { [y, x] } else { [x, y] });
            }
            Item::Object(text) => *text,
        };
        let line = Line { number, text };
        if *holds_pairs.get_or_insert_with(|| text.contains(|c: char| c.is_ascii_digit())) {
            collector.add_pair(number, pair::parse(line).map_err(|fault| fault.in_line(line))?)
        } else {
            rows.push(number, item, Rooks::MAX_SIDE)
        }
    })?;
    if holds_pairs == Some(false) {
        grid::place(&rows.grid(Rooks::MAX_SIDE), collector)?;
    }
    Ok(())
}
