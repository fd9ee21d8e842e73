//! Judging a coloring of the rooks that was worked out elsewhere.

use std::io::Read;

use super::attempt::{MOST_ROOKS, judge_colors};
use crate::format::ReadError;
use crate::format::answer::{self, is_blank, unreadable_json, whole_number};
use crate::format::cells::Layout;
use crate::format::json::Members;
use crate::format::lines::MAX_TITLES;
use crate::format::source::{BLOCK, Source};
use crate::kinds::countries::intern::Interner;
use crate::kinds::countries::labels::Labels;
use crate::kinds::rooks::Figure;
use crate::message::message;
use crate::puzzle::{Mark, Review};
use crate::puzzles::friendly::Solution;
use crate::scene::PLAIN;
use crate::{Rooks, Square};

/// Squares, and the word for each one's color.
#[derive(Default)]
struct Entries {
    squares: Vec<Square>,
    words: Labels,
}

impl Entries {
    fn add(&mut self, square: Square, word: &str) {
        if !is_blank(word) {
            self.squares.push(square);
            self.words.push(word);
        }
    }
}

pub fn review(
    rooks: &Rooks,
    solution: &Solution,
    input: &mut dyn Read,
) -> Result<Review<Figure>, ReadError> {
    let mut source = Source::open(input, BLOCK)?;
    let text = source.text()?;
    let entries = match (answer::object(text)?, grid(rooks, text), answer::lone_digits(text)) {
        (Some(result), ..) => result_entries(&result).ok_or_else(unreadable_json)?,
        (_, Some(entries), _) => entries,
        (_, _, Some(digits)) => {
            return Ok(Review::of_number(
                digits.parse().unwrap_or(u64::MAX),
                solution.colors,
                true,
            ));
        }
        _ if matches!(answer::layout_of(text), Layout::Characters)
            && answer::rows(text).next().is_some() =>
        {
            return Ok(Review::mistake(
                message!("review-other-size", size = rooks.size()),
                Vec::new(),
            ));
        }
        _ => list(text)?,
    };

    let (mut colors, mut next) = (vec![PLAIN; rooks.squares().len()], 0);
    for (&square, color) in entries.squares.iter().zip(Interner::new(false).add(&entries.words)) {
        // Most lists are in reading order, which spares the search.
        let found = Some(next).filter(|&it| rooks.squares().get(it) == Some(&square));
        let Some(rook) = found.or_else(|| rooks.index_of(square)) else {
            let faults = rooks.size().contains(square).then_some(square).into_iter().collect();
            return Ok(Review::mistake(message!("review-no-rook", square = square), faults));
        };
        if ![PLAIN, color + 1].contains(&colors[rook]) {
            return Ok(Review::mistake(message!("review-two-colors", name = square), vec![square]));
        }
        (colors[rook], next) = (color + 1, rook + 1);
    }
    let colored = rooks.squares().iter().zip(&colors).filter(|(_, color)| **color != PLAIN);
    let marks = (rooks.count() <= MOST_ROOKS)
        .then(|| colored.map(|(&square, &color)| Mark { square, color }).collect());
    let (verdict, figure, faults) = judge_colors(rooks, solution, colors);
    let reason = match faults[..] {
        [square] => verdict.reason.followed_by(message!("review-for-one", name = square)),
        _ => verdict.reason,
    };
    Ok(Review { marks, figure: Some(figure), ..Review::new(verdict.grade, reason, faults) })
}

/// Nothing unless the text has the board's shape.
fn grid(rooks: &Rooks, text: &str) -> Option<Entries> {
    let (size, layout, mut entries) = (rooks.size(), answer::layout_of(text), Entries::default());
    let extra = answer::rows(text)
        .take(size.height as usize + MAX_TITLES + 1)
        .count()
        .checked_sub(size.height as usize)?;
    for (y, row) in (1..).zip(answer::rows(text).skip(extra)) {
        let mut width = 0;
        for (x, cell) in (1..).zip(layout.cells(row.text)) {
            entries.add(Square::new(x, y), &cell);
            width = x;
        }
        (width == size.width && y <= size.height).then_some(())?;
    }
    // Lines of `x y color` have that shape too on a board three wide, and so may a lone number.
    let is_doubtful =
        extra > 0 || size.width == 3 && layout != Layout::Characters || size.height == 1;
    let fits = entries.squares.iter().all(|&it| rooks.index_of(it).is_some());
    let is_count = size.area() == 1 && answer::lone_digits(text).is_some();
    let is_list = || {
        list(text).is_ok_and(|it| {
            it.squares.len() == rooks.squares().len()
                && it.squares.iter().all(|&at| rooks.index_of(at).is_some())
        })
    };
    (!is_count && (!is_doubtful || fits && (layout == Layout::Characters || !is_list())))
        .then_some(entries)
}

/// Lines of `x y color`, perhaps under titles and a header.
fn list(text: &str) -> Result<Entries, ReadError> {
    let (layout, mut entries, mut is_row_first) =
        (answer::layout_of(text), Entries::default(), false);
    for (index, row) in answer::rows(text).enumerate() {
        let mut cells = layout.cells(row.text);
        let [first, second, word] = std::array::from_fn(|_| cells.next().unwrap_or_default());
        match (whole_number(&first), whole_number(&second)) {
            (Some(a), Some(b)) if cells.all(|rest| rest.is_empty()) => {
                entries.add(if is_row_first { Square::new(b, a) } else { Square::new(a, b) }, &word)
            }
            (None, None)
                if index <= MAX_TITLES
                    && entries.squares.is_empty()
                    && answer::rows(text).nth(index + 1).is_some() =>
            {
                is_row_first = ["y", "r", "row"].iter().any(|it| first.eq_ignore_ascii_case(it));
            }
            _ => return Err(row.unexpected(message!("expected-colored-rook"))),
        }
    }
    Ok(entries)
}

fn result_entries(result: &Members) -> Option<Entries> {
    let (coloring, mut entries) = (result.get("coloring").members()?, Entries::default());
    let [xs, ys, colors] = ["x", "y", "color"].map(|name| coloring.get(name).items());
    for ((x, y), color) in xs?.into_iter().zip(ys?).zip(colors?) {
        entries.add(
            Square::new(whole_number(x.0)?, whole_number(y.0)?),
            &color.text().unwrap_or_default(),
        );
    }
    Some(entries)
}
