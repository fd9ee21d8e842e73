//! Counts and lists the ways to place the fewest extra rooks.
//!
//! If the empty rows are fewer, each gets one rook, in any column; and the other way round. If there
//! are as many of each, both ways do, and they share the placements that fill all rows and all columns.

use std::iter::repeat_n;

use super::{Run, Solution};
use crate::boards::Board;
use crate::puzzles::natural::Natural;
use crate::puzzles::{Count, Counted, Counting, Others};
use crate::{Size, Square};

/// A longer number is left as a formula.
const MOST_DIGITS: usize = 10_000;
/// The other answers move only this many rooks, which gives more than anyone will page through.
const MOST_MOVED: usize = 16;

pub fn count(Size { width, height }: Size, solution: &Solution) -> Count {
    let (rows, columns, extra) =
        (solution.empty_rows(), solution.empty_columns(), solution.extra());
    let power = |base| Natural::product(repeat_n(base, extra as usize));
    let is_tie = rows == columns;
    let base = match is_tie {
        true => width.max(height),
        false if rows < columns => width,
        false => height,
    };
    // The count is at least base^extra, and a digit is less than 10/3 bits.
    if u64::from(extra) * u64::from(base.ilog2()) * 3 / 10 <= MOST_DIGITS as u64 {
        let number = match is_tie {
            true => power(width).plus(&power(height)).minus(&Natural::product(1..=extra)),
            false => power(base),
        };
        let count = Count::from(number);
        if count.to_string().len() <= MOST_DIGITS {
            return count;
        }
    }
    Count::Formula(match is_tie {
        true => format!("{width}^{extra} + {height}^{extra} - {extra}!"),
        false => format!("{base}^{extra}"),
    })
}

impl Counting for Solution {
    fn count(&self, board: &dyn Board, _: Option<u32>, _: u32) -> Counted {
        Ok(count(board.plane().size, self))
    }

    fn count_quickly(&self, board: &dyn Board) -> Option<Counted> {
        Some(self.count(board, None, 1))
    }

    fn others(&self, board: &dyn Board) -> Others {
        let size = board.plane().size;
        Box::new(move |first, rank| Some(Box::new(other(size, first.downcast(), rank)?)))
    }
}

fn other(size: Size, first: &Solution, rank: usize) -> Option<Solution> {
    let (rows, columns) = (first.empty_rows(), first.empty_columns());
    let squares = first.placements.iter().flat_map(|run| run.squares());
    let home: Vec<Square> = squares.take(MOST_MOVED).collect();
    let along_rows = slides(&home, size.width, |it| &mut it.x).take_while(|_| rows <= columns);
    let fills_rows = |moved: &[Square]| home.iter().all(|a| moved.iter().any(|b| a.y == b.y));
    let along_columns = slides(&home, size.height, |it| &mut it.y)
        .take_while(|_| columns <= rows)
        .filter(|moved| columns < rows || !fills_rows(moved));
    let moved = along_rows.chain(along_columns).nth(rank)?;

    let mut placements: Vec<Run> =
        moved.iter().map(|it| Run { x: it.x, y: it.y, length: 1 }).collect();
    let mut to_skip = moved.len() as u32;
    for &Run { x, y, length } in &first.placements {
        let skipped = length.min(to_skip);
        to_skip -= skipped;
        if skipped < length {
            placements.push(Run { x: x + skipped, y: y + skipped, length: length - skipped });
        }
    }
    Some(Solution { placements, ..first.clone() })
}

/// Lists every way to move the `home` rooks along their lines, which have this `length`. The first
/// way moves none, and the first rook moves fastest.
fn slides(
    home: &[Square],
    length: u32,
    coordinate: fn(&mut Square) -> &mut u32,
) -> impl Iterator<Item = Vec<Square>> {
    (0..u32::MAX).map_while(move |mut number| {
        let mut moved = home.to_vec();
        for line in moved.iter_mut().map(coordinate) {
            *line = (*line - 1 + number % length) % length + 1;
            number /= length;
        }
        (number == 0).then_some(moved)
    })
}

/// Splits the extra rooks into those that [`other`] has moved out of order, and the runs that still
/// go from top left to bottom right.
pub fn moved_and_runs(solution: &Solution) -> (Vec<Square>, Vec<Run>) {
    let is_break =
        |it: &[Run]| it[1].x < it[0].x + it[0].length || it[1].y < it[0].y + it[0].length;
    let last = solution.placements.windows(2).take(MOST_MOVED).rposition(is_break);
    let (moved, runs) = solution.placements.split_at(last.map_or(0, |last| last + 1));
    (moved.iter().flat_map(|run| run.squares()).collect(), runs.to_vec())
}
