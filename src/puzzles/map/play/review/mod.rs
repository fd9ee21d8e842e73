//! Reads a map's coloring from text that someone hands in, and grades it.

mod naming;
mod read;

use std::io::Read;

use self::naming::{Fault, colors_of};
use self::read::Answer;
use super::attempt::{color_past_limit, grade_whole};
use crate::boards::countries::{Countries, Country, Figure, GIVEN_COLORS, given_colors};
use crate::format::ReadError;
use crate::format::source::{BLOCK, Source};
use crate::grid::{Mark, Place};
use crate::message::{Argument, message};
use crate::puzzles::map::clues::MOST_COUNTRIES;
use crate::puzzles::map::coloring::{clash, count_used};
use crate::puzzles::map::{NO_COLOR, Solution, Status};
use crate::puzzles::{Grade, Review};

pub fn review(
    map: &dyn Countries,
    solution: &Solution,
    input: &mut dyn Read,
) -> Result<Review, ReadError> {
    let (countries, words) = match read::read(map, Source::open(input, BLOCK)?.text()?)? {
        Answer::Number(number) => {
            let is_proven =
                solution.minimal() || solution.has_givens() && solution.status == Status::Colored;
            return Ok(Review::of_number(number, solution.colors, is_proven));
        }
        Answer::Misfit(reason, square) => {
            return Ok(Review::mistake(reason, Place::of_squares(square.as_slice())));
        }
        Answer::Colors(countries, words) => (countries, words),
    };
    let given = given_colors(map);
    let colors = match colors_of(map, &countries, &words, &given) {
        Ok(colors) => colors,
        Err((reason, countries)) => {
            return Ok(Review::mistake(reason, Place::of_countries(&countries)));
        }
    };

    let (grade, (reason, faulty)) = grade(map, solution, &colors);
    let mut review = Review::new(grade, reason, Place::of_countries(&faulty));
    if let ([a, b], Grade::Mistake) = (&faulty[..], grade) {
        review.faults = map.meeting_of([*a, *b]).into();
    }
    let is_own = |&(country, color): &(usize, u32)| {
        color != NO_COLOR && given.get(country).is_none_or(|&it| it == NO_COLOR)
    };
    let own = colors.iter().copied().enumerate().filter(is_own);
    let marks =
        own.map(|(country, color)| Mark { place: Place::Country(country as Country), color });
    let fits = solution.countries <= MOST_COUNTRIES
        && (given.is_empty() || colors.iter().all(|&it| it == NO_COLOR || it < GIVEN_COLORS));
    review.marks = fits.then(|| marks.collect());
    review.figure = Some(Figure { working: true, named: faulty, ..Figure::colored(colors) }.into());
    Ok(review)
}

fn grade(map: &dyn Countries, solution: &Solution, colors: &[u32]) -> (Grade, Fault) {
    let graph = map.graph();
    if let Some([a, b]) = clash(&graph, colors) {
        return (
            Grade::Mistake,
            (message!("review-clash", first = map.label(a), second = map.label(b)), vec![a, b]),
        );
    }

    if let Some((country, says)) = color_past_limit(map, solution, colors) {
        return (Grade::Mistake, (says, vec![country]));
    }
    let mut blank: Vec<Country> =
        graph.countries().filter(|&it| colors[it as usize] == NO_COLOR).collect();
    if !blank.is_empty() {
        let says = message!(
            "review-blank",
            count = blank.len(),
            countries = Argument::list(blank.iter().map(|&it| map.label(it)))
        );
        blank.truncate(1);
        return (Grade::Unfinished, (says, blank));
    }
    let (grade, says) = grade_whole(solution, count_used(colors));
    (grade, (says, Vec::new()))
}
