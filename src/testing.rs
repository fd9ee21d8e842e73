//! Helpers that the unit tests share.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::{Rooks, Size, Square};

/// A property test that tries the same `cases` on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2002), failure_persistence: None, ..Config::default() }
}

/// The text of a board under `tests/cases/`, such as `map/island`.
pub fn case(name: &str) -> String {
    let path = format!("{}/tests/cases/{name}.txt", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(path).expect("the case exists")
}

/// Rectangular boards with sides up to `side`, holding up to `rooks` rooks.
pub fn rook_boards(side: u32, rooks: usize) -> impl Strategy<Value = Rooks> {
    (1..=side, 1..=side).prop_flat_map(move |(width, height)| {
        let square = (1..=width, 1..=height).prop_map(|(x, y)| Square::new(x, y));
        prop::collection::vec(square, 0..=rooks)
            .prop_map(move |squares| Rooks::new(Size::new(width, height), squares).unwrap())
    })
}
