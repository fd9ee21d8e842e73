//! A map as the golf problem has it: a capital in every cell.

use fastrand::Rng;

use crate::boards::countries::{Country, Pieces};
use crate::boards::grid_map::{GridMap, Labels};
use crate::grid::Size;

pub const ALPHABET: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
pub const LETTERS: usize = ALPHABET.len();

/// For each letter, the set of its neighbors as bits.
pub type Borders = [u32; LETTERS];

#[derive(Clone, PartialEq)]
pub struct Letters {
    pub width: usize,
    /// Indices into [`ALPHABET`], in reading order.
    pub cells: Vec<Country>,
}

impl Letters {
    pub fn filled(width: usize, height: usize, cell: impl Fn(usize, usize) -> Country) -> Self {
        Self { width, cells: (0..width * height).map(|it| cell(it % width, it / width)).collect() }
    }

    /// Reads rows of capitals that are parted by spaces.
    pub fn of_rows(rows: &str) -> Self {
        let cells = rows.bytes().filter_map(|it| it.checked_sub(b'A')).map(Country::from).collect();
        Self { width: rows.find(' ').unwrap_or(rows.len()), cells }
    }

    pub fn height(&self) -> usize {
        self.cells.len() / self.width
    }

    pub fn size(&self) -> Size {
        Size::new(self.width as u32, self.height() as u32)
    }

    pub fn at(&self, x: usize, y: usize) -> Country {
        self.cells[y * self.width + x]
    }

    /// The countries in the order in which a reader meets them.
    pub fn countries(&self) -> Vec<Country> {
        let mut seen = [false; LETTERS];
        self.cells
            .iter()
            .copied()
            .filter(|&it| !std::mem::replace(&mut seen[it as usize], true))
            .collect()
    }

    /// The indices of each two adjacent cells that belong to different countries.
    pub fn edges(&self) -> impl Iterator<Item = [usize; 2]> {
        let (count, width) = (self.cells.len(), self.width);
        let across = (1..count).filter(move |it| it % width > 0).map(|it| [it - 1, it]);
        across
            .chain((width..count).map(move |it| [it - width, it]))
            .filter(|&[a, b]| self.cells[a] != self.cells[b])
    }

    pub fn borders(&self) -> Borders {
        let mut borders = [0; LETTERS];
        for [a, b] in self.edges().map(|edge| edge.map(|it| self.cells[it])) {
            borders[a as usize] |= 1 << b;
            borders[b as usize] |= 1 << a;
        }
        borders
    }

    pub fn is_unsplit(&self) -> bool {
        Pieces::of(&self.cells, self.width).owners.len() == self.countries().len()
    }

    pub fn renamed(&self, new: impl Fn(Country) -> Country) -> Self {
        Self { width: self.width, cells: self.cells.iter().copied().map(new).collect() }
    }

    /// Gives the countries of `order` the letters from A on.
    pub fn lettered_by(&self, order: &[Country]) -> Self {
        self.renamed(|old| order.iter().position(|&it| it == old).unwrap_or(0) as Country)
    }

    /// Gives the countries the letters from A on, in a random order.
    pub fn shuffled(&self, rng: &mut Rng) -> Self {
        let mut order = self.countries();
        rng.shuffle(&mut order);
        self.lettered_by(&order)
    }

    pub fn transposed(&self) -> Self {
        Self::filled(self.height(), self.width, |x, y| self.at(y, x))
    }

    /// The map that consists of these rows, which may repeat.
    pub fn with_rows(&self, rows: &[usize]) -> Self {
        Self::filled(self.width, rows.len(), |x, y| self.at(x, rows[y]))
    }

    /// The rows that differ from the row above.
    pub fn distinct_rows(&self) -> Vec<usize> {
        let row = |y: usize| &self.cells[y * self.width..][..self.width];
        (0..self.height()).filter(|&y| y == 0 || row(y) != row(y - 1)).collect()
    }

    /// The map without the rows and columns that repeat their neighbors. It has the same borders.
    pub fn pattern(&self) -> Self {
        let turned = self.with_rows(&self.distinct_rows()).transposed();
        turned.with_rows(&turned.distinct_rows()).transposed()
    }

    /// Repeats rows and columns evenly, to reach `size`. `None` if the map is larger.
    pub fn stretched(&self, size: Size) -> Option<Self> {
        let (width, height) = (size.width as usize, size.height as usize);
        let cell = |x, y| self.at(x * self.width / width, y * self.height() / height);
        (self.width <= width && self.height() <= height).then(|| Self::filled(width, height, cell))
    }

    /// Is least when the map is its pattern, stretched evenly.
    pub fn unevenness(&self) -> u64 {
        let of_rows = |map: &Self| {
            let starts = [map.distinct_rows(), vec![map.height()]].concat();
            starts.windows(2).map(|it| (it[1] - it[0]).pow(2) as u64).sum::<u64>()
        };
        of_rows(self) + of_rows(&self.transposed())
    }

    /// The rows as lines of text, with the `sign` of each cell's country.
    pub fn written(&self, sign: impl Fn(Country) -> char) -> String {
        self.cells
            .chunks(self.width)
            .flat_map(|row| row.iter().map(|&it| sign(it)).chain(['\n']))
            .collect()
    }

    /// The map for the solver, with the same numbers for the countries.
    pub fn to_grid_map(&self) -> GridMap {
        GridMap::new(self.size(), self.cells.clone(), Labels::lettered(LETTERS as u32))
            .expect("the size is that of a map")
    }
}
