//! The alphabetical order of a map's countries.

use super::{Countries, Country};
use crate::format::letter_case::lowercase;

/// Groups of letters that are sorted and searched as the first of their group. Unicode's NFD would
/// add its tables to the WebAssembly module, and doesn't decompose `ł` or `ø`.
const ACCENTED: [&str; 12] = [
    "aàáâãäåāą",
    "cçćč",
    "eèéêëēěę",
    "iìíîïī",
    "lł",
    "nñńň",
    "oòóôõöøōő",
    "rř",
    "sśşšș",
    "uùúûüūůű",
    "yýÿ",
    "zźżž",
];

/// The countries in dictionary order. On a map that [runs past Z](runs_past_z), labels of one
/// letter come first, and then those of two. This is slow, and meant for small maps.
pub fn alphabetical(map: &dyn Countries) -> Vec<Country> {
    alphabetized(map, map.countries())
}

/// Some `countries` of the map, in the order of [`alphabetical`].
pub fn alphabetized(map: &dyn Countries, mut countries: Vec<Country>) -> Vec<Country> {
    let by_length = runs_past_z(map);
    countries.sort_by_cached_key(|&country| {
        let label = map.label(country);
        (letters(label).filter(|_| by_length).unwrap_or(3), filed_as(label), country)
    });
    countries
}

/// The country that best matches a typed `name`: exactly, or else ignoring case and accents, or
/// else as the start of its label.
pub fn find(map: &dyn Countries, name: &str) -> Option<Country> {
    let (name, countries) = (name.trim(), map.countries());
    let wanted = Some(filed_as(name)).filter(|it| !it.is_empty())?;
    let likeness = |&country: &Country| {
        let (label, filed) = (map.label(country), filed_as(map.label(country)));
        filed.starts_with(&wanted).then_some((label != name, filed.len(), country))
    };
    countries.iter().filter_map(likeness).min().map(|(.., country)| country)
}

/// Whether the map has labels of both one letter and two, as when `AA` follows `Z`.
pub fn runs_past_z(map: &dyn Countries) -> bool {
    let countries = map.countries();
    let has = |length| countries.iter().any(|&country| letters(map.label(country)) == Some(length));
    has(1) && has(2)
}

/// The length of a label of one or two letters, such as `A` or `AB`; `None` for any other.
fn letters(label: &str) -> Option<usize> {
    Some(label.len())
        .filter(|&length| length <= 2 && label.bytes().all(|it| it.is_ascii_alphabetic()))
}

/// The sort key of a label: without case or accents, and with numbers padded so that 9 precedes 10.
fn filed_as(label: &str) -> Vec<char> {
    let plain = |letter| {
        let group = ACCENTED.iter().find(|group| group.contains(letter));
        group.and_then(|group| group.chars().next()).unwrap_or(letter)
    };
    let characters: Vec<char> = lowercase(label).chars().map(plain).collect();
    let mut filed = Vec::new();
    for run in characters.chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()) {
        if run[0].is_ascii_digit() {
            filed.resize(filed.len() + 20usize.saturating_sub(run.len()), '0');
        }
        filed.extend(run);
    }
    filed
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Size;
    use crate::boards::grid_map::GridMap;

    #[test]
    fn names_go_as_in_a_dictionary_and_letters_as_in_a_spreadsheet() {
        for sorted in [
            &["Alabama", "iowa", "New York", "Ohio", "Österreich", "Utah"][..],
            &["CANADA", "France", "UK", "USA"],
            &["A", "b", "Z", "AA", "AB", "BA", "Aachen"],
            &["2", "10", "Ward 9", "Ward 10", "X"],
        ] {
            let (count, labels) = (sorted.len() as u32, sorted.iter().rev().collect());
            let map = GridMap::new(Size::new(count, 1), (0..count).collect(), labels).unwrap();
            let found: Vec<_> = alphabetical(&map).into_iter().map(|it| map.label(it)).collect();
            assert_eq!(found, sorted);
        }
    }
}
