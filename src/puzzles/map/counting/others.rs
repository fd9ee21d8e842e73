//! Lists a map's other best colorings: first those that group the countries differently, then those
//! that only rename the colors.
//!
//! Each coloring found has branches: the colorings that agree with it up to some country and differ
//! there. The branches don't overlap and leave nothing out, so every grouping comes up just once.

use crate::boards::countries::{Countries, Country, Graph, given_colors};
use crate::puzzles::Others;
use crate::puzzles::map::budget::Budget;
use crate::puzzles::map::coloring::{clash, keeps_given};
use crate::puzzles::map::exact::complete_like;
use crate::puzzles::map::{Completion, NO_COLOR, Solution};

/// The limit on steps for finding one more grouping, while the user waits.
const STEPS: u64 = 3_000_000;
/// The list ends when its colorings together would have more entries than this.
const MOST_WORDS: usize = 16_000_000;

pub fn others(map: &dyn Countries, first: &Solution) -> Others {
    let (graph, mut given) = (map.graph(), given_colors(map));
    given.resize(graph.ids(), NO_COLOR);
    let mut list = List {
        open: graph.countries().filter(|&it| given[it as usize] == NO_COLOR).collect(),
        colors: first.best_colors(),
        colorings: vec![first.coloring.clone()],
        groupings: vec![(0, 0)],
        branched: 0,
        renamed: 0,
        graph,
        given,
    };
    Box::new(move |first, rank| {
        while rank >= list.colorings.len() && rank * list.graph.ids() < MOST_WORDS {
            let next = list.next_grouping().or_else(|| list.next_renaming())?;
            list.colorings.push(next);
        }
        Some(Box::new(with_coloring(first.downcast(), list.colorings.get(rank)?.clone())))
    })
}

/// `first` with another coloring, if that is a best one too.
pub fn recolored(map: &dyn Countries, first: &Solution, coloring: Vec<u32>) -> Option<Solution> {
    let graph = map.graph();
    let is_best = keeps_given(&graph, &coloring, &given_colors(map), first.best_colors())
        && clash(&graph, &coloring).is_none();
    is_best.then(|| with_coloring(first, coloring))
}

fn with_coloring(first: &Solution, coloring: Vec<u32>) -> Solution {
    let colors = (0..first.best_colors()).filter(|color| coloring.contains(color)).count() as u32;
    Solution { coloring, colors, ..first.clone() }
}

struct List {
    graph: Graph,
    given: Vec<u32>,
    /// The countries without a given color.
    open: Vec<Country>,
    colors: u32,
    colorings: Vec<Vec<u32>>,
    /// For each coloring that is not a renaming, its index in `colorings` and its next branch.
    /// Branches are numbered by the open country and then by its color.
    groupings: Vec<(usize, usize)>,
    /// How many groupings have no branch left.
    branched: usize,
    /// How many ways to rename are used up.
    renamed: usize,
}

impl List {
    fn next_grouping(&mut self) -> Option<Vec<u32>> {
        let (colors, mut budget) = (self.colors as usize, Budget::of(STEPS));
        while budget.remains() {
            let (rank, branch) = self.groupings.get_mut(self.branched)?;
            if *branch == self.open.len() * colors {
                self.branched += 1;
                continue;
            }
            let (rank, agreed, color) = (*rank, *branch / colors, *branch % colors);
            *branch += 1;
            if let Some(found) = self.branch(rank, agreed, color as u32, &mut budget) {
                self.groupings.push((self.colorings.len(), (agreed + 1) * colors));
                return Some(found);
            }
        }
        None
    }

    /// Finds a coloring that matches the one at `rank` on the first `agreed` open countries, and
    /// gives the next one `color`.
    fn branch(
        &self,
        rank: usize,
        agreed: usize,
        color: u32,
        budget: &mut Budget,
    ) -> Option<Vec<u32>> {
        let (parent, mut partial) = (&self.colorings[rank], self.given.clone());
        self.open[..agreed].iter().for_each(|&it| partial[it as usize] = parent[it as usize]);
        budget.spend(partial.len());
        let country = self.open[agreed];
        // Colors that are not in use yet are all alike, so the first stands for them.
        let fresh = (0..self.colors).find(|it| !partial.contains(it));
        let alike = |color| if partial.contains(&color) { Some(color) } else { fresh };
        let clashes = self.graph.neighbors(country).iter().any(|&it| partial[it as usize] == color);
        if clashes || alike(color) != Some(color) || alike(parent[country as usize]) == Some(color)
        {
            return None;
        }
        partial[country as usize] = color;
        budget.spend(8 * self.graph.size());
        match complete_like(&self.graph, &partial, self.colors, parent, budget) {
            Completion::Found(coloring) => Some(coloring),
            Completion::Impossible | Completion::Unknown => None,
        }
    }

    fn next_renaming(&mut self) -> Option<Vec<u32>> {
        let free: Vec<u32> = (0..self.colors).filter(|it| !self.given.contains(it)).collect();
        loop {
            let names = permutation(self.colors, &free, self.renamed + 1)?;
            let name = |&color: &u32| names.get(color as usize).copied().unwrap_or(NO_COLOR);
            let rename = |it: &(usize, usize)| self.colorings[it.0].iter().map(name).collect();
            // Renaming colors that go unused changes nothing.
            let found = self.groupings.iter().map(rename).find(|it| !self.colorings.contains(it));
            if found.is_some() {
                return found;
            }
            self.renamed += 1;
        }
    }
}

/// The permutation of the `free` colors that has this `number`, where 0 changes nothing. Returns
/// the new name of each color, or `None` past the last permutation.
fn permutation(colors: u32, free: &[u32], mut number: usize) -> Option<Vec<u32>> {
    let mut names: Vec<u32> = (0..colors).collect();
    for (rank, &color) in free.iter().enumerate() {
        names.swap(color as usize, free[rank - number % (rank + 1)] as usize);
        number /= rank + 1;
    }
    (number == 0).then_some(names)
}
