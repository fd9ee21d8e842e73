//! The fast path through a long list of rooks.
//!
//! It knows no syntax. Once the general parser in `list.rs` has accepted a line, this code takes
//! the lines that differ from it only in their digits. It stops at any other line, or at a rook off
//! the board.

use bytemuck::cast;
use wide::{CmpEq, i8x16, i16x8, i32x4};

use super::collector::Collector;
use crate::{Size, Square};

/// The most bytes that reading one line looks at.
const WINDOW: usize = 40;
const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
const ZEROS: u64 = EACH_BYTE * b'0' as u64;

/// The most lines that are converted at once.
const BATCH: usize = 256;

/// What stands before, between and after the two numbers of a line, its line feed included.
pub struct LinePattern([Filler; 3]);

/// Buffers for one batch of lines. They are reused, since clearing new ones each time is too slow.
pub struct Batch {
    digits: [[u64; 2]; BATCH],
    rooks: [Square; BATCH],
}

impl Batch {
    pub fn new() -> Self {
        Self { digits: [[0; 2]; BATCH], rooks: [Square::new(0, 0); BATCH] }
    }
}

/// Up to seven bytes that must recur exactly.
#[derive(Clone, Copy)]
struct Filler {
    bytes: u64,
    mask: u64,
    length: usize,
}

impl Filler {
    fn new(text: &[u8]) -> Option<Self> {
        let mut bytes = [0; 8];
        bytes[..7].get_mut(..text.len())?.copy_from_slice(text);
        Some(Self {
            bytes: u64::from_le_bytes(bytes),
            mask: (1 << (8 * text.len())) - 1,
            length: text.len(),
        })
    }

    /// Zero if `word` starts with this filler.
    fn mismatch(self, word: u64) -> u64 {
        word & self.mask ^ self.bytes
    }
}

impl LinePattern {
    /// The pattern of a line that holds a pair, if its only digits are two plain numbers.
    pub fn of(line: &[u8]) -> Option<Self> {
        if cfg!(target_endian = "big") {
            return None;
        }
        let mut fillers = line.split(u8::is_ascii_digit);
        let before = fillers.next()?;
        let mut fillers = fillers.filter(|filler| !filler.is_empty());
        let (between, after) = (fillers.next()?, fillers.next()?);
        (fillers.next().is_none() && after.ends_with(b"\n")).then_some(())?;
        Some(Self([Filler::new(before)?, Filler::new(between)?, Filler::new(after)?]))
    }

    /// Reads the lines of this pattern at the start of `text`. Returns how many lines and bytes it
    /// took.
    pub fn read(&self, text: &[u8], batch: &mut Batch, collector: &mut Collector) -> (u32, usize) {
        let Batch { digits, rooks } = batch;
        let (mut all_lines, mut all_bytes) = (0, 0);
        loop {
            let text = &text[all_bytes..];
            let (mut lines, mut bytes) = self.cut(text, &mut digits[..BATCH.min(collector.room())]);
            let Size { width, height } = collector.size();
            let bounds = if collector.row_first { [height, width] } else { [width, height] };
            if !convert(&digits[..lines], bounds, rooks) {
                // The general parser will reach the faulty line, and report the error.
                (lines, bytes) = (0, 0);
            }
            if collector.row_first {
                rooks[..lines].iter_mut().for_each(|rook| *rook = Square::new(rook.y, rook.x));
            }
            collector.add_checked(&rooks[..lines]);
            (all_lines, all_bytes) = (all_lines + lines as u32, all_bytes + bytes);
            if lines < BATCH {
                return (all_lines, all_bytes);
            }
        }
    }

