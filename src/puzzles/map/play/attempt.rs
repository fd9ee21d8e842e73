//! Grades a learner's coloring of a map, and gives hints.

use super::given_colors::{outlook, with_locks};
use super::{deduction_hint, distinct};
use crate::boards::countries::{Countries, Country, Figure, GIVEN_COLORS, Graph, given_colors};
use crate::grid::{Mark, Place};
use crate::message::{Message, message};
use crate::puzzles::map::clues::MOST_COUNTRIES;
use crate::puzzles::map::coloring::{clash, count_used};
use crate::puzzles::map::{ColoringsLeft, Completion, Solution, Status, complete};
use crate::puzzles::{Grade, Hint, Judgment};
use crate::scene::PLAIN;

/// How many of the latest moves a hint tries taking back.
const MOST_SUSPECTS: usize = 12;

struct Attempt<'a> {
    map: &'a dyn Countries,
    graph: Graph,
    colors: Vec<u32>,
}

impl<'a> Attempt<'a> {
    fn new(map: &'a dyn Countries, marks: &[Mark]) -> Self {
        Self { map, graph: map.graph(), colors: colors_of(map, marks) }
    }

    fn color(&self, country: Country) -> u32 {
        self.colors[country as usize]
    }

    fn blanks(&self) -> impl Iterator<Item = Country> {
        self.graph.countries().filter(|&country| self.color(country) == PLAIN)
    }

