//! Who borders whom, held to maps whose borders are known from their cells.

use std::collections::BTreeSet;

use fastrand::Rng;

use super::*;
use crate::boards::grid_map::generate::family;
use crate::{Size, Square};

/// A grid map as rectangles, one for each run of cells, so that most corners are on one side only.
/// It is turned, scaled and moved, and each rectangle's corners are off by up to `jitter` cells.
fn from_cells(seed: u64, jitter: f64) -> (String, BTreeSet<[String; 2]>) {
    let mut rng = Rng::with_seed(seed);
    let name = ["voronoi", "grown", "lakes", "cells", "bricks", "spirals"][seed as usize % 6];
    let grid = family(name).unwrap()(Size::new(12, 12), seed);
    let ((sin, cos), scale) =
        ((rng.f64() * 7.0 * f64::from(rng.u8(..2))).sin_cos(), 10f64.powi(rng.i32(-3..5)));
    let shift = rng.f64() * 100.0 * scale;
    let mut polygons = vec![Vec::new(); grid.ids()];
    for (y, row) in (0u32..).zip(grid.rows()) {
        let mut x = 0;
        for run in row.chunk_by(|a, b| a == b) {
            let [left, right, top] = [x, x + run.len() as u32, y].map(f64::from);
            let mut corners = [[left, top], [right, top], [right, top + 1.0], [left, top + 1.0]]
                .map(|corner| {
                    let [x, y] = corner.map(|it| it + (2.0 * rng.f64() - 1.0) * jitter);
                    [(x * cos - y * sin) * scale + shift, (x * sin + y * cos) * scale]
                });
            if rng.bool() {
                corners.reverse();
            }
            if let Some(country) = grid.country_at(Square::new(x + 1, y + 1)) {
                polygons[country as usize].push(ring(&corners));
            }
            x += run.len() as u32;
        }
    }
    let features: Vec<_> = grid
        .countries()
        .into_iter()
        .map(|it| feature(grid.label(it), &polygons[it as usize]))
        .collect();
    (collection(&features), pairs(&grid))
}

pub fn pairs(map: &dyn Countries) -> BTreeSet<[String; 2]> {
    let named = map.contacts().into_iter().map(|pair| pair.map(|it| map.label(it).to_owned()));
    named.map(|[a, b]| if a < b { [a, b] } else { [b, a] }).collect()
}

#[test]
fn borders_need_no_common_vertices() {
    for seed in 0..120 {
        let (text, expected) = from_cells(seed, 0.0);
        let Reading { board, notes } = reading(&text);
        assert_eq!((pairs(&board), notes.notices), (expected, Vec::new()), "seed {seed}");
        assert_eq!(board.split_countries(), [0; 0], "seed {seed}");
    }
}

#[test]
fn slivers_are_borders_and_their_corners_are_not() {
    for seed in 0..140 {
        let (text, expected) = from_cells(seed, 10f64.powi(-2 - seed as i32 % 7));
        assert_eq!(pairs(&reading(&text).board), expected, "seed {seed}");
        assert!(notices(&text).contains("side by side"), "seed {seed}");
    }
}

/// Two squares of side 100, far from any longitude. The second is moved from beside the first.
fn two_squares(right: f64, up: f64) -> String {
    let second = [1100.0 + right, up, 1200.0 + right, 100.0 + up];
    boxes(&[("A", &[[1000.0, 0.0, 1100.0, 100.0]]), ("B", &[second])])
}

fn borders_with(text: &str, gap: Option<f64>) -> String {
    borders(&read(text, &Options { gap, ..Options::default() }).unwrap().board)
}

#[test]
fn a_sliver_is_a_border_and_a_strait_is_not() {
    for gap in [1.0, 0.3, -0.3, -2.0, 1e-4, -1e-4, 1e-7] {
        assert_eq!(
            notices(&two_squares(gap, 0.0)),
            "The outlines of A and B don’t match exactly. They run side by side, so they are neighbors."
        );
        assert_eq!(borders_with(&two_squares(gap, 0.0), Some(0.0)), "");
    }
    assert_eq!(borders_with(&two_squares(0.29, 74.0), None), "A-B");
    assert_eq!(borders_with(&two_squares(2.0, 0.0), None), "");
}

