//! Judging a list of extra rooks that was worked out elsewhere.

use std::io::Read;

use super::attempt::judge;
use crate::board::Storable;
use crate::format::answer::{self, unreadable_json, whole_number};
use crate::format::json::{Json, Members};
use crate::format::source::{BLOCK, Source};
use crate::format::{Options, ReadError};
use crate::grid::MOST_ROOKS;
use crate::kinds::rooks::Figure;
use crate::message::message;
use crate::puzzle::{Grade, Mark, Review};
use crate::puzzles::raging::{Run, Solution};
use crate::{Rooks, Size, Square};

/// More rooks than this stay out of Try it, and are drawn only near a fault.
const MOST_MARKS: usize = 5000;
const NEAR: u32 = 100;

pub fn review(
    rooks: &Rooks,
    solution: &Solution,
    input: &mut dyn Read,
) -> Result<Review<Figure>, ReadError> {
    let mut source = Source::open(input, BLOCK)?;
    let text = source.text()?;
    // Where one rook is enough, "1,234" is more likely its square.
    let number = answer::lone_digits(text).map(|digits| digits.parse().unwrap_or(u64::MAX));
    if let Some(number) = number.filter(|_| !text.contains(',') || solution.extra() != 1) {
        return Ok(Review::of_number(number, solution.extra(), true));
    }
    let anywhere = Size::new(Rooks::MAX_SIDE, Rooks::MAX_SIDE);
    let listed = match answer::object(text)? {
        Some(result) => Rooks::new(anywhere, placements(&result).ok_or_else(unreadable_json)?)?,
        None if answer::rows(text).all(|row| row.content() == "[]") => Rooks::blank(anywhere)?,
        None => {
            Rooks::read(
                &mut text.as_bytes(),
                Options { size: Some(anywhere), ..Options::default() },
            )?
            .board
        }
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
    // A picture of the whole solved board has all the old rooks too.
    if let Some(&square) = old.first().filter(|_| old.len() < rooks.squares().len()) {
        return Ok(Review::mistake(message!("review-occupied", square = square), vec![square]));
    }
    let marks: Vec<Mark> = extra.into_iter().map(|square| Mark { square, color: 1 }).collect();
    let (mut judgment, faults) = judge(solution, &marks);
    let says = judgment.says.into_iter().reduce(|first, next| first.followed_by(next));
    let mut review = Review::new(judgment.grade, says.expect("a judgment says something"), faults);
    if marks.len() <= MOST_MARKS {
        review.marks = Some(marks);
    } else if judgment.grade != Grade::Best {
        let is_near = |it: &Square| {
            review.faults.iter().any(|at| at.x.abs_diff(it.x).max(at.y.abs_diff(it.y)) <= NEAR)
        };
        judgment.figure.placed.retain(is_near);
        judgment.figure.frames.clear();
        review.figure = Some(judgment.figure);
    } else {
        review.figure = Some(Figure { placed: Vec::new(), ..judgment.figure });
    }
    Ok(review)
}

/// The squares of the diagonal runs in a result.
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
