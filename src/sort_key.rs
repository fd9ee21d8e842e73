//! Turns sort keys into one type, `u64`, for `sort_by_cached_key`.
//!
//! The standard library compiles 5 to 10 kB of WebAssembly for each `sort` or `sort_by_key` that has its
//! own type or closure. All calls of `sort_by_cached_key` with one type of key share theirs.

/// A key that sorts by the first number, then by the second.
pub fn of_pair([first, second]: [u32; 2]) -> u64 {
    u64::from(first) << 32 | u64::from(second)
}

/// Sorts as `sort_unstable` does, but with one comparison of a `u64` for each two pairs.
pub fn sort_pairs(pairs: &mut [[u32; 2]]) {
    pairs.sort_unstable_by_key(|&pair| of_pair(pair));
}

/// A key that sorts as [`f64::total_cmp`] does.
pub fn of_float(number: f64) -> u64 {
    let bits = number.to_bits();
    if number.is_sign_negative() { !bits } else { bits | 1 << 63 }
}

/// A key that sorts the largest count first.
pub fn descending(count: usize) -> u64 {
    !(count as u64)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_keep_the_order() {
        let floats = [f64::NEG_INFINITY, -2.5, -1e-300, -0.0, 0.0, 1e-300, 2.5, f64::INFINITY];
        assert!(floats.map(of_float).is_sorted_by(|a, b| a < b));
        assert!([[0, 1], [0, u32::MAX], [1, 0]].map(of_pair).is_sorted_by(|a, b| a < b));
        assert!([9, 1, 0].map(descending).is_sorted_by(|a, b| a < b));
    }
}
