//! From labels to countries, quickly enough for millions of each.

use std::hash::BuildHasher;

use hashbrown::hash_table::Entry;
use hashbrown::{DefaultHashBuilder, HashTable};

use super::labels::is_valid_label;
use super::{Country, Labels, folded, lowercase};

/// Distinct labels, in the order and the letter case in which they first came.
#[derive(Default)]
pub struct Interner {
    pub labels: Labels,
    /// The first label that came in a second letter case, and that spelling.
    pub case_variant: Option<(Country, String)>,
    match_case: bool,
    /// With each country, half of its label's hash, so that the table can grow without the labels.
    table: HashTable<(u32, Country)>,
    hasher: DefaultHashBuilder,
}

impl Interner {
    pub fn new(match_case: bool) -> Self {
        Self { match_case, ..Self::default() }
    }

    /// Gives nothing if no country can have this label.
    pub fn country(&mut self, label: &str) -> Option<Country> {
        let (hash, labels, match_case) = (self.hash(label), &self.labels, self.match_case);
        let is_same = |&(other, country): &(u32, Country)| {
            other == hash && {
                let known = labels.get(country);
                known == label || !match_case && folded(known).eq(folded(label))
            }
        };
        let widened = |half: u32| u64::from(half) << 32 | u64::from(half);
        match self.table.entry(widened(hash), is_same, |&(half, _)| widened(half)) {
            Entry::Occupied(entry) => {
                let (_, country) = *entry.get();
                if self.case_variant.is_none() && labels.get(country) != label {
                    self.case_variant = Some((country, label.to_owned()));
                }
                Some(country)
            }
            Entry::Vacant(entry) => {
                is_valid_label(label).then(|| entry.insert((hash, self.labels.push(label))).get().1)
            }
        }
    }

    fn hash(&self, label: &str) -> u32 {
        let mut short = [0; 32];
        let hash = match short.get_mut(..label.len()).filter(|_| label.is_ascii()) {
            _ if self.match_case => self.hasher.hash_one(label.as_bytes()),
            // The usual label needs no string of its own.
            Some(copy) => {
                copy.copy_from_slice(label.as_bytes());
                copy.make_ascii_lowercase();
                self.hasher.hash_one(&*copy)
            }
            None => self.hasher.hash_one(lowercase(label).as_bytes()),
        };
        hash as u32
    }
}
