//! The ways to simplify a board of friendly rooks.

use super::layout::Layout;
use crate::grid::{Size, Square};
use crate::tester::subject::{Cases, Way, without_stretches};

/// On a board with more rows, only adjacent ones are merged or swapped.
const MOST_ROWS_FOR_ALL_PAIRS: u32 = 6;

pub const ALL: &[Way<Layout>] = &[
    |it| Box::new([it.without_empty_lines()].into_iter()),
    |it| on_both_axes(it, without_rows),
    |it| {
        Box::new(
            without_stretches(it.rooks.clone(), usize::MAX).map(|rooks| Layout { rooks, ..*it }),
        )
    },
    |it| on_both_axes(it, with_rows_merged),
    |it| on_both_axes(it, with_rooks_raised),
    |it| on_both_axes(it, with_rows_swapped),
    |it| Box::new([it.transposed()].into_iter()),
];

/// Applies a way for rows to the rows, and then to the columns.
fn on_both_axes(
    board: &Layout,
    way: fn(Layout) -> Cases<'static, Layout>,
) -> Cases<'static, Layout> {
    Box::new(way(board.clone()).chain(way(board.transposed()).map(|it| it.transposed())))
}

fn without_rows(board: Layout) -> Cases<'static, Layout> {
    Box::new(without_stretches((1..=board.size.height).collect(), usize::MAX).map(move |kept| {
        let new_row = |y| kept.binary_search(&y).map_or(0, |index| index as u32 + 1);
        let size = Size { height: kept.len() as u32, ..board.size };
        board.moved(size, |it| Square::new(it.x, new_row(it.y)))
    }))
}

/// Merging two rows shortens a chain, where removing one would break it.
fn with_rows_merged(board: Layout) -> Cases<'static, Layout> {
    let size = Size { height: board.size.height - 1, ..board.size };
    Box::new(pairs_of_rows(&board).map(move |(kept, gone)| {
        let new_row = |y| if y == gone { kept } else { y };
        board.moved(size, |it| Square::new(it.x, new_row(it.y) - u32::from(new_row(it.y) > gone)))
    }))
}

fn with_rows_swapped(board: Layout) -> Cases<'static, Layout> {
    Box::new(pairs_of_rows(&board).map(move |(a, b)| {
        let new_row = |y| if y == a || y == b { a + b - y } else { y };
        board.moved(board.size, |it| Square::new(it.x, new_row(it.y)))
    }))
}

/// Moves one rook to the first row, or up by one.
fn with_rooks_raised(board: Layout) -> Cases<'static, Layout> {
    let moves = board.rooks.clone().into_iter().flat_map(|it| [(it, 1), (it, 1.max(it.y - 1))]);
    Box::new(moves.map(move |(rook, y)| {
        board.moved(board.size, |it| if it == rook { Square { y, ..it } } else { it })
    }))
}

fn pairs_of_rows(board: &Layout) -> impl Iterator<Item = (u32, u32)> + use<> {
    let height = board.size.height;
    let pairs = (1..=height).flat_map(move |a| (1..=height).map(move |b| (a, b)));
    pairs.filter(move |&(a, b)| a != b && (height <= MOST_ROWS_FOR_ALL_PAIRS || a + 1 == b))
}
