//! The number of colors, and its proof.

use super::*;
use crate::boards::grid_map::generate::random_map;
use crate::testing::seeded;

#[test]
fn the_cases_give_their_answers() {
    use ProofKind::{Border, MutualNeighbors, OddWheel};
    for (name, countries, borders, colors, kind) in [
        ("nine-countries", 9, 16, 4, MutualNeighbors),
        ("island", 12, 30, 4, OddWheel),
        ("island-with-caps", 14, 36, 4, OddWheel),
        ("provinces", 26, 52, 4, MutualNeighbors),
        ("odd-wheel", 6, 10, 4, OddWheel),
        ("greedy-trap", 4, 3, 2, Border),
        ("split-needs-five", 5, 10, 5, MutualNeighbors),
    ] {
        let found = checked(&case(name), None, Effort::FULL);
        let summary = (found.countries(), found.borders, found.colors(), found.proof.kind);
        assert_eq!(summary, (countries, borders, colors, kind), "{name}");
        assert!(found.minimal(), "{name}");
        assert_eq!(found.status(), if colors == 5 { Status::Impossible } else { Status::Colored });
    }
}

#[test]
fn random_maps_are_unsplit_and_take_four_colors() {
    for seed in 0..50 {
        let solution = checked(&random_map(Size::new(24, 16), seed), None, Effort::Quick);
        assert!(solution.split.is_empty() && solution.colors <= 4 && solution.minimal());
        assert!((20..=25).contains(&solution.countries));
    }
}

#[test]
fn each_number_of_colors_has_its_plainest_proof() {
    for (text, kind, size) in [
        ("..", ProofKind::Empty, 0),
        ("A. .B", ProofKind::OneCountry, 1),
        ("AB CD", ProofKind::Border, 2),
        ("AB AC", ProofKind::OddRing, 3),
        ("ABC.HHI D.E.J.K FFG.LLL", ProofKind::OddRing, 5),
        ("AAA BCD BDD", ProofKind::MutualNeighbors, 4),
    ] {
        let solution = checked(&map(text), None, Effort::FULL);
        assert_eq!((solution.proof.kind, solution.proof.countries.len()), (kind, size), "{text}");
        assert!(solution.minimal(), "{text}");
    }
}

#[test]
fn squares_take_their_countrys_color() {
    let map = map("AB.A");
    let (solution, map) = (solve(&map), Map::grid(map));
    let colors = [1, 2, 3, 4, 5].map(|x| solution.color_at(&map, Square::new(x, 1)));
    assert_eq!(colors, [Some(0), Some(1), None, Some(0), None]);
    assert_eq!(solution.split, [0]);
}

#[test]
fn search_proves_what_no_shape_shows() {
    for (needs, countries) in [(4, 11), (5, 23)] {
        let solution = checked(&drawn("mycielski", needs, 0), None, Effort::FULL);
        assert_eq!((solution.colors, solution.proof.kind), (needs, ProofKind::Search(needs)));
        assert_eq!(solution.proof.countries.len(), countries);
    }
}

#[test]
fn a_search_that_runs_out_claims_nothing() {
    let quick = checked(&drawn("mycielski", 6, 0), None, Effort::Quick);
    assert!(quick.cut_short && !quick.minimal());
    assert_eq!(quick.status, Status::Undecided);
    let why = crate::puzzles::map::play::why::explain(&drawn("mycielski", 6, 0), &quick);
    assert!(why.text[1].to_string().contains("is not known yet"));
}

#[test]
fn one_flaw_in_a_large_wall_is_found_and_shown_small() {
    let mut wall = drawn("bricks", 300, 0);
    let index = wall.index_of(Square::new(151, 201));
    wall.set(index, wall.cells()[index - 1]);
    wall.set(index + 1, wall.cells()[index - 1]);
    wall.set(index + 300, wall.cells()[index - 1]);
    let solution = checked(&wall, None, Effort::FULL);
    assert!(solution.colors == 4 && solution.minimal() && solution.proof.countries.len() < 20);
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn split_maps_match_brute_force(map in noise(6, 9)) {
        let solution = checked(&map, None, Effort::FULL);
        prop_assert_eq!(solution.colors, fewest_colors(&map, &countries(&map)));
        prop_assert!(solution.minimal());
    }

    #[test]
    fn no_country_of_a_searched_proof_is_spare(map in noise(6, 12)) {
        let Proof { kind, countries } = checked(&map, None, Effort::FULL).proof;
        if let ProofKind::Search(needs @ ..=5) = kind {
            for spare in 0..countries.len() {
                let rest = [&countries[..spare], &countries[spare + 1..]].concat();
                prop_assert_eq!(fewest_colors(&map, &rest), needs - 1);
            }
        }
    }

    #[test]
    fn mutual_neighbors_match_brute_force(map in noise(6, 8)) {
        let (all, borders) = (countries(&map), borders(&map));
        let sets = (0..1u32 << all.len()).map(|set| -> Vec<Country> {
            (0..all.len()).filter(|i| set >> i & 1 == 1).map(|i| all[i]).collect()
        });
        let mutual = sets.filter(|set| {
            set.iter().all(|&a| set.iter().all(|&b| a == b || borders.contains(&(a, b))))
        });
        let most = mutual.map(|set| set.len() as u32).max().unwrap();
        prop_assert_eq!(most_mutual_neighbors(&map.graph(), 5), most.min(5));
    }

    #[test]
    fn unsplit_maps_match_brute_force(map in noise(5, 4)) {
        let map = map.with_pieces_apart();
        let solution = checked(&map, None, Effort::FULL);
        prop_assert_eq!(solution.colors, fewest_colors(&map, &countries(&map)));
        prop_assert!(solution.minimal() && solution.split.is_empty());
    }
}
