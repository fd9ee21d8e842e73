//! Judging a learner's extra rooks.

use super::tinted;
use crate::Square;
use crate::play::{Grade, Hint, Mark, Verdict};
use crate::prose::{count, list};
use crate::puzzle::raging::Solution;
use crate::scene::{Figure, Ink, Note};

/// The puzzle that is left once the learner's rooks stand.
fn remaining(solution: &Solution, marks: &[Mark]) -> Solution {
    let (mut columns, mut rows) = (solution.columns.clone(), solution.rows.clone());
    for Mark { square, .. } in marks {
        columns.fill(square.x..square.x + 1);
        rows.fill(square.y..square.y + 1);
    }
    Solution::pairing(columns, rows)
}

/// The learner's rooks after which as many were still needed as before. No later rook makes up for one.
fn wasted(solution: &Solution, marks: &[Mark]) -> Vec<Square> {
    let (mut columns, mut rows) = (solution.columns.clone(), solution.rows.clone());
    let mut needed = solution.extra();
    let mut squares: Vec<Square> = marks.iter().map(|mark| mark.square).collect();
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

pub fn judge(solution: &Solution, marks: &[Mark]) -> Verdict {
    let (left, placed) = (remaining(solution, marks), count(marks.len() as u64, "extra rook"));
    let mut notes: Vec<Note> = marks.iter().map(|mark| Note::Extra(mark.square)).collect();
    let so_far =
        if marks.is_empty() { String::new() } else { format!(" You have placed {placed}.") };
    let (grade, says) = match first_safe(&left) {
        Some(safe) if left.unattacked() == 1 => {
            notes.push(Note::around(safe, Ink::Accent));
            (Grade::Unfinished, format!("Only {safe} is still safe.{so_far}"))
        }
        Some(safe) => {
            let squares = count(left.unattacked(), "square");
            (Grade::Unfinished, format!("{squares} are still safe, such as {safe}.{so_far}"))
        }
        None if marks.len() > solution.extra() as usize => (
            Grade::Valid,
            format!("Valid: no square is safe. But you can do it with fewer than {placed}."),
        ),
        None => (Grade::Best, format!("The best possible: {placed}, and no square is safe.")),
    };
    let wasted = wasted(solution, marks);
    notes.extend(wasted.iter().map(|&square| Note::around(square, Ink::Alert)));
    let says = match wasted.as_slice() {
        [] => says,
        [square] => format!("{says} The one at {square} is wasted."),
        squares => format!("{says} Those at {} are wasted.", list(squares.iter())),
    };
    Verdict { grade, says, figure: Figure { notes, ..tinted(&left, false) }, colors: 0..0 }
}

pub fn hint(solution: &Solution, marks: &[Mark]) -> Hint {
    if let Some(&square) = wasted(solution, marks).first() {
        let says = format!(
            "This can't be completed with the fewest rooks: the one at {square} brings the end no nearer. Take it away."
        );
        return Hint::words(says, vec![square]);
    }
    match first_safe(&remaining(solution, marks)) {
        Some(safe) => Hint::suggest(
            safe,
            1,
            format!(
                "Column {} and row {} are both empty, so a rook at {safe} fills two lines at once.",
                safe.x, safe.y
            ),
        ),
        None => Hint::words("There is nothing left to improve.".to_owned(), Vec::new()),
    }
}