#[test]
fn a_real_overlap_is_a_border_and_a_speck_at_a_corner_is_not() {
    for gap in [None, Some(0.0)] {
        for (right, up, expected) in
            [(-30.0, 10.0, "A-B"), (-10.0, 90.0, "A-B"), (-2.0, 98.0, ""), (-0.1, 99.8, "")]
        {
            assert_eq!(borders_with(&two_squares(right, up), gap), expected, "{right} {up}");
        }
    }
    assert_eq!(notices(&two_squares(-30.0, 10.0)), "A and B overlap, so they are neighbors.");
}

#[test]
fn a_gap_spans_streets_but_not_crossings() {
    // Blocks of 200 meters at 60° north, where a degree of longitude is half as long. Streets are 20 wide.
    let block = |column: f64, row: f64| {
        let [x, y] = [column * 220.0, row * 220.0];
        [[
            x / 55_597.0,
            60.0 + y / 111_195.0,
            (x + 200.0) / 55_597.0,
            60.0 + (y + 200.0) / 111_195.0,
        ]]
    };
    let [a, b, c, d] = [block(0.0, 0.0), block(1.0, 0.0), block(0.0, 1.0), block(1.0, 1.0)];
    let town = boxes(&[("A", &a), ("B", &b), ("C", &c), ("D", &d)]);
    for (gap, expected) in [(19.0, ""), (21.0, "A-B A-C B-D C-D"), (100.0, "A-B A-C B-D C-D")] {
        assert_eq!(borders_with(&town, Some(gap)), expected, "{gap}");
    }
    assert!(notices(&town).ends_with("not neighbors. A gap of 23 m would make them so."));
    assert_eq!([4.9, 5.0].map(|gap| borders_with(&two_squares(5.0, 0.0), Some(gap))), ["", "A-B"]);
    for gap in [-1.0, f64::NAN] {
        assert!(read(&town, &Options { gap: Some(gap), ..Options::default() }).is_err());
    }
}

#[test]
fn a_layer_borders_all_that_it_covers() {
    // The middle one of nine tiles has no edge of its own, and the cover has none either.
    let tiles = (0..9).map(|it| [f64::from(it % 3), f64::from(it / 3)]);
    let mut features: Vec<_> =
        tiles.map(|[x, y]| feature("Tile", &[rectangle([x, y, x + 1.0, y + 1.0])])).collect();
    let rim = [
        [0, 0],
        [1, 0],
        [2, 0],
        [3, 0],
        [3, 1],
        [3, 2],
        [3, 3],
        [2, 3],
        [1, 3],
        [0, 3],
        [0, 2],
        [0, 1],
    ];
    features.push(feature("Cover", &[ring(&rim.map(|it| it.map(f64::from)))]));
    assert_eq!(reading(&collection(&features)).board.graph().neighbors(9).len(), 9);
}

#[test]
fn a_point_is_no_border_but_the_shortest_stretch_is() {
    let diagonal =
        |left: f64| boxes(&[("A", &[[0.0, 0.0, 1.0, 1.0]]), ("B", &[[left, 1.0, 2.0, 2.0]])]);
    assert_eq!(
        (borders(&reading(&diagonal(1.0)).board), notices(&diagonal(1.0))),
        Default::default()
    );
    assert_eq!(borders(&reading(&diagonal(0.999_999)).board), "A-B");
}

#[test]
fn an_enclave_borders_its_host_with_a_hole_or_without() {
    let (outside, inside) = (rectangle([0.0, 0.0, 9.0, 9.0]), rectangle([3.0, 3.0, 5.0, 5.0]));
    let enclave = feature("Lesotho", std::slice::from_ref(&inside));
    let with = |rings: String| collection(&[enclave.clone(), feature("Around", &[rings])]);
    assert_eq!(borders(&reading(&with(format!("{outside},{inside}"))).board), "Lesotho-Around");
    assert_eq!(
        notices(&with(outside.clone())),
        "Lesotho and Around overlap, so they are neighbors."
    );
    let map = reading(&with(outside)).board;
    assert_eq!(map.country_at(map.bounds(Place::Country(0)).center()), Some(0));
}

