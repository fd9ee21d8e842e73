//! Gives countries the short marks that stand for their names in a picture with a key.

use super::anchors::Anchors;
use crate::boards::countries::{Countries, Country};
use crate::scene::Key;
use crate::sort_key;

/// Marks run from left to right within bands of this many pixels, so that each is easy to find.
const BAND: f64 = 60.0;

/// Marks each country in view that `needs_mark`, and lists it in `key`. The marks are numbers, or
/// letters if `are_letters`.
pub(super) fn mark_countries(
    map: &dyn Countries,
    anchors: &Anchors,
    needs_mark: &dyn Fn(Country) -> bool,
    are_letters: bool,
    key: &Key,
) -> Vec<(Country, String)> {
    let mut indices: Vec<usize> = anchors.main.values().copied().collect();
    indices.sort_by_cached_key(|&index| {
        let at = anchors.all[index].at;
        sort_key::of_pair([(at.y / BAND) as u32, (at.x * 16.0) as u32])
    });
    let (marked, named): (Vec<_>, Vec<_>) =
        indices.into_iter().map(|index| anchors.all[index].country).partition(|&it| needs_mark(it));
    let marks = (1..)
        .map(|number: u32| if are_letters { letters(number) } else { number.to_string() })
        .filter(|mark| named.iter().all(|&country| map.label(country) != mark));
    let marks: Vec<_> = marked.into_iter().zip(marks).collect();
    marks.iter().for_each(|(country, mark)| key.add(mark, map.label(*country)));
    marks
}

/// Counts a, b, …, z, aa, ab and so on, from 1.
fn letters(number: u32) -> String {
    let Some(before) = number.checked_sub(1) else { return String::new() };
    format!("{}{}", letters(before / 26), char::from(b'a' + (before % 26) as u8))
}
