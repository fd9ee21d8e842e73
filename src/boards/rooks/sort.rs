//! Puts millions of squares in reading order, faster than comparing them could.

use crate::grid::{Size, Square};

/// Below this many squares, comparing them is faster.
const FEW: usize = 1 << 10;
const BAND_BITS: u32 = 8;

/// A radix sort of squares that are on a board of `size`.
///
/// One pass distributes them into horizontal bands of the board, and three more sort each band
/// while it is in the processor's cache.
pub(super) fn sort(squares: &mut [Square], size: Size) {
    if squares.len() < 16 * FEW {
        return squares.sort_unstable();
    }
    let low_bits = (size.area().ilog2() + 1).saturating_sub(BAND_BITS);
    let digit_bits = low_bits.div_ceil(3);
    let mut spare = bytemuck::zeroed_vec(squares.len());
    let mut start = 0;
    for end in distribute(squares, &mut spare, size, low_bits, BAND_BITS) {
        let band = std::mem::replace(&mut start, end as usize)..end as usize;
        let (distributed, sorted) = (&mut spare[band.clone()], &mut squares[band]);
        if distributed.len() < FEW {
            sorted.copy_from_slice(distributed);
            sorted.sort_unstable();
        } else {
            distribute(distributed, sorted, size, 0, digit_bits);
            distribute(sorted, distributed, size, digit_bits, digit_bits);
            distribute(distributed, sorted, size, 2 * digit_bits, digit_bits);
        }
    }
}

/// Copies `from` into `to`, stably sorted by `bits` bits of each square's index in reading order,
/// starting at bit `shift`. Returns where each bucket ends.
fn distribute(from: &[Square], to: &mut [Square], size: Size, shift: u32, bits: u32) -> Vec<u32> {
    let mut next = vec![0u32; 1 << bits];
    let mask = next.len() - 1;
    let bucket = |square: &Square| {
        let place = u64::from(square.y - 1) * u64::from(size.width) + u64::from(square.x - 1);
        (place >> shift) as usize & mask
    };
    from.iter().for_each(|square| next[bucket(square)] += 1);
    next.iter_mut().fold(0, |total, count| total + std::mem::replace(count, total));
    for square in from {
        let slot = &mut next[bucket(square)];
        to[*slot as usize] = *square;
        *slot += 1;
    }
    next
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::Rooks;
    use crate::boards::rooks::random_rooks;

    #[test]
    fn many_rooks_come_out_in_reading_order_without_repeats() {
        for (width, height) in [
            (1, 3000),
            (64, 32),
            (100, 70),
            (Rooks::MAX_SIDE, 2),
            (Rooks::MAX_SIDE, Rooks::MAX_SIDE),
        ] {
            let size = Size::new(width, height);
            // A crowd in one corner makes some bands large and leaves others small.
            let corner = Size::new(width.min(5000), height.div_ceil(100));
            let squares = [random_rooks(size, 9000, 1), random_rooks(corner, 20_000, 2)].concat();
            let expected: BTreeSet<Square> = squares.iter().copied().collect();
            assert!(Rooks::new(size, squares).unwrap().squares().iter().eq(&expected), "{size}");
        }
    }
}