#[test]
fn the_180th_meridian_parts_nothing() {
    let west = [-180.0, 0.0, -170.0, 10.0];
    let text = boxes(&[
        ("A", &[[170.0, 0.0, 180.0, 20.0]]),
        ("B", &[west]),
        ("C", &[[-170.0, 0.0, -160.0, 10.0]]),
    ]);
    let map = reading(&text).board;
    assert_eq!(borders(&map), "A-B B-C");
    assert!([0, 1, 2].is_sorted_by_key(|&it| map.bounds(Place::Country(it)).left));
    assert!(map.plane().size.height > map.plane().size.width / 2);
}

#[test]
fn longitudes_may_run_across_the_180th_meridian() {
    let uncut = boxes(&[
        ("Mid", &[[170.0, -20.0, -170.0, -10.0]]),
        ("NW", &[[172.0, -10.0, 178.0, 0.0]]),
        ("NE", &[[-178.0, -10.0, -172.0, 0.0]]),
        ("Far", &[[0.0, -18.0, 5.0, -12.0]]),
    ]);
    assert_eq!(borders_with(&uncut, None), "Mid-NW Mid-NE");
    let past =
        boxes(&[("A", &[[175.0, 0.0, 190.0, 10.0]]), ("B", &[[-172.0, 10.0, -160.0, 20.0]])]);
    assert_eq!((borders_with(&past, None), notices(&past)), ("A-B".to_owned(), String::new()));
}

#[test]
fn long_slanted_and_finely_drawn_outlines_are_no_trouble() {
    let strip = |x: f64| {
        [[x, 0.0], [x + 1.0, 0.0], [x + 751.0, 750.0], [x + 1501.0, 1500.0], [x + 1500.0, 1500.0]]
    };
    let strips: Vec<_> =
        (0..1500).map(|it| feature("Strip", &[ring(&strip(f64::from(it)))])).collect();
    assert_eq!(reading(&collection(&strips)).board.graph().borders(), 1499);

    let star = |scale: f64| {
        let point = |it: i32| {
            let (sin, cos) = (f64::from(it) / 20_000.0 * std::f64::consts::TAU).sin_cos();
            [cos, sin].map(|part| part * scale * if it % 2 == 0 { 1000.0 } else { 10.0 })
        };
        ring(&(0..20_000).map(point).collect::<Vec<_>>())
    };
    let frame = format!("{},{}", rectangle([-2e3, -2e3, 2e3, 2e3]), star(1.000_001));
    let spiky = collection(&[feature("Star", &[star(1.0)]), feature("Frame", &[frame])]);
    assert_eq!(borders_with(&spiky, None), "Star-Frame");

    let side = |count: i32, far: f64| {
        let wave = (0..=count)
            .map(|it| f64::from(it) / f64::from(count) * 1000.0)
            .map(|y| [(y / 9.0).sin(), y]);
        ring(&wave.chain([[far, 1000.0], [far, 0.0]]).collect::<Vec<_>>())
    };
    let fine =
        collection(&[feature("A", &[side(30_000, -900.0)]), feature("B", &[side(30_011, 900.0)])]);
    assert_eq!(borders_with(&fine, None), "A-B");
}

#[test]
fn too_many_overlaps_are_refused() {
    let square = |it: i32| {
        feature("A", &[rectangle([f64::from(it), f64::from(it), 9e3, 9e3 + f64::from(it)])])
    };
    let error = read(&collection(&(0..3000).map(square).collect::<Vec<_>>()), &Options::default());
    assert!(error.err().unwrap().to_string().starts_with("More than 4,000,000 pairs"));
}

