//! Implements the traits of [`crate::puzzles`] for raging rooks.

mod attempt;
mod review;
mod steps;
mod why;

use std::io::Read;
use std::ops::RangeInclusive;

use super::{Coverage, RagingReport, Solution, counting, solve, solve_streaming};
use crate::boards::rooks::format::{Unsorted, write_rook_list};
use crate::boards::rooks::{Figure, Lines, Link, RookKind, Safety};
use crate::boards::{AnyFigure, Board, BoardKind};
use crate::format::{Export, Options, ReadError, Reading};
use crate::grid::{Mark, Overwritten, Place};
use crate::message::{Message, message};
use crate::pack::{Packer, Unpacker};
use crate::puzzles::{
    About, Counting, Download, Effort, Exercise, Explaining, Explanation, Headline, Hint, Judging,
    Judgment, Level, MarkShape, Measure, Playback, Puzzle, Report, Review, Solved, Streaming,
    Wanted, exactly, to_json,
};
use crate::scene::{Ink, Palette};
use crate::{Rooks, Size, Square};

/// On a board with a longer side, a link along each empty line would hide the rooks.
const LONGEST_WITH_LINES: u32 = 64;

pub struct Raging;

static ABOUT: About = About {
    name: "raging",
    title: message!("raging-title"),
    question: message!("raging-question"),
    boards: &RookKind,
    measures: &[
        Measure { name: "rooks", noun: |count| message!("noun-rooks", count = count) },
        Measure { name: "extra", noun: |count| message!("noun-extra-rooks", count = count) },
        Measure { name: "empty-rows", noun: |count| message!("noun-empty-rows", count = count) },
        Measure {
            name: "empty-columns",
            noun: |count| message!("noun-empty-columns", count = count),
        },
        Measure { name: "safe", noun: |count| message!("noun-safe-squares", count = count) },
        Measure::SOLUTIONS,
    ],
    algorithms: &[("count", message!("raging-algorithm"))],
    has_colors: false,
    why_takes_clicks: true,
    fresh_sizes: &[],
    marks: MarkShape::Squares,
    mark_colors: 1..2,
    typed_arrays: &[],
};

impl Puzzle for Raging {
    fn about(&self) -> &'static About {
        &ABOUT
    }

    fn solve(&self, board: &dyn Board, _: &[u32], _: Effort) -> Box<dyn Solved> {
        Box::new(solve(board.downcast()))
    }

    /// Always true: sending the rooks to the worker would take the main thread longer than solving.
    fn is_quick(&self, _: &dyn Board) -> bool {
        true
    }

    fn unpack(&self, board: &dyn Board, packed: &mut Unpacker) -> Option<Box<dyn Solved>> {
        let Size { width, height } = board.plane().size;
        let (columns, rows) = (Lines::new(packed.vec()?, width), Lines::new(packed.vec()?, height));
        Some(Box::new(Solution { columns, rows, placements: packed.vec()? }))
    }

    fn rules_out(&self, size: Size, wanted: &dyn Fn(&str) -> Wanted) -> bool {
        let [rooks, extra, rows, columns, safe] =
            ["rooks", "extra", "empty-rows", "empty-columns", "safe"].map(wanted);
        let [width, height] = [size.width, size.height].map(u64::from);
        let [fewest_rows, fewest_columns] = [rows, columns].map(|it| it.least.max(extra.least));
        let [most_rows, most_columns] = [rows.most.min(height), columns.most.min(width)];
        fewest_rows > most_rows
            || fewest_columns > most_columns
            || rooks.least > (height - fewest_rows) * (width - fewest_columns)
            || extra.most < height.min(width).saturating_sub(rooks.most)
            || safe.least > most_rows * most_columns
            || safe.most < fewest_rows * fewest_columns
            || wanted("solutions").most == 0
    }

    fn downloads(&self, _: &dyn Board) -> Vec<Download> {
        vec![Download(message!("raging-download"), "extra-rooks.txt")]
    }

    fn streaming(&self) -> Option<&dyn Streaming> {
        Some(self)
    }
}

impl Streaming for Raging {
    fn solve_text(&self, input: &mut dyn Read, options: Options) -> Result<Report, ReadError> {
        let (solution, notices) = solve_streaming(input, options)?;
        Ok(Report { json: to_json(&RagingReport::new(&solution)), notices })
    }

    fn read_telling(
        &self,
        input: &mut dyn Read,
        options: Options,
        tell: &dyn Fn(Message),
    ) -> Result<Reading<Box<dyn Board>>, ReadError> {
        let unsorted = Unsorted::read(input, options)?;
        let mut coverage = Coverage::new(unsorted.size());
        coverage.add(&unsorted.squares);
        tell(message!("raging-foretold", rooks = coverage.solve(unsorted.size()).extra()));
        Ok(unsorted.sorted()?.map(|rooks| Box::new(rooks) as _))
    }
}

impl Exercise for Raging {
    fn task(&self, _: &dyn Board) -> Message {
        message!("raging-task")
    }

