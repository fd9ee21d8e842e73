//! Who borders whom, held to maps whose borders are known from their cells.

use std::collections::BTreeSet;

use fastrand::Rng;

use super::*;
use crate::kinds::grid_map::generate::family;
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

fn pairs(map: &impl Countries) -> BTreeSet<[String; 2]> {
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
fn hairlines_are_borders_and_their_corners_are_not() {
    for seed in 0..120 {
        let (text, expected) = from_cells(seed, 10f64.powi(-5 - seed as i32 % 4));
        assert_eq!(pairs(&reading(&text).board), expected, "seed {seed}");
        assert!(notices(&text).contains("hairline"), "seed {seed}");
    }
}

#[test]
fn a_strait_is_no_hairline() {
    let apart =
        |gap: f64| boxes(&[("A", &[[0.0, 0.0, 1.0, 1.0]]), ("B", &[[1.0 + gap, 0.0, 2.0, 1.0]])]);
    for gap in [1e-4, -1e-4, 1e-9, -1e-9] {
        assert_eq!(borders(&reading(&apart(gap)).board), "A-B");
        assert_eq!(
            notices(&apart(gap)),
            "A hairline gap or overlap between A and B was taken for a border."
        );
    }
    assert_eq!(
        (borders(&reading(&apart(0.002)).board), notices(&apart(0.002))),
        Default::default()
    );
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
fn an_enclave_borders_its_hole_and_gets_a_notice_without_one() {
    let (outside, inside) = (rectangle([0.0, 0.0, 9.0, 9.0]), rectangle([3.0, 3.0, 5.0, 5.0]));
    let enclave = feature("Lesotho", std::slice::from_ref(&inside));
    let with = |rings: String| collection(&[enclave.clone(), feature("Around", &[rings])]);
    assert_eq!(borders(&reading(&with(format!("{outside},{inside}"))).board), "Lesotho-Around");
    assert!(notices(&with(outside.clone())).starts_with("Lesotho overlaps Around, but"));
    let map = reading(&with(outside)).board;
    let Square { x, y } = map.first_squares()[0];
    assert_eq!(map.country_at(Square::new(x + 9, y + 9)), Some(0));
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
    assert!(map.first_squares().is_sorted_by_key(|home| home.x));
    assert!(map.size().height > map.size().width / 2);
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
