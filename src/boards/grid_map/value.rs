//! A map: a grid in which each cell belongs to a country or to the sea.

use std::sync::OnceLock;

use super::intern::Interner;
use super::labels::is_valid_label;
use super::labels::label_index;
use super::territory::Territory;
use super::{Country, Labels, SEA, nth_label};
use crate::boards::countries::Givens;
use crate::grid::{BoardError, Size, Square};

/// A grid of labeled cells. Two maps are equal when their cells carry the same labels.
#[derive(Clone, Debug)]
pub struct GridMap {
    size: Size,
    cells: Vec<Country>,
    labels: Labels,
    pub(super) givens: Givens,
    /// Whether each edge is joined to the opposite one, which makes the map a torus.
    pub(crate) wraps: bool,
    /// Each country's territory. They are computed on first use, since solving doesn't need them.
    territories: OnceLock<Vec<Territory>>,
}

impl GridMap {
    /// The longest side of a map.
    pub const MAX_SIDE: u32 = 4096;

    /// See [`crate::Map::from_rows`].
    pub fn from_rows<S: AsRef<str>>(
        rows: impl IntoIterator<Item = impl IntoIterator<Item = Option<S>>>,
    ) -> Result<Self, BoardError> {
        let (mut interner, mut cells, mut size) =
            (Interner::new(true), Vec::new(), Size::new(0, 0));
        for (y, row) in (1..).zip(rows) {
            let (start, mut labels) = (cells.len(), Labels::default());
            for (x, label) in (1..).zip(row) {
                Size::new(x, y).limited_to(Self::MAX_SIDE)?;
                cells.push(match label.as_ref().map(S::as_ref) {
                    None => SEA,
                    Some(label) if is_valid_label(label) => labels.push(label),
                    Some(_) => return Err(BoardError::InvalidLabel(Square::new(x, y))),
                });
            }
            let land = cells[start..].iter_mut().filter(|cell| **cell != SEA);
            land.zip(interner.add(&labels)).for_each(|(cell, country)| *cell = country);
            size = Size::new(if y == 1 { cells.len() as u32 } else { size.width }, y);
            if cells.len() as u64 != size.limited_to(Self::MAX_SIDE)?.area() {
                return Err(BoardError::MalformedMap(size));
            }
        }
        Self::new(size, cells, interner.labels)
    }

    /// Takes `cells` in reading order, and distinct `labels`.
    pub(crate) fn new(size: Size, cells: Vec<Country>, labels: Labels) -> Result<Self, BoardError> {
        size.limited_to(Self::MAX_SIDE)?;
        // Adding one wraps `SEA` around to zero.
        let labels_needed = cells.iter().map(|cell| cell.wrapping_add(1)).max().unwrap_or(0);
        if cells.len() as u64 != size.area() || labels_needed > labels.count() {
            return Err(BoardError::MalformedMap(size));
        }
        Ok(Self {
            size,
            cells,
            labels,
            givens: Givens::default(),
            wraps: false,
            territories: OnceLock::new(),
        })
    }

    pub(crate) fn all_sea(size: Size) -> Result<Self, BoardError> {
        let area = size.limited_to(Self::MAX_SIDE)?.area();
        Self::new(size, vec![SEA; area as usize], Labels::default())
    }

    /// The map's dimensions.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The label on `square`; `None` for sea, or off the map.
    pub fn label_at(&self, square: Square) -> Option<&str> {
        self.country_at(square).map(|country| self.label(country))
    }

    pub(crate) fn country_at(&self, square: Square) -> Option<Country> {
        let cell = self.size.contains(square).then(|| self.cells[self.index_of(square)]);
        cell.filter(|&cell| cell != SEA)
    }

    pub(crate) fn label(&self, country: Country) -> &str {
        self.labels.get(country)
    }

    pub(crate) fn labels(&self) -> &Labels {
        &self.labels
    }

    pub(crate) fn cells(&self) -> &[Country] {
        &self.cells
    }

    pub(crate) fn rows(&self) -> impl ExactSizeIterator<Item = &[Country]> {
        self.cells.chunks_exact(self.size.width as usize)
    }

