//! From cells to countries, quickly enough for millions of each.
//!
//! A table of a million labels does not fit the processor's cache, and waiting for it once per
//! country would be most of the time. So cells first become [`Mentions`], with the help of a small
//! table, and the mentions are then merged in batches whose waits overlap.

use std::hint::black_box;

use crate::format::error::quote;
use crate::kinds::grid_map::{Country, Labels, folded};

/// Multiplying by this mixes every bit into the top ones.
const MIX: u64 = 0x9e37_79b9_7f4a_7c15;
const RECENT_BITS: u32 = 13;
const BATCH: usize = 64;

/// A slot holds a country in these bits, and above them a tag from its label's hash, or is zero.
const COUNTRY_BITS: u32 = (1 << 24) - 1;
const _: () = assert!(crate::Map::MAX_SIDE.pow(2) - 1 <= COUNTRY_BITS);

/// The labels in reading order, without most of their repeats.
pub struct Mentions {
    pub labels: Labels,
    /// Cells of the last few rows, by a hash. Most cells repeat a neighbor.
    recent: Vec<Recent>,
}

#[derive(Clone, Copy, Default)]
struct Recent {
    fingerprint: u64,
    length: u32,
    mention: u32,
}

impl Mentions {
    pub fn new() -> Self {
        Self { labels: Labels::default(), recent: vec![Recent::default(); 1 << RECENT_BITS] }
    }

    /// The index of `label`, which is added unless it came recently; `None` if `admit` refuses it.
    pub fn index(&mut self, label: &str, admit: impl FnOnce(&str) -> bool) -> Option<u32> {
        let (fingerprint, length) = (fingerprint(label.as_bytes()), label.len() as u32);
        let recent =
            &mut self.recent[(fingerprint.wrapping_mul(MIX) >> (64 - RECENT_BITS)) as usize];
        let is_repeat = (recent.fingerprint, recent.length) == (fingerprint, length)
            && (length <= 8 || self.labels.get(recent.mention) == label);
        if !is_repeat {
            let mention = admit(label).then(|| self.labels.push(label))?;
            *recent = Recent { fingerprint, length, mention };
        }
        Some(recent.mention)
    }
}

/// A number that differs between texts of one length: always up to eight bytes, and mostly beyond.
fn fingerprint(text: &[u8]) -> u64 {
    let half = |bytes: &[u8; 4]| u64::from(u32::from_le_bytes(*bytes));
    match (text.len(), text.first_chunk(), text.last_chunk()) {
        (4.., Some(first), Some(last)) => half(first) << 32 | half(last),
        (length @ 1..4, ..) => half(&[text[0], text[length / 2], text[length - 1], 0]),
        _ => 0,
    }
}

/// Distinct labels, in the order and the letter case of their first mentions.
pub struct Merged {
    pub labels: Labels,
    /// The country of each mention.
    pub countries: Vec<Country>,
    /// What to say if a label came in two letter cases.
    pub case_notice: Option<String>,
}

pub fn merge(mentions: &Labels, match_case: bool) -> Merged {
    let count = mentions.count();
    let countries = Vec::with_capacity(count as usize);
    let mut merged = Merged { labels: Labels::default(), countries, case_notice: None };
    let mut slots = vec![0u32; (count as usize * 3 / 2 + 2).next_power_of_two()];
    for first in (0..count).step_by(BATCH) {
        let batch = (first..count).take(BATCH).map(|mention| mentions.get(mention));
        merged.add(batch, &mut slots, match_case);
    }
    merged
}

impl Merged {
    /// Not inlined, because browsers optimize a function only from its next call on.
    #[inline(never)]
    fn add<'a>(
        &mut self,
        batch: impl Iterator<Item = &'a str>,
        slots: &mut [u32],
        match_case: bool,
    ) {
        let mut hashed = Vec::with_capacity(BATCH);
        hashed.extend(batch.map(|label| (label, hash(label, match_case))));
        let (mask, shift) = (slots.len() - 1, 64 - slots.len().ilog2());
        // Touching all slots first has them fetched side by side. A write spares each fresh page
        // the second fault that it would take after a read.
        for &(_, hash) in &hashed {
            slots[(hash >> shift) as usize] |= black_box(0);
        }
        for (label, hash) in hashed {
            let (mut index, tag) =
                ((hash >> shift) as usize, (hash as u32 | 1 << 31) & !COUNTRY_BITS);
            loop {
                if slots[index] == 0 {
                    slots[index] = tag | self.labels.push(label);
                    break;
                }
                let country = slots[index] ^ tag;
                if country <= COUNTRY_BITS && self.is_named(country, label, match_case) {
                    break;
                }
                index = (index + 1) & mask;
            }
            self.countries.push(slots[index] & COUNTRY_BITS);
        }
    }

    fn is_named(&mut self, country: Country, label: &str, match_case: bool) -> bool {
        let known = self.labels.get(country);
        if known == label {
            return true;
        }
        let is_variant = !match_case && folded(known).eq(folded(label));
        if is_variant && self.case_notice.is_none() {
            self.case_notice = Some(format!(
                "{} and {} were read as one country, because letter case is ignored. \
                 The match-case option keeps them apart.",
                quote(known),
                quote(label)
            ));
        }
        is_variant
    }
}

fn hash(label: &str, match_case: bool) -> u64 {
    let step = |hash: u64, code: u64| (hash.rotate_left(26) ^ code).wrapping_mul(MIX);
    if match_case {
        label.bytes().map(u64::from).fold(0, step)
    } else if label.is_ascii() {
        label.bytes().map(|byte| byte.to_ascii_lowercase().into()).fold(0, step)
    } else {
        folded(label).map(u64::from).fold(0, step)
    }
}
