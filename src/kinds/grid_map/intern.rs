//! From labels to countries, quickly enough for millions of each.

use std::hash::BuildHasher;
use std::hint::black_box;

use hashbrown::{DefaultHashBuilder, HashTable};

use super::{Country, Labels, SEA, folded};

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

    /// Takes in `labels`, which may repeat, and turns `cells` that point into them into countries.
    pub fn add(&mut self, labels: &Labels, cells: &mut [Country]) {
        let keys = if self.match_case { labels } else { &labels.lowercase() };
        let hashes: Vec<u32> = keys.iter().map(|key| self.hasher.hash_one(key) as u32).collect();
        // A large table is not in the processor's cache. In so short a loop, the waits for it overlap.
        for &hash in &hashes {
            black_box(self.table.find(widened(hash), |&(other, _)| other == hash));
        }
        let countries: Vec<Country> =
            labels.iter().zip(hashes).map(|(label, hash)| self.country(label, hash)).collect();
        for cell in cells.iter_mut().filter(|cell| **cell != SEA) {
            *cell = countries[*cell as usize];
        }
    }

    fn country(&mut self, label: &str, hash: u32) -> Country {
        let is_same = |&(other, country): &(u32, Country)| {
            other == hash && {
                let known = self.labels.get(country);
                let is_exact = are_equal(known, label);
                let is_variant = !is_exact && !self.match_case && folded(known).eq(folded(label));
                if is_variant && self.case_variant.is_none() {
                    self.case_variant = Some((country, label.to_owned()));
                }
                is_exact || is_variant
            }
        };
        let entry = self.table.entry(widened(hash), is_same, |&(half, _)| widened(half));
        entry.or_insert_with(|| (hash, self.labels.push(label))).get().1
    }
}

fn widened(half: u32) -> u64 {
    u64::from(half) << 32 | u64::from(half)
}

/// `==` calls a function, which takes longer than comparing a few letters.
pub fn are_equal(a: &str, b: &str) -> bool {
    a.len() == b.len() && a.bytes().zip(b.bytes()).all(|(a, b)| a == b)
}
