//! Reads a coloring of the rooks from text that someone hands in, and grades it.

use std::io::Read;

use super::attempt::{MOST_ROOKS, judge_colors};
use crate::boards::countries::intern::Interner;
use crate::boards::countries::labels::Labels;
use crate::boards::rooks::format::names_row;
use crate::format::ReadError;
use crate::format::answer::{self, COLORS, Grid, color, unreadable_json, whole_number};
use crate::format::cells::Layout;
use crate::format::json::Members;
use crate::format::lines::{Line, MAX_TITLES};
use crate::format::source::{BLOCK, Source};
use crate::grid::{Mark, Place, plain_digits};
use crate::message::message;
use crate::puzzles::Review;
use crate::puzzles::friendly::Solution;
use crate::scene::PLAIN;
use crate::{Rooks, Square};

/// The squares that an answer colors, and the word that it uses for each one's color.
#[derive(Default)]
struct Entries {
    squares: Vec<Square>,
    words: Labels,
}

impl Entries {
    fn add(&mut self, square: Square, word: &str) {
        if let Some(word) = color(word) {
            self.squares.push(square);
            self.words.push(&word);
        }
    }
}

pub fn review(
    rooks: &Rooks,
    solution: &Solution,
    input: &mut dyn Read,
) -> Result<Review, ReadError> {
    let mut source = Source::open(input, BLOCK)?;
    let text = &*plain_digits(source.text()?);
    let number = answer::stated_number(text, COLORS).filter(|_| !is_only_row(rooks, text));
    let entries = match (answer::object(text), number) {
        (Some(result), _) => Some(result_entries(&result).ok_or_else(unreadable_json)?),
        (_, Some(number)) => return Ok(Review::of_number(number, solution.colors, true)),
        _ => answer::as_rows(text, rooks.size(), &|text| grid_or_list(rooks, text))?,
    };
    let Some(entries) = entries else {
        return Ok(Review::mistake(message!("review-other-size", size = rooks.size()), Vec::new()));
    };

    let (mut colors, mut next) = (vec![PLAIN; rooks.squares().len()], 0);
    for (&square, color) in entries.squares.iter().zip(Interner::new(false).add(&entries.words)) {
        // Most lists are in reading order, so trying the next rook first avoids a search.
        let found = Some(next).filter(|&it| rooks.squares().get(it) == Some(&square));
        let Some(rook) = found.or_else(|| rooks.index_of(square)) else {
            let faults = rooks
                .size()
                .contains(square)
                .then_some(Place::Square(square))
                .into_iter()
                .collect();
            return Ok(Review::mistake(message!("review-no-rook", square = square), faults));
        };
        if ![PLAIN, color + 1].contains(&colors[rook]) {
            return Ok(Review::mistake(
                message!("review-two-colors", name = square),
                vec![Place::Square(square)],
            ));
        }
        (colors[rook], next) = (color + 1, rook + 1);
    }
    let colored = rooks.squares().iter().zip(&colors).filter(|(_, color)| **color != PLAIN);
    let marks = (rooks.count() <= MOST_ROOKS).then(|| {
        colored.map(|(&square, &color)| Mark { place: Place::Square(square), color }).collect()
    });
    let (verdict, figure, faults) = judge_colors(rooks, solution, colors);
    let reason = match faults[..] {
        [square] => verdict.reason.followed_by(message!("review-for-one", name = square)),
        _ => verdict.reason,
    };
    let review = Review::new(verdict.grade, reason, Place::of_squares(&faults));
    Ok(Review { marks, figure: Some(figure.into()), ..review })
}

/// Whether `text` is the grid of a board with one row. Such a run of digits and dots could be
/// mistaken for a number.
fn is_only_row(rooks: &Rooks, text: &str) -> bool {
    let is_decimal = text.trim().ends_with(".0") && !text.trim().starts_with('0');
    let has_unit = text.contains(char::is_alphabetic);
    rooks.size().area() > 1 && !is_decimal && !has_unit && grid(rooks, text).is_some()
}

