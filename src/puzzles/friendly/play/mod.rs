//! Playing friendly rooks.

mod attempt;
mod steps;
mod why;

use std::ops::RangeInclusive;

use super::game::{exactly, json};
use super::{Answer, Exhibit, Film, Game, Headline, Hint, Kind, Mark, Measure, Packer, Verdict};
use crate::board::Board;
use crate::prose::count;
use crate::puzzle::friendly::{Solution, Tie, solve};
use crate::scene::{Figure, Ink, Note, PLAIN};
use crate::{Rooks, Square, report};

pub const GAME: Game = Game {
    name: "friendly",
    kind: Kind::Rooks,
    inline_bytes: 100_000 * size_of::<Square>(),
    solve: |board, _, _| Box::new(solve(board.rooks())),
    unpack: |_, packed| {
        Some(Box::new(Solution { colors: packed.words::<1>()?[0], coloring: packed.vec()? }))
    },
    algorithms: &["merge"],
    measures: &[Measure { name: "rooks", noun: "rook" }, Measure { name: "colors", noun: "color" }],
    task: "Color every rook, in as many colors as you can. Rooks that see each other must match.",
    worksheet: |board| Figure::colored(vec![PLAIN; board.rooks().squares().len()]),
    markable: |board, square| board.rooks().index_of(square).map(|rook| rook as u64),
    mark_colors: 1..attempt::MOST_ROOKS + 1,
};

impl Answer for Solution {
    fn headline(&self, board: &Board) -> Headline {
        let rooks = board.rooks().count();
        let rest = match rooks {
            0 => "on an empty board. Place a rook to begin.".to_owned(),
            1 => "is all that one rook can have.".to_owned(),
            _ => format!("at most, if none of these {} is to be attacked.", count(rooks, "rook")),
        };
        Headline::new(self.colors, "color", rest, &[("Rooks", rooks.into())])
    }

    fn figure(&self, _: &Board) -> Figure {
        Figure::colored(self.coloring.clone())
    }

    fn report(&self, board: &Board, notices: &[String]) -> String {
        json(&report::Friendly::new(board.rooks(), self, notices))
    }

    fn pack(&self, packer: &mut Packer) {
        packer.words(&[self.colors]);
        packer.slice(&self.coloring);
    }

    fn measure(&self, board: &Board, name: &str) -> RangeInclusive<u64> {
        exactly(if name == "colors" { self.colors } else { board.rooks().count() })
    }

    fn why(&self, board: &Board, chosen: &[Square]) -> Exhibit {
        why::explain(board.rooks(), self, chosen)
    }

    fn steps(&self, board: &Board, _: &str) -> Result<Film, String> {
        steps::film(board.rooks())
    }

    fn judge(&self, board: &Board, marks: &[Mark]) -> Result<Verdict, String> {
        attempt::judge(board.rooks(), self, marks)
    }

    fn hint(&self, board: &Board, marks: &[Mark]) -> Hint {
        attempt::hint(board.rooks(), self, marks)
    }
}

fn ends(rooks: &Rooks, tie: Tie) -> [Square; 2] {
    [tie.earlier, tie.later].map(|rook| rooks.squares()[rook as usize])
}

fn link(rooks: &Rooks, tie: Tie, ink: Ink) -> Note {
    let [from, to] = ends(rooks, tie);
    Note::Link(from, to, ink)
}

/// The line that two rooks share, such as "row 3".
fn shared_line([a, b]: [Square; 2]) -> String {
    if a.y == b.y { format!("row {}", a.y) } else { format!("column {}", a.x) }
}
