//! Playing map coloring.

mod attempt;
mod steps;
mod why;

use std::ops::RangeInclusive;

use super::game::{exactly, json};
use super::{
    Answer, Exhibit, Film, Game, Headline, Hint, Kind, Mark, Measure, Packer, Unpacker, Verdict,
};
use crate::board::{Board, Country};
use crate::prose::{count, list};
use crate::puzzle::map::{
    Graph, Proof, ProofKind, Solution, Status, most_mutual_neighbors, solve_with,
};
use crate::scene::{Figure, PLAIN};
use crate::{Map, Square, report};

pub const GAME: Game = Game {
    name: "map",
    kind: Kind::Map,
    inline_bytes: 200 * 200 * size_of::<Country>(),
    solve: |board, hint, effort| {
        Box::new(solve_with(board.map(), (!hint.is_empty()).then_some(hint), effort))
    },
    unpack: |_, packed| Some(Box::new(unpack(packed)?)),
    algorithms: &["greedy", "backtracking", "kempe"],
    measures: &[
        Measure { name: "countries", noun: "country" },
        Measure { name: "colors", noun: "color" },
        Measure { name: "borders", noun: "border" },
        Measure { name: "mutual", noun: "mutual neighbor" },
        Measure { name: "split", noun: "split country" },
    ],
    task: "Color every country, in as few colors as you can. Neighbors must differ.",
    worksheet: |_| Figure::default(),
    markable: |board, square| board.map().country_at(square).map(u64::from),
    mark_colors: 0..attempt::MOST_COUNTRIES,
};

impl Answer for Solution {
    fn headline(&self, _: &Board) -> Headline {
        let these = count(self.countries, "country");
        let rest = match (self.status, self.countries) {
            (_, 0) => "on an open sea. Paint a country to begin.".to_owned(),
            (_, 1) => "is all that one country needs.".to_owned(),
            (Status::Colored, _) if self.colors == 1 => {
                format!("is enough: none of these {these} touch.")
            }
            (Status::Colored, _) if self.minimal() => format!("are the fewest for these {these}."),
            (Status::Colored, _) => {
                format!("are enough for these {these}. Whether fewer would do is not known.")
            }
            (Status::Impossible, _) if self.minimal() => {
                "are needed. Four are impossible, because of split countries.".to_owned()
            }
            (Status::Impossible, _) => {
                "are the fewest found. Four are impossible, because of split countries.".to_owned()
            }
            (Status::Undecided, _) => {
                "are the fewest found. Whether four would do is undecided.".to_owned()
            }
        };
        let facts = [("Countries", self.countries.into()), ("Borders", self.borders.into())];
        Headline::new(self.colors, "color", rest, &facts)
    }

    fn figure(&self, _: &Board) -> Figure {
        Figure::colored(self.coloring.clone())
    }

    fn report(&self, board: &Board, notices: &[String]) -> String {
        json(&report::Map::new(board.map(), self, notices))
    }

    fn pack(&self, packer: &mut Packer) {
        let (kind, needs) = match self.proof.kind {
            ProofKind::Empty => (0, 0),
            ProofKind::OneCountry => (1, 0),
            ProofKind::Border => (2, 0),
            ProofKind::OddRing => (3, 0),
            ProofKind::MutualNeighbors => (4, 0),
            ProofKind::OddWheel => (5, 0),
            ProofKind::Search { needs } => (6, needs),
        };
        packer.words(&[self.colors, self.countries, self.borders, self.status as u32, kind, needs]);
        for countries in [&self.proof.countries, &self.coloring, &self.split] {
            packer.slice(countries);
        }
    }

    fn measure(&self, board: &Board, name: &str) -> RangeInclusive<u64> {
        match name {
            "colors" => self.proof.colors_needed().into()..=self.colors.into(),
            "borders" => exactly(self.borders),
            "split" => exactly(self.split.len() as u64),
            "mutual" if self.countries > attempt::MOST_COUNTRIES => 1..=self.colors.into(),
            // The search stops at five.
            "mutual" => match most_mutual_neighbors(&Graph::of(board.map())) {
                5 => 5..=self.colors.into(),
                mutual => exactly(mutual),
            },
            _ => exactly(self.countries),
        }
    }

    fn why(&self, board: &Board, _: &[Square]) -> Exhibit {
        why::explain(board.map(), self)
    }

    fn steps(&self, board: &Board, algorithm: &str) -> Result<Film, String> {
        steps::film(board.map(), self, algorithm)
    }

    fn judge(&self, board: &Board, marks: &[Mark]) -> Result<Verdict, String> {
        attempt::judge(board.map(), self, marks)
    }

    fn hint(&self, board: &Board, marks: &[Mark]) -> Hint {
        attempt::hint(board.map(), self, marks)
    }

    fn warning(&self, board: &Board) -> Option<String> {
        report::split_countries(board.map(), self)
    }

    fn colors_to_keep(&self) -> &[u32] {
        &self.coloring
    }

    fn is_provisional(&self) -> bool {
        self.cut_short
    }
}

fn unpack(packed: &mut Unpacker) -> Option<Solution> {
    use ProofKind::{Border, Empty, MutualNeighbors, OddRing, OddWheel, OneCountry, Search};
    let [colors, countries, borders, status, kind, needs] = packed.words()?;
    let status = *[Status::Colored, Status::Impossible, Status::Undecided].get(status as usize)?;
    let kinds = [Empty, OneCountry, Border, OddRing, MutualNeighbors, OddWheel, Search { needs }];
    let proof = Proof { kind: kinds.into_iter().nth(kind as usize)?, countries: packed.vec()? };
    let (coloring, split) = (packed.vec()?, packed.vec()?);
    Some(Solution { coloring, colors, countries, borders, split, status, proof, cut_short: false })
}

/// "A, B and C".
fn names(map: &Map, countries: &[Country]) -> String {
    list(countries.iter().map(|&country| map.label(country)))
}

/// Each color once, without the blanks.
fn distinct(colors: impl Iterator<Item = u32>) -> Vec<u32> {
    let mut seen = Vec::new();
    for color in colors {
        if color != PLAIN && !seen.contains(&color) {
            seen.push(color);
        }
    }
    seen
}