    fn mark_target(&self, board: &dyn Board, place: Place) -> Option<Place> {
        board.cursor_for(place).filter(|_| board.downcast::<Rooks>().rook_at(place).is_none())
    }

    /// Makes a board that is not square, with so few rooks that some rows and columns stay empty.
    fn fresh(&self, level: Level, _: u32, seed: u64) -> Box<dyn Board> {
        let (width, height, count) = [(6, 5, 3), (10, 8, 6), (15, 13, 11)][level as usize];
        RookKind.random(Size::new(width, height), count, seed).expect("the size is small")
    }
}

impl Solved for Solution {
    fn headline(&self, _: &dyn Board) -> Headline {
        let extra = self.extra();
        let last_digits = (extra >= 1000)
            .then(|| (message!("fact-last-digits"), format!("{:03}", extra % 1000).into()));
        let facts = [
            (message!("fact-empty-rows"), self.empty_rows().into()),
            (message!("fact-empty-columns"), self.empty_columns().into()),
            (message!("safe-squares"), self.unattacked().into()),
        ];
        Headline {
            number: extra,
            unit: message!("noun-extra-rooks", count = extra),
            rest: message!(
                "raging-answer",
                rooks = extra,
                line = if fills_rows(self) { "row" } else { "column" }
            ),
            facts: last_digits.into_iter().chain(facts).collect(),
        }
    }

    fn figure(&self, board: &dyn Board) -> AnyFigure {
        let (placed, extras) = counting::moved_and_runs(self);
        let links = lines_to_fill(self, board.plane().size);
        Figure { placed, extras, links, ..safety_figure(self, false) }.into()
    }

    fn report(&self, _: &dyn Board) -> String {
        to_json(&RagingReport::new(self))
    }

    fn measure(&self, board: &dyn Board, name: &str) -> RangeInclusive<u64> {
        match name {
            "rooks" => exactly(board.downcast::<Rooks>().count()),
            "extra" => exactly(self.extra()),
            "empty-rows" => exactly(self.empty_rows()),
            "empty-columns" => exactly(self.empty_columns()),
            _ => exactly(self.unattacked()),
        }
    }

    fn pack(&self, packer: &mut Packer) {
        packer.slice(self.columns.bits());
        packer.slice(self.rows.bits());
        packer.slice(&self.placements);
    }

    fn repair(&mut self, board: &dyn Board, overwritten: &Overwritten) -> bool {
        self.follow_edit(board.downcast(), overwritten);
        true
    }

    fn download(&self, board: &dyn Board, _: &str, _: Option<&Palette>) -> Option<Export> {
        let (mut list, mut extras) =
            (Vec::new(), self.placements.iter().flat_map(|it| it.squares()));
        write_rook_list(&mut list, board.plane().size, &mut extras);
        String::from_utf8(list).ok().map(Export::from)
    }

    fn counting(&self) -> Option<&dyn Counting> {
        Some(self)
    }
}

impl Explaining for Solution {
    fn why(&self, _: &dyn Board, clicked: &[Place]) -> Explanation {
        why::explain(self, clicked.last().and_then(|place| place.square()))
    }

    fn steps(&self, board: &dyn Board, _: usize) -> Result<Playback, Message> {
        steps::play(board.downcast())
    }
}

impl Judging for Solution {
    fn judge(&self, _: &dyn Board, marks: &[Mark], _: u32) -> Result<Judgment, Message> {
        Ok(attempt::judge(self, &squares_of(marks)).0)
    }

    fn hint(&self, _: &dyn Board, marks: &[Mark]) -> Hint {
        attempt::hint(self, &squares_of(marks))
    }

    fn review(&self, board: &dyn Board, answer: &mut dyn Read) -> Result<Review, ReadError> {
        review::review(board.downcast(), self, answer)
    }
}

/// Whether the empty rows are the ones that decide the answer, as opposed to the empty columns.
fn fills_rows(solution: &Solution) -> bool {
    solution.empty_rows() <= solution.empty_columns()
}

/// A link along each empty line that needs an extra rook of its own.
fn lines_to_fill(solution: &Solution, Size { width, height }: Size) -> Vec<Link> {
    if width.max(height) > LONGEST_WITH_LINES {
        return Vec::new();
    }
    let row = |y| Link(Square::new(1, y), Square::new(width, y), Ink::Extra);
    let column = |x| Link(Square::new(x, 1), Square::new(x, height), Ink::Extra);
    if fills_rows(solution) {
        (1..=height).filter(|&y| solution.rows.is_empty(y)).map(row).collect()
    } else {
        (1..=width).filter(|&x| solution.columns.is_empty(x)).map(column).collect()
    }
}

fn squares_of(marks: &[Mark]) -> Vec<Square> {
    marks.iter().filter_map(|mark| mark.place.square()).collect()
}

/// A figure that shades the safe squares, and with `bands` the empty lines too. It has no extra
/// rooks.
fn safety_figure(solution: &Solution, bands: bool) -> Figure {
    let safety = Safety { columns: solution.columns.clone(), rows: solution.rows.clone(), bands };
    Figure { safety: Some(safety), ..Figure::default() }
}
