use std::collections::BTreeSet;

use super::*;
use crate::boards::countries::Countries;
use crate::boards::rooks::random_rooks;

type Borders = BTreeSet<[Country; 2]>;

fn draw(name: &str, width: u32, height: u32, seed: u64) -> GridMap {
    family(name).unwrap()(Size::new(width, height), seed)
}

fn borders(map: &GridMap) -> Borders {
    let graph = &map.graph();
    let all = graph.countries().flat_map(|a| graph.neighbors(a).iter().map(move |&b| [a, b]));
    all.filter(|[a, b]| a < b).collect()
}

fn neighbor_counts(map: &GridMap) -> Vec<usize> {
    let graph = map.graph();
    let mut counts: Vec<usize> = graph.countries().map(|c| graph.neighbors(c).len()).collect();
    counts.sort_unstable();
    counts
}

#[test]
fn no_family_splits_a_country_at_any_size() {
    for (name, family) in FAMILIES {
        for (width, height) in [(1, 1), (1, 9), (2, 2), (7, 3), (3, 8), (12, 12), (41, 30)] {
            let map = family(Size::new(width, height), u64::from(width));
            assert!(map.split_countries().is_empty(), "{name} at {width}×{height}");
            assert_eq!(map.countries().len() as u32, map.labels().count(), "{name}");
        }
    }
}

#[test]
fn the_seed_decides() {
    for name in ["grown", "voronoi", "lakes", "five-neighbors", "tangles"] {
        assert_eq!(draw(name, 40, 40, 1), draw(name, 40, 40, 1), "{name}");
        assert_ne!(draw(name, 40, 40, 1), draw(name, 40, 40, 2), "{name}");
    }
}

#[test]
fn maps_have_the_countries_asked_for() {
    let size = Size::new(9, 7);
    for (asked, given) in [(0, 1), (1, 1), (20, 20), (63, 63), (1000, 63)] {
        for map in [voronoi(size, asked, 5), grown(size, asked, 5)] {
            assert_eq!(map.countries().len(), given);
            assert!(!map.cells().contains(&SEA));
        }
    }
}

#[test]
fn random_rooks_reach_every_square_and_no_other() {
    let size = Size::new(3, 5);
    let rooks = random_rooks(size, 300, 7);
    assert_eq!(rooks.len(), 300);
    assert!(rooks.iter().all(|&rook| size.contains(rook)));
    assert_eq!(BTreeSet::from_iter(rooks).len(), 15);
}

#[test]
fn shuffling_changes_the_map_but_not_its_shape() {
    let map = draw("lakes", 20, 13, 3);
    for seed in 0..20 {
        assert_ne!(shuffled(&map, seed), map);
        assert_eq!(neighbor_counts(&shuffled(&map, seed)), neighbor_counts(&map));
    }
}

#[test]
fn the_extreme_families_are_extreme() {
    for side in 20..60 {
        assert_eq!(neighbor_counts(&draw("five-neighbors", side, side, side.into()))[0], 5);
    }
    let comb = neighbor_counts(&draw("comb", 100, 100, 0));
    assert!(comb.len() > 3000 && comb.last() == Some(&(comb.len() - 1)));
    assert_eq!(draw("spirals", 100, 100, 0).labels().count(), 4);
    assert_eq!(borders(&draw("rings", 100, 100, 0)), (0..49).map(|i| [i, i + 1]).collect());
}

#[test]
fn the_famous_maps_have_exactly_their_graphs_borders() {
    // In each word, the first letter borders all the others.
    let errera = "ABHOPQ BCJOP CDIJKO DEJKL EFKLM FGLMN GHIMNQ HNPQ IKMOQ JLNP KM LN NP OQ";
    let fritsch = "ABCDGI BCEGH CFHI DEFGI EFGH FHI";
    let kittell = "ABCEFGH BCHKLN CELO DEFMOQ EFO FGQ GHPQRS HINS IJNST JKNTU KLNUV LMOPV MOPQ \
                   PQRVW RSTW ST TUW UVW VW";
    let poussin = "ABCEFG BCGH CDEHI DEFIJN EF FGJK GHKL HILM IMN JKNO KLO LMO MNO NO";
    for (name, graph, countries) in [
        ("errera", errera, 17),
        ("fritsch", fritsch, 9),
        ("kittell", kittell, 23),
        ("poussin", poussin, 15),
    ] {
        let pairs = graph.split(' ').map(str::as_bytes).flat_map(|word| {
            word[1..].iter().map(|&other| [word[0], other].map(|c| Country::from(c - b'A')))
        });
        let map = draw(name, 1, 1, 0);
        assert_eq!(borders(&map), pairs.collect(), "{name}");
        assert_eq!(borders(&map).len(), 3 * countries - 6, "{name} is a triangulation");
    }
}

#[test]
fn mcgregors_maps_have_exactly_the_borders_that_knuth_defines() {
    for n in 3..=14u32 {
        let mut expected = Borders::new();
        for (j, k) in (0..=n).flat_map(|j| (0..n).map(move |k| (j, k))) {
            let mut neighbors = Vec::new();
            if (j, k) == (1, 0) {
                neighbors.extend((n / 2..n).map(|i| (n, i)));
            } else {
                neighbors.extend((1..=n / 2).map(|i| (n, i)).filter(|_| (j, k) == (0, 0)));
                let last = k == n - 1;
                let rules = [
                    ((j, k) == (0, 0), (1, 0)),
                    (j == 0, (n, n - 1)),
                    (j < n && !last, (j + 1, k + 1)),
                    (j < n && j != k, (j + 1, k)),
                    (j != k + 1 && !last, (j, k + 1)),
                    (j == k && !last, (n - j, 0)),
                    (j == k && j > 0, (n + 1 - j, 0)),
                    (last && 0 < j && j < k, (n - j, k.saturating_sub(j))),
                    (last && 0 < j && j < n, (n + 1 - j, n - j)),
                ];
                neighbors.extend(rules.iter().filter(|rule| rule.0).map(|rule| rule.1));
            }
            let (a, others) = (j * n + k, neighbors.iter().map(|(j, k)| j * n + k));
            expected.extend(others.map(|b| [a.min(b), a.max(b)]));
        }
        assert_eq!(expected.len() as u32, 3 * n * (n + 1) - 6);
        assert_eq!(borders(&draw("mcgregor", 2 * n + 2, 2 * n + 1, 0)), expected, "order {n}");
    }
}

#[test]
fn the_shipped_rook_file_is_what_its_seed_gives() {
    let rooks = random_rooks(crate::Size::new(1_000_000, 1_000_000), 10_000, 1);
    let lines = rooks.iter().map(|rook| format!("{} {}", rook.x, rook.y));
    assert!(lines.eq(include_str!("../../../../examples/rooks-10000.txt").lines()));
}
