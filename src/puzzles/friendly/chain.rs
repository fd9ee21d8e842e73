//! Finds the chain of rooks that proves that two rooks must have the same color.

use std::collections::VecDeque;

use super::solve_watched;
use crate::Rooks;

/// The shortest chain of rooks from `from` to `to` in which each sees the next, if there is one.
pub(crate) fn chain(rooks: &Rooks, from: u32, to: u32) -> Option<Vec<u32>> {
    const NONE: u32 = u32::MAX;
    let squares = rooks.squares();
    let mut seen_by = vec![[NONE; 4]; squares.len()];
    solve_watched(rooks, |tie| {
        let (earlier, later) = (tie.earlier as usize, tie.later as usize);
        let axis = if squares[earlier].y == squares[later].y { 0 } else { 2 };
        seen_by[earlier][axis] = tie.later;
        seen_by[later][axis + 1] = tie.earlier;
    });

    // The search runs backward from `to`, so that `next` leads from each rook toward `to`.
    let mut next = vec![NONE; squares.len()];
    next[to as usize] = to;
    let mut queue = VecDeque::from([to]);
    while let Some(rook) = queue.pop_front() {
        for other in seen_by[rook as usize] {
            if other != NONE && next[other as usize] == NONE {
                next[other as usize] = rook;
                queue.push_back(other);
            }
        }
    }
    let follow = |&rook: &u32| (rook != to).then(|| next[rook as usize]);
    (next[from as usize] != NONE).then(|| std::iter::successors(Some(from), follow).collect())
}
