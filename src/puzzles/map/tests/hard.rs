//! The families on which only a search settles the number of colors.

use super::*;
use crate::boards::grid_map::generate::{family, shuffled};
use crate::puzzles::map::peel::Peeling;
use crate::puzzles::map::search::Outcome;

fn hard(name: &str, width: u32, height: u32, seed: u64) -> GridMap {
    shuffled(&family(name).unwrap()(Size::new(width, height), seed), seed)
}

#[test]
fn the_planted_number_of_colors_is_found() {
    for (name, width, height, colors) in [
        ("random-borders", 200, 860, 4),
        ("crossovers", 276, 120, 3),
        ("flooded-bricks", 200, 200, 3),
    ] {
        let solution = checked(&hard(name, width, height, 1), None, Effort::FULL);
        assert_eq!((solution.colors, solution.minimal()), (colors, true), "{name}");
        assert_eq!(solution.split.is_empty(), colors == 3, "{name}");
    }
}

/// A whole solve would go on to spend its budget on eight.
#[test]
fn nine_colors_are_found_for_the_queens() {
    let map = hard("queens", 8, 8, 1);
    let (graph, budget) = (&map.graph(), &mut Effort::FULL.to_decide());
    assert_eq!(graph.borders(), 728);
    let outcome = exact::decide(graph, &Peeling::of(graph), 9, &coloring::blank(graph), budget);
    let Outcome::Colorable(mut found) = outcome else { panic!("nine colors are enough") };
    assert!(coloring::span(&found) == 9 && can_finish(&borders(&map), &mut found, &[], 9));
}

/// The checker's backtracking is too slow for this proof, but no country of the graph can be spared.
#[test]
fn mycielskis_graph_is_proven_to_need_six() {
    let Solution { colors, proof, .. } = solve(&hard("mycielski", 6, 6, 1));
    assert_eq!((colors, proof.kind, proof.countries.len()), (6, ProofKind::Search(6), 47));
}

#[test]
fn the_budgets_follow_the_effort() {
    let map = hard("crossovers", 60, 48, 1);
    let colors = [0, 1, u32::MAX].map(|effort| checked(&map, None, Effort::Times(effort)).colors);
    assert_eq!(colors, [4, 3, 3]);

    let map = drawn("grown", 8, 1);
    let counts = [0, 1].map(|effort| counting::fully(&map, &solve(&map), Some(4), effort).is_ok());
    assert_eq!(counts, [false, true]);
}
