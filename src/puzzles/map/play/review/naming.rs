//! Decides which color each word of an answer, such as "red" or "2", stands for.

use crate::boards::countries::intern::Interner;
use crate::boards::countries::labels::Labels;
use crate::boards::countries::{Countries, Country, GIVEN_COLORS};
use crate::format::answer::whole_number;
use crate::message::{Message, message};
use crate::puzzles::map::{ENOUGH_ON_TORUS, NO_COLOR, enough_colors};

/// A mistake, and the countries that it is about.
pub type Fault = (Message, Vec<Country>);

/// Turns an answer, which has a word for each of `countries`, into a coloring. A country that the
/// answer leaves out keeps its `given` color.
pub fn colors_of(
    map: &dyn Countries,
    countries: &[Country],
    words: &Labels,
    given: &[u32],
) -> Result<Vec<u32>, Fault> {
    let (mut vocabulary, mut word_of) = (Interner::new(false), vec![NO_COLOR; map.ids()]);
    for (&country, word) in countries.iter().zip(vocabulary.add(words)) {
        if ![NO_COLOR, word].contains(&std::mem::replace(&mut word_of[country as usize], word)) {
            return Err((message!("review-two-colors", name = map.label(country)), vec![country]));
        }
    }
    let count = vocabulary.labels.count();
    let bound = bound_by_givens(map, &word_of, given, count)?;
    let mut readings: Vec<Vec<u32>> = [0, 1]
        .into_iter()
        .filter_map(|first| {
            Some(completed(&bound, &numbers_of(&vocabulary.labels, first, enough_colors(map))?))
        })
        .collect();
    if readings.is_empty() {
        readings.push(completed(&bound, &[]));
        readings.extend(renamings(&bound).filter(|_| !given.is_empty()));
    }
    let color_of = least_clashing(map, &word_of, given, readings);
    let color = |(country, word): (usize, u32)| {
        color_of.get(word as usize).or(given.get(country)).copied().unwrap_or(NO_COLOR)
    };
    Ok(word_of.into_iter().enumerate().map(color).collect())
}

/// For each word, the given color of the countries that the answer uses it for. Fails if the answer
/// contradicts the given colors.
fn bound_by_givens(
    map: &dyn Countries,
    word_of: &[u32],
    given: &[u32],
    words: u32,
) -> Result<Vec<u32>, Fault> {
    let (mut color_of, mut holder) =
        (vec![NO_COLOR; words as usize], [None; GIVEN_COLORS as usize]);
    for (country, (&color, &word)) in (0..).zip(given.iter().zip(word_of)) {
        if color == NO_COLOR || word == NO_COLOR {
            continue;
        }
        let rival = match color_of[word as usize] {
            NO_COLOR => holder[color as usize],
            known => holder[known as usize].filter(|_| known != color),
        };
        if let Some(rival) = rival {
            let says = message!(
                "review-given-changed",
                first = map.label(rival),
                second = map.label(country),
                same = given[rival as usize] == color
            );
            return Err((says, vec![rival, country]));
        }
        color_of[word as usize] = color;
        holder[color as usize].get_or_insert(country);
    }
    Ok(color_of)
}

/// Reads each word as a color, counting from `first`; `None` unless all are below `enough`. Files
/// count colors from 0, and the screen from 1.
fn numbers_of(words: &Labels, first: u32, enough: u32) -> Option<Vec<u32>> {
    let color = |word| whole_number(word)?.checked_sub(first).filter(|&it| it < enough);
    words.iter().map(color).collect()
}

/// A color for each word. A word that `bound` leaves blank gets its entry of `numbers` if that
/// color is free, and otherwise the lowest free color.
fn completed(bound: &[u32], numbers: &[u32]) -> Vec<u32> {
    let (mut color_of, mut is_taken) =
        (bound.to_vec(), vec![false; bound.len() + ENOUGH_ON_TORUS as usize]);
    bound.iter().filter(|&&it| it != NO_COLOR).for_each(|&it| is_taken[it as usize] = true);
    for (color, &number) in color_of.iter_mut().zip(numbers).filter(|(it, _)| **it == NO_COLOR) {
        if !std::mem::replace(&mut is_taken[number as usize], true) {
            *color = number;
        }
    }
    let free = (0..).zip(is_taken).filter(|&(_, is_taken)| !is_taken);
    let unbound = color_of.iter_mut().filter(|it| **it == NO_COLOR);
    unbound.zip(free).for_each(|(color, (free, _))| *color = free);
    color_of
}

/// Every way to give the words distinct colors out of the four, keeping those that are `bound`.
fn renamings(bound: &[u32]) -> impl Iterator<Item = Vec<u32>> {
    let words = bound.len() as u32;
    let ways = if words <= GIVEN_COLORS { GIVEN_COLORS.pow(words) } else { 0 };
    let reading = move |way: u32| {
        Vec::from_iter((0..words).map(|word| way / GIVEN_COLORS.pow(word) % GIVEN_COLORS))
    };
    (0..ways).map(reading).filter(|reading| {
        reading.iter().zip(&*bound).enumerate().all(|(word, (color, bound))| {
            [NO_COLOR, *color].contains(bound) && !reading[..word].contains(color)
        })
    })
}

/// The first of the `readings` under which the fewest countries match a neighbor's given color.
fn least_clashing(
    map: &dyn Countries,
    word_of: &[u32],
    given: &[u32],
    mut readings: Vec<Vec<u32>>,
) -> Vec<u32> {
    if !given.is_empty() {
        let graph = map.graph();
        let clashes = |reading: &Vec<u32>| {
            let is_clashing = |&country: &Country| {
                let color = reading.get(word_of[country as usize] as usize);
                graph.neighbors(country).iter().any(|&it| Some(&given[it as usize]) == color)
            };
            graph.countries().filter(is_clashing).count() as u64
        };
        readings.sort_by_cached_key(clashes);
    }
    readings.swap_remove(0)
}
