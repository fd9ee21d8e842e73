//! Implements the traits of [`crate::puzzles`] for friendly rooks.

mod attempt;
mod review;
mod steps;
mod why;

use std::io::Read;
use std::ops::RangeInclusive;

use super::fills::{self, Fills, kept_from};
use super::repair::repair;
use super::{FriendlyReport, Solution, Tie, solve, solve_watched};
use crate::boards::rooks::{Figure, Link, RookKind};
use crate::boards::{AnyFigure, Board, BoardKind};
use crate::grid::{Mark, Overwritten, Place};
use crate::message::{Argument, Message, message};
use crate::pack::{Packer, Unpacker};
use crate::puzzles::{
    About, Effort, Exercise, Explaining, Explanation, Headline, Hint, Judging, Judgment,
    KeptColors, Level, MarkShape, Measure, Playback, Puzzle, Review, Solved, Wanted, exactly,
    to_json,
};
use crate::scene::{Ink, PLAIN};
use crate::{ReadError, Rooks, Size, Square};

/// With more rooks than this, only Why? draws their links, which would hide the board.
const MOST_LINKED_ROOKS: u32 = 500;

pub struct Friendly;

static ABOUT: About = About {
    name: "friendly",
    title: message!("friendly-title"),
    question: message!("friendly-question"),
    boards: &RookKind,
    measures: &[
        Measure { name: "rooks", noun: |count| message!("noun-rooks", count = count) },
        Measure { name: "colors", noun: |count| message!("noun-colors", count = count) },
        Measure::SOLUTIONS,
    ],
    algorithms: &[("merge", message!("friendly-algorithm"))],
    has_colors: true,
    why_takes_clicks: true,
    fresh_sizes: &[],
    marks: MarkShape::ColoredSquares,
    mark_colors: 1..attempt::MOST_ROOKS + 1,
    typed_arrays: FriendlyReport::TYPED_ARRAYS,
};

impl Puzzle for Friendly {
    fn about(&self) -> &'static About {
        &ABOUT
    }

    fn solve(&self, board: &dyn Board, kept: &[u32], _: Effort) -> Box<dyn Solved> {
        let solution = solve(board.downcast());
        Box::new(Solution {
            fills: Fills::following(board.downcast(), &solution, kept),
            ..solution
        })
    }

    fn is_quick(&self, board: &dyn Board) -> bool {
        board.downcast::<Rooks>().count() <= 100_000
    }

    fn unpack(&self, _: &dyn Board, packed: &mut Unpacker) -> Option<Box<dyn Solved>> {
        let ([colors], coloring) = (packed.words()?, packed.vec()?);
        Some(Box::new(Solution { colors, coloring, fills: Fills::default() }))
    }

    fn rules_out(&self, size: Size, wanted: &dyn Fn(&str) -> Wanted) -> bool {
        let [rooks, colors, solutions] = ["rooks", "colors", "solutions"].map(wanted);
        let [width, height] = [size.width, size.height].map(u64::from);
        // Each color beyond the first takes a row and a column from the largest group.
        let others = colors.least.saturating_sub(1);
        colors.least > width.min(height).min(rooks.most)
            || rooks.least > (width - others) * (height - others) + others
            || colors.most == 0 && rooks.least > 0
            || !(solutions.least..=solutions.most).contains(&1)
    }

    fn kept_colors(&self) -> Option<&dyn KeptColors> {
        Some(self)
    }
}

impl KeptColors for Friendly {
    fn figure(&self, _: &[u32]) -> AnyFigure {
        AnyFigure::default()
    }

    /// Writes each rook's fill as a character, counting from `0`; nothing if all fills are the groups' numbers.
    fn write(&self, _: &dyn Board, kept: &[u32]) -> String {
        let fills = kept.chunks_exact(3).map(|rook| rook[2]);
        // Groups are numbered as they first appear, so no number skips ahead of those before it.
        let highest_after = |highest: u32, fill| (fill <= highest + 1).then(|| highest.max(fill));
        if fills.clone().try_fold(0, highest_after).is_some() {
            return String::new();
        }
        fills.filter_map(|fill| char::from_u32(u32::from('0') + fill)).collect()
    }

    fn read(&self, board: &dyn Board, written: &str) -> Vec<u32> {
        let mut fills = written.chars().map(|it| u32::from(it).saturating_sub('0'.into()));
        kept_from(board.downcast(), &mut fills)
    }
}

impl Exercise for Friendly {
    fn task(&self, _: &dyn Board) -> Message {
        message!("friendly-task")
    }

