//! What a small edit has done to a map's graph, found without making the graph.

use super::Country;
use crate::grid::Overwritten;

/// The ability of a map that can look around a few countries without making its whole graph.
/// Each method gives nothing if the `allowance` is not enough.
pub trait LocalSearch {
    fn effects(&self, edit: &Overwritten, allowance: &mut Allowance) -> Option<Effects>;
    fn neighbors_within(&self, country: Country, allowance: &mut Allowance)
    -> Option<Vec<Country>>;
}

pub struct Effects {
    /// The pairs that are neighbors no more.
    pub lost: Vec<[Country; 2]>,
    /// The pairs that have become neighbors.
    pub gained: Vec<[Country; 2]>,
    /// What each country has now, if that may have changed.
    pub land: Vec<(Country, Land)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Land {
    None,
    Whole,
    Split,
}

/// The steps that are left for looking at a map. A step is about one look around a cell.
pub struct Allowance(pub u32);

impl Allowance {
    /// Gives nothing, and spends nothing, if fewer are left.
    pub fn spend(&mut self, steps: u32) -> Option<()> {
        self.0 = self.0.checked_sub(steps)?;
        Some(())
    }
}
