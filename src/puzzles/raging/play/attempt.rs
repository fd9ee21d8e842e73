//! Grades a learner's extra rooks, and gives hints.

use super::safety_figure;
use crate::Square;
use crate::boards::rooks::Figure;
use crate::grid::Place;
use crate::message::{Argument, message};
use crate::puzzles::raging::Solution;
use crate::puzzles::{Grade, Hint, Judgment};
use crate::scene::{Frame, Ink};

/// The solution of the board with the learner's `extras` added.
fn remaining(solution: &Solution, extras: &[Square]) -> Solution {
    let (mut columns, mut rows) = (solution.columns.clone(), solution.rows.clone());
    for square in extras {
        columns.fill(square.x..square.x + 1);
        rows.fill(square.y..square.y + 1);
    }
    Solution::pairing(columns, rows)
}

/// The `extras` that did not lower the number of rooks still needed. No later rook can make up for
/// such a rook.
fn wasted(solution: &Solution, extras: &[Square]) -> Vec<Square> {
    let (mut columns, mut rows) = (solution.columns.clone(), solution.rows.clone());
    let mut needed = solution.extra();
    let mut squares = extras.to_vec();
    squares.retain(|square| {
        columns.fill(square.x..square.x + 1);
        rows.fill(square.y..square.y + 1);
        let now = columns.empty_count().min(rows.empty_count());
        std::mem::replace(&mut needed, now) == now
    });
    squares
}

fn first_safe(solution: &Solution) -> Option<Square> {
    solution.placements.first().map(|run| Square::new(run.x, run.y))
}

/// Grades the `extras`. Also returns a square that is still safe, or else the first wasted rook.
pub fn judge(solution: &Solution, extras: &[Square]) -> (Judgment, Vec<Square>) {
    let (left, placed) = (remaining(solution, extras), extras.len());
    let mut figure = Figure { placed: extras.to_vec(), ..safety_figure(&left, false) };
    let (grade, mut says) = match first_safe(&left) {
        Some(safe) => {
            figure
                .frames
                .extend((left.unattacked() == 1).then(|| Frame::around(safe, Ink::Accent)));
            let mut says =
                vec![message!("raging-unfinished", squares = left.unattacked(), square = safe)];
            says.extend((placed > 0).then(|| message!("raging-placed", rooks = placed)));
            (Grade::Unfinished, says)
        }
        None if placed > solution.extra() as usize => {
            (Grade::Valid, vec![message!("raging-valid", rooks = placed)])
        }
        None => (Grade::Best, vec![message!("raging-best", rooks = placed)]),
    };
    let wasted = wasted(solution, extras);
    let fault = first_safe(&left).or(wasted.first().copied());
    figure.frames.extend(wasted.iter().map(|&square| Frame::around(square, Ink::Alert)));
    if !wasted.is_empty() {
        says.push(message!(
            "raging-wasted",
            count = wasted.len(),
            squares = Argument::list(wasted.into_iter())
        ));
    }
    (Judgment { grade, says, figure: figure.into(), colors: 0..0 }, fault.into_iter().collect())
}

pub fn hint(solution: &Solution, extras: &[Square]) -> Hint {
    if let Some(&square) = wasted(solution, extras).first() {
        return Hint::words(
            message!("raging-hint-wasted", square = square),
            vec![Place::Square(square)],
        );
    }
    let Some(safe) = first_safe(&remaining(solution, extras)) else { return Hint::nothing_left() };
    let [column, row] = [safe.x, safe.y].map(Argument::digits);
    Hint::suggest(
        Place::Square(safe),
        1,
        message!("raging-hint-place", column = column, row = row, square = safe),
    )
}