    /// Two neighbors of one color, and a sentence about them.
    fn clash(&self) -> Option<([Country; 2], Message)> {
        let pair = clash(&self.graph, &self.colors)?;
        let [a, b] = pair.map(|country| self.map.label(country));
        Some((
            pair,
            message!("map-mistake", first = a, second = b, color = self.color(pair[0]) + 1),
        ))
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

    /// The latest move whose removal alone lets the attempt be completed.
    fn culprit(&mut self, marks: &[Mark], allowed: u32) -> Option<Place> {
        marks.iter().rev().take(MOST_SUSPECTS).map(|mark| mark.place).find(|place| {
            let Some(country) = place.country() else { return false };
            let color = std::mem::replace(&mut self.colors[country as usize], PLAIN);
            let freed = matches!(self.completed(allowed), Completion::Found(_));
            self.colors[country as usize] = color;
            freed
        })
    }

    /// The first move after which the attempt could not be completed. There must be such a move.
    fn first_misstep(mut self, marks: &[Mark], allowed: u32) -> Place {
        let counts: Vec<usize> = (1..marks.len()).collect();
        let sound = counts.partition_point(|&moves| {
            self.colors = colors_of(self.map, &marks[..moves]);
            !matches!(self.completed(allowed), Completion::Impossible)
        });
        marks[sound].place
    }
}

fn colors_of(map: &dyn Countries, marks: &[Mark]) -> Vec<u32> {
    let mut colors = given_colors(map);
    colors.resize(map.ids(), PLAIN);
    for mark in marks {
        if let Some(country) = mark.place.country() {
            colors[country as usize] = mark.color;
        }
    }
    colors
}

pub fn judge(
    map: &dyn Countries,
    solution: &Solution,
    marks: &[Mark],
    allowed_colors: u32,
) -> Result<Judgment, Message> {
    if solution.countries > MOST_COUNTRIES {
        return Err(message!("map-too-large-to-try", countries = MOST_COUNTRIES));
    }
    if let Some(none) =
        outlook(solution).filter(|_| solution.colorings_left == ColoringsLeft::NoColoring)
    {
        return Err(none);
    }
    let attempt = Attempt::new(map, marks);
    let (blank, used) = (attempt.blanks().count() as u64, count_used(&attempt.colors));
    // Given colors bring their own limit.
    let allowed_colors = if solution.has_givens() { 0 } else { allowed_colors };
    let (is_allowed, mut named) = (allowed_colors > 0 && used <= allowed_colors, Vec::new());
    let (grade, says) = if let Some((pair, clash)) = attempt.clash() {
        named = pair.into();
        (Grade::Mistake, clash)
    } else if let Some((_, says)) =
        color_past_limit(map, solution, &attempt.colors).filter(|_| !is_allowed)
    {
        (Grade::Mistake, says)
    } else if blank > 0 {
        (Grade::Unfinished, message!("map-unfinished", countries = blank))
    } else if is_allowed {
        (Grade::Best, message!("map-within", colors = allowed_colors))
    } else {
        grade_whole(solution, used)
    };
    let figure = Figure { working: true, named, ..Figure::colored(attempt.colors) };
    Ok(Judgment {
        grade,
        says: vec![says],
        figure: with_locks(map, figure).into(),
        colors: 0..palette(solution)[1].max(allowed_colors),
    })
}

/// A country with a fifth color where four are the limit, or an eighth on a torus, and a sentence about it.
pub fn color_past_limit(
    map: &dyn Countries,
    solution: &Solution,
    colors: &[u32],
) -> Option<(Country, Message)> {
    let first_with = |test: &mut dyn FnMut(u32) -> bool| {
        map.countries().into_iter().find(|&country| test(colors[country as usize]))
    };
    if solution.has_givens() {
        let country = first_with(&mut |color| (GIVEN_COLORS..PLAIN).contains(&color))?;
        return Some((country, message!("review-fifth-color", name = map.label(country))));
    }
    let mut used = Vec::new();
    let mut is_past_limit = |color: u32| {
        if color != PLAIN && !used.contains(&color) {
            used.push(color);
        }
        used.len() > solution.enough as usize
    };
    let country = first_with(&mut is_past_limit).filter(|_| solution.status == Status::Colored)?;
    let name = map.label(country);
    Some((
        country,
        match solution.enough {
            GIVEN_COLORS => message!("review-fifth-needless", name = name),
            enough => message!("review-color-needless", name = name, enough = enough),
        },
    ))
}

/// Grades a complete, proper coloring that uses `used` colors and keeps the given ones.
pub fn grade_whole(solution: &Solution, used: u32) -> (Grade, Message) {
    if solution.has_givens() {
        (Grade::Best, message!("given-solved"))
    } else if used == solution.proof.colors_needed() {
        (Grade::Best, message!("map-best", colors = used))
    } else {
        (Grade::Valid, message!("map-valid", colors = used, beaten = used > solution.colors))
    }
}

/// How many colors the best answer may use, and how many the learner is offered.
fn palette(solution: &Solution) -> [u32; 2] {
    if solution.has_givens() {
        [GIVEN_COLORS; 2]
    } else {
        [solution.colors, solution.colors.max(solution.enough)]
    }
}

pub fn hint(map: &dyn Countries, solution: &Solution, marks: &[Mark]) -> Hint {
    let mut attempt = Attempt::new(map, marks);
    if let Some((pair, clash)) = attempt.clash() {
        let in_pair = |place: &Place| pair.map(Place::Country).contains(place);
        let places = marks.iter().rev().map(|mark| mark.place).filter(in_pair).collect();
        return Hint::words(message!("map-hint-clash", clash = clash), places);
    }
    let [fewest, offered] = palette(solution);
    let agrees = attempt
        .colors
        .iter()
        .zip(&solution.coloring)
        .all(|(own, best)| [PLAIN, *best].contains(own));
    let full = match attempt.completed(fewest) {
        Completion::Found(full) => full,
        Completion::Unknown if agrees => solution.coloring.clone(),
        Completion::Unknown => return Hint::words(message!("map-hint-unknown"), Vec::new()),
        Completion::Impossible if marks.is_empty() => return Hint::nothing_left(),
        Completion::Impossible => {
            let with_more =
                fewest < offered && !matches!(attempt.completed(offered), Completion::Impossible);
            let culprit = attempt.culprit(marks, fewest);
            let place = culprit.unwrap_or_else(|| attempt.first_misstep(marks, fewest));
            let country = place.country().map_or("", |country| map.label(country));
            let says = message!(
                "map-hint-take-back",
                more = with_more,
                alone = culprit.is_some(),
                country = country
            );
            return Hint::words(says, vec![place]);
        }
    };

    let has_givens =
        solution.has_givens() && attempt.colors.iter().all(|&it| it == PLAIN || it < GIVEN_COLORS);
    if let Some(hint) =
        has_givens.then(|| deduction_hint::teach(map, &attempt.graph, &attempt.colors)).flatten()
    {
        return hint;
    }
    // The hint picks the country whose neighbors have the most colors, since it teaches the most.
    let seen = |country: Country| {
        distinct(attempt.graph.neighbors(country).iter().map(|&other| attempt.color(other)))
    };
    let blanks = map.countries().into_iter().filter(|&country| attempt.color(country) == PLAIN);
    let Some(country) =
        blanks.max_by_key(|&country| (seen(country).len(), attempt.graph.neighbors(country).len()))
    else {
        return Hint::nothing_left();
    };
    let (label, color) = (map.label(country), full[country as usize]);
    let is_forced = seen(country).len() as u32 + 1 == offered;
    Hint::suggest(
        Place::Country(country),
        color,
        message!("map-hint-color", forced = is_forced, country = label, color = color + 1),
    )
}
