//! The ways to simplify a list of raging rooks.

use super::List;
use crate::grid::Square;
use crate::tester::subject::{Cases, Way, ranks, without_stretches};

/// In a longer list, only this many rooks at its end are changed one by one.
const MOST_ROOKS_FOR_DETAILS: usize = 12;

pub const ALL: &[Way<List>] = &[
    with_ends_cut,
    // Single rooks go only from a list of up to 64, or a long list would use up the whole effort here.
    |it| Box::new(without_stretches(it.clone(), 64)),
    with_start_in_corner,
    |it| on_both_axes(it, with_all_columns_changed),
    |it| on_both_axes(it, with_column_lowered),
    |it| on_both_axes(it, with_rook_moved),
    |it| Box::new([transposed(it), sorted(it), it.iter().rev().copied().collect()].into_iter()),
];

/// Applies a way for `x` to `x`, and then to `y`.
fn on_both_axes(list: &List, way: fn(List) -> Cases<'static, List>) -> Cases<'static, List> {
    Box::new(way(list.clone()).chain(way(transposed(list)).map(|it| transposed(&it))))
}

/// A binary search for the length at which a program goes wrong.
fn with_ends_cut(list: &List) -> Cases<'_, List> {
    Box::new((0..14).rev().flat_map(|bit| {
        let kept = list.len().saturating_sub(1 << bit);
        [list[..kept].to_vec(), list[list.len() - kept..].to_vec()]
    }))
}

/// Where only the length of a list matters, this leaves just its last rooks to look at.
fn with_start_in_corner(list: &List) -> Cases<'_, List> {
    Box::new((0..14).map(|bit| {
        let mut list = list.clone();
        let count = list.len().saturating_sub(1 << bit);
        list[..count].fill(Square::new(1, 1));
        list
    }))
}

/// Puts all rooks into the first column, or closes the gaps between their columns, or shifts them.
fn with_all_columns_changed(list: List) -> Cases<'static, List> {
    let ranked =
        ranks(list.iter().map(|it| it.x)).zip(&list).map(|(x, it)| Square { x, ..*it }).collect();
    let shift = list.iter().map(|it| it.x - 1).min().unwrap_or(0);
    Box::new([with_columns(&list, |_| 1), ranked, with_columns(&list, |x| x - shift)].into_iter())
}

/// Moves all rooks of one column: to one of the first two, or back by a power of two. That is a binary
/// search for a threshold, and it keeps the low bits on which a collision may depend.
fn with_column_lowered(list: List) -> Cases<'static, List> {
    Box::new(detailed(&list).flat_map(move |index| {
        let (list, old) = (list.clone(), list[index].x);
        let lower =
            [1, 2].into_iter().chain((0..24).rev().map(move |bit| old.saturating_sub(1 << bit)));
        lower.map(move |new| with_columns(&list, |x| if x == old { new } else { x }))
    }))
}

/// Moves one rook to the first column, or to another rook's; or swaps the columns of two rooks.
fn with_rook_moved(list: List) -> Cases<'static, List> {
    let indices = detailed(&list);
    let pairs = indices.clone().flat_map(move |a| indices.clone().map(move |b| (a, b)));
    Box::new(pairs.flat_map(move |(a, b)| {
        let [mut moved, mut swapped] = [list.clone(), list.clone()];
        moved[a].x = if a == b { 1 } else { list[b].x };
        (swapped[a].x, swapped[b].x) = (list[b].x, list[a].x);
        [moved, swapped]
    }))
}

fn detailed(list: &List) -> std::ops::Range<usize> {
    list.len().saturating_sub(MOST_ROOKS_FOR_DETAILS)..list.len()
}

fn with_columns(list: &List, new: impl Fn(u32) -> u32) -> List {
    list.iter().map(|it| Square::new(new(it.x), it.y)).collect()
}

fn transposed(list: &List) -> List {
    list.iter().map(|it| Square::new(it.y, it.x)).collect()
}

fn sorted(list: &List) -> List {
    let mut list = list.clone();
    list.sort_unstable();
    list
}
