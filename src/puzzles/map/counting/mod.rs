//! Counts a map's colorings exactly, in a time that grows with its width. See `docs/counting.md`.

mod order;
mod others;
mod reduce;
mod sweep;

use self::reduce::Remainder;
use super::budget::Budget;
use super::clues::MOST_COUNTRIES;
use super::{ColoringsLeft, Graph, Solution};
use crate::boards::Board;
use crate::boards::countries::{Countries, GIVEN_COLORS, Parts, given_colors, pick};
use crate::boards::map::as_map;
use crate::puzzles::natural::Natural;
use crate::puzzles::{Count, CountError, Counted, Counting, Others, Solved};

const QUICK_STEPS: u64 = 400_000;
const FULL_STEPS: u64 = 1_500_000_000;

/// A map too large to solve on the main thread is sent to the worker for a count, unasked, only if
/// it has at most this many countries.
const MOST_COUNTRIES_UNSEEN: u32 = 300;

/// A map of up to this many countries is also counted for each box of up to [`LARGEST_BOX`] colors.
const MOST_COUNTRIES_BY_BOX: u32 = 16;
const LARGEST_BOX: u32 = 7;

/// Why counting has stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Limit {
    Steps,
    /// The map is too wide, so more steps would not help.
    Width,
}

impl Counting for Solution {
    fn count(&self, board: &dyn Board, colors: Option<u32>, effort: u32) -> Counted {
        fully(as_map(board), self, colors, effort)
    }

    fn count_quickly(&self, board: &dyn Board) -> Option<Counted> {
        quickly(as_map(board), self)
    }

    fn counts_by_box(&self, board: &dyn Board) -> Option<Vec<Count>> {
        let map = as_map(board);
        ((1..=MOST_COUNTRIES_BY_BOX).contains(&self.countries)
            && map.is_quick()
            && !self.has_givens())
        .then_some(())?;
        (1..=LARGEST_BOX).map(|colors| within(map, self, Some(colors), QUICK_STEPS)?.ok()).collect()
    }

    fn others(&self, board: &dyn Board) -> Others {
        others::others(as_map(board), self)
    }

    fn recolored(&self, board: &dyn Board, colors: Vec<u32>) -> Option<Box<dyn Solved>> {
        Some(Box::new(others::recolored(as_map(board), self, colors)?))
    }
}

/// Counts the colorings with `colors` colors, or by default the best ones. It may take seconds.
pub(super) fn fully(
    map: &dyn Countries,
    solution: &Solution,
    colors: Option<u32>,
    effort: u32,
) -> Counted {
    within(map, solution, colors, FULL_STEPS * u64::from(effort))
        .unwrap_or(Err(CountError::OutOfReach))
}

/// Counts the best colorings within a frame, or returns `None` if [`fully`] is worth a try.
pub(super) fn quickly(map: &dyn Countries, solution: &Solution) -> Option<Counted> {
    let most = if map.is_quick() { MOST_COUNTRIES } else { MOST_COUNTRIES_UNSEEN };
    if solution.countries > most {
        return known_count(solution, None).or(Some(Err(CountError::OutOfReach)));
    }
    if map.is_quick() {
        within(map, solution, None, QUICK_STEPS)
    } else {
        known_count(solution, None)
    }
}

/// The count, or the reason for none, if it follows from the solution without counting.
fn known_count(solution: &Solution, colors: Option<u32>) -> Option<Counted> {
    let in_box = colors.unwrap_or(solution.best_colors());
    match solution.colorings_left {
        ColoringsLeft::NoneGiven if colors.is_none() && !solution.minimal() => {
            Some(Err(CountError::Unproven))
        }
        _ if in_box < solution.proof.colors_needed() => Some(Ok(0.into())),
        ColoringsLeft::NoColoring if in_box <= GIVEN_COLORS => Some(Ok(0.into())),
        ColoringsLeft::One if in_box == GIVEN_COLORS => Some(Ok(1.into())),
        _ => None,
    }
}

/// Counts within a limit of `steps`, and returns `None` if they run out.
fn within(
    map: &dyn Countries,
    solution: &Solution,
    colors: Option<u32>,
    steps: u64,
) -> Option<Counted> {
    known_count(solution, colors).or_else(|| {
        let colors = colors.unwrap_or(solution.best_colors());
        match colorings(&map.graph(), &given_colors(map), colors, &mut Budget::of(steps)) {
            Ok(number) => Some(Ok(number.into())),
            Err(Limit::Width) => Some(Err(CountError::OutOfReach)),
            Err(Limit::Steps) => None,
        }
    })
}

fn colorings(
    graph: &Graph,
    given: &[u32],
    colors: u32,
    budget: &mut Budget,
) -> Result<Natural, Limit> {
    let Some(mut rest) = Remainder::after(graph, given, colors) else {
        return Ok(Natural::of(&[]));
    };
    let factors = rest.peel(budget)?;
    // Multiplying the factors takes time that grows with the square of the product's length.
    let bits: usize = factors.iter().map(|it| it.max(&1).ilog2() as usize).sum();
    spend(budget, (bits / 24).saturating_pow(2))?;
    let mut total = Natural::product(factors.into_iter());

    let mut parts = Parts::of(graph);
    for members in rest.take_components() {
        let (part, banned) = (parts.among(&members), pick(&rest.banned, &members));
        let number = component(&part, &banned, colors, budget)?;
        spend(budget, total.limbs().len().saturating_mul(number.limbs().len() + 1))?;
        total = total.times(number.limbs());
        if total.limbs().is_empty() {
            break;
        }
    }
    Ok(total)
}

/// Counts the colorings of a connected graph. `banned` has, for each country, a bit for each color
/// that it can't take.
fn component(
    graph: &Graph,
    banned: &[u32],
    colors: u32,
    budget: &mut Budget,
) -> Result<Natural, Limit> {
    let is_free = banned.iter().all(|&it| it == 0);
    if is_free && colors < 4 && reduce::is_rigid(graph, colors) {
        return Ok(Natural::of(&[colors * (colors - 1)]));
    }
    let widest = sweep::widest(colors, is_free);
    sweep::count(graph, &order::narrowest(graph, widest, budget)?, banned, colors, budget)
}

fn spend(budget: &mut Budget, steps: usize) -> Result<(), Limit> {
    budget.spend(steps);
    if budget.remains() { Ok(()) } else { Err(Limit::Steps) }
}
