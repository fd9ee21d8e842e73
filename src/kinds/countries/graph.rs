//! Who borders whom.

use std::num::NonZeroU32;

use crate::Map;
use crate::board::{Country, SEA};

/// The neighbors of every country, in one flat array.
#[derive(Clone, Debug)]
pub(crate) struct Graph {
    /// Where each country's neighbors start, and then where the last one's end.
    starts: Vec<u32>,
    neighbors: Vec<Country>,
    has_cells: Vec<bool>,
}

impl Graph {
    pub fn of(map: &Map) -> Self {
        let ids = map.labels().count() as usize;
        let mut has_cells = vec![false; ids];
        for &cell in map.cells().iter().filter(|&&cell| cell != SEA) {
            has_cells[cell as usize] = true;
        }

        // Scanning twice, to count and then to fill, spares a list of all contacts.
        let mut starts = vec![0u32; ids + 1];
        for_each_contact(map, |a, b| {
            starts[a as usize] += 1;
            starts[b as usize] += 1;
        });
        let mut total = 0;
        for start in &mut starts {
            total += *start;
            *start = total;
        }
        let mut neighbors = vec![0; total as usize];
        for_each_contact(map, |a, b| {
            for (country, neighbor) in [(a, b), (b, a)] {
                starts[country as usize] -= 1;
                neighbors[starts[country as usize] as usize] = neighbor;
            }
        });

        let mut graph = Self { starts, neighbors, has_cells };
        graph.drop_repeats();
        graph
    }

    fn drop_repeats(&mut self) {
        let mut last_listed_by = vec![SEA; self.ids()];
        let mut kept = 0;
        for country in 0..self.ids() {
            let listed = self.starts[country] as usize..self.starts[country + 1] as usize;
            self.starts[country] = kept;
            for index in listed {
                let neighbor = self.neighbors[index];
                let last = &mut last_listed_by[neighbor as usize];
                self.neighbors[kept as usize] = neighbor;
                kept += u32::from(*last != country as Country);
                *last = country as Country;
            }
        }
        self.starts[self.has_cells.len()] = kept;
        self.neighbors.truncate(kept as usize);
    }

    pub fn neighbors(&self, country: Country) -> &[Country] {
        let country = country as usize;
        &self.neighbors[self.starts[country] as usize..self.starts[country + 1] as usize]
    }

    /// The countries that have cells.
    pub fn countries(&self) -> impl DoubleEndedIterator<Item = Country> {
        (0..self.ids() as Country).filter(|&country| self.has_cells[country as usize])
    }

    /// The length of an array indexed by country.
    pub(super) fn ids(&self) -> usize {
        self.has_cells.len()
    }

    pub(super) fn borders(&self) -> u32 {
        self.neighbors.len() as u32 / 2
    }

    /// The steps of one pass over everything.
    pub(super) fn size(&self) -> usize {
        self.ids() + self.neighbors.len()
    }
}

/// Reports every two countries that touch, at least once. A straight border is reported only where
/// it begins.
fn for_each_contact(map: &Map, mut report: impl FnMut(Country, Country)) {
    let shore = vec![SEA; map.size().width as usize];
    let mut row_above = &shore[..];
    for row in map.rows() {
        let (mut left, mut corner) = (SEA, SEA);
        for (&cell, &above) in row.iter().zip(row_above) {
            // The same two have met already if the cell in the corner is one of them, and
            // touches the other.
            let is_new = |other, third| {
                let known = (corner == other && third == cell) || (corner == cell);
                (other != cell) & (other != SEA) & (cell != SEA) & !known
            };
            if is_new(left, above) {
                report(cell, left);
            }
            if is_new(above, left) & (above != left) {
                report(cell, above);
            }
            (left, corner) = (cell, above);
        }
        row_above = row;
    }
}

/// Cuts parts out of one graph, each in time that follows the part and not the whole.
pub(super) struct Parts<'a> {
    whole: &'a Graph,
    place: Vec<Option<NonZeroU32>>,
}

impl<'a> Parts<'a> {
    pub fn of(whole: &'a Graph) -> Self {
        Self { whole, place: vec![None; whole.ids()] }
    }

    /// The borders among `members`, where country `i` stands for `members[i]`.
    pub fn among(&mut self, members: &[Country]) -> Graph {
        for (ordinal, &member) in (1..).zip(members) {
            self.place[member as usize] = NonZeroU32::new(ordinal);
        }
        let (mut starts, mut neighbors) = (vec![0], Vec::new());
        for &member in members {
            let places = self.whole.neighbors(member).iter().map(|&n| self.place[n as usize]);
            neighbors.extend(places.flatten().map(|ordinal| ordinal.get() - 1));
            starts.push(neighbors.len() as u32);
        }
        for &member in members {
            self.place[member as usize] = None;
        }
        Graph { starts, neighbors, has_cells: vec![true; members.len()] }
    }
}

/// Looks up each of `indices` in `values`: the way back from a part to the whole.
pub(super) fn pick(values: &[u32], indices: &[u32]) -> Vec<u32> {
    indices.iter().map(|&index| values[index as usize]).collect()
}