    fn mark_target(&self, board: &dyn Board, place: Place) -> Option<Place> {
        board.downcast::<Rooks>().rook_at(place).and(Some(place))
    }

    /// Places about one rook per line, which leaves several groups, with long chains on larger
    /// boards.
    fn fresh(&self, level: Level, _: u32, seed: u64) -> Box<dyn Board> {
        let (side, count, fewest_colors) = [(6, 7, 2), (10, 13, 3), (15, 21, 4)][level as usize];
        let mut seeds = fastrand::Rng::with_seed(seed);
        loop {
            let rooks = RookKind.random(Size::new(side, side), count, seeds.u64(..));
            let rooks = rooks.expect("the size is small");
            // Random rooks are often all one group, which leaves nothing to find.
            if solve(rooks.downcast()).colors() >= fewest_colors {
                return rooks;
            }
        }
    }

    fn worksheet(&self, board: &dyn Board) -> AnyFigure {
        Figure::colored(vec![PLAIN; board.downcast::<Rooks>().squares().len()]).into()
    }
}

impl Solved for Solution {
    fn headline(&self, _: &dyn Board) -> Headline {
        Headline {
            number: self.colors,
            unit: message!("noun-colors", count = self.colors),
            rest: message!("friendly-answer", rooks = self.coloring.len()),
            facts: Vec::new(),
        }
    }

    fn figure(&self, board: &dyn Board) -> AnyFigure {
        let rooks: &Rooks = board.downcast();
        let is_linked = rooks.count() <= MOST_LINKED_ROOKS;
        if is_linked { linked_figure(rooks, self) } else { figure_of(self) }.into()
    }

    fn report(&self, board: &dyn Board) -> String {
        to_json(&FriendlyReport::new(board.downcast(), self))
    }

    fn measure(&self, _: &dyn Board, name: &str) -> RangeInclusive<u64> {
        exactly(if name == "rooks" { self.coloring.len() as u32 } else { self.colors })
    }

    fn pack(&self, packer: &mut Packer) {
        packer.words(&[self.colors]);
        packer.slice(&self.coloring);
    }

    /// Repairs only on a large board. A small one is solved again, with its groups' fills.
    fn repair(&mut self, board: &dyn Board, overwritten: &Overwritten) -> bool {
        let rooks: &Rooks = board.downcast();
        rooks.count() > fills::MOST_ROOKS && repair(rooks, self, overwritten).is_some()
    }

    fn colors_to_keep(&self) -> Option<&[u32]> {
        Some(&self.fills.kept)
    }
}

impl Explaining for Solution {
    fn why(&self, board: &dyn Board, clicked: &[Place]) -> Explanation {
        why::explain(board.downcast(), self, &Place::squares_among(clicked))
    }

    fn steps(&self, board: &dyn Board, _: usize) -> Result<Playback, Message> {
        steps::play(board.downcast(), self)
    }
}

impl Judging for Solution {
    fn judge(&self, board: &dyn Board, marks: &[Mark], _: u32) -> Result<Judgment, Message> {
        attempt::judge(board.downcast(), self, marks)
    }

    fn hint(&self, board: &dyn Board, marks: &[Mark]) -> Hint {
        attempt::hint(board.downcast(), self, marks)
    }

    fn review(&self, board: &dyn Board, answer: &mut dyn Read) -> Result<Review, ReadError> {
        review::review(board.downcast(), self, answer)
    }
}

fn figure_of(solution: &Solution) -> Figure {
    Figure { fills: solution.fills.of_group.clone(), ..Figure::colored(solution.coloring.clone()) }
}

/// The figure with a line, in their group's color, between each two rooks that see each other.
fn linked_figure(rooks: &Rooks, solution: &Solution) -> Figure {
    let mut figure = figure_of(solution);
    solve_watched(rooks, |tie| {
        let fill = figure.fill(solution.coloring[tie.later as usize]);
        figure.links.push(link(rooks, tie, Ink::Palette(fill)));
    });
    figure
}

fn ends(rooks: &Rooks, tie: Tie) -> [Square; 2] {
    [tie.earlier, tie.later].map(|rook| rooks.squares()[rook as usize])
}

fn link(rooks: &Rooks, tie: Tie, ink: Ink) -> Link {
    let [from, to] = ends(rooks, tie);
    Link(from, to, ink)
}

/// Where two rooks see each other, such as "in row 3".
fn shared_line([a, b]: [Square; 2]) -> Message {
    if a.y == b.y {
        message!("friendly-in-row", row = Argument::digits(a.y))
    } else {
        message!("friendly-in-column", column = Argument::digits(a.x))
    }
}