#[test]
fn only_pieces_with_neighbors_make_a_country_split() {
    let [a, b, far] = [0.0, 1.0, 5.0].map(|left| [left, 0.0, left + 1.0, 1.0]);
    let with =
        |second| reading(&boxes(&[("A", &[a, second]), ("B", &[b])])).board.split_countries();
    assert_eq!((with(far), with([2.0, 0.0, 3.0, 1.0])), (vec![], vec![0]));
}

#[test]
fn copies_of_one_feature_are_all_neighbors() {
    let copies =
        |count: usize| collection(&vec![feature("A", &[rectangle([0.0, 0.0, 1.0, 1.0])]); count]);
    let map = crate::Map::outlines(reading(&copies(6)).board);
    let solution = crate::map::solve(&map);
    assert_eq!(
        (solution.colors(), solution.minimal(), crate::map::check(&map, &solution)),
        (6, true, Ok(()))
    );
    assert!(read(&copies(40), &Options::default()).is_err());
}

#[test]
fn a_small_country_under_its_grown_neighbors_borders_them() {
    let grown =
        |[left, bottom, right, top]: [f64; 4]| [[left - 4.0, bottom - 4.0, right + 4.0, top + 4.0]];
    let [a, b, c, d, town] = [
        [100.0, 100.0, 400.0, 500.0],
        [408.0, 100.0, 700.0, 500.0],
        [100.0, 500.0, 700.0, 900.0],
        [700.0, 100.0, 1000.0, 900.0],
        [400.0, 200.0, 408.0, 208.0],
    ]
    .map(grown);
    let text = boxes(&[("A", &a), ("B", &b), ("C", &c), ("D", &d), ("Town", &town)]);
    let found = borders(&reading(&text).board);
    assert!(found.contains("A-Town") && found.contains("B-Town"), "{found}");
}

#[test]
fn a_polygon_on_top_of_a_gap_does_not_part_its_sides() {
    let [west, east] = [[[0.0, 0.0, 400.0, 400.0]], [[420.0, 0.0, 800.0, 400.0]]];
    let with = |third: [f64; 4]| {
        let text = boxes(&[("West", &west), ("East", &east), ("Third", &[third])]);
        let options = Options { gap: Some(30.0), ..Options::default() };
        borders(&read(&text, &options).unwrap().board).contains("West-East")
    };
    assert!(with([-50.0, -50.0, 900.0, 500.0]) && with([390.0, -50.0, 900.0, 500.0]));
    assert!(!with([398.0, 0.0, 422.0, 400.0]));
}

#[test]
fn a_city_with_a_margin_borders_even_its_smallest_ward() {
    let text = boxes(&[
        ("City", &[[0.0, 0.0, 4400.0, 2400.0]]),
        ("West", &[[200.0, 200.0, 2000.0, 2200.0]]),
        ("East", &[[2150.0, 200.0, 4200.0, 2200.0]]),
        ("Small", &[[2000.0, 1000.0, 2150.0, 1150.0]]),
    ]);
    assert_eq!(
        borders(&reading(&text).board),
        "City-West City-East City-Small West-Small East-Small"
    );
}

#[test]
fn discs_that_plainly_overlap_are_neighbors_however_many_do() {
    let mut rng = Rng::with_seed(1);
    let centers: Vec<[f64; 2]> =
        (0..60).map(|_| [(); 2].map(|()| 500.0 + 400.0 * rng.f64())).collect();
    let disc = |(index, &[x, y]): (usize, &[f64; 2])| {
        let turns = (0..64).map(|corner| f64::from(corner) * std::f64::consts::TAU / 64.0);
        let points: Vec<_> = turns.map(|it| [x + 100.0 * it.cos(), y + 100.0 * it.sin()]).collect();
        feature(&index.to_string(), &[ring(&points)])
    };
    let map = reading(&collection(&centers.iter().enumerate().map(disc).collect::<Vec<_>>())).board;
    for (a, [ax, ay]) in (0..).zip(&centers) {
        for (b, [bx, by]) in (0..a).zip(&centers) {
            let (distance, touches) =
                ((ax - bx).hypot(ay - by), map.graph().neighbors(a).contains(&b));
            assert!(touches || distance > 170.0, "{a} {b} {distance}");
        }
    }
}
