//! A grid as a graph of countries.

use std::io::{self, Write};

use super::{GridMap, SEA};
use crate::grid::{Overwritten, Square, enclosing};
use crate::kinds::countries::{Allowance, Contacts, Countries, Country, Effects, Givens, Graph};

/// Unsplit maps of up to this many cells are searched to the end.
const ALWAYS_DECIDED_CELLS: u64 = 20 * 20;

impl Countries for GridMap {
    fn graph(&self) -> Graph {
        let mut has_land = vec![false; self.ids()];
        for &cell in self.cells().iter().filter(|&&cell| cell != SEA) {
            has_land[cell as usize] = true;
        }
        Graph::new(has_land, self)
    }

    fn contacts(&self) -> Vec<[Country; 2]> {
        let beside = self.rows().flat_map(|row| row.iter().zip(&row[1..]));
        let below = self.cells().iter().zip(&self.cells()[self.size().width as usize..]);
        let pairs = beside.chain(below).map(|(&a, &b)| [a.min(b), a.max(b)]);
        pairs.filter(|&[a, b]| a != b && b != SEA).collect()
    }

    fn ids(&self) -> usize {
        self.labels().count() as usize
    }

    fn label(&self, country: Country) -> &str {
        self.label(country)
    }

    fn countries(&self) -> Vec<Country> {
        self.countries()
    }

    fn first_squares(&self) -> Vec<Square> {
        let mut cells = self.cells().iter().enumerate();
        let first =
            |country| cells.find(|&(_, &cell)| cell == country).map(|(at, _)| self.square_of(at));
        self.countries().into_iter().filter_map(first).collect()
    }

    fn country_at(&self, square: Square) -> Option<Country> {
        self.country_at(square)
    }

    fn extent_of(&self, chosen: &[bool]) -> Option<[Square; 2]> {
        let cells = self.cells().iter().enumerate();
        let inside = cells.filter(|&(_, &cell)| chosen.get(cell as usize) == Some(&true));
        inside.map(|(index, _)| [self.square_of(index); 2]).reduce(enclosing)
    }

    fn meeting_of(&self, pair: [Country; 2]) -> Option<[Square; 2]> {
        let (cells, width) = (self.cells(), self.size().width as usize);
        let beside = |at: usize| {
            [at + 1, at + width].into_iter().filter(move |it| *it == at + width || it % width > 0)
        };
        let meets =
            |a: usize, b: usize| cells.get(b).is_some_and(|b| *b != cells[a] && pair.contains(b));
        let mut own = (0..cells.len()).filter(|&at| pair.contains(&cells[at]));
        own.find_map(|a| Some([a, beside(a).find(|&b| meets(a, b))?].map(|at| self.square_of(at))))
    }

    fn givens(&self) -> &Givens {
        &self.givens
    }

    fn effects(&self, edit: &Overwritten, allowance: &mut Allowance) -> Option<Effects> {
        self.effects(edit, allowance)
    }

    fn neighbors_within(
        &self,
        country: Country,
        allowance: &mut Allowance,
    ) -> Option<Vec<Country>> {
        allowance.spend(self.territory(country).steps())?;
        Some(self.neighbors_of(country))
    }

    fn split_countries(&self) -> Vec<Country> {
        self.split_countries()
    }

    fn is_small(&self) -> bool {
        self.size().area() <= ALWAYS_DECIDED_CELLS
    }

    fn may_overlap(&self) -> bool {
        false
    }

    fn is_quick(&self) -> bool {
        self.size().area() + 2 * self.ids() as u64 <= 200 * 200
    }

    /// A digit from 0 to 3 for each cell, and `.` for the sea.
    fn write_colors(&self, out: &mut dyn Write, coloring: &[u32]) -> io::Result<()> {
        let digit =
            |&cell: &u32| if cell == SEA { b'.' } else { b'0' + coloring[cell as usize] as u8 };
        self.rows().try_for_each(|row| {
            out.write_all(&row.iter().map(digit).chain(*b"\n").collect::<Vec<_>>())
        })
    }
}

impl Contacts for GridMap {
    /// A straight border is reported only where it begins.
    fn for_each_contact(&self, mut report: impl FnMut(Country, Country)) {
        let shore = vec![SEA; self.size().width as usize];
        let mut row_above = &shore[..];
        for row in self.rows() {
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
}
