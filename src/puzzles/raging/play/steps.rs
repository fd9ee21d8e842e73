//! The solver's run: mark the lines rook by rook, count what is left, and pair it off.

use super::tinted;
use crate::play::{Film, Frame};
use crate::prose::{count, list};
use crate::puzzle::raging::{Coverage, Lines, Solution};
use crate::scene::{Figure, Ink, Note};
use crate::{Rooks, Square};

const MOST_ROOKS: u32 = 200;
const LONGEST_SIDE: u32 = 100;

const PSEUDOCODE: &[&str] = &[
    "start with every line empty",
    "for each rook, mark its row and column",
    "count the empty rows",
    "count the empty columns",
    "while a row and a column are empty:",
    "  put a rook where the first two cross",
    "answer the smaller count",
];

pub fn film(rooks: &Rooks) -> Result<Film, String> {
    let size = rooks.size();
    if rooks.count() > MOST_ROOKS || size.width.max(size.height) > LONGEST_SIDE {
        return Err(format!(
            "This board is too large to step through: the limit is {MOST_ROOKS} rooks and {LONGEST_SIDE} squares a side."
        ));
    }
    let after = |placed: &[Square], extras: &[Square]| {
        let mut coverage = Coverage::new(size);
        coverage.add(placed);
        coverage.add(extras);
        coverage.solve(size)
    };
    let row = |y| Note::Frame(Square::new(1, y), Square::new(size.width, y), Ink::Accent);
    let column = |x| Note::Frame(Square::new(x, 1), Square::new(x, size.height), Ink::Accent);
    let figure = |state: &Solution, notes: Vec<Note>| Figure { notes, ..tinted(state, false) };
    let mut frames = Vec::new();
    let mut add = |line, says, figure| frames.push(Frame { line, says, figure });

    let squares = rooks.squares();
    add(
        0,
        "No line is marked yet, so every square counts as safe.".to_owned(),
        Figure { focus: vec![false; squares.len()], ..figure(&after(&[], &[]), Vec::new()) },
    );
    for (index, &rook) in squares.iter().enumerate() {
        let mut figure = figure(&after(&squares[..=index], &[]), vec![row(rook.y), column(rook.x)]);
        figure.focus = (0..squares.len()).map(|other| other <= index).collect();
        add(1, format!("The rook at {rook} marks column {} and row {}.", rook.x, rook.y), figure);
    }

    let solution = after(squares, &[]);
    let mut tally = |line, lines: &Lines, length, noun, frame: &dyn Fn(u32) -> Note| {
        let empty: Vec<u32> = (1..=length).filter(|&line| lines.is_empty(line)).collect();
        let which =
            if empty.is_empty() { String::new() } else { format!(": {}", list(empty.iter())) };
        let says = format!("That leaves {}{which}.", count(lines.empty_count(), noun));
        add(line, says, figure(&solution, empty.into_iter().map(frame).collect()));
    };
    tally(2, &solution.rows, size.height, "empty row", &row);
    tally(3, &solution.columns, size.width, "empty column", &column);

    let extras: Vec<Square> = solution.placements.iter().flat_map(|run| run.squares()).collect();
    let placed = |extras: &[Square]| extras.iter().copied().map(Note::Extra).collect::<Vec<_>>();
    for (index, &extra) in extras.iter().enumerate() {
        let notes = [placed(&extras[..=index]), vec![row(extra.y), column(extra.x)]].concat();
        let says = format!(
            "Column {} and row {} are both empty. One rook at {extra} fills both.",
            extra.x, extra.y
        );
        add(5, says, figure(&after(squares, &extras[..=index]), notes));
    }
    let full = if solution.empty_rows() <= solution.empty_columns() { "row" } else { "column" };
    let says = format!(
        "Every {full} has a rook, so no square is safe. It took {}.",
        count(solution.extra(), "extra rook")
    );
    add(6, says, figure(&after(squares, &extras), placed(&extras)));
    Ok(Film { pseudocode: PSEUDOCODE, frames, tally: None })
}
