//! Builds a hint in stages: where to look, then each deduction, and only then the move.

use super::names;
use crate::boards::countries::{Countries, Country, Graph};
use crate::grid::{Mark, Place};
use crate::message::{Argument, Message, message};
use crate::puzzles::map::deduction::{Colors, Deducer, Exclusion};
use crate::puzzles::{Hint, Stage};

/// A hint for the next color that the `known` colors force; `None` if they force none.
pub fn teach(map: &dyn Countries, graph: &Graph, known: &[u32]) -> Option<Hint> {
    let mut deducer = Deducer::new(graph, known);
    let (country, exclusions) = deducer.next_move()?;
    let stage = |says, countries: &[Country], left: &[Colors]| Stage {
        says,
        places: Place::of_countries(countries),
        notes: countries
            .iter()
            .filter(|_| !left.is_empty())
            .flat_map(|&it| {
                let place = Place::Country(it);
                each(left[it as usize]).map(move |color| Mark { place, color })
            })
            .collect(),
    };

    let (name, own) = (map.label(country), deducer.left[country as usize]);
    let color = own.trailing_zeros();
    let mut stages = vec![match exclusions.first() {
        None => stage(message!("lesson-look", country = name), &[country], &[]),
        Some(Exclusion { because, .. }) => {
            stage(message!("lesson-look-at-several", countries = names(map, because)), because, &[])
        }
    }];
    for exclusion in &exclusions {
        let involved = [&[exclusion.country], &exclusion.because[..]].concat();
        stages.push(stage(explain(map, exclusion), &involved, &exclusion.before));
    }
    if exclusions.is_empty() {
        let says =
            message!("lesson-one-left", country = name, seen = numbered(!own), color = color + 1);
        stages.push(stage(says, &[country], &deducer.left));
    }
    stages.push(stage(message!("lesson-move", country = name, color = color + 1), &[country], &[]));
    Some(Hint { stages, mark: Some(Mark { place: Place::Country(country), color }) })
}

fn explain(
    map: &dyn Countries,
    Exclusion { country, colors, because, before }: &Exclusion,
) -> Message {
    let (first, last, country) =
        (map.label(because[0]), map.label(because[because.len() - 1]), map.label(*country));
    if because.len() == 2 {
        let pair = numbered(before[because[0] as usize]);
        return message!(
            "lesson-pair",
            first = first,
            second = last,
            pair = pair,
            country = country
        );
    }
    let forced = because.iter().scan(*colors, |taken, &it| {
        *taken = before[it as usize] & !*taken;
        Some(message!("lesson-forced", country = map.label(it), color = taken.trailing_zeros() + 1))
    });
    message!(
        "lesson-chain",
        first = first,
        last = last,
        color = colors.trailing_zeros() + 1,
        forced = Argument::whole_list(forced),
        country = country
    )
}

fn each(colors: Colors) -> impl Iterator<Item = u32> {
    (0..4).filter(move |color| colors >> color & 1 == 1)
}

/// The colors as a list of numbers from 1, as the screen shows them.
fn numbered(colors: Colors) -> Argument {
    Argument::whole_list(each(colors).map(|color| color + 1))
}