    /// The index in [`Self::cells`] of a square that is on the map.
    pub(crate) fn index_of(&self, square: Square) -> usize {
        ((square.y - 1) * self.size.width + square.x - 1) as usize
    }

    pub(crate) fn square_of(&self, index: usize) -> Square {
        Square::new(index as u32 % self.size.width + 1, index as u32 / self.size.width + 1)
    }

    /// Gives one cell to `country`, and returns its previous owner.
    pub(crate) fn set(&mut self, index: usize, country: Country) -> Country {
        debug_assert!(country == SEA || country < self.labels.count());
        let (square, old) =
            (self.square_of(index), std::mem::replace(&mut self.cells[index], country));
        if let Some(territories) = self.territories.get_mut() {
            if old != SEA {
                territories[old as usize].cells -= 1;
            }
            if country != SEA {
                territories[country as usize].add(square);
            }
        }
        old
    }

    /// Adds a country that has no cells yet.
    pub(crate) fn add_country(&mut self, label: &str) -> Country {
        if let Some(territories) = self.territories.get_mut() {
            territories.push(Territory::NONE);
        }
        self.labels.push(label)
    }

    /// The territory of `country`, which is empty for an id that the map doesn't have yet.
    pub(super) fn territory(&self, country: Country) -> Territory {
        self.territories().get(country as usize).copied().unwrap_or(Territory::NONE)
    }

    fn territories(&self) -> &[Territory] {
        self.territories.get_or_init(|| Territory::of_all(self.rows(), self.labels.count()))
    }

    /// The countries that have cells, in the reading order of their first cells.
    pub(crate) fn countries(&self) -> Vec<Country> {
        let mut seen = vec![false; self.labels.count() as usize];
        let mut countries = Vec::with_capacity(seen.len());
        for &cell in &self.cells {
            if cell != SEA && !std::mem::replace(&mut seen[cell as usize], true) {
                countries.push(cell);
            }
        }
        countries
    }

    /// The first `count` labels of `A`, `B`, … that no cell carries. Each comes with its country
    /// id, if an undo or an erasure has left one without cells.
    pub(crate) fn unused_labels(&self, count: usize) -> Vec<(String, Option<Country>)> {
        let places = self.labels.count() as usize + count;
        let (mut taken, mut known) = (vec![false; places], vec![SEA; places]);
        for ((country, label), territory) in (0..).zip(self.labels.iter()).zip(self.territories()) {
            if let Some(place) = label_index(label).map(|it| it as usize).filter(|&it| it < places)
            {
                known[place] = country;
                // A new country must not inherit the given color of an erased one.
                taken[place] |= territory.cells > 0 || self.givens.color(country).is_some();
            }
        }
        let unused = (0..places).filter(|&place| !taken[place]).take(count);
        unused.map(|it| (nth_label(it as u32), Some(known[it]).filter(|&it| it != SEA))).collect()
    }
}

impl PartialEq for GridMap {
    fn eq(&self, other: &Self) -> bool {
        let mut squares = (0..self.cells.len()).map(|index| self.square_of(index));
        let given = |map: &'_ Self, at| map.country_at(at).and_then(|it| map.givens.color(it));
        (self.size, self.wraps) == (other.size, other.wraps)
            && squares.all(|at| {
                self.label_at(at) == other.label_at(at) && given(self, at) == given(other, at)
            })
    }
}

impl Eq for GridMap {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_make_a_map_only_if_it_could_be_written() {
        let build =
            |rows: &[&[&str]]| GridMap::from_rows(rows.iter().map(|row| row.iter().map(Some)));
        assert_eq!(
            build(&[&["a", "A"], &["a", "a"]]).unwrap().to_string(),
            "# match-case\naA\naa\n"
        );
        assert_eq!(build(&[]), Err(BoardError::Empty));
        assert_eq!(
            build(&[&["A", "B"], &["A"], &["A", "B", "C"]]),
            Err(BoardError::MalformedMap(Size::new(2, 2)))
        );
        assert_eq!(build(&[&["A", "."]]), Err(BoardError::InvalidLabel(Square::new(2, 1))));
        let endless = GridMap::from_rows([std::iter::repeat(None::<&str>)]);
        assert_eq!(endless, Err(BoardError::SideTooLong(GridMap::MAX_SIDE)));
    }
}
