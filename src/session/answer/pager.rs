//! The number of best answers, and paging through them. An answer's rank counts from 0, which is the solver's own.

use std::ops::RangeInclusive;

use serde::Serialize;

use crate::boards::Board;
use crate::puzzles::{Certainty, Count, CountError, Counted, Others, Solved};

/// A state that names a later answer opens at the first, since paging on from it would take too long.
const BOOKMARKED_ANSWERS: usize = 10_000;

/// The answer that a stored state had turned to.
#[derive(Clone, Default)]
pub struct Bookmark {
    pub rank: usize,
    /// The answer's colors as the puzzle writes them. The rank is not enough, since the order of a
    /// map's answers depends on the order in which its countries were drawn.
    pub colors: String,
}

/// A pager belongs to one solution, which its methods take as `first`.
#[derive(Default)]
pub struct Pager {
    has_tried_counting: bool,
    /// Missing until it is wanted, and while the worker counts.
    counted: Option<Counted>,
    by_box: Vec<Count>,
    others: Option<Others>,
    /// The answer that the reader has turned to, with its rank.
    turned: Option<(usize, Box<dyn Solved>)>,
    /// The first rank at which no answer was found.
    end: Option<usize>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct CountStatus {
    /// While both this and `error` are missing, the worker is counting.
    pub count: Option<Count>,
    pub error: Option<CountError>,
    /// The rank of the answer on the board, if it is a best one and the puzzle can have others.
    pub rank: Option<usize>,
    pub has_next: bool,
    /// The counts for a box of 1, 2, 3 and more colors; empty unless the board is a small map.
    pub by_box: Vec<Count>,
}

impl CountStatus {
    pub fn of(counted: Option<Counted>) -> Self {
        let error = counted.clone().and_then(Result::err);
        Self {
            count: counted.and_then(Result::ok),
            error,
            rank: None,
            has_next: false,
            by_box: Vec::new(),
        }
    }
}

impl Pager {
    /// The number of best answers as the value of a measure, once it is known.
    pub fn range(&self) -> Option<RangeInclusive<u64>> {
        Some(self.counted.as_ref()?.as_ref().ok()?.range())
    }

    pub fn rank(&self) -> usize {
        self.turned.as_ref().map_or(0, |turned| turned.0)
    }

    pub(super) fn turned_to(&self) -> Option<&dyn Solved> {
        self.turned.as_ref().map(|turned| &*turned.1)
    }

    pub(super) fn set_count(&mut self, counted: Counted) {
        self.counted = Some(counted);
    }

    pub(super) fn count(&mut self, first: &dyn Solved, board: &dyn Board) -> CountStatus {
        let is_settled = first.certainty() != Certainty::Provisional;
        if is_settled && !std::mem::replace(&mut self.has_tried_counting, true) {
            self.counted =
                first.counting().map_or(Some(Ok(1.into())), |it| it.count_quickly(board));
            self.by_box =
                first.counting().and_then(|it| it.counts_by_box(board)).unwrap_or_default();
        }
        let is_best =
            self.counted != Some(Err(CountError::Unproven)) && self.range() != Some(0..=0);
        let next = self.rank() + 1;
        let is_within_count = self.range().is_none_or(|range| (next as u64) < *range.end());
        CountStatus {
            rank: (is_best && first.counting().is_some()).then(|| self.rank()),
            has_next: is_settled && is_best && is_within_count && self.end != Some(next),
            by_box: self.by_box.clone(),
            ..CountStatus::of(self.counted.clone())
        }
    }

    pub(super) fn turn(&mut self, first: &dyn Solved, board: &dyn Board, forward: bool) {
        let next = self.count(first, board).has_next.then_some(self.rank() + 1);
        if let Some(rank) = if forward { next } else { self.rank().checked_sub(1) } {
            self.turn_to(first, board, rank);
        }
    }

    /// Turns to a bookmark's rank, or to its `colors` if the puzzle keeps any.
    pub(super) fn open_at(
        &mut self,
        first: &dyn Solved,
        board: &dyn Board,
        rank: usize,
        colors: Option<Vec<u32>>,
    ) {
        match (first.counting().filter(|_| rank < BOOKMARKED_ANSWERS), colors) {
            (Some(it), Some(colors)) => self.turned = Some(rank).zip(it.recolored(board, colors)),
            (Some(_), None) => self.turn_to(first, board, rank),
            (None, _) => {}
        }
    }

    fn turn_to(&mut self, first: &dyn Solved, board: &dyn Board, rank: usize) {
        let Some(counting) = first.counting().filter(|_| rank > 0) else {
            return self.turned = None;
        };
        match self.others.get_or_insert_with(|| counting.others(board))(first, rank) {
            Some(other) => self.turned = Some((rank, other)),
            None => {
                self.end = Some(rank);
                // A bookmark can lie past the end, if the board's text was changed by hand.
                self.turned.take_if(|turned| turned.0 > rank);
            }
        }
    }
}
