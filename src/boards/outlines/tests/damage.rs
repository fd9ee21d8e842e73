//! Real maps whose borders are known, damaged one country at a time as real files are.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;

use super::borders::pairs;
use super::*;
use crate::boards::outlines::polygons::signed_area;
use crate::scene::Point;

/// Takes a ring that has its polygon on the left, and how far points may move.
type Damage = fn(&[Point], f64, &mut Rng) -> Vec<Point>;

const DAMAGES: [(&str, Damage); 6] = [
    ("simplified", |ring, by, _| simplified(ring, 2.0 * by)),
    ("jittered", |ring, by, rng| ring.iter().map(|it| moved(*it, by, rng)).collect()),
    ("shifted", |ring, by, rng| {
        let seed = rng.u64(..);
        ring.iter().map(|it| moved(*it, by, &mut Rng::with_seed(seed))).collect()
    }),
    ("rounded", |ring, by, _| {
        let round = |it: f64| (it / by).round() * by;
        simplified(ring, by / 2.0)
            .iter()
            .map(|it| Point { x: round(it.x), y: round(it.y) })
            .collect()
    }),
    ("grown", |ring, by, _| grown(ring, by)),
    ("shrunk", |ring, by, _| grown(ring, -by)),
];

fn moved(Point { x, y }: Point, by: f64, rng: &mut Rng) -> Point {
    Point { x: x + (2.0 * rng.f64() - 1.0) * by, y: y + (2.0 * rng.f64() - 1.0) * by }
}

/// Douglas and Peucker's method.
fn simplified(line: &[Point], by: f64) -> Vec<Point> {
    let (first, last) = (line[0], line[line.len() - 1]);
    let offset = |at: &usize| match first.distance(last) {
        0.0 => first.distance(line[*at]),
        length => 2.0 * signed_area(&[first, line[*at], last, first]).abs() / length,
    };
    match (1..line.len() - 1)
        .max_by(|a, b| offset(a).total_cmp(&offset(b)))
        .filter(|it| offset(it) > by)
    {
        Some(at) => [&simplified(&line[..=at], by), &simplified(&line[at..], by)[1..]].concat(),
        None => vec![first, last],
    }
}

/// Moves each edge to its right.
fn grown(ring: &[Point], by: f64) -> Vec<Point> {
    let count = ring.len() - 1;
    let normal = |at: usize| {
        let (a, b) = (ring[at % count], ring[at % count + 1]);
        [(b.y - a.y) / a.distance(b), (a.x - b.x) / a.distance(b)]
    };
    let corner = |at: usize| {
        let ([ax, ay], [bx, by_]) = (normal(at + count - 1), normal(at));
        let miter = by / (1.0 + ax * bx + ay * by_).max(0.5);
        Point { x: ring[at].x + (ax + bx) * miter, y: ring[at].y + (ay + by_) * miter }
    };
    (0..count).map(corner).collect()
}

fn damaged(map: &Outlines, damage: Damage, by: f64, rng: &mut Rng) -> String {
    let mut parts = vec![Vec::new(); map.ids()];
    for (polygon, country) in map.polygons() {
        let rings = map.file().polygons.rings(polygon).enumerate().map(|(index, points)| {
            let mut points = points.to_vec();
            if (signed_area(&points) > 0.0) != (index == 0) {
                points.reverse();
            }
            // Each country starts its ring somewhere else, so that simplifying keeps other points.
            let start = rng.usize(..points.len() - 1);
            points = [&points[start..], &points[1..=start]].concat();
            ring(&damage(&points, by, rng).iter().map(|it| [it.x, it.y]).collect::<Vec<_>>())
        });
        parts[country as usize].push(rings.collect::<Vec<_>>().join(","));
    }
    let features =
        map.countries().into_iter().map(|it| feature(map.label(it), &parts[it as usize]));
    collection(&features.collect::<Vec<_>>())
}

/// The length of each border, from the segments that both sides have.
fn lengths(map: &Outlines) -> BTreeMap<[String; 2], f64> {
    let (file, mut lengths) = (map.file(), BTreeMap::new());
    for stretch in &file.stretches {
        if let Some(countries) = map.owners_of([stretch.polygon, stretch.across]) {
            let mut names = countries.map(|it| map.label(it).to_owned());
            names.sort();
            let line = &file.polygons.points[stretch.ends[0] as usize..=stretch.ends[1] as usize];
            let length: f64 = line.windows(2).map(|it| it[0].distance(it[1])).sum();
            *lengths.entry(names).or_default() += length / 2.0;
        }
    }
    lengths.retain(|[a, b], _| a != b);
    lengths
}

#[test]
fn damage_loses_no_border_of_a_good_length_and_adds_none() {
    // The second number is a typical country's size, in degrees.
    for (id, size) in [("united-states", 4.0), ("poland", 1.5), ("germany", 1.5)] {
        let map = atlas(id);
        let (right, lengths) = (pairs(&map), lengths(&map));
        for (name, damage) in DAMAGES {
            for (seed, amount) in (0..).zip([1e-5, 5e-4, 1e-3, 2e-3, 4e-3]) {
                let by = amount * size;
                let found =
                    pairs(&reading(&damaged(&map, damage, by, &mut Rng::with_seed(seed))).board);
                let lost = right
                    .difference(&found)
                    .filter(|it| lengths[*it] > (20.0 * by).max(size / 50.0));
                let wrong: BTreeSet<_> = lost.chain(found.difference(&right)).collect();
                assert!(wrong.is_empty(), "{id}, {name} by {amount}: {wrong:?}");
            }
        }
    }
}

#[test]
fn the_atlas_has_only_exact_borders() {
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/atlas")).unwrap() {
        let map = reading(&std::fs::read_to_string(file.unwrap().path()).unwrap());
        assert_eq!((map.board.inexact(), map.notes.notices), (Vec::new(), Vec::new()));
    }
    assert!(!borders(&atlas("united-states")).contains("Arizona-Colorado"));
}

/// The far side of a narrow arm looks like a wide sliver, which must not make all of Oklahoma doubtful.
#[test]
fn a_panhandle_keeps_its_borders() {
    let oklahoma = [[100, 1300], [700, 1300], [700, 1050], [1500, 1050], [1500, 1350], [100, 1350]];
    let text = collection(&[
        feature("Oklahoma", &[ring(&oklahoma.map(|it| it.map(f64::from)))]),
        feature("Texas", &[rectangle([100.0, 700.0, 710.0, 1310.0])]),
        feature("Colorado", &[rectangle([-400.0, 1354.0, 160.0, 1800.0])]),
        feature("Kansas", &[rectangle([160.0, 1350.0, 1500.0, 1800.0])]),
        feature("Nebraska", &[rectangle([-400.0, 1800.0, 1500.0, 2200.0])]),
        feature("Missouri", &[rectangle([1500.0, 1050.0, 2000.0, 2200.0])]),
    ]);
    assert!(borders(&reading(&text).board).contains("Oklahoma-Colorado"));
}
