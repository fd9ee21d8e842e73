//! Counts colorings by adding one country at a time. The frontier is the added countries that still
//! have a neighbor to come. A table holds, for each pattern of colors on the frontier, the number
//! of colorings so far.
//!
//! A pattern has a label for each country of the frontier. The lowest labels are "pinned": each
//! stands for a particular color that is given nearby. The others only tell which countries match.
//! They are numbered as they first appear, so one pattern stands for all its renamings.

use std::hash::BuildHasher;

use foldhash::fast::FixedState;
use hashbrown::HashTable;

use super::{Limit, spend};
use crate::boards::countries::{Country, Graph};
use crate::puzzles::map::budget::Budget;
use crate::puzzles::natural::{Natural, add_multiple, significant};

/// The most memory for one table of patterns. Two such tables exist at a time.
const MOST_BYTES: usize = 96 << 20;
/// The memory for a pattern and its entry in the index.
const BYTES_PER_PATTERN: usize = 16;
/// With four colors or more and none given, a wider frontier has far too many patterns.
const WIDEST_FREE: usize = 21;

/// The most countries that the frontier may have. `is_free` means that no color is pinned.
pub fn widest(colors: u32, is_free: bool) -> usize {
    let fitting = (u64::BITS / label_bits(colors)) as usize;
    if is_free && colors >= 4 { fitting.min(WIDEST_FREE) } else { fitting }
}

/// The bits per label. With five bits a pattern holds twelve labels, so no more are ever needed.
fn label_bits(colors: u32) -> u32 {
    (colors.clamp(4, 32) - 1).ilog2() + 1
}

pub fn count(
    graph: &Graph,
    order: &[Country],
    banned: &[u32],
    colors: u32,
    budget: &mut Budget,
) -> Result<Natural, Limit> {
    let pins = banned.iter().fold(0, |all, it| all | it);
    let mut to_come: Vec<usize> = graph.countries().map(|it| graph.neighbors(it).len()).collect();
    let mut frontier: Vec<Country> = Vec::new();
    let mut table = Table::new(1);
    table.add(0, &[1], 1);
    for &country in order {
        let neighbors = graph.neighbors(country);
        neighbors.iter().for_each(|&it| to_come[it as usize] -= 1);
        frontier.push(country);
        let places = |test: &dyn Fn(&Country) -> bool| {
            (0..frontier.len()).filter(|&place| test(&frontier[place])).collect()
        };
        let pinned = (0..u32::BITS).filter(|color| pins >> color & 1 == 1);
        let is_banned = |color: u32| banned[country as usize] >> color & 1;
        let addition = Addition {
            colors,
            pinned: pins.count_ones(),
            banned: pinned.zip(0..).map(|(color, label)| is_banned(color) << label).sum(),
            width: frontier.len() - 1,
            touching: places(&|it| neighbors.contains(it)),
            staying: places(&|&it| to_come[it as usize] > 0),
        };
        table = addition.take(&table, budget)?;
        frontier.retain(|&it| to_come[it as usize] > 0);
    }
    Ok(Natural::of(&table.limbs))
}

/// How adding one country changes the patterns.
struct Addition {
    colors: u32,
    /// How many labels stand for pinned colors.
    pinned: u32,
    /// A bit for each pinned label that this country can't have.
    banned: u32,
    /// The length of the frontier before this country, which is also this country's index in it.
    width: usize,
    /// The indices of this country's neighbors in the frontier.
    touching: Vec<usize>,
    /// The indices of the countries that stay in the frontier.
    staying: Vec<usize>,
}

impl Addition {
    fn take(&self, before: &Table, budget: &mut Budget) -> Result<Table, Limit> {
        let bits = label_bits(self.colors) as usize;
        let rows = || before.limbs.chunks(before.stride).map(significant);
        // Two more limbs hold the sum of all rows, times any number of colors.
        let mut after = Table::new(rows().map(<[u32]>::len).max().unwrap_or(0) + 2);
        let mut labels = [0; 33];
        for (&pattern, ways) in before.patterns.iter().zip(rows()) {
            let mut fresh = self.pinned;
            for (place, label) in labels[..self.width].iter_mut().enumerate() {
                *label = (pattern >> (place * bits)) as u32 & ((1 << bits) - 1);
                fresh = fresh.max(*label + 1);
            }
            let taken = self.touching.iter().fold(self.banned, |all, &it| all | 1 << labels[it]);
            for label in (0..self.colors.min(fresh + 1)).filter(|label| taken >> label & 1 == 0) {
                labels[self.width] = label;
                // The fresh label stands for every color that the frontier lacks.
                let choices = if label == fresh { self.colors - fresh } else { 1 };
                after.add(self.pattern_of(&labels, bits), ways, choices);
                budget.spend(self.width + after.stride);
            }
            spend(budget, self.width)?;
            if after.patterns.len() * (BYTES_PER_PATTERN + 4 * after.stride) > MOST_BYTES {
                return Err(Limit::Width);
            }
        }
        after.index = HashTable::new();
        Ok(after)
    }

    fn pattern_of(&self, labels: &[u32], bits: usize) -> u64 {
        const UNSEEN: u8 = u8::MAX;
        let (mut renamed, mut fresh) = ([UNSEEN; 32], self.pinned as u8);
        let mut pattern = 0;
        for (place, &old) in self.staying.iter().enumerate() {
            let (label, name) = (labels[old], &mut renamed[labels[old] as usize]);
            if label < self.pinned {
                *name = label as u8;
            } else if *name == UNSEEN {
                (*name, fresh) = (fresh, fresh + 1);
            }
            pattern |= u64::from(*name) << (place * bits);
        }
        pattern
    }
}

/// Patterns, each with a number of colorings.
struct Table {
    patterns: Vec<u64>,
    /// The numbers, in rows of `stride` limbs.
    limbs: Vec<u32>,
    stride: usize,
    /// Finds a pattern's row.
    index: HashTable<u32>,
}

impl Table {
    fn new(stride: usize) -> Self {
        Self { patterns: Vec::new(), limbs: Vec::new(), stride, index: HashTable::new() }
    }

    fn add(&mut self, pattern: u64, ways: &[u32], factor: u32) {
        let Self { patterns, limbs, stride, index } = self;
        let hash = |pattern: u64| FixedState::default().hash_one(pattern);
        let at = |&row: &u32| patterns[row as usize];
        let entry = index.entry(hash(pattern), |row| at(row) == pattern, |row| hash(at(row)));
        let row = *entry.or_insert(patterns.len() as u32).get() as usize;
        if row == patterns.len() {
            patterns.push(pattern);
            limbs.resize(limbs.len() + *stride, 0);
        }
        add_multiple(&mut limbs[row * *stride..][..*stride], ways, factor);
    }
}