/// Reads `text` as a grid or else as a list. Returns `None` for a grid of the wrong size.
fn grid_or_list(rooks: &Rooks, text: &str) -> Result<Option<Entries>, ReadError> {
    if let Some(entries) = grid(rooks, text) {
        return Ok(Some(entries));
    }
    list(text).map(Some).or_else(|error| {
        let layout = answer::layout_of(text);
        let is_number = |cell: &str| color(cell).is_none_or(|it| whole_number(&it).is_some());
        let is_grid = answer::rows(text).all(|row| {
            let is_dotted = layout == Layout::Characters && row.text.contains('.');
            is_dotted || layout.cells(row.text).all(|cell| is_number(&cell))
        });
        let width = |row: Line| layout.cells(row.text).count();
        let first = answer::rows(text).next().map(width);
        let is_even = answer::rows(text).all(|row| Some(width(row)) == first);
        let has_rows = answer::rows(text).nth(1).is_some() || rooks.size().height == 1;
        if is_grid && is_even && has_rows { Ok(None) } else { Err(error) }
    })
}

/// Reads `text` as a grid of colors. Returns `None` unless it has the board's shape.
fn grid(rooks: &Rooks, text: &str) -> Option<Entries> {
    let (size, mut entries) = (rooks.size(), Entries::default());
    let grid = Grid::of(text, size)?;
    let layout = grid.layout;
    // If all squares without a rook hold the same filler, such as 0, that filler is not a color.
    let mut empty = grid.cells().filter(|(square, _)| rooks.index_of(*square).is_none());
    let blank = empty.next().filter(|it| answer::may_be_blank(&it.1)).map(|it| it.1);
    let blank = blank.as_deref().and_then(color);
    let blank = blank.filter(|blank| empty.all(|(_, cell)| color(&cell).as_ref() == Some(blank)));
    // `R` is a rook that is still to be colored, unless other letters show that it means red.
    let is_rook = |cell: &str| cell.eq_ignore_ascii_case("R");
    let has_words =
        grid.cells().any(|(_, it)| !is_rook(&it) && it.starts_with(char::is_alphabetic));
    for (square, cell) in grid.cells() {
        if (has_words || !is_rook(&cell)) && (blank.is_none() || color(&cell) != blank) {
            entries.add(square, &cell);
        }
    }
    // On a board three wide, `x y color` lines have the board's shape too, and on a board of one
    // row, so may a lone number. Such a text counts as a grid only if it fits the rooks.
    let is_doubtful =
        grid.has_title || size.width == 3 && layout != Layout::Characters || size.height == 1;
    let fits = entries.squares.iter().all(|&it| rooks.index_of(it).is_some());
    let is_list = || {
        list(text).is_ok_and(|it| {
            it.squares.len() == rooks.squares().len()
                && it.squares.iter().all(|&at| rooks.index_of(at).is_some())
        })
    };
    (!is_doubtful || fits && (layout == Layout::Characters || !is_list())).then_some(entries)
}

/// Reads lines of `x y color`, which may follow titles and a header.
fn list(text: &str) -> Result<Entries, ReadError> {
    let (layout, mut entries) = (answer::layout_of(text), Entries::default());
    let (mut is_row_first, mut is_color_first) = (false, false);
    for (index, row) in answer::rows(text).enumerate() {
        let mut cells = layout.cells(row.text);
        let mut three: [_; 3] = std::array::from_fn(|_| cells.next().unwrap_or_default());
        is_color_first |=
            index <= MAX_TITLES && answer::means_color(&three[0]) && names_row(&three[1]).is_some();
        three.rotate_left(usize::from(is_color_first));
        let [first, second, word] = three;
        match (whole_number(&first), whole_number(&second)) {
            (Some(a), Some(b)) if cells.all(|rest| rest.is_empty()) => {
                entries.add(if is_row_first { Square::new(b, a) } else { Square::new(a, b) }, &word)
            }
            (None, None)
                if index <= MAX_TITLES
                    && entries.squares.is_empty()
                    && answer::rows(text).nth(index + 1).is_some() =>
            {
                is_row_first = names_row(&first) == Some(true);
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
