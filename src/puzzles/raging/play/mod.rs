//! Playing raging rooks.

mod attempt;
mod steps;
mod why;

use std::ops::RangeInclusive;

use super::game::{exactly, json};
use super::{Answer, Exhibit, Film, Game, Headline, Hint, Kind, Mark, Measure, Packer, Verdict};
use crate::board::Board;
use crate::puzzle::raging::{Lines, Solution, solve};
use crate::scene::{Figure, Safety};
use crate::{Square, report};

pub const GAME: Game = Game {
    name: "raging",
    kind: Kind::Rooks,
    inline_bytes: 250_000 * size_of::<Square>(),
    solve: |board, _, _| Box::new(solve(board.rooks())),
    unpack: |board, packed| {
        let columns = Lines::new(packed.vec()?, board.size().width);
        let rows = Lines::new(packed.vec()?, board.size().height);
        Some(Box::new(Solution { columns, rows, placements: packed.vec()? }))
    },
    algorithms: &["count"],
    measures: &[
        Measure { name: "rooks", noun: "rook" },
        Measure { name: "extra", noun: "extra rook" },
        Measure { name: "empty-rows", noun: "empty row" },
        Measure { name: "empty-columns", noun: "empty column" },
        Measure { name: "safe", noun: "safe square" },
    ],
    task: "Add as few rooks as you can, until no square is safe.",
    worksheet: |_| Figure::default(),
    markable: |board, square| {
        let free = board.size().contains(square) && board.rooks().index_of(square).is_none();
        free.then_some(u64::from(square.y) << 32 | u64::from(square.x))
    },
    mark_colors: 1..2,
};

impl Answer for Solution {
    fn headline(&self, board: &Board) -> Headline {
        let rest = match self.extra() {
            0 => "are needed: every square is attacked already.",
            1 => "is needed to attack every square.",
            _ => "are the fewest that attack every square.",
        };
        let facts = [
            ("Last three digits", u64::from(self.extra() % 1000)),
            ("Rooks", board.rooks().count().into()),
            ("Empty rows", self.empty_rows().into()),
            ("Empty columns", self.empty_columns().into()),
            ("Safe squares", self.unattacked()),
        ];
        let has_more_digits = self.extra() >= 1000;
        Headline::new(
            self.extra(),
            "extra rook",
            rest.to_owned(),
            &facts[usize::from(!has_more_digits)..],
        )
    }

    fn figure(&self, _: &Board) -> Figure {
        Figure { extras: self.placements.clone(), ..tinted(self, false) }
    }

    fn report(&self, _: &Board, notices: &[String]) -> String {
        json(&report::Raging::new(self, notices))
    }

    fn pack(&self, packer: &mut Packer) {
        packer.slice(self.columns.bits());
        packer.slice(self.rows.bits());
        packer.slice(&self.placements);
    }

    fn measure(&self, board: &Board, name: &str) -> RangeInclusive<u64> {
        match name {
            "extra" => exactly(self.extra()),
            "empty-rows" => exactly(self.empty_rows()),
            "empty-columns" => exactly(self.empty_columns()),
            "safe" => exactly(self.unattacked()),
            _ => exactly(board.rooks().count()),
        }
    }

    fn why(&self, _: &Board, chosen: &[Square]) -> Exhibit {
        why::explain(self, chosen.last().copied())
    }

    fn steps(&self, board: &Board, _: &str) -> Result<Film, String> {
        steps::film(board.rooks())
    }

    fn judge(&self, _: &Board, marks: &[Mark]) -> Result<Verdict, String> {
        Ok(attempt::judge(self, marks))
    }

    fn hint(&self, _: &Board, marks: &[Mark]) -> Hint {
        attempt::hint(self, marks)
    }
}

/// The board with its safe squares, and no extra rooks.
fn tinted(solution: &Solution, bands: bool) -> Figure {
    let safety = Safety { columns: solution.columns.clone(), rows: solution.rows.clone(), bands };
    Figure { safety: Some(safety), ..Figure::default() }
}