    /// Cuts the digits out of lines, and returns how many lines and how many bytes it took.
    #[inline(never)]
    fn cut(&self, text: &[u8], digits: &mut [[u64; 2]]) -> (usize, usize) {
        let (mut lines, mut start) = (0, 0);
        // Finding the line feeds first lets the processor work on several lines at once.
        for (index, chunk) in text.as_chunks::<64>().0.iter().enumerate() {
            let mut feeds = line_feeds(chunk);
            while feeds != 0 {
                let end = index * 64 + feeds.trailing_zeros() as usize + 1;
                let pair = text[start..]
                    .first_chunk()
                    .and_then(|window| self.cut_line(window, end - start));
                let (Some(pair), Some(slot)) = (pair, digits.get_mut(lines)) else {
                    return (lines, start);
                };
                *slot = pair;
                (lines, start) = (lines + 1, end);
                feeds &= feeds - 1;
            }
        }
        (lines, start)
    }

    /// The digits of both numbers, each padded to eight with leading zeros.
    fn cut_line(&self, window: &[u8; WINDOW], line_length: usize) -> Option<[u64; 2]> {
        // No valid line has an offset of 32 or more, and the `%` saves a bounds check.
        let word = |at: usize| u64::from_le_bytes(*window[at % 32..].first_chunk().unwrap());
        let [before, between, after] = self.0;
        let first = word(before.length) ^ ZEROS;
        let first_length = non_digits(first).trailing_zeros() as usize / 8;
        let first_end = before.length + first_length;
        let (second_start, second_end) =
            (first_end + between.length, line_length.wrapping_sub(after.length));
        let second_length = second_end.wrapping_sub(second_start);
        if first_length.wrapping_sub(1) | second_length.wrapping_sub(1) >= 8 {
            return None;
        }
        let padded = |digits: u64, length: usize| digits << (64 - 8 * length);
        let second = padded(word(second_start) ^ ZEROS, second_length);
        let mismatch = before.mismatch(word(0))
            | between.mismatch(word(first_end))
            | non_digits(second)
            | after.mismatch(word(second_end));
        (mismatch == 0).then_some([padded(first, first_length), second])
    }
}

/// One bit for each line feed in `chunk`.
fn line_feeds(chunk: &[u8; 64]) -> u64 {
    let [a, b, c, d]: [i8x16; 4] = cast(*chunk);
    let bits = |vector: i8x16| vector.cmp_eq(i8x16::splat(b'\n' as i8)).move_mask() as u64;
    bits(a) | bits(b) << 16 | bits(c) << 32 | bits(d) << 48
}

/// Sets the top bit of the first byte that is more than 9, and perhaps of later bytes.
fn non_digits(bytes: u64) -> u64 {
    (bytes.wrapping_add(EACH_BYTE * (0x80 - 10)) | bytes) & (EACH_BYTE * 0x80)
}

/// Converts `digits` into `rooks`, and returns whether all numbers are from 1 to their `bounds`.
#[inline(never)]
fn convert(digits: &[[u64; 2]], bounds: [u32; 2], rooks: &mut [Square]) -> bool {
    let bounds: i32x4 = cast([bounds, bounds]);
    // A number out of range makes a difference negative, which sets a sign bit in `faults`.
    let mut faults = i32x4::ZERO;
    for (lines, slots) in digits.chunks(2).zip(rooks.as_chunks_mut::<2>().0) {
        let numbers = numbers(lines[0], lines[lines.len() - 1]);
        faults |= (numbers - i32x4::ONE) | (bounds - numbers);
        *slots = cast(numbers);
    }
    faults.move_mask() == 0
}

/// Converts four numbers of eight digits at once, by merging digits into twos, fours and eights.
#[inline(always)]
fn numbers(first: [u64; 2], second: [u64; 2]) -> i32x4 {
    const TENS: i16x8 = i16x8::new([10 << 8 | 1; 8]);
    const HUNDREDS: i16x8 = i16x8::new([100, 1, 100, 1, 100, 1, 100, 1]);
    const TEN_THOUSANDS: i16x8 = i16x8::new([10_000, 1, 10_000, 1, 10_000, 1, 10_000, 1]);
    let fours = |digits| ((cast::<_, i16x8>(digits) * TENS) >> 8_i32).dot(HUNDREDS);
    i16x8::from_i32x8_saturate(cast([fours(first), fours(second)])).dot(TEN_THOUSANDS)
}
