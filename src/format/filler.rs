//! Skips long runs of separators and line breaks, sixteen bytes at a time.

use bytemuck::pod_read_unaligned;
use wide::{CmpEq, i8x16};

const BLOCK: usize = 16;

/// How many `bytes` at the start are among `filler`.
pub fn leading<const N: usize>(bytes: &[u8], filler: [u8; N]) -> usize {
    let blocks = bytes.chunks_exact(BLOCK).take_while(|block| is_all(block, filler)).count();
    let rest = bytes[blocks * BLOCK..].iter();
    blocks * BLOCK + rest.take_while(|&&byte| is_among(byte, filler)).count()
}

/// How many `bytes` at the end are among `filler`.
pub fn trailing<const N: usize>(bytes: &[u8], filler: [u8; N]) -> usize {
    let blocks = bytes.rchunks_exact(BLOCK).take_while(|block| is_all(block, filler)).count();
    let rest = bytes[..bytes.len() - blocks * BLOCK].iter().rev();
    blocks * BLOCK + rest.take_while(|&&byte| is_among(byte, filler)).count()
}

/// Counts the line breaks in `bytes`. LF, CRLF and CR each count once.
pub fn count_breaks(bytes: &[u8]) -> u32 {
    let (mut count, mut rest) = (0, bytes);
    while rest.len() > BLOCK {
        let (block, next) = (&rest[..BLOCK], &rest[1..=BLOCK]);
        count += (places(block, b'\n') | places(block, b'\r') & !places(next, b'\n')).count_ones();
        rest = &rest[BLOCK..];
    }
    let ends_line = |index: &usize| match rest[*index] {
        b'\r' => rest.get(index + 1) != Some(&b'\n'),
        byte => byte == b'\n',
    };
    count + (0..rest.len()).filter(ends_line).count() as u32
}

#[inline(always)]
fn is_among<const N: usize>(byte: u8, filler: [u8; N]) -> bool {
    filler.into_iter().any(|it| it == byte)
}

#[inline(always)]
fn is_all<const N: usize>(block: &[u8], filler: [u8; N]) -> bool {
    filler.into_iter().fold(0, |all, byte| all | places(block, byte)) == (1 << BLOCK) - 1
}

/// A bit for each place in `block` that holds `byte`.
#[inline(always)]
fn places(block: &[u8], byte: u8) -> i32 {
    pod_read_unaligned::<i8x16>(block).cmp_eq(i8x16::splat(byte as i8)).move_mask()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn blocks_give_what_single_bytes_would(
            breaks in prop::collection::vec(prop::sample::select(&['\r', '\n'][..]), 1..100),
            letter in any::<prop::sample::Index>(),
        ) {
            let mut text = String::from_iter(breaks);
            text.insert(letter.index(text.len()), 'a');
            let (bytes, filler) = (text.as_bytes(), ['\r', '\n']);
            prop_assert_eq!(leading(bytes, *b"\r\n"), text.len() - text.trim_start_matches(filler).len());
            prop_assert_eq!(trailing(bytes, *b"\r\n"), text.len() - text.trim_end_matches(filler).len());
            prop_assert_eq!(count_breaks(bytes) as usize, text.replace("\r\n", "\n").matches(filler).count());
        }
    }
}
