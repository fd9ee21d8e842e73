//! Judging a learner's coloring of a map.

use super::distinct;
use crate::board::Country;
use crate::play::{Grade, Hint, Mark, Verdict};
use crate::prose::{count, number};
use crate::puzzle::map::{Completion, Graph, Solution, complete};
use crate::scene::{Figure, PLAIN};
use crate::{Map, Square};

pub const MOST_COUNTRIES: u32 = 2000;
/// How many of the latest moves a hint tries taking back.
const MOST_SUSPECTS: usize = 12;

struct Attempt<'a> {
    map: &'a Map,
    graph: Graph,
    colors: Vec<u32>,
}

impl<'a> Attempt<'a> {
    fn new(map: &'a Map, marks: &[Mark]) -> Self {
        Self { map, graph: Graph::of(map), colors: colors_of(map, marks) }
    }

    fn color(&self, country: Country) -> u32 {
        self.colors[country as usize]
    }

    fn blanks(&self) -> impl Iterator<Item = Country> {
        self.graph.countries().filter(|&country| self.color(country) == PLAIN)
    }

    /// Two neighbors of one color, and a sentence about them.
    fn clash(&self) -> Option<([Country; 2], String)> {
        self.graph.countries().filter(|&country| self.color(country) != PLAIN).find_map(|country| {
            let color = self.color(country);
            let same =
                *self.graph.neighbors(country).iter().find(|&&it| self.color(it) == color)?;
            let (a, b) = (self.map.label(country), self.map.label(same));
            let says = format!("{a} and {b} share a border, and both have color {}.", color + 1);
            Some(([country, same], says))
        })
    }

    /// Completes the attempt within `allowed` colors, whichever ones the learner has picked.
    fn completed(&self, allowed: u32) -> Completion {
        let mut palette = distinct(self.colors.iter().copied());
        let Some(spare) = (allowed as usize).checked_sub(palette.len()) else {
            return Completion::Impossible;
        };
        let unused: Vec<u32> = (0..).filter(|color| !palette.contains(color)).take(spare).collect();
        palette.extend(unused);
        let rank = |color: &u32| {
            palette.iter().position(|known| known == color).map_or(PLAIN, |rank| rank as u32)
        };
        match complete(&self.graph, &self.colors.iter().map(rank).collect::<Vec<_>>(), allowed) {
            Completion::Found(ranks) => Completion::Found(
                ranks
                    .iter()
                    .map(|&rank| palette.get(rank as usize).copied().unwrap_or(PLAIN))
                    .collect(),
            ),
            other => other,
        }
    }

    /// The latest move that alone stands in the way.
    fn culprit(&mut self, marks: &[Mark], allowed: u32) -> Option<Square> {
        marks.iter().rev().take(MOST_SUSPECTS).map(|mark| mark.square).find(|&square| {
            let Some(country) = self.map.country_at(square) else { return false };
            let color = std::mem::replace(&mut self.colors[country as usize], PLAIN);
            let freed = matches!(self.completed(allowed), Completion::Found(_));
            self.colors[country as usize] = color;
            freed
        })
    }

    /// For work that can't be completed: the move with which it came to that.
    fn first_misstep(mut self, marks: &[Mark], allowed: u32) -> Square {
        let counts: Vec<usize> = (1..marks.len()).collect();
        let sound = counts.partition_point(|&moves| {
            self.colors = colors_of(self.map, &marks[..moves]);
            !matches!(self.completed(allowed), Completion::Impossible)
        });
        marks[sound].square
    }
}

fn colors_of(map: &Map, marks: &[Mark]) -> Vec<u32> {
    let mut colors = vec![PLAIN; map.labels().count() as usize];
    for mark in marks {
        if let Some(country) = map.country_at(mark.square) {
            colors[country as usize] = mark.color;
        }
    }
    colors
}

pub fn judge(map: &Map, solution: &Solution, marks: &[Mark]) -> Result<Verdict, String> {
    if solution.countries > MOST_COUNTRIES {
        return Err(format!(
            "This map is too large to color by hand: the limit is {} countries.",
            number(MOST_COUNTRIES)
        ));
    }
    let attempt = Attempt::new(map, marks);
    let (blank, used) =
        (attempt.blanks().count() as u64, distinct(attempt.colors.iter().copied()).len() as u32);
    let colors = count(used, "color");
    let (grade, says) = if let Some((_, clash)) = attempt.clash() {
        (Grade::Mistake, clash)
    } else if blank > 0 {
        (Grade::Unfinished, format!("{} still to color.", count(blank, "country")))
    } else if used == solution.proof.colors_needed() {
        (Grade::Best, format!("The best possible: {colors}, and all neighbors differ."))
    } else if used > solution.colors {
        (
            Grade::Valid,
            format!("Valid: all neighbors differ. But you can do it with fewer than {colors}."),
        )
    } else {
        (
            Grade::Valid,
            format!(
                "Valid: all neighbors differ. Whether fewer than {colors} would do is not known."
            ),
        )
    };
    let figure = Figure { working: true, ..Figure::colored(attempt.colors) };
    Ok(Verdict { grade, says, figure, colors: 0..solution.colors.max(4) })
}

pub fn hint(map: &Map, solution: &Solution, marks: &[Mark]) -> Hint {
    let mut attempt = Attempt::new(map, marks);
    if let Some((pair, clash)) = attempt.clash() {
        let in_pair =
            |&square: &Square| map.country_at(square).is_some_and(|it| pair.contains(&it));
        let squares = marks.iter().rev().map(|mark| mark.square).filter(in_pair).collect();
        return Hint::words(
            format!("This can't be completed: {clash} Change one of them."),
            squares,
        );
    }
    let (fewest, offered) = (solution.colors, solution.colors.max(4));
    let full = match attempt.completed(fewest) {
        Completion::Found(full) => full,
        Completion::Unknown if marks.is_empty() => solution.coloring.clone(),
        Completion::Unknown => {
            return Hint::words(
                "A quick search can't tell whether this can be completed.".to_owned(),
                Vec::new(),
            );
        }
        Completion::Impossible => {
            let with_more =
                fewest < offered && !matches!(attempt.completed(offered), Completion::Impossible);
            let how = if with_more { " with the fewest colors" } else { "" };
            let (square, advice) = match attempt.culprit(marks, fewest) {
                Some(square) => (square, "Take back the color of"),
                None => (
                    attempt.first_misstep(marks, fewest),
                    "More than one color may have to go. First take back that of",
                ),
            };
            let label = map.label_at(square).unwrap_or_default();
            return Hint::words(
                format!("This can't be completed{how}. {advice} {label}."),
                vec![square],
            );
        }
    };

    // The most hemmed-in country teaches the most.
    let seen = |country: Country| {
        distinct(attempt.graph.neighbors(country).iter().map(|&other| attempt.color(other)))
    };
    let blanks = map
        .countries()
        .into_iter()
        .zip(map.first_cells())
        .filter(|&(country, _)| attempt.color(country) == PLAIN);
    let Some((country, square)) = blanks
        .max_by_key(|&(country, _)| (seen(country).len(), attempt.graph.neighbors(country).len()))
    else {
        return Hint::words("There is nothing left to improve.".to_owned(), Vec::new());
    };
    let (label, color) = (map.label(country), full[country as usize]);
    let shown = color + 1;
    let says = if seen(country).len() as u32 + 1 == offered {
        format!("The neighbors of {label} have every other color, so it must have color {shown}.")
    } else {
        format!("{label} gets color {shown}. The rest can still be colored from there.")
    };
    Hint::suggest(square, color, says)
}
