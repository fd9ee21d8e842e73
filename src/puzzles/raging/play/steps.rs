//! Records the solver's run for the Steps mode: it marks each rook's row and column, counts the
//! empty ones, and pairs them off.

use super::safety_figure;
use crate::boards::rooks::{Figure, Lines};
use crate::message::{Argument, Message, message};
use crate::puzzles::raging::{Coverage, Solution};
use crate::puzzles::{Playback, Step};
use crate::scene::{Frame, Ink};
use crate::{Rooks, Square};

const MOST_ROOKS: u32 = 200;
const LONGEST_SIDE: u32 = 100;

pub fn play(rooks: &Rooks) -> Result<Playback, Message> {
    let size = rooks.size();
    if rooks.count() > MOST_ROOKS || size.width.max(size.height) > LONGEST_SIDE {
        return Err(message!("raging-too-large-to-step", rooks = MOST_ROOKS, side = LONGEST_SIDE));
    }
    let after = |standing: &[Square], placed: &[Square]| {
        let mut coverage = Coverage::new(size);
        coverage.add(standing);
        coverage.add(placed);
        coverage.solve(size)
    };
    let row = |y| Frame(Square::new(1, y), Square::new(size.width, y), Ink::Accent);
    let column = |x| Frame(Square::new(x, 1), Square::new(x, size.height), Ink::Accent);
    let figure =
        |state: &Solution, frames: Vec<Frame>| Figure { frames, ..safety_figure(state, false) };
    let mut steps = Vec::new();
    let mut add = |line, says, figure: Figure| steps.push(Step::new(line, says, figure));

    let squares = rooks.squares();
    let focus = vec![false; squares.len()];
    add(0, message!("raging-step-start"), Figure { focus, ..figure(&after(&[], &[]), Vec::new()) });
    for (index, &rook) in squares.iter().enumerate() {
        let mut figure = figure(&after(&squares[..=index], &[]), vec![row(rook.y), column(rook.x)]);
        figure.focus = (0..squares.len()).map(|other| other <= index).collect();
        add(1, message!("raging-step-mark", square = rook, column = rook.x, row = rook.y), figure);
    }

    let solution = after(squares, &[]);
    let empty = |lines: &Lines, count| {
        (1..=count).filter(|&line| lines.is_empty(line)).collect::<Vec<u32>>()
    };
    let (rows, columns) =
        (empty(&solution.rows, size.height), empty(&solution.columns, size.width));
    let says = message!(
        "raging-step-rows",
        count = rows.len(),
        lines = Argument::list(rows.iter().copied())
    );
    add(2, says, figure(&solution, rows.into_iter().map(row).collect()));
    let says = message!(
        "raging-step-columns",
        count = columns.len(),
        lines = Argument::list(columns.iter().copied())
    );
    add(3, says, figure(&solution, columns.into_iter().map(column).collect()));

    let extras: Vec<Square> = solution.placements.iter().flat_map(|run| run.squares()).collect();
    let with = |placed: &[Square], frames| Figure {
        placed: placed.to_vec(),
        ..figure(&after(squares, placed), frames)
    };
    for (index, &extra) in extras.iter().enumerate() {
        let says = message!("raging-step-place", column = extra.x, row = extra.y, square = extra);
        add(5, says, with(&extras[..=index], vec![row(extra.y), column(extra.x)]));
    }
    let full = if solution.empty_rows() <= solution.empty_columns() { "row" } else { "column" };
    add(
        6,
        message!("raging-step-end", line = full, rooks = solution.extra()),
        with(&extras, Vec::new()),
    );
    Ok(Playback { pseudocode: message!("raging-pseudocode"), steps, tally: None })
}
