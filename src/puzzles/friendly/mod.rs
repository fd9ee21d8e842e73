//! Friendly rooks: the most colors with which no rook attacks one of another color.
//!
//! Rooks in one line must all match, so each group that lines tie together has one color, and
//! nothing stops every group from having its own.

mod chain;
mod check;
mod fills;
mod play;
mod repair;
mod report;
#[cfg(test)]
mod tests;

use std::io::Read;

pub(crate) use chain::chain;
pub use check::check;
pub(crate) use play::Friendly;
pub(crate) use report::FriendlyReport;

use self::fills::Fills;
use crate::puzzles::Judging;
use crate::{Count, ReadError, Rooks, Square, Verdict};

/// A coloring with the most colors.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub(crate) colors: u32,
    pub(crate) coloring: Vec<u32>,
    /// Empty unless the solution is on a screen.
    fills: Fills,
}

impl Solution {
    /// The number of colors.
    pub fn colors(&self) -> u32 {
        self.colors
    }

    /// The color of each of [`Rooks::squares`], from 1.
    pub fn coloring(&self) -> &[u32] {
        &self.coloring
    }
}

/// Finds the most colors, numbered in the reading order of each group's first rook.
pub fn solve(rooks: &Rooks) -> Solution {
    solve_watched(rooks, |_| {})
}

/// The number of best colorings, apart from renaming the colors: always one, with a color per group.
pub fn count(_: &Rooks) -> Count {
    Count::from(1)
}

/// Judges someone else's answer: a number, a grid of colors, `x y color` lines, or JSON as gridproof prints it.
///
/// # Errors
/// When the input fails, or is in no form that an answer has.
pub fn check_answer(rooks: &Rooks, mut answer: impl Read) -> Result<Verdict, ReadError> {
    Ok(solve(rooks).review(rooks, &mut answer)?.verdict)
}

/// Two rooks that see each other, as indices into [`Rooks::squares`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tie {
    pub earlier: u32,
    pub later: u32,
    /// False if other ties had already put both in one group.
    pub merged: bool,
}

/// Solves, and passes each pair of rooks that see each other to `watch`.
pub(crate) fn solve_watched(rooks: &Rooks, mut watch: impl FnMut(Tie)) -> Solution {
    let squares = rooks.squares();
    // `links` starts as the rook above each rook. Once visited, a rook links to an earlier rook of
    // its group, or to itself if it is the first. Since links only point backward, the last loop
    // can overwrite them with the colors, and one array serves all three purposes.
    let mut links = rooks_above(rooks);
    let (mut row, mut first) = (0, 0);
    for (later, square) in (0u32..).zip(squares) {
        let above = links[later as usize];
        if square.y == row {
            watch(Tie { earlier: later - 1, later, merged: true });
        } else {
            (row, first) = (square.y, later);
        }
        links[later as usize] = first;
        let other = first_of_group(&mut links, above);
        if above != later {
            watch(Tie { earlier: above, later, merged: other != first });
        }
        links[first.max(other) as usize] = first.min(other);
        first = first.min(other);
        links[later as usize] = first;
    }

    let mut colors = 0;
    for rook in 0..links.len() {
        let link = links[rook] as usize;
        colors += u32::from(link == rook);
        links[rook] = colors;
        links[rook] = links[link];
    }
    Solution { colors, coloring: links, fills: Fills::default() }
}

/// Follows the links to the first rook of a group, and shortens the path for the next time.
fn first_of_group(links: &mut [u32], mut rook: u32) -> u32 {
    loop {
        let next = links[links[rook as usize] as usize];
        links[rook as usize] = next;
        if links[next as usize] == next {
            return next;
        }
        rook = next;
    }
}

/// For each rook, the nearest one above it, or else itself.
fn rooks_above(rooks: &Rooks) -> Vec<u32> {
    let (squares, width) = (rooks.squares(), rooks.size().width);
    // On a sparse board only occupied columns get a slot, so that memory grows with the number of
    // rooks and not with the width.
    let is_sparse = width / 8 > rooks.count();
    let mut occupied = Vec::new();
    if is_sparse {
        occupied.extend(squares.iter().map(|square| square.x));
        occupied.sort_unstable();
    }
    let slot =
        |x| if is_sparse { occupied.partition_point(|&column| column < x) } else { x as usize };
    let mut last = vec![u32::MAX; if is_sparse { occupied.len() } else { width as usize + 1 }];
    let above = |(rook, square): (usize, &Square)| {
        std::mem::replace(&mut last[slot(square.x)], rook as u32).min(rook as u32)
    };
    squares.iter().enumerate().map(above).collect()
}
