//! The empty lines, and what goes wrong without any one of the extra rooks.

use super::tinted;
use crate::Square;
use crate::play::Exhibit;
use crate::prose::count;
use crate::puzzle::raging::{Run, Solution};
use crate::scene::{Figure, Ink, Note, Safety};

pub fn explain(solution: &Solution, taken: Option<Square>) -> Exhibit {
    if let Some(exhibit) = taken.and_then(|square| without(solution, square)) {
        return exhibit;
    }
    let (rows, columns, extra) =
        (solution.empty_rows(), solution.empty_columns(), solution.extra());
    let text = if extra == 0 {
        let line = if rows == 0 { "row" } else { "column" };
        vec![format!(
            "Every {line} has a rook, and every square lies in a {line}. So no square is safe."
        )]
    } else {
        let fewer = match extra {
            1 => "Without another rook".to_owned(),
            _ => format!(
                "A rook fills at most one of each, so with only {}",
                count(extra - 1, "extra rook")
            ),
        };
        vec![
            format!(
                "This board has {} and {}. {fewer}, an empty row and an empty column are left, \
                 and they cross in a safe square.",
                count(rows, "empty row"),
                count(columns, "empty column"),
            ),
            "Choose an extra rook to take it away.".to_owned(),
        ]
    };
    let figure = Figure { extras: solution.placements.clone(), ..tinted(solution, true) };
    Exhibit { figure, text, subject: None }
}

/// The board with all extra rooks but the one on `taken`, if that is one of them.
fn without(solution: &Solution, taken: Square) -> Option<Exhibit> {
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
    let also = match u64::from(columns.empty_count()) * u64::from(rows.empty_count()) - 1 {
        0 => String::new(),
        more => format!(", along with {}", count(more, "other square")),
    };
    let text = vec![
        format!(
            "Without that rook, column {} and row {} are empty again, and {taken} is safe{also}. \
             The same goes for every extra rook: none can be spared.",
            taken.x, taken.y
        ),
        "Choose another extra rook, or any other square to put this one back.".to_owned(),
    ];
    let safety = Some(Safety { columns, rows, bands: true });
    let notes = vec![Note::around(taken, Ink::Alert)];
    Some(Exhibit {
        figure: Figure { safety, extras, notes, ..Figure::default() },
        text,
        subject: None,
    })
}
