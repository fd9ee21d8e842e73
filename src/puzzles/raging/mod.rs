//! Raging rooks: the fewest extra rooks after which every square is attacked.
//!
//! A square is safe exactly where an empty row crosses an empty column. So all empty rows, or all
//! empty columns, must get a rook, and one rook can serve one of each.

mod check;
mod counting;
mod play;
mod report;
#[cfg(test)]
mod tests;

use std::io::Read;

pub use check::check;
pub(crate) use play::Raging;
pub(crate) use report::{RagingReport, solve_streaming};

use crate::boards::rooks::Lines;
pub use crate::boards::rooks::Run;
use crate::grid::Overwritten;
use crate::puzzles::Judging;
use crate::{Count, ReadError, Rooks, Size, Square, Verdict};

/// The fewest extra rooks, and where they go.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub(crate) columns: Lines,
    pub(crate) rows: Lines,
    pub(crate) placements: Vec<Run>,
}

impl Solution {
    /// The number of extra rooks.
    pub fn extra(&self) -> u32 {
        self.empty_rows().min(self.empty_columns())
    }

    /// The number of rows without a rook, before the extra ones.
    pub fn empty_rows(&self) -> u32 {
        self.rows.empty_count()
    }

    /// The number of columns without a rook, before the extra ones.
    pub fn empty_columns(&self) -> u32 {
        self.columns.empty_count()
    }

    /// The number of safe squares, before the extra rooks.
    pub fn unattacked(&self) -> u64 {
        u64::from(self.empty_rows()) * u64::from(self.empty_columns())
    }

    /// The extra rooks: the i-th stands where the i-th empty column meets the i-th empty row.
    pub fn placements(&self) -> &[Run] {
        &self.placements
    }
}

/// Finds the fewest extra rooks.
pub fn solve(rooks: &Rooks) -> Solution {
    let mut coverage = Coverage::new(rooks.size());
    coverage.add(rooks.squares());
    coverage.solve(rooks.size())
}

/// The number of sets of squares on which the fewest extra rooks can stand.
pub fn count(rooks: &Rooks) -> Count {
    counting::count(rooks.size(), &solve(rooks))
}

/// Judges someone else's answer: a number, a list or a grid of extra rooks, or JSON as gridproof prints it.
///
/// # Errors
/// When the input fails, or is in no form that an answer has.
pub fn check_answer(rooks: &Rooks, mut answer: impl Read) -> Result<Verdict, ReadError> {
    Ok(solve(rooks).review(rooks, &mut answer)?.verdict)
}

/// The rows and columns that hold a rook, as bits. Rooks may be added in any order and more than
/// once, so they can be added while a text is read.
pub(crate) struct Coverage {
    columns: Vec<u64>,
    rows: Vec<u64>,
}

impl Coverage {
    /// An empty set, with room for rooks on any board up to `size`.
    pub fn new(size: Size) -> Self {
        Self { columns: Lines::no_bits(size.width), rows: Lines::no_bits(size.height) }
    }

    pub fn add(&mut self, rooks: &[Square]) {
        for rook in rooks {
            Lines::set_bit(&mut self.columns, rook.x);
            Lines::set_bit(&mut self.rows, rook.y);
        }
    }

    pub fn solve(self, size: Size) -> Solution {
        Solution::pairing(Lines::new(self.columns, size.width), Lines::new(self.rows, size.height))
    }
}

impl Solution {
    pub(crate) fn pairing(columns: Lines, rows: Lines) -> Self {
        let mut solution = Self { columns, rows, placements: Vec::new() };
        solution.pair_off();
        solution
    }

    /// Updates the solution after an edit, looking only at the lines through the edited squares.
    fn follow_edit(&mut self, rooks: &Rooks, overwritten: &Overwritten) {
        let mut has_changed = false;
        for &(square, _) in overwritten {
            let is_held =
                rooks.index_of(square).is_some() || rooks.in_column(square.x).next().is_some();
            has_changed |= self.columns.set(square.x, is_held);
            has_changed |= self.rows.set(square.y, !rooks.in_row(square.y).is_empty());
        }
        if has_changed {
            self.pair_off();
        }
    }

    /// Computes `placements` by pairing empty columns with empty rows. It takes consecutive lines
    /// together, so its time doesn't grow with the number of extra rooks.
    fn pair_off(&mut self) {
        let Self { columns, rows, placements } = self;
        placements.clear();
        let (mut x, mut y) = (columns.empty_stretch(1), rows.empty_stretch(1));
        while !x.is_empty() && !y.is_empty() {
            let length = x.len().min(y.len()) as u32;
            placements.push(Run { x: x.start, y: y.start, length });
            for (stretch, lines) in [(&mut x, &*columns), (&mut y, &*rows)] {
                stretch.start += length;
                if stretch.start == stretch.end {
                    *stretch = lines.empty_stretch(stretch.end);
                }
            }
        }
    }
}
