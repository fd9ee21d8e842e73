//! Layouts, against an independent count of crossings.

use fastrand::Rng;

use super::lay_out;
use super::planar::without_crossings;
use crate::scene::Point;

fn crossings(at: &[Point], edges: &[[usize; 2]]) -> usize {
    let meet = |[a, b]: [Point; 2], [c, d]: [Point; 2]| {
        let denominator = (b.x - a.x) * (d.y - c.y) - (b.y - a.y) * (d.x - c.x);
        let first = ((c.x - a.x) * (d.y - c.y) - (c.y - a.y) * (d.x - c.x)) / denominator;
        let second = ((c.x - a.x) * (b.y - a.y) - (c.y - a.y) * (b.x - a.x)) / denominator;
        (0.0..=1.0).contains(&first) && (0.0..=1.0).contains(&second)
    };
    let pairs = edges.iter().flat_map(|one| edges.iter().map(move |other| (one, other)));
    let apart =
        pairs.filter(|(one, other)| one < other && !one.iter().any(|it| other.contains(it)));
    apart.filter(|(one, other)| meet(one.map(|it| at[it]), other.map(|it| at[it]))).count()
}

/// Puts each new vertex into a random triangle, and then drops some of the edges.
fn planar_graph(count: usize, rng: &mut Rng) -> Vec<[usize; 2]> {
    let (mut edges, mut triangles) = (vec![[0, 1], [1, 2], [0, 2]], vec![[0, 1, 2]; 2]);
    for new in 3..count {
        let [a, b, c] = triangles.swap_remove(rng.usize(..triangles.len()));
        edges.extend([[a, new], [b, new], [c, new]]);
        triangles.extend([[a, b, new], [b, c, new], [a, c, new]]);
    }
    let kept = rng.u8(3..=10);
    edges.retain(|_| rng.u8(..10) < kept);
    edges
}

fn scattered(count: usize, rng: &mut Rng) -> Vec<Point> {
    (0..count).map(|_| Point { x: rng.f64(), y: rng.f64() }).collect()
}

#[test]
fn a_planar_graph_gets_no_crossing_however_tangled_its_homes_are() {
    let rng = &mut Rng::with_seed(1);
    for count in (3..30).chain([60, 150]) {
        let edges = planar_graph(count, rng);
        let at = lay_out(&scattered(count, rng), &edges);
        assert_eq!(crossings(&at, &edges), 0, "{edges:?}");
        assert!(at.iter().all(|it| (0.0..=1.0).contains(&it.x) && (0.0..=1.0).contains(&it.y)));
    }
}

#[test]
fn exactly_the_planar_graphs_are_untangled() {
    let rng = &mut Rng::with_seed(2);
    let mut untangle = |count: usize, edges: &[[usize; 2]]| {
        let ends = |vertex| {
            edges
                .iter()
                .filter(move |it| it.contains(&vertex))
                .map(move |it| it[0] + it[1] - vertex)
        };
        without_crossings(
            &Vec::from_iter((0..count).map(|it| ends(it).collect())),
            &scattered(count, rng),
        )
    };
    let pairs = |count| (0..count).flat_map(|b| (0..b).map(move |a| [a, b]));
    assert_eq!(untangle(5, &Vec::from_iter(pairs(5))), None);
    assert_eq!(untangle(6, &Vec::from_iter(pairs(6).filter(|[a, b]| a % 2 != b % 2))), None);
    for seed in 0..300 {
        let (count, edges) =
            (3 + seed % 40, planar_graph(3 + seed % 40, &mut Rng::with_seed(seed as u64)));
        assert_eq!(crossings(&untangle(count, &edges).unwrap(), &edges), 0, "{edges:?}");
    }
}
