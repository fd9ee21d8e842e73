//! Kempe chains: connected sets of countries in two colors. Swapping the two colors throughout a
//! whole chain keeps a coloring proper.

use super::Graph;
use crate::boards::countries::Country;

/// A chain being explored. Its buffers are reused, so a short chain is cheap on a large map.
pub(super) struct Chain {
    colors: [u32; 2],
    members: Vec<Country>,
    is_member: Vec<bool>,
    explored: usize,
    /// How many neighbors have been looked at so far.
    steps: usize,
}

impl Chain {
    pub fn new(graph: &Graph) -> Self {
        let is_member = vec![false; graph.ids()];
        Self { colors: [0; 2], members: Vec::new(), is_member, explored: 0, steps: 0 }
    }

    pub fn restart(&mut self, colors: [u32; 2]) {
        for member in self.members.drain(..) {
            self.is_member[member as usize] = false;
        }
        (self.colors, self.explored, self.steps) = (colors, 0, 0);
    }

    pub fn add(&mut self, country: Country) {
        if !std::mem::replace(&mut self.is_member[country as usize], true) {
            self.members.push(country);
        }
    }

    /// Follows the chain from its members to its end, unless that takes more than `cap` steps or
    /// leads to a country that is `barred`.
    pub fn grow(
        &mut self,
        graph: &Graph,
        coloring: &[u32],
        cap: usize,
        barred: impl Fn(Country) -> bool,
    ) -> Growth {
        while let Some(&member) = self.members.get(self.explored) {
            let neighbors = graph.neighbors(member);
            if self.steps + neighbors.len() > cap {
                return Growth::TooLong;
            }
            self.steps += neighbors.len();
            self.explored += 1;
            let wanted = self.opposite(coloring[member as usize]);
            for &neighbor in neighbors.iter().filter(|&&n| coloring[n as usize] == wanted) {
                if barred(neighbor) {
                    return Growth::Barred;
                }
                self.add(neighbor);
            }
        }
        Growth::Whole
    }

    pub fn members(&self) -> &[Country] {
        &self.members
    }

    pub fn steps(&self) -> usize {
        self.steps
    }

    /// The other one of the chain's two colors.
    pub fn opposite(&self, color: u32) -> u32 {
        self.colors[0] ^ self.colors[1] ^ color
    }

    pub fn swap(&self, coloring: &mut [u32]) {
        for &member in &self.members {
            coloring[member as usize] = self.opposite(coloring[member as usize]);
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Growth {
    Whole,
    TooLong,
    Barred,
}
