//! Shrinks to a point each false contact: one between countries that should not be neighbors.
//!
//! The countries at the two ends of such a contact grow along it, a cell at a time, until they meet
//! at a corner. Only four countries fit around a corner, so where more meet, a cell becomes sea.

use super::plane::{NONE, Plane};

/// The offsets of the eight surrounding cells, clockwise. Those at even indices share a side.
const AROUND: [[isize; 2]; 8] =
    [[0, -1], [1, -1], [1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1]];

/// Changes `grid` until each country touches only its `neighbors`.
pub fn contract(grid: &mut Plane<u32>, neighbors: &[Vec<u32>]) {
    let mut pending = Vec::new();
    grid.for_each_change(|here, there| pending.extend([here, there]));
    let mut cells = Cells { grid, neighbors };
    // The loop ends because every change removes false contacts, and gives none to a cell without
    // any.
    pending.retain(|&index| cells.false_contacts(index) > 0);
    let (mut stuck, mut needed) = (Vec::new(), Vec::new());
    loop {
        let (index, may_flood) = match pending.pop() {
            Some(index) => (index, false),
            None => match stuck.pop().or_else(|| needed.pop()) {
                Some(index) => (index, true),
                None => return,
            },
        };
        if cells.false_contacts(index) == 0 {
            continue;
        }
        if !cells.hand_over(index) {
            // A cell that holds its country together is the last to become sea.
            let is_spare = cells.is_spare(index);
            if !may_flood || !is_spare && !stuck.is_empty() {
                let waiting = if is_spare { &mut stuck } else { &mut needed };
                waiting.push(index);
                continue;
            }
            cells.grid.values[index] = NONE;
        }
        pending.extend(cells.around(index).into_iter().flatten());
    }
}

struct Cells<'a> {
    grid: &'a mut Plane<u32>,
    neighbors: &'a [Vec<u32>],
}

impl Cells<'_> {
    fn around(&self, index: usize) -> [Option<usize>; 8] {
        AROUND.map(|offset| self.grid.step(index, offset))
    }

    fn false_contacts(&self, index: usize) -> usize {
        let own = self.grid.values[index];
        let Some(allowed) = self.neighbors.get(own as usize) else { return 0 };
        let others = self.grid.beside(index).map(|next| self.grid.values[next]);
        others.iter().filter(|&&it| it != own && it != NONE && !allowed.contains(&it)).count()
    }

    /// Whether the cell's country stays in one piece without it.
    fn is_spare(&self, index: usize) -> bool {
        let own = self.grid.values[index];
        let is_own =
            self.around(index).map(|next| next.is_some_and(|it| self.grid.values[it] == own));
        let ends_arc = |side: usize| is_own[side] && !(is_own[side + 1] && is_own[(side + 2) % 8]);
        own != NONE && [0, 2, 4, 6].into_iter().filter(|&side| ends_arc(side)).count() == 1
    }

    /// Gives the cell to a surrounding country that may border all of the cell's neighbors, and
    /// returns whether there was one. A country that is diagonal to the cell also takes a cell
    /// between.
    fn hand_over(&mut self, index: usize) -> bool {
        let around = self.around(index);
        let direct = [0, 2, 4, 6].map(|side| (side, side));
        let bridged = [(1, 0), (1, 2), (3, 2), (3, 4), (5, 4), (5, 6), (7, 6), (7, 0)];
        direct.iter().chain(&bridged).any(|&(from, by)| match (around[from], around[by]) {
            (Some(from), Some(by)) => self.extend(self.grid.values[from], [by, index]),
            _ => false,
        })
    }

    /// Gives both cells of `path` to `country` and returns true, unless that would split a country
    /// or leave a false contact.
    fn extend(&mut self, country: u32, path: [usize; 2]) -> bool {
        let before = path.map(|index| self.grid.values[index]);
        if country == NONE || country == before[1] {
            return false;
        }
        let is_taken = path.iter().all(|&index| {
            let is_free = self.grid.values[index] == country || self.is_spare(index);
            self.grid.values[index] = country;
            is_free
        });
        let is_changed = |step: usize| before[step] != country;
        if is_taken && (0..2).all(|step| !is_changed(step) || self.false_contacts(path[step]) == 0)
        {
            return true;
        }
        (self.grid.values[path[0]], self.grid.values[path[1]]) = (before[0], before[1]);
        false
    }
}
