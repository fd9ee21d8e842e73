//! Keeps each group's color on the screen through edits. A group's number follows the reading order
//! of the first rooks, so one new rook can renumber every group; its fill stays all the same.

use super::Solution;
use crate::scene::Theme;
use crate::{Rooks, Square, sort_key};

/// On a board with more rooks, each group's fill is its number.
pub const MOST_ROOKS: u32 = 5_000;
const PALETTE: u32 = Theme::PAPER.palette.len() as u32;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Fills {
    /// The fill of each group, from 1, in the order of their numbers.
    pub of_group: Vec<u32>,
    /// The row, the column and the fill of each rook, in reading order.
    pub kept: Vec<u32>,
}

impl Fills {
    /// Gives each group the fill that most of its rooks had in `kept`, or else the lowest unused one.
    /// Where a group has been split, its larger part keeps the fill.
    pub fn following(rooks: &Rooks, solution: &Solution, kept: &[u32]) -> Self {
        if rooks.count() > MOST_ROOKS {
            return Self::default();
        }
        let mut of_group = vec![0; solution.colors as usize];
        // The palette repeats, so few groups must keep to its first round, or two could look alike.
        let highest = if solution.colors <= PALETTE { PALETTE } else { MOST_ROOKS };
        let mut is_taken = vec![false; highest as usize + 1];
        for [group, fill] in claims(rooks, solution, kept) {
            if of_group[group as usize - 1] == 0 && is_taken.get(fill as usize) == Some(&false) {
                (of_group[group as usize - 1], is_taken[fill as usize]) = (fill, true);
            }
        }
        let unused = (1..=highest).filter(|&fill| !is_taken[fill as usize]);
        for (fill, unused) in of_group.iter_mut().filter(|fill| **fill == 0).zip(unused) {
            *fill = unused;
        }
        let mut fills = solution.coloring.iter().map(|&group| of_group[group as usize - 1]);
        Self { kept: kept_from(rooks, &mut fills), of_group }
    }
}

/// [`Fills::kept`] for these rooks, given the fill of each.
pub fn kept_from(rooks: &Rooks, fills: &mut dyn Iterator<Item = u32>) -> Vec<u32> {
    rooks.squares().iter().zip(fills).flat_map(|(rook, fill)| [rook.y, rook.x, fill]).collect()
}

/// Each group with each fill that some of its rooks had, starting with the pair that most rooks share.
fn claims(rooks: &Rooks, solution: &Solution, kept: &[u32]) -> Vec<[u32; 2]> {
    let claim = |old: &[u32]| {
        let rook = rooks.index_of(Square::new(old[1], old[0]))?;
        Some([solution.coloring[rook], old[2]])
    };
    let mut votes: Vec<[u32; 2]> = kept.chunks_exact(3).filter_map(claim).collect();
    sort_key::sort_pairs(&mut votes);
    let mut tallies: Vec<_> = votes.chunk_by(|a, b| a == b).collect();
    tallies.sort_by_cached_key(|tally| sort_key::descending(tally.len()));
    tallies.into_iter().map(|tally| tally[0]).collect()
}
