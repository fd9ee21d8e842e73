//! The connected pieces of the countries on a grid of cells.

use petgraph::unionfind::UnionFind;

use super::{Country, SEA};

/// The pieces of all countries. A piece is a set of one country's cells that are joined by edges.
pub(crate) struct Pieces {
    /// Each cell's piece, numbered in reading order, or [`SEA`].
    pub of_cell: Vec<u32>,
    /// Each piece's country.
    pub owners: Vec<Country>,
}

impl Pieces {
    /// Finds the pieces in `cells`, which are a map or a part of one, in rows of `width`.
    pub fn of(cells: &[Country], width: usize) -> Self {
        let mut of_cell = Vec::with_capacity(cells.len());
        let mut patches = Patches::of(cells, width, |row| of_cell.extend_from_slice(row));
        let mut of_patch = vec![SEA; patches.owners.len()];
        let mut owners = Vec::new();
        for (patch, &owner) in patches.owners.iter().enumerate() {
            let root = patches.joined.find_mut(patch as u32) as usize;
            if of_patch[root] == SEA {
                of_patch[root] = owners.len() as u32;
                owners.push(owner);
            }
            of_patch[patch] = of_patch[root];
        }
        for patch in of_cell.iter_mut().filter(|patch| **patch != SEA) {
            *patch = of_patch[*patch as usize];
        }
        Self { of_cell, owners }
    }
}

/// Parts of pieces, as one scan finds them: a patch begins at each cell that continues neither the
/// cell to its left nor the one above. Joining patches is far less work than joining cells.
struct Patches {
    owners: Vec<Country>,
    joined: UnionFind<u32>,
}

impl Patches {
    /// Scans `cells`, and calls `report` for each row with the patch of each of its cells.
    fn of(cells: &[Country], width: usize, mut report: impl FnMut(&[u32])) -> Self {
        let mut all = Self { owners: Vec::new(), joined: UnionFind::new_empty() };
        let shore = vec![SEA; width];
        let mut patches = shore.clone();
        let mut row_above = &shore[..];
        for row in cells.chunks(width.max(1)) {
            let (mut left, mut left_patch) = (SEA, SEA);
            for ((&cell, &above), patch) in row.iter().zip(row_above).zip(&mut patches) {
                if cell == SEA {
                    *patch = SEA;
                } else if cell == left {
                    if cell == above && *patch != left_patch {
                        all.joined.union(*patch, left_patch);
                    }
                    *patch = left_patch;
                } else if cell != above {
                    *patch = all.joined.new_set();
                    all.owners.push(cell);
                }
                (left, left_patch) = (cell, *patch);
            }
            report(&patches);
            row_above = row;
        }
        all
    }
}

/// The countries, out of `ids`, that lie in several pieces. This takes less memory than [`Pieces`].
pub fn split_among(cells: &[Country], width: usize, ids: usize) -> Vec<Country> {
    let mut pieces = vec![0u32; ids];
    let mut patches = Patches::of(cells, width, |_| {});
    for (patch, &owner) in (0..).zip(&patches.owners) {
        pieces[owner as usize] += u32::from(patches.joined.find_mut(patch) == patch);
    }
    (0..).zip(pieces).filter(|&(_, pieces)| pieces > 1).map(|(country, _)| country).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    /// Each cell's piece, named by its first cell: neighbors in one country adopt the lower name.
    fn first_cells(cells: &[Country], width: usize) -> Vec<usize> {
        let mut first: Vec<usize> = (0..cells.len()).collect();
        for (a, b) in
            cells.iter().flat_map(|_| 0..cells.len()).flat_map(|a| [(a, a + 1), (a, a + width)])
        {
            if cells.get(b) == Some(&cells[a]) && (b == a + width || b % width > 0) {
                (first[a], first[b]) = (first[a].min(first[b]), first[a].min(first[b]));
            }
        }
        first
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn pieces_are_the_cells_that_hang_together(
            cells in prop::collection::vec(prop::sample::select(&[0, 0, 0, 1, 1, 2, SEA][..]), 24),
            width in prop::sample::select(&[1u32, 2, 4, 6, 24][..]),
        ) {
            let first = first_cells(&cells, width as usize);
            let starts: Vec<_> = (0..24).filter(|&i| first[i] == i && cells[i] != SEA).collect();
            let pieces = Pieces::of(&cells, width as usize);
            for (&piece, first) in pieces.of_cell.iter().zip(first) {
                prop_assert_eq!(piece, starts.binary_search(&first).map_or(SEA, |i| i as u32));
            }
            prop_assert!(pieces.owners.iter().eq(starts.iter().map(|&start| &cells[start])));

            let split = (0..3).filter(|&c| pieces.owners.iter().filter(|&&o| o == c).count() > 1);
            prop_assert!(split.eq(split_among(&cells, width as usize, 3)));
        }
    }
}
