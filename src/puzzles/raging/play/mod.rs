//! Implements the traits of [`crate::puzzles`] for raging rooks.

mod attempt;
mod review;
mod steps;
mod why;

use std::io::Read;
use std::ops::RangeInclusive;

use super::{Coverage, RagingReport, Solution, counting, solve, solve_streaming};
use crate::boards::rooks::format::{Unsorted, write_rook_list};
use crate::boards::rooks::{Figure, Lines, RookKind, Safety};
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
use crate::{Rooks, Size, Square};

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
        RookKind.random(Size::new(width, height), Some(count), seed).expect("the size is small")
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
            rest: message!("raging-answer", rooks = extra),
            facts: last_digits.into_iter().chain(facts).collect(),
        }
    }

    fn figure(&self, _: &dyn Board) -> AnyFigure {
        let (placed, extras) = counting::moved_and_runs(self);
        Figure { placed, extras, ..safety_figure(self, false) }.into()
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

    fn download(&self, board: &dyn Board, _: &str) -> Option<Export> {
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
    fn judge(&self, _: &dyn Board, marks: &[Mark]) -> Result<Judgment, Message> {
        Ok(attempt::judge(self, &squares_of(marks)).0)
    }

    fn hint(&self, _: &dyn Board, marks: &[Mark]) -> Hint {
        attempt::hint(self, &squares_of(marks))
    }

    fn review(&self, board: &dyn Board, answer: &mut dyn Read) -> Result<Review, ReadError> {
        review::review(board.downcast(), self, answer)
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
