//! Gives each distinct label a country id, quickly enough for millions of labels.

use std::hash::BuildHasher;
use std::hint::black_box;
use std::sync::LazyLock;

use foldhash::SharedSeed;
use foldhash::fast::SeedableRandomState;
use hashbrown::HashTable;

use super::Country;
use super::labels::Labels;
use crate::format::letter_case::folded;

/// A random seed for the hasher, so that nobody can write a file whose hashes collide.
static SEED: LazyLock<SharedSeed> = LazyLock::new(|| {
    // In WebAssembly the standard library has no source of randomness.
    #[cfg(all(feature = "web", target_family = "wasm"))]
    let chance = js_sys::Math::random().to_bits();
    #[cfg(not(all(feature = "web", target_family = "wasm")))]
    let chance = std::hash::RandomState::new().hash_one(());
    SharedSeed::from_u64(chance)
});

pub fn seeded_hasher() -> SeedableRandomState {
    SeedableRandomState::with_seed(0, &SEED)
}

/// Collects distinct labels, in the order and the letter case in which they first appear.
#[derive(Default)]
pub struct Interner {
    pub labels: Labels,
    /// The first country whose label also appeared in another letter case, and that other spelling.
    pub case_variant: Option<(Country, String)>,
    match_case: bool,
    /// Each country with 32 bits of its label's hash, so that the table can grow without rehashing.
    table: HashTable<(u32, Country)>,
}

impl Interner {
    pub fn new(match_case: bool) -> Self {
        Self { match_case, ..Self::default() }
    }

    /// Adds `labels`, which may repeat, and returns the country of each.
    pub fn add(&mut self, labels: &Labels) -> Vec<Country> {
        let keys = if self.match_case { labels } else { &labels.lowercase() };
        let hasher = seeded_hasher();
        let hashes: Vec<u32> = keys.iter().map(|key| hasher.hash_one(key) as u32).collect();
        // This loop only prefetches. A large table is not in the processor's cache, and in so short
        // a loop the waits for memory overlap.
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

/// Compares short labels inline. `==` calls a function, which takes longer than a few letters do.
pub fn are_equal(a: &str, b: &str) -> bool {
    a.len() == b.len() && a.bytes().zip(b.bytes()).all(|(a, b)| a == b)
}
