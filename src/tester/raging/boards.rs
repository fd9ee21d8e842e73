//! Lists of raging rooks that catch bugs.

use fastrand::Rng;

use super::{List, MOST_LINES};
use crate::grid::{Size, Square};
use crate::tester::subject::ranks;

/// Numbers that are confused when they are joined or compared as text.
const ALIKE_AS_TEXT: [u32; 8] = [1, 2, 9, 10, 11, 12, 21, 111];

/// Every list of one or two rooks in the corner, and every way for three to share lines.
pub fn tiny() -> Vec<List> {
    let corner = [(1, 1), (2, 1), (1, 2), (2, 2)].map(|(x, y)| vec![Square::new(x, y)]);
    [corner.to_vec(), patterns(2, true), patterns(3, false)].concat()
}

/// The small lists that may be simpler than one of `count` rooks.
pub fn small(count: usize) -> Vec<List> {
    [tiny(), patterns(3, true), if count >= 4 { patterns(4, false) } else { Vec::new() }].concat()
}

/// The example of the statement, rooks on the last lines, and lines that a careless key confuses.
pub fn extremes(Size { width, height }: Size) -> Vec<List> {
    let list = |rooks: &[(u32, u32)]| Vec::from_iter(rooks.iter().map(|&(x, y)| Square::new(x, y)));
    let mut lists = vec![
        list(&[(1, 3), (2, 2), (2, 4), (4, 3)]),
        list(&[(width, 1)]),
        list(&[(1, height)]),
        list(&[(width, height)]),
        list(&[(1, 11), (11, 1)]),
        list(&[(1, 1), (1, 1), (1, 1), (1, 1)]),
    ];
    let mut add_pair = |(left, right), (top, bottom)| {
        lists.extend([list(&[(left, 1), (right, 1)]), list(&[(1, top), (1, bottom)])]);
    };
    add_pair((1, width), (1, height));
    add_pair((width - 1, width), (height - 1, height));
    for gap in [10, 32, 64, 256, 1000, 65_536] {
        add_pair((1, 1 + gap), (1, 1 + gap));
    }
    lists
}

/// A random list. Each tenth one is long, and some of those have the most lines.
pub fn random(size: Size, turn: u32, rng: &mut Rng) -> List {
    let count = match turn % 30 {
        9 => rng.usize(100..=2000),
        19 | 29 => MOST_LINES,
        _ => rng.usize(3..=5 + turn.min(150) as usize / 3),
    };
    let [xs, ys] = [size.width, size.height].map(|side| match turn % 30 {
        // Here every single line of the input changes the answer.
        19 => distinct_lines(side, count, rng),
        _ => lines(side, count, rng),
    });
    xs.into_iter().zip(ys).map(|(x, y)| Square::new(x, y)).collect()
}

/// The rooks' columns or rows, from a pool that is small enough for repeats.
fn lines(side: u32, count: usize, rng: &mut Rng) -> Vec<u32> {
    let (kind, near) = (rng.u8(..5), side.min(count as u32));
    let pool: Vec<u32> = (0..rng.usize(1..=2 * count))
        .map(|_| match kind {
            0 => rng.u32(1..=near),
            1 => side + 1 - rng.u32(1..=near),
            2 if count < 100 => ALIKE_AS_TEXT[rng.usize(..ALIKE_AS_TEXT.len())].min(side),
            _ => rng.u32(1..=side),
        })
        .collect();
    (0..count).map(|_| pool[rng.usize(..pool.len())]).collect()
}

/// As many different lines as the side allows, in a random order.
fn distinct_lines(side: u32, count: usize, rng: &mut Rng) -> Vec<u32> {
    let pitch = (side / count as u32).max(1);
    let mut lines: Vec<_> =
        (0..count as u32).map(|it| (it * pitch + rng.u32(..pitch)) % side + 1).collect();
    rng.shuffle(&mut lines);
    lines
}

/// Every way for `count` rooks to share lines, with no empty line before a rook. Unless they come
/// `in_any_order`, lines are numbered as they first appear.
fn patterns(count: u32, in_any_order: bool) -> Vec<List> {
    let digits =
        |number: u32| Vec::from_iter((0..count).map(|at| number / count.pow(at) % count + 1));
    let is_wanted = |lines: &Vec<u32>| {
        let highest_after =
            |highest: u32, &line: &u32| (line <= highest + 1).then(|| highest.max(line));
        ranks(lines.iter().copied()).eq(lines.iter().copied())
            && (in_any_order || lines.iter().try_fold(0, highest_after).is_some())
    };
    let axes: Vec<_> = (0..count.pow(count)).map(digits).filter(is_wanted).collect();
    let list =
        |xs: &[u32], ys: &[u32]| xs.iter().zip(ys).map(|(&x, &y)| Square::new(x, y)).collect();
    axes.iter().flat_map(|xs| axes.iter().map(move |ys| list(xs, ys))).collect()
}
