//! Boards of friendly rooks that catch bugs.

use fastrand::Rng;

use super::layout::Layout;
use crate::grid::{Size, Square};

/// Every board of up to four squares, and every way for three rooks to share lines.
pub fn tiny() -> Vec<Layout> {
    let mut boards: Vec<_> = sizes(4, 4).flat_map(|size| placings(size, 4)).collect();
    boards.extend(without_gaps(3, 9));
    boards
}

/// The small boards that may be simpler than `case`.
pub fn small(case: &Layout) -> Vec<Layout> {
    let count = case.rooks.len();
    let mut boards =
        [tiny(), without_gaps(count.min(4), 16), without_gaps(count.min(6), 9)].concat();
    // An empty line that could not be removed is a part of the bug.
    if case.has_empty_lines() {
        boards.extend(sizes(5, case.size.area().min(9)).flat_map(|it| placings(it, count.min(3))));
    }
    boards
}

/// The examples in TopCoder's statement.
pub fn examples() -> Vec<Layout> {
    let listed = |width, height, rooks: &[(u32, u32)]| {
        Layout::filled(Size::new(width, height), |x, y| rooks.contains(&(x, y)))
    };
    vec![
        Layout::filled(Size::new(4, 3), |x, y| (x + y) % 2 == 1),
        Layout::filled(Size::new(15, 1), |_, _| true),
        listed(15, 6, &[]),
        listed(15, 6, &[(5, 1), (2, 2), (14, 2), (5, 3), (2, 4), (11, 4), (5, 5), (5, 6), (11, 6)]),
        Layout::filled(Size::new(11, 11), |x, y| x == y || x + y == 12),
    ]
}

/// Boards at the limit in one direction or both: empty, full, with the most colors, with rooks far
/// apart, and with chains that are long or that merge late.
pub fn extremes(Size { width, height }: Size) -> Vec<Layout> {
    let sizes = [(width, 1), (1, height), (width, 2), (2, height), (width, height)];
    let on_size = |(w, h)| {
        let patterns: [&dyn Fn(u32, u32) -> bool; 9] = [
            &|_, _| false,
            &|x, y| (x, y) == (w, h),
            &|x, y| y == h && (x == 1 || x == w),
            &|x, y| x == w && (y == 1 || y == h),
            &|x, y| x == y,
            &|x, y| x == y || x == y + 1,
            // This chain starts at the first rook, and then climbs against the reading order.
            &|x, y| if y == 1 { x == 1 } else { x + y == h + 1 || x + y == h + 2 },
            &|x, y| x == y || y == h,
            &|_, _| true,
        ];
        let boards = patterns.map(|has_rook| Layout::filled(Size::new(w, h), has_rook));
        // Four flips and four transpositions lead through all eight orientations.
        let turns = if (w, h) == (width, height) { 8 } else { 1 };
        boards.into_iter().flat_map(move |mut board| {
            (0..turns).map(move |turn| {
                let next = if turn % 2 == 0 { board.upside_down() } else { board.transposed() };
                std::mem::replace(&mut board, next)
            })
        })
    };
    sizes.into_iter().flat_map(on_size).collect()
}

/// A random board. With each `turn`, it may be a little larger.
pub fn random(largest: Size, turn: u32, rng: &mut Rng) -> Layout {
    let mut side = |most: u32| {
        let most = most.min(4 + turn * most / 160);
        rng.u32(1..=most).max(rng.u32(1..=most))
    };
    let size = Size::new(side(largest.width), side(largest.height));
    let lines = size.width + size.height;
    match turn % 4 {
        0 => scattered(size, rng.u32(lines / 4..=lines), rng),
        1 => trees(size, false, rng),
        2 => trees(size, true, rng),
        _ => scattered(size, rng.u32(0..=size.area() as u32), rng),
    }
}

fn scattered(size: Size, count: u32, rng: &mut Rng) -> Layout {
    Layout::new(
        size,
        (0..count).map(|_| Square::new(rng.u32(1..=size.width), rng.u32(1..=size.height))),
    )
}

/// A few groups that would each fall apart without any one link, so every missed merge shows.
/// If they `are_chains`, they have no branches.
fn trees(size: Size, are_chains: bool, rng: &mut Rng) -> Layout {
    let mut free = [size.width, size.height].map(|side| Vec::from_iter(1..=side));
    free.iter_mut().for_each(|lines| rng.shuffle(lines));
    let (mut rooks, mut group) = (Vec::new(), [Vec::new(), Vec::new()]);
    for turn in 0.. {
        let axis = if are_chains { turn % 2 } else { rng.usize(..2) };
        let Some(line) = free[axis].pop() else { break };
        if rng.u32(..size.width + size.height) == 0 {
            group = Default::default();
        }
        let crossing = &group[1 - axis];
        if let Some(&other) = if are_chains { crossing.last() } else { rng.choice(crossing) } {
            rooks.push(if axis == 0 { Square::new(line, other) } else { Square::new(other, line) });
        }
        group[axis].push(line);
    }
    Layout::new(size, rooks)
}

fn without_gaps(most_rooks: usize, most_squares: u64) -> Vec<Layout> {
    let all = sizes(most_rooks as u32, most_squares).flat_map(|size| placings(size, most_rooks));
    all.filter(|it| !it.has_empty_lines()).collect()
}

fn sizes(longest: u32, most_squares: u64) -> impl Iterator<Item = Size> {
    let all =
        (1..=longest).flat_map(move |height| (1..=longest).map(move |it| Size::new(it, height)));
    all.filter(move |size| size.area() <= most_squares)
}

/// Every way to place up to `most_rooks`.
fn placings(size: Size, most_rooks: usize) -> impl Iterator<Item = Layout> {
    let sets = (0..1u32 << size.area()).filter(move |set| set.count_ones() as usize <= most_rooks);
    sets.map(move |set| Layout::filled(size, |x, y| set >> ((y - 1) * size.width + x - 1) & 1 == 1))
}
