//! Updates a solution after an edit. An added rook merges groups, and a group that has lost a rook
//! is solved again.

use petgraph::unionfind::UnionFind;

use super::{Solution, solve};
use crate::grid::Overwritten;
use crate::{Rooks, Square};

/// Solving more rooks than this again takes longer than a frame.
const MOST_REGROUPED: usize = 50_000;

/// Makes `solution` what [`solve`] would return for the edited `rooks`. Returns `None`, and changes
/// nothing, if too many rooks are affected.
pub(super) fn repair(rooks: &Rooks, solution: &mut Solution, edit: &Overwritten) -> Option<()> {
    let (mut added, mut removed) = (Vec::new(), Vec::new());
    for &(square, had_rook) in edit {
        match rooks.index_of(square) {
            Some(place) if had_rook == 0 => added.push(place),
            // A removed rook's index is the one that it had before the edit.
            None if had_rook == 1 => {
                removed.push(rooks.count_before(square) + removed.len() - added.len());
            }
            _ => {}
        }
    }
    let affected = members_of_groups(&solution.coloring, &removed)?;

    // Until `renumber`, colors only tell the groups apart, and come in no order.
    let Solution { colors, coloring, fills } = solution;
    *fills = Default::default();
    for &place in removed.iter().rev() {
        coloring.remove(place);
    }
    for &place in &added {
        *colors += 1;
        coloring.insert(place, *colors);
    }
    let left = affected.into_iter().filter_map(|old| new_place(old, &removed, &added));
    regroup(rooks, solution, &left.collect::<Vec<_>>());
    let merged = merge_around(rooks, solution, &added);
    renumber(solution, &merged);
    Some(())
}

/// The indices of all rooks in the groups of the `chosen` rooks; `None` if they are too many.
fn members_of_groups(coloring: &[u32], chosen: &[usize]) -> Option<Vec<usize>> {
    // Few blocks have a member, and `contains` rules the others out many rooks at a time.
    const BLOCK: usize = 256;
    let groups: Vec<u32> = chosen.iter().map(|&rook| coloring[rook]).collect();
    let blocks = (0..).step_by(BLOCK).zip(coloring.chunks(BLOCK));
    let mut members = Vec::new();
    for (first, block) in blocks.filter(|(_, block)| groups.iter().any(|it| block.contains(it))) {
        members.extend((first..).zip(block).filter(|it| groups.contains(it.1)).map(|it| it.0));
        if members.len() > MOST_REGROUPED {
            return None;
        }
    }
    Some(members)
}

/// The index after the edit of the rook that had the index `old`; `None` if it was removed.
/// `removed` holds indices from before the edit, and `added` indices from after it.
fn new_place(old: usize, removed: &[usize], added: &[usize]) -> Option<usize> {
    let place = old - removed.binary_search(&old).err()?;
    Some(added.iter().fold(place, |place, &new| place + usize::from(new <= place)))
}

/// Solves the `members` on their own, and gives each of their groups an unused color.
fn regroup(rooks: &Rooks, solution: &mut Solution, members: &[usize]) {
    let squares: Vec<Square> = members.iter().map(|&rook| rooks.squares()[rook]).collect();
    let part = solve(&Rooks::new(rooks.size(), squares).expect("they are on the board"));
    for (&rook, color) in members.iter().zip(part.coloring) {
        solution.coloring[rook] = solution.colors + color;
    }
    solution.colors += part.colors;
}

/// Joins the color of each `added` rook with the colors in its row and its column.
fn merge_around(rooks: &Rooks, solution: &Solution, added: &[usize]) -> UnionFind<u32> {
    let mut groups = UnionFind::new(solution.colors as usize + 1);
    for &rook in added {
        let Square { x, y } = rooks.squares()[rook];
        for mate in rooks.in_row(y).chain(rooks.in_column(x)) {
            groups.union(solution.coloring[rook], solution.coloring[mate]);
        }
    }
    groups
}

/// Numbers the `merged` groups in the reading order of their first rooks.
fn renumber(solution: &mut Solution, merged: &UnionFind<u32>) {
    let (mut numbers, mut count) = (vec![0; merged.len()], 0);
    for color in &mut solution.coloring {
        if numbers[*color as usize] == 0 {
            let group = merged.find(*color) as usize;
            if numbers[group] == 0 {
                count += 1;
                numbers[group] = count;
            }
            numbers[*color as usize] = numbers[group];
        }
        *color = numbers[*color as usize];
    }
    solution.colors = count;
}
