//! Every family of maps, flipped and relabeled.

use std::ops::RangeInclusive;

use super::*;
use crate::boards::grid_map::generate::{FAMILIES, shuffled};

fn fewest_for(family: &str) -> RangeInclusive<u32> {
    match family {
        "cells" | "rings" => 2..=2,
        // It depends on how the arms meet in the middle.
        "spirals" => 2..=4,
        "bricks" => 3..=3,
        _ => 4..=4,
    }
}

fn solve_all(side: u32, seeds: u64) {
    for (name, family) in FAMILIES {
        for seed in 0..seeds {
            let size = Size::new(side + seed as u32 % 3, side + seed as u32 % 4);
            let solution = checked(&shuffled(&family(size, seed), seed), None, Effort::FULL);
            assert!(solution.minimal(), "{name} at {size}, seed {seed}");
            assert!(fewest_for(name).contains(&solution.colors), "{name} at {size}, seed {seed}");
        }
    }
}

/// No easy proof exists for these, so both answers have to come from the search.
fn solve_small_lakes(seeds: u64) {
    let mut searched = [0; 2];
    for seed in 0..seeds {
        let solution = checked(&drawn("lakes", 8 + seed as u32 % 13, seed), None, Effort::FULL);
        assert!(solution.minimal(), "seed {seed}");
        assert!(solution.colors == 3 || solution.proof.kind == ProofKind::Search(4));
        searched[solution.colors as usize - 3] += 1;
    }
    assert!(searched.iter().all(|&count| count > seeds / 10), "{searched:?}");
}

#[test]
fn every_family_gets_a_proven_minimum() {
    solve_all(44, 24);
    solve_all(240, 2);
}

#[test]
fn small_maps_without_an_easy_proof_get_a_proven_minimum() {
    solve_small_lakes(200);
}

#[test]
#[ignore = "takes a minute or two in a release build"]
fn every_family_gets_a_proven_minimum_in_the_long_run() {
    solve_all(44, 1000);
    solve_all(240, 40);
    solve_all(1000, 3);
    solve_small_lakes(20_000);
}

#[test]
fn kempes_traps_are_sprung_and_escaped() {
    for name in ["errera", "fritsch", "kittell", "poussin"] {
        let mut swaps = 0;
        for seed in 0..300 {
            let Trace { events, end } =
                trace(&shuffled(&drawn(name, 1, 0), seed), Method::Kempe, 500);
            assert_eq!(end, End::Colored, "{name}, seed {seed}");
            swaps += events.iter().filter(|event| matches!(event, Event::Swap { .. })).count();
        }
        assert!(swaps > 0, "{name}");
    }
    let Trace { events, end } = trace(&drawn("tangles", 110, 0), Method::Kempe, usize::MAX);
    assert!(
        end == End::Colored && events.iter().any(|event| matches!(event, Event::Uncolor { .. }))
    );
}

#[test]
fn quick_effort_colors_every_family_at_the_size_of_a_painting() {
    for (name, family) in FAMILIES {
        for seed in 0..4 {
            let map = shuffled(&family(Size::new(100, 100), seed), seed);
            let solution = checked(&map, None, Effort::Quick);
            assert!(fewest_for(name).contains(&solution.colors), "{name}, seed {seed}");
        }
    }
}

#[test]
fn a_fresh_coloring_uses_its_colors_about_equally_often() {
    let states = include_str!("../../../../atlas/united-states.json");
    let states = crate::read_map(states.as_bytes(), Default::default()).unwrap().board;
    let solution = crate::map::solve(&states);
    assert_eq!(crate::map::check(&states, &solution), Ok(()));
    let count = |color| solution.coloring.iter().filter(|&&it| it == color).count();
    assert!((0..4).all(|color| (12..=13).contains(&count(color))), "{:?}", solution.coloring);
}
