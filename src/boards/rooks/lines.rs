//! Records which rows, or which columns, of a board are empty. A line is a row or a column.

use std::ops::Range;

/// One bit per line, set if it holds a rook. Lines count from 1, so bit 0 stays clear.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lines {
    bits: Vec<u64>,
    count: u32,
    empty_count: u32,
}

impl Lines {
    pub fn no_bits(count: u32) -> Vec<u64> {
        vec![0; count as usize / 64 + 1]
    }

    #[inline(always)]
    pub fn set_bit(bits: &mut [u64], line: u32) {
        bits[line as usize / 64] |= 1 << (line % 64);
    }

    pub fn new(mut bits: Vec<u64>, count: u32) -> Self {
        bits.resize(count as usize / 64 + 1, 0);
        let occupied: u32 = bits.iter().map(|word| word.count_ones()).sum();
        Self { bits, count, empty_count: count - occupied }
    }

    pub fn bits(&self) -> &[u64] {
        &self.bits
    }

    pub fn empty_count(&self) -> u32 {
        self.empty_count
    }

    pub fn is_empty(&self, line: u32) -> bool {
        self.bits[line as usize / 64] >> (line % 64) & 1 == 0
    }

    /// Marks `line` as occupied or empty, and returns whether that changed it.
    pub fn set(&mut self, line: u32, occupied: bool) -> bool {
        let changes = self.is_empty(line) == occupied;
        if changes {
            self.bits[line as usize / 64] ^= 1 << (line % 64);
            self.empty_count = if occupied { self.empty_count - 1 } else { self.empty_count + 1 };
        }
        changes
    }

    /// Marks each of `lines` as occupied.
    pub fn fill(&mut self, lines: Range<u32>) {
        self.empty_count -= self.empty_among(lines.clone());
        for (word, mask) in masks(lines) {
            self.bits[word] |= mask;
        }
    }

    /// The number of empty lines among `lines`.
    pub fn empty_among(&self, lines: Range<u32>) -> u32 {
        masks(lines).map(|(word, mask)| (!self.bits[word] & mask).count_ones()).sum()
    }

    /// The first unbroken stretch of empty lines at or after `from`; an empty range if none is
    /// left.
    pub fn empty_stretch(&self, from: u32) -> Range<u32> {
        let start = self.next(from, false);
        start..self.next(start, true)
    }

    /// The first line at or after `from` whose state equals `occupied`, or else one past the last
    /// line.
    fn next(&self, from: u32, occupied: bool) -> u32 {
        let flip = if occupied { 0 } else { u64::MAX };
        let mut line = from;
        while line <= self.count {
            let ahead = (self.bits[line as usize / 64] ^ flip) >> (line % 64);
            if ahead != 0 {
                line += ahead.trailing_zeros();
                break;
            }
            line += 64 - line % 64;
        }
        line.min(self.count + 1)
    }
}

/// The index of each word that holds some of `lines`, with a mask of their bits.
fn masks(mut lines: Range<u32>) -> impl Iterator<Item = (usize, u64)> {
    std::iter::from_fn(move || {
        let first = lines.clone().next()?;
        let taken = (64 - first % 64).min(lines.end - first);
        lines.start += taken;
        Some((first as usize / 64, u64::MAX >> (64 - taken) << (first % 64)))
    })
}
