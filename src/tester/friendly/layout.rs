//! A small board of rooks that is cheap to rearrange.

use std::fmt;

use crate::Rooks;
use crate::grid::{Size, Square};
use crate::tester::subject::ranks;

/// It displays as rows of `R` and `.`. A side may be 0 while a board is being simplified.
#[derive(Clone, PartialEq)]
pub struct Layout {
    pub size: Size,
    /// In reading order.
    pub rooks: Vec<Square>,
}

impl Layout {
    /// Leaves out repeats, and rooks that are off the board.
    pub fn new(size: Size, rooks: impl IntoIterator<Item = Square>) -> Self {
        let mut rooks: Vec<_> = rooks.into_iter().filter(|&it| size.contains(it)).collect();
        rooks.sort_unstable();
        rooks.dedup();
        Self { size, rooks }
    }

    pub fn filled(size: Size, mut has_rook: impl FnMut(u32, u32) -> bool) -> Self {
        let squares =
            (1..=size.height).flat_map(|y| (1..=size.width).map(move |x| Square::new(x, y)));
        Self { size, rooks: squares.filter(|it| has_rook(it.x, it.y)).collect() }
    }

    /// Moves each rook to a board of `size`.
    pub fn moved(&self, size: Size, to: impl Fn(Square) -> Square) -> Self {
        Self::new(size, self.rooks.iter().copied().map(to))
    }

    pub fn transposed(&self) -> Self {
        self.moved(Size::new(self.size.height, self.size.width), |it| Square::new(it.y, it.x))
    }

    pub fn upside_down(&self) -> Self {
        self.moved(self.size, |it| Square::new(it.x, self.size.height + 1 - it.y))
    }

    pub fn without_empty_lines(&self) -> Self {
        let [xs, ys] = [|it: &Square| it.x, |it: &Square| it.y]
            .map(|axis| Vec::from_iter(ranks(self.rooks.iter().map(axis))));
        let [width, height] = [&xs, &ys].map(|it| it.iter().copied().max().unwrap_or(1));
        Self::new(Size::new(width, height), xs.into_iter().zip(ys).map(|(x, y)| Square::new(x, y)))
    }

    pub fn has_empty_lines(&self) -> bool {
        self.without_empty_lines().size != self.size
    }

    pub fn to_rooks(&self) -> Rooks {
        Rooks::new(self.size, self.rooks.clone())
            .expect("the rooks are on a board of the statement")
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut rooks = self.rooks.iter().peekable();
        (1..=self.size.height).try_for_each(|y| {
            let mut sign = |x| rooks.next_if_eq(&&Square::new(x, y)).map_or('.', |_| 'R');
            writeln!(f, "{}", String::from_iter((1..=self.size.width).map(&mut sign)))
        })
    }
}
