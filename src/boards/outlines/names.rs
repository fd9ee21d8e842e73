//! Chooses the property that names the countries, and makes their names clean and distinct.

use std::cmp::Reverse;

use super::Changes;
use super::geo_file::GeoFile;
use crate::boards::countries::SEA;
use crate::boards::countries::intern::Interner;
use crate::boards::countries::labels::Labels;
use crate::format::ReadError;
use crate::format::error::is_invisible;
use crate::format::json::Json;
use crate::message::{Argument, message};

/// The number of features, spread over the file, by which its properties are judged.
const SAMPLE: usize = 4000;
const MOST_PROPERTIES: u32 = 250;
const LONGEST_NAME: usize = 200;
/// Parts of the keys of properties that name a person or an office, and not the place.
const PEOPLE: &str = "address alderm author contact corporator councill councilo councilm editor mayor member \
                      officer owner represent senator user";

/// Fills in the properties of `file` that could name the countries, and the one that does: the
/// `wanted` one, or else the best.
pub fn choose_property(file: &mut GeoFile, wanted: Option<&str>) -> Result<(), ReadError> {
    let features: Vec<usize> = file.features().collect();
    let (mut keys, mut columns) = (Interner::new(true), Vec::<Labels>::new());
    for &feature in features.iter().step_by(features.len().div_ceil(SAMPLE)) {
        let members = file.json(file.properties[feature].all).members().unwrap_or_default();
        for (key, value) in
            members.0.into_iter().filter_map(|(key, value)| Some((key.text()?, name_in(value)?)))
        {
            if key.eq_ignore_ascii_case("given") {
                continue;
            }
            let column = keys.one(&key);
            if column < MOST_PROPERTIES || key.eq_ignore_ascii_case("name") {
                columns.resize(columns.len().max(column as usize + 1), Labels::default());
                columns[column as usize].push(&value);
            }
        }
    }
    let offered = || keys.labels.iter().zip(&columns).filter(|(_, values)| values.count() > 0);
    let has_ids = features.iter().any(|&it| name_in(file.json(file.properties[it].id)).is_some());
    let mut all: Labels = offered().map(|(key, _)| key).collect();
    if has_ids && all.find("id").is_none() {
        all.push("id");
    }

    let best = || {
        let ranks: Vec<_> = offered().map(|(key, values)| Rank::of(key, values)).collect();
        best_of(&ranks, features.len().div_ceil(features.len().div_ceil(SAMPLE)))
    };
    let found = |name: &str| all.find(name).map(|index| all.get(index));
    file.name_property = match wanted {
        Some(name) => found(name).or(keys.labels.find(name).map(|_| name)).ok_or_else(|| {
            let (count, names) = (all.count(), Argument::list(all.iter()));
            ReadError::saying(message!(
                "outlines-no-property",
                name = name,
                count = count,
                names = names
            ))
        })?,
        None => found("name").or_else(best).or(has_ids.then_some("id")).unwrap_or("name"),
    }
    .to_owned();
    file.name_properties = all;
    Ok(())
}

/// How well a property would name the features.
struct Rank<'a> {
    key: &'a str,
    /// The number of distinct values, or 0 if the property can't be a name.
    distinct: usize,
    /// Whether most of its values are words, as opposed to codes.
    has_words: bool,
}

impl<'a> Rank<'a> {
    fn of(key: &'a str, values: &Labels) -> Self {
        let mut distinct = Interner::new(true);
        distinct.add(values);
        // Coordinates and areas differ for every feature, but are no names.
        let measures =
            values.iter().all(|value| value.bytes().all(|byte| b"0123456789.-+eE".contains(&byte)))
                && values.iter().any(|value| value.contains('.'));
        let lowercase = key.to_ascii_lowercase();
        let names_people = PEOPLE.split(' ').any(|part| lowercase.contains(part));
        Self {
            key,
            distinct: if measures || names_people { 0 } else { distinct.labels.count() as usize },
            has_words: 2 * values.iter().filter(|it| is_words(it)).count()
                >= values.count() as usize,
        }
    }
}

