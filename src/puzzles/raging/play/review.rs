//! Reads extra rooks from text that someone hands in, and grades them.

use std::io::Read;

use super::attempt::judge;
use crate::boards::rooks::{Figure, format};
use crate::format::answer::{self, Grid, ROOKS, color, unreadable_json, whole_number};
use crate::format::json::{Json, Members};
use crate::format::source::{BLOCK, Source};
use crate::format::{Options, ReadError};
use crate::grid::{MOST_ROOKS, Mark, Place, plain_digits};
use crate::message::message;
use crate::puzzles::Review;
use crate::puzzles::raging::{Run, Solution};
use crate::{Rooks, Size, Square};

/// An answer with more rooks than this isn't loaded into the Try it mode, and only its rooks within
/// [`NEAR`] squares of a fault are drawn.
const MOST_MARKS: usize = 5000;
const NEAR: u32 = 100;
const ANYWHERE: Size = Size::new(Rooks::MAX_SIDE, Rooks::MAX_SIDE);

pub fn review(
    rooks: &Rooks,
    solution: &Solution,
    input: &mut dyn Read,
) -> Result<Review, ReadError> {
    let mut source = Source::open(input, BLOCK)?;
    let text = &*plain_digits(source.text()?);
    let is_bare = !text.contains(char::is_alphabetic);
    // If the answer is one rook, "1,234" is more likely that rook's square than a number.
    let is_square = is_bare && text.contains(',') && solution.extra() == 1;
    let is_row =
        || rooks.size().area() > 1 && !text.contains('.') && numbered(text, rooks.size()).is_some();
    if let Some(number) = answer::stated_number(text, ROOKS).filter(|_| !is_square && !is_row()) {
        return Ok(review_number(number, solution));
    }
    // "990 036" could be one rook's square, but counts as a number if that is the right answer.
    let short = Some(text.trim()).filter(|it| it.len() <= "10 000 000".len());
    let spaced = short.and_then(|it| answer::stated_number(&it.replace(' ', ","), ROOKS));
    if let Some(number) = spaced.filter(|&it| it >= 1000 && it == u64::from(solution.extra())) {
        return Ok(review_number(number, solution));
    }
    let listed = match answer::object(text) {
        Some(result) => Rooks::new(ANYWHERE, placements(&result).ok_or_else(unreadable_json)?)?,
        None => answer::as_rows(text, rooks.size(), &|text| match numbered(text, rooks.size()) {
            Some(squares) => Ok(Rooks::new(ANYWHERE, squares)?),
            None if answer::rows(text).next().is_none() => Ok(Rooks::new(ANYWHERE, Vec::new())?),
            None => {
                let options = Options { size: Some(ANYWHERE), ..Options::default() };
                Ok(format::read(&mut text.as_bytes(), options)?.board)
            }
        })?,
    };
    if let Some(&square) = listed.squares().iter().find(|&&it| !rooks.size().contains(it)) {
        return Ok(Review::mistake(
            message!("review-off-board", square = square, size = rooks.size()),
            Vec::new(),
        ));
    }

    let mut standing = rooks.squares().iter().peekable();
    let (old, extra): (Vec<Square>, Vec<Square>) = listed.squares().iter().partition(|&square| {
        while standing.next_if(|&rook| rook < square).is_some() {}
        standing.peek() == Some(&square)
    });
    // An answer may repeat the board's own rooks, as a grid of the solved board does, but only if
    // it repeats them all.
    if let Some(&square) = old.first().filter(|_| old.len() < rooks.squares().len()) {
        return Ok(Review::mistake(
            message!("review-occupied", square = square),
            vec![Place::Square(square)],
        ));
    }
    let (judgment, faults) = judge(solution, &extra);
    let says = judgment.says.into_iter().reduce(|first, next| first.followed_by(next));
    let says = says.expect("a judgment says something");
    let mut review = Review::new(judgment.grade, says, Place::of_squares(&faults));
    if extra.len() <= MOST_MARKS {
        let mark = |square| Mark { place: Place::Square(square), color: 1 };
        review.marks = Some(extra.into_iter().map(mark).collect());
    } else {
        let is_near = |it: &Square| {
            faults.iter().any(|at| at.x.abs_diff(it.x).max(at.y.abs_diff(it.y)) <= NEAR)
        };
        let mut figure: Figure = judgment.figure.into_owned();
        figure.placed.retain(is_near);
        figure.frames.clear();
        review.figure = Some(figure.into());
    }
    Ok(review)
}

fn review_number(number: u64, solution: &Solution) -> Review {
    if solution.extra() >= 1000 && number == u64::from(solution.extra() % 1000) {
        return Review::mistake(message!("review-last-three"), Vec::new());
    }
    Review::of_number(number, solution.extra(), true)
}

/// Reads a grid that has 0 for an empty square, and `R` or another number for a rook. The text must
/// hold a 0, which tells it from a list, since positions count from 1.
fn numbered(text: &str, size: Size) -> Option<Vec<Square>> {
    let (mut squares, mut has_zero) = (Vec::new(), false);
    for (square, cell) in Grid::of(text, size)?.cells() {
        match color(&cell).as_deref() {
            None => {}
            Some("0") => has_zero = true,
            Some("R" | "r") => squares.push(square),
            Some(number) => squares.push(whole_number(number).and(Some(square))?),
        }
    }
    has_zero.then_some(squares)
}

/// Reads the squares of the `placements` in a JSON result.
fn placements(result: &Members) -> Option<Vec<Square>> {
    let mut squares = Vec::new();
    for run in result.get("placements").items()? {
        let run = run.members()?;
        let number = |it: Json| whole_number(&it.text()?).filter(|&it| it <= Rooks::MAX_SIDE);
        let (x, y, length) = (number(run.get("x"))?, number(run.get("y"))?, run.get("length"));
        let length = if length.is_null() { 1 } else { number(length)? };
        (squares.len() + length as usize <= MOST_ROOKS).then_some(())?;
        squares.extend(Run { x, y, length }.squares());
    }
    Some(squares)
}
