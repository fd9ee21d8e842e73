//! What a puzzle must provide to have programs tested, and two helpers for simplifying boards.

use fastrand::Rng;

use crate::format::ReadError;
use crate::grid::Square;
use crate::message::Message;

pub type Cases<'a, C> = Box<dyn Iterator<Item = C> + 'a>;

/// One way to simplify a board. It lists the boldest changes first. It may list a board that is no
/// simpler, or that breaks the statement: the engine skips those.
pub type Way<C> = for<'a> fn(&'a C) -> Cases<'a, C>;

pub trait Subject: Sync {
    /// A board, with all that a program can tell apart, such as the order of a list.
    type Case: Clone + Sync + 'static;

    /// How many boards are tried by default.
    const BOARDS: u32;
    const WAYS: &[Way<Self::Case>];

    /// Boards that catch bugs, the small ones first, and without end.
    fn boards(&self, rng: Rng) -> Cases<'_, Self::Case>;
    /// The small boards to try once no way simplifies `case`. A simpler failure may look nothing like it.
    fn small_boards(&self, case: &Self::Case) -> Vec<Self::Case>;
    /// Simpler boards compare less. `None` for a board that breaks the puzzle's statement.
    fn complexity(&self, case: &Self::Case) -> Option<Vec<u64>>;

    fn read(&self, text: &[u8]) -> Result<Self::Case, ReadError>;
    fn write(&self, case: &Self::Case) -> String;
    fn judge(&self, case: &Self::Case, output: &str) -> Judgment;
}

/// What a puzzle makes of a program's output.
#[derive(Default)]
pub struct Judgment {
    /// What is wrong with the output; `None` if it is right.
    pub fault: Option<Message>,
    /// A right output.
    pub expected: String,
    /// Why that is right.
    pub why: Option<Message>,
    /// The output, if it is a number.
    pub number: Option<u64>,
    /// The output, if it is a color for each cell.
    pub colors: Vec<u32>,
    /// The squares that show the mistake.
    pub marked: Vec<Square>,
    /// The classic slips that would lead to just this output.
    pub slips: Vec<Message>,
}

/// `items` without a stretch of them: each half, each quarter, and so on down to the `parts`th part.
pub fn without_stretches<T: Clone>(items: Vec<T>, parts: usize) -> impl Iterator<Item = Vec<T>> {
    let count = items.len();
    let halved = |&length: &usize| (length > 1).then(|| length.div_ceil(2));
    let lengths = std::iter::successors(Some(count.div_ceil(2).max(1)), halved)
        .take_while(move |length| length.saturating_mul(parts) >= count);
    lengths
        .flat_map(move |length| (0..count).step_by(length).map(move |start| (start, length)))
        .map(move |(start, length)| [&items[..start], &items[count.min(start + length)..]].concat())
}

/// Replaces each value by its rank among the distinct ones, from 1.
pub fn ranks(values: impl Iterator<Item = u32> + Clone) -> impl Iterator<Item = u32> {
    let mut distinct: Vec<u32> = values.clone().collect();
    distinct.sort_unstable();
    distinct.dedup();
    values.map(move |value| distinct.partition_point(|&it| it < value) as u32 + 1)
}
