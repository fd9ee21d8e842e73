//! The ways to simplify a map. It keeps its size, so a row that goes is replaced by a copy of another.

use super::letters::Letters;
use crate::boards::countries::Country;
use crate::tester::subject::{Cases, Way, without_stretches};

pub const ALL: &[Way<Letters>] = &[
    |it| on_both_axes(it, without_rows),
    with_countries_merged,
    with_earlier_letters,
    |it| on_both_axes(it, with_row_absorbed),
    with_border_moved,
    |it| Box::new(it.pattern().stretched(it.size()).into_iter()),
];

/// Applies a way for rows to the rows, and then to the columns.
fn on_both_axes(
    map: &Letters,
    way: fn(Letters) -> Cases<'static, Letters>,
) -> Cases<'static, Letters> {
    Box::new(way(map.clone()).chain(way(map.transposed()).map(|it| it.transposed())))
}

/// Removes some of the distinct rows, and stretches the others evenly.
fn without_rows(map: Letters) -> Cases<'static, Letters> {
    let kept = without_stretches(map.distinct_rows(), usize::MAX).filter(|it| !it.is_empty());
    Box::new(kept.filter_map(move |rows| map.with_rows(&rows).stretched(map.size())))
}

/// Replaces a stripe of equal rows by the row above it or below it, and leaves all else in place.
fn with_row_absorbed(map: Letters) -> Cases<'static, Letters> {
    let (starts, height) = (map.distinct_rows(), map.height());
    let stripes: Vec<_> =
        starts.iter().zip(starts[1..].iter().chain([&height])).map(|(&a, &b)| a..b).collect();
    Box::new(stripes.into_iter().flat_map(move |stripe| {
        [stripe.start.saturating_sub(1), stripe.end.min(height - 1)].map(|source| {
            map.with_rows(&Vec::from_iter(
                (0..height).map(|y| if stripe.contains(&y) { source } else { y }),
            ))
        })
    }))
}

fn with_countries_merged(map: &Letters) -> Cases<'_, Letters> {
    let (borders, countries) = (map.borders(), map.countries());
    let pairs =
        countries.iter().rev().flat_map(|&gone| countries.iter().map(move |&kept| (gone, kept)));
    let pairs: Vec<_> =
        pairs.filter(|&(gone, kept)| borders[gone as usize] >> kept & 1 == 1).collect();
    Box::new(
        pairs.into_iter().map(|(gone, kept)| map.renamed(|it| if it == gone { kept } else { it })),
    )
}

/// Letters the countries in reading order, or closes the gaps in the alphabet, or swaps a letter with an earlier one.
fn with_earlier_letters(map: &Letters) -> Cases<'_, Letters> {
    let (countries, mut alphabetical) = (map.countries(), map.countries());
    alphabetical.sort_unstable();
    let whole = [map.lettered_by(&countries), map.lettered_by(&alphabetical)];
    let swaps =
        countries.into_iter().flat_map(|a| [0, 1, 2, a / 2, a.saturating_sub(1)].map(|b| (a, b)));
    let swapped = |(a, b): (Country, Country)| {
        map.renamed(|it| if it == a || it == b { a + b - it } else { it })
    };
    Box::new(whole.into_iter().chain(swaps.map(swapped)))
}

/// Gives one cell of the map's pattern to a neighbor.
fn with_border_moved(map: &Letters) -> Cases<'_, Letters> {
    let pattern = map.pattern();
    let moves: Vec<_> = pattern.edges().flat_map(|[a, b]| [(a, b), (b, a)]).collect();
    Box::new(moves.into_iter().filter_map(move |(cell, neighbor)| {
        let mut next = pattern.clone();
        next.cells[cell] = pattern.cells[neighbor];
        next.pattern().stretched(map.size())
    }))
}
