//! A grid map as a graph of countries: its implementation of [`Countries`].

use std::io::{self, Write};

use super::edit::MapEdit;
use super::{GridMap, SEA};
use crate::boards::Edit;
use crate::boards::countries::{Contacts, Countries, Country, Givens, Graph, LocalSearch};
use crate::grid::{Place, Span, enclosing};
use crate::scene::{Point, Rect};

/// On a flat map of up to this many cells with no split country, the solver searches without a limit.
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
        pairs.filter(|&[a, b]| a != b && b != SEA).chain(self.contacts_at_seams()).collect()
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

    fn country_of(&self, place: Place) -> Option<Country> {
        match place {
            Place::Square(square) => self.country_at(square),
            Place::Country(country) => (self.territory(country).cells > 0).then_some(country),
        }
    }

    fn extent_of(&self, chosen: &[bool]) -> Option<Rect> {
        let cells = self.cells().iter().enumerate();
        let inside = cells.filter(|&(_, &cell)| chosen.get(cell as usize) == Some(&true));
        inside.map(|(index, _)| [self.square_of(index); 2]).reduce(enclosing).map(Rect::of_squares)
    }

    /// The country's cell that is nearest to its center of gravity.
    fn heart_of(&self, country: Country) -> (Point, f64) {
        let squares = self.cells_of(country).into_iter().flat_map(Span::squares);
        let cells: Vec<Point> = squares.map(|it| Rect::of_square(it).center()).collect();
        let mean =
            |axis: fn(&Point) -> f64| cells.iter().map(axis).sum::<f64>() / cells.len() as f64;
        let center = Point { x: mean(|it| it.x), y: mean(|it| it.y) };
        let nearest = cells.iter().copied().min_by_key(|it| (it.distance(center) * 64.0) as u32);
        (nearest.unwrap_or(center), (cells.len() as f64).sqrt())
    }

    fn wraps(&self) -> bool {
        self.wraps
    }

    fn meeting_of(&self, pair: [Country; 2]) -> [Place; 2] {
        let (cells, width) = (self.cells(), self.size().width as usize);
        let beside = |at: usize| {
            [at + 1, at + width].into_iter().filter(move |it| *it == at + width || it % width > 0)
        };
        let meets =
            |a: usize, b: usize| cells.get(b).is_some_and(|b| *b != cells[a] && pair.contains(b));
        let mut own = (0..cells.len()).filter(|&at| pair.contains(&cells[at]));
        let at_seam = || self.seams().find(|&[a, b]| pair.contains(&cells[a]) && meets(a, b));
        let cells = own.find_map(|a| Some([a, beside(a).find(|&b| meets(a, b))?])).or_else(at_seam);
        cells.map_or(pair.map(Place::Country), |it| it.map(|at| Place::Square(self.square_of(at))))
    }

    fn givens(&self) -> &Givens {
        &self.givens
    }

    fn giving(&self, givens: Givens) -> Box<dyn Edit> {
        Box::new(MapEdit::giving(givens))
    }

    fn local_search(&self) -> Option<&dyn LocalSearch> {
        (!self.wraps).then_some(self)
    }

    fn split_countries(&self) -> Vec<Country> {
        self.split_countries()
    }

    fn is_small(&self) -> bool {
        self.size().area() <= ALWAYS_DECIDED_CELLS
    }

    fn is_quick(&self) -> bool {
        self.size().area() + 2 * self.ids() as u64 <= 200 * 200
    }

    /// A digit from 0 for each cell, and `.` for the sea.
    fn write_colors(&self, out: &mut dyn Write, coloring: &[u32]) -> io::Result<()> {
        let digit =
            |&cell: &u32| if cell == SEA { b'.' } else { b'0' + coloring[cell as usize] as u8 };
        self.rows().try_for_each(|row| {
            out.write_all(&row.iter().map(digit).chain(*b"\n").collect::<Vec<_>>())
        })
    }
}

impl Contacts for GridMap {
    /// Reports a straight border only where it begins, which avoids most repeats.
    fn for_each_contact(&self, mut report: impl FnMut(Country, Country)) {
        let shore = vec![SEA; self.size().width as usize];
        let mut row_above = &shore[..];
        for row in self.rows() {
            let (mut left, mut corner) = (SEA, SEA);
            for (&cell, &above) in row.iter().zip(row_above) {
                // A pair has been reported already if the cell up and to the left belongs to one of
                // the two and touches the other.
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
        self.contacts_at_seams().for_each(|[a, b]| report(a, b));
    }
}
