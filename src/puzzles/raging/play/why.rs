//! Explains the answer by showing the empty rows and columns, and what stays safe without an extra
//! rook that the reader has clicked.

use super::safety_figure;
use crate::Square;
use crate::boards::rooks::{Figure, Run, Safety};
use crate::message::{Argument, message};
use crate::puzzles::Explanation;
use crate::puzzles::raging::Solution;
use crate::scene::{Frame, Ink};

pub fn explain(solution: &Solution, taken: Option<Square>) -> Explanation {
    if let Some(explanation) = taken.and_then(|square| without(solution, square)) {
        return explanation;
    }
    let (rows, columns, extra) =
        (solution.empty_rows(), solution.empty_columns(), solution.extra());
    let text = if extra == 0 {
        vec![message!("raging-why-covered", line = if rows == 0 { "row" } else { "column" })]
    } else {
        vec![
            message!("raging-why-fewer", rows = rows, columns = columns, fewer = extra - 1),
            message!("raging-why-choose"),
        ]
    };
    let figure = Figure { extras: solution.placements.clone(), ..safety_figure(solution, true) };
    Explanation::new(figure, text)
}

/// Explains the board without the extra rook on `taken`; `None` if no extra rook stands there.
fn without(solution: &Solution, taken: Square) -> Option<Explanation> {
    let runs = &solution.placements;
    let index = runs.partition_point(|run| run.x + run.length <= taken.x);
    let (run, last) = (*runs.get(index)?, *runs.last()?);
    let before = taken.x.checked_sub(run.x).filter(|before| run.y + before == taken.y)?;
    let after = Run { x: taken.x + 1, y: taken.y + 1, length: run.length - before - 1 };
    let extras =
        [&runs[..index], &[Run { length: before, ..run }, after], &runs[index + 1..]].concat();

    let mut columns = solution.columns.clone();
    let mut rows = solution.rows.clone();
    for (lines, end, freed) in [(&mut columns, last.x, taken.x), (&mut rows, last.y, taken.y)] {
        lines.fill(1..freed);
        lines.fill(freed + 1..end + last.length);
    }
    let others = u64::from(columns.empty_count()) * u64::from(rows.empty_count()) - 1;
    let [column, row] = [taken.x, taken.y].map(Argument::digits);
    let text = vec![
        message!("raging-why-without", column = column, row = row, square = taken, others = others),
        message!("raging-why-choose-another"),
    ];
    let safety = Some(Safety { columns, rows, bands: true });
    let frames = vec![Frame::around(taken, Ink::Alert)];
    Some(Explanation::new(Figure { safety, extras, frames, ..Figure::default() }, text))
}
