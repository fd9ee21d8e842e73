//! The graph of a map: which countries border which.

use std::num::NonZeroU32;

use super::Country;
use crate::sort_key;

/// A map that can list the countries that touch.
pub trait Contacts {
    /// Reports every two countries that touch, at least once, and the same ones each time.
    fn for_each_contact(&self, report: impl FnMut(Country, Country));
}

/// The neighbors of every country, in one flat array.
#[derive(Clone, Debug)]
pub struct Graph {
    /// Where each country's neighbors start, and then where the last one's end.
    starts: Vec<u32>,
    neighbors: Vec<Country>,
    has_land: Vec<bool>,
}

impl Graph {
    pub fn new(has_land: Vec<bool>, contacts: &impl Contacts) -> Self {
        let ids = has_land.len();
        // Scanning twice, to count and then to fill, avoids storing a list of all contacts.
        let mut starts = vec![0u32; ids + 1];
        contacts.for_each_contact(|a, b| {
            starts[a as usize] += 1;
            starts[b as usize] += 1;
        });
        let mut total = 0;
        for start in &mut starts {
            total += *start;
            *start = total;
        }
        let mut neighbors = vec![0; total as usize];
        contacts.for_each_contact(|a, b| {
            for (country, neighbor) in [(a, b), (b, a)] {
                starts[country as usize] -= 1;
                neighbors[starts[country as usize] as usize] = neighbor;
            }
        });

        let mut graph = Self { starts, neighbors, has_land };
        graph.drop_repeats();
        graph
    }

    fn drop_repeats(&mut self) {
        let mut last_listed_by = vec![Country::MAX; self.ids()];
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
        self.starts[self.has_land.len()] = kept;
        self.neighbors.truncate(kept as usize);
    }

    pub fn neighbors(&self, country: Country) -> &[Country] {
        let country = country as usize;
        &self.neighbors[self.starts[country] as usize..self.starts[country + 1] as usize]
    }

    /// The countries that have land.
    pub fn countries(&self) -> impl DoubleEndedIterator<Item = Country> {
        (0..self.ids() as Country).filter(|&country| self.has_land[country as usize])
    }

    /// The length of an array indexed by country.
    pub fn ids(&self) -> usize {
        self.has_land.len()
    }

    pub fn borders(&self) -> u32 {
        self.neighbors.len() as u32 / 2
    }

    /// Each pair of neighbors once, sorted by their ids.
    pub fn sorted_borders(&self) -> Vec<[Country; 2]> {
        let from =
            |a: Country| self.neighbors(a).iter().filter(move |&&b| a < b).map(move |&b| [a, b]);
        let mut borders: Vec<_> = self.countries().flat_map(from).collect();
        sort_key::sort_pairs(&mut borders);
        borders
    }

    /// The number of steps in one pass over all countries and their neighbors.
    pub fn size(&self) -> usize {
        self.ids() + self.neighbors.len()
    }
}

/// Extracts subgraphs from one graph, each in time proportional to the subgraph and not the whole.
pub struct Parts<'a> {
    whole: &'a Graph,
    place: Vec<Option<NonZeroU32>>,
}

impl<'a> Parts<'a> {
    pub fn of(whole: &'a Graph) -> Self {
        Self { whole, place: vec![None; whole.ids()] }
    }

    /// The subgraph of `members`, in which country `i` stands for `members[i]`.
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
        Graph { starts, neighbors, has_land: vec![true; members.len()] }
    }
}

/// Looks up each of `indices` in `values`, as when translating a subgraph's countries back.
pub fn pick(values: &[u32], indices: &[u32]) -> Vec<u32> {
    indices.iter().map(|&index| values[index as usize]).collect()
}
