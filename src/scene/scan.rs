//! Finds what lies inside a set of closed rings. A point is inside if an odd number of rings
//! enclose it.

use std::ops::Range;

use super::Point;

/// Cuts parallel lines, which must not be vertical, to the inside of `rings`. Line `k`, for each
/// `k` in `lines`, is where `level` returns `k`. Returns each piece with its `k`, running from left
/// to right.
pub fn slices(
    rings: &[Vec<Point>],
    level: &dyn Fn(Point) -> f64,
    lines: Range<i32>,
) -> Vec<(i32, [Point; 2])> {
    let mut crossings = Vec::new();
    for ring in rings {
        let Some(&last) = ring.last() else { continue };
        let mut from = (last, level(last));
        for to in ring.iter().map(|&point| (point, level(point))) {
            let (low, high) = if from.1 < to.1 { (from, to) } else { (to, from) };
            for line in
                (low.1.ceil() as i32).max(lines.start)..(high.1.ceil() as i32).min(lines.end)
            {
                let part = (f64::from(line) - low.1) / (high.1 - low.1);
                crossings.push((line, low.0.toward(high.0, part)));
            }
            from = to;
        }
    }
    crossings.sort_unstable_by(|a, b| a.0.cmp(&b.0).then(a.1.x.total_cmp(&b.1.x)));
    crossings.chunks_exact(2).map(|pair| (pair[0].0, [pair[0].1, pair[1].1])).collect()
}

pub fn encloses<'a>(rings: impl Iterator<Item = &'a [Point]>, point: Point) -> bool {
    let is_to_the_right = |&(a, b): &(&Point, &Point)| {
        (a.y > point.y) != (b.y > point.y)
            && a.toward(*b, (point.y - a.y) / (b.y - a.y)).x > point.x
    };
    let edges = rings.flat_map(|ring| ring.iter().zip(ring.iter().skip(1).chain(ring.first())));
    edges.filter(is_to_the_right).count() % 2 == 1
}