fn is_words(value: &str) -> bool {
    let count = |is: fn(&char) -> bool| value.chars().filter(is).count();
    let (letters, digits) = (count(|it| it.is_alphabetic()), count(char::is_ascii_digit));
    let is_abbreviation = letters == count(char::is_ascii_uppercase)
        && (letters < 4 || value.contains(|it: char| !it.is_alphabetic()) && !value.contains(' '));
    letters > digits && !is_abbreviation && !value.contains(['/', '_'])
}

/// The best property for naming `features` features. Words that tell most features apart beat a
/// code that tells all apart, since a few places may well share a name.
fn best_of<'a>(ranks: &[Rank<'a>], features: usize) -> Option<&'a str> {
    let says_name =
        |rank: &Rank| ["nam", "nom"].iter().any(|it| rank.key.to_ascii_lowercase().contains(it));
    let words = || ranks.iter().filter(|it| it.has_words && 2 * it.distinct > features);
    let most = words().map(|it| it.distinct).max().unwrap_or(0);
    // Among near equals the first wins, since translations and variants follow the name.
    let in_words =
        words().filter(|it| 10 * it.distinct >= 8 * most).min_by_key(|it| !says_name(it));
    let any =
        || ranks.iter().min_by_key(|it| (Reverse(it.distinct), !it.has_words, !says_name(it)));
    in_words.or_else(any).filter(|it| it.distinct > 1 || features == 1).map(|it| it.key)
}

/// The name of each country; empty for one without land.
pub fn of_countries(file: &GeoFile, changes: &Changes) -> Labels {
    let ids = changes.owners.iter().map(|it| it.wrapping_add(1) as usize).max().unwrap_or(0);
    let mut names = vec![None; ids.max(file.properties.len())];
    for (&owner, &feature) in changes.owners.iter().zip(&file.feature_of).filter(|it| *it.0 != SEA)
    {
        names[owner as usize]
            .get_or_insert_with(|| name_of(file, feature as usize, &changes.name_property));
    }
    for (country, name) in &changes.names {
        if let Some(Some(old)) = names.get_mut(*country as usize) {
            old.clone_from(name);
        }
    }
    numbered(&names.into_iter().map(Option::unwrap_or_default).collect())
}

/// A feature's own name: its `property`, or else its id, or else its number in the file.
pub fn name_of(file: &GeoFile, feature: usize, property: &str) -> String {
    let spans = file.properties[feature];
    let members = file.json(spans.all).members().unwrap_or_default();
    let name = name_in(members.get(property)).or_else(|| name_in(file.json(spans.id)));
    name.unwrap_or_else(|| (feature + 1).to_string())
}

fn name_in(value: Json) -> Option<String> {
    Some(cleaned(&value.text()?)).filter(|name| !name.is_empty())
}

/// `name` shortened to the limit, with single spaces for all tabs, line breaks and invisible
/// characters, so that it can be a cell in a line of tab-separated output.
pub fn cleaned(name: &str) -> String {
    let words = name
        .split(|it: char| it.is_ascii_whitespace() || is_invisible(it))
        .filter(|it| !it.is_empty());
    words
        .collect::<Vec<_>>()
        .join(" ")
        .trim()
        .chars()
        .take(LONGEST_NAME)
        .collect::<String>()
        .trim_end()
        .to_owned()
}

/// Appends a number to each of `names` that occurs more than once. Empty names stay empty.
pub fn numbered(names: &Labels) -> Labels {
    let mut taken = Interner::new(true);
    let groups = taken.add(names);
    let (mut sizes, mut last) = (vec![0u32; groups.len()], vec![0u32; groups.len()]);
    groups.iter().for_each(|&group| sizes[group as usize] += 1);
    let number = |(name, &group): (&str, &u32)| {
        if name.is_empty() || sizes[group as usize] == 1 {
            return name.to_owned();
        }
        loop {
            last[group as usize] += 1;
            let (label, known) = (format!("{name} {}", last[group as usize]), taken.labels.count());
            if taken.one(&label) == known {
                return label;
            }
        }
    };
    names.iter().zip(&groups).map(number).collect()
}
