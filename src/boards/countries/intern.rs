//! From labels to countries, quickly enough for millions of each.

use std::hash::BuildHasher;
use std::hint::black_box;
use std::sync::LazyLock;

use foldhash::SharedSeed;
use foldhash::fast::SeedableRandomState;
use hashbrown::HashTable;

use super::labels::Labels;
use super::{Country, folded};

/// Unforeseeable, so that nobody can write a file whose hashes collide.
static SEED: LazyLock<SharedSeed> = LazyLock::new(|| {
    // In WebAssembly the standard library has no source of chance.
    #[cfg(all(feature = "web", target_family = "wasm"))]
    let chance = js_sys::Math::random().to_bits();
    #[cfg(not(all(feature = "web", target_family = "wasm")))]
    let chance = std::hash::RandomState::new().hash_one(());
    SharedSeed::from_u64(chance)
});

pub fn seeded_hasher() -> SeedableRandomState {
    SeedableRandomState::with_seed(0, &SEED)
}

/// Distinct labels, in the order and the letter case in which they first came.
#[derive(Default)]
pub struct Interner {
    pub labels: Labels,
    /// The first label that came in a second letter case, and that spelling.
    pub case_variant: Option<(Country, String)>,
    match_case: bool,
    /// With each country, half of its label's hash, so that the table can grow without the labels.
    table: HashTable<(u32, Country)>,
}

impl Interner {
    pub fn new(match_case: bool) -> Self {
        Self { match_case, ..Self::default() }
    }

    /// Takes in `labels`, which may repeat, and gives the country of each.
    pub fn add(&mut self, labels: &Labels) -> Vec<Country> {
        let keys = if self.match_case { labels } else { &labels.lowercase() };
        let hasher = seeded_hasher();
        let hashes: Vec<u32> = keys.iter().map(|key| hasher.hash_one(key) as u32).collect();
        // A large table is not in the processor's cache. In so short a loop, the waits for it overlap.
        for &hash in &hashes {
            black_box(self.table.find(widened(hash), |&(other, _)| other == hash));
        }
        labels.iter().zip(hashes).map(|(label, hash)| self.country(label, hash)).collect()
    }

    pub fn one(&mut self, label: &str) -> Country {
        self.add(&[label].into_iter().collect())[0]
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
