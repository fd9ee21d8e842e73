//! Checks extra rooks by placing them one at a time.

use super::Solution;
use crate::Rooks;
use crate::message::message;
use crate::puzzles::Flaw;

/// Verifies that the extra rooks leave no safe square, and that fewer would.
///
/// # Errors
/// The first flaw found.
pub fn check(rooks: &Rooks, solution: &Solution) -> Result<(), Flaw> {
    let size = rooks.size();
    let mut columns = vec![false; size.width as usize];
    let mut rows = vec![false; size.height as usize];
    for rook in rooks.squares() {
        columns[rook.x as usize - 1] = true;
        rows[rook.y as usize - 1] = true;
    }
    let empty = |lines: &[bool]| lines.iter().filter(|&&held| !held).count() as u32;
    let before = (empty(&columns), empty(&rows));
    let claimed = (solution.empty_columns(), solution.empty_rows());
    Flaw::unless(before == claimed, || message!("flaw-lines-miscounted"))?;

    let mut placed = 0;
    for extra in solution.placements.iter().flat_map(|run| run.squares()) {
        Flaw::unless(size.contains(extra), || message!("flaw-outside", square = extra))?;
        columns[extra.x as usize - 1] = true;
        rows[extra.y as usize - 1] = true;
        placed += 1;
    }
    Flaw::unless(empty(&columns) == 0 || empty(&rows) == 0, || message!("flaw-safe-square"))?;
    Flaw::unless(placed == before.0.min(before.1), || message!("flaw-too-many-rooks"))
}
