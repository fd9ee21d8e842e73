//! What a small edit has done to a map's borders and pieces, found without building the whole
//! graph.

use super::Country;
use crate::grid::Overwritten;

/// The ability of a map to examine a few countries without building its whole graph. Each method
/// returns `None` if it would take more steps than the `allowance` has left.
pub trait LocalSearch {
    fn effects(&self, edit: &Overwritten, allowance: &mut Allowance) -> Option<Effects>;
    fn neighbors_within(&self, country: Country, allowance: &mut Allowance)
    -> Option<Vec<Country>>;
}

pub struct Effects {
    /// The pairs of neighbors that the edit has separated.
    pub lost: Vec<[Country; 2]>,
    /// The pairs that have become neighbors.
    pub gained: Vec<[Country; 2]>,
    /// The state of a country's land after the edit, for each country where it may have changed.
    pub land: Vec<(Country, Land)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Land {
    None,
    Whole,
    Split,
}

/// The number of steps that a search may still take. A step is about the work of checking one
/// cell's neighbors.
pub struct Allowance(pub u32);

impl Allowance {
    /// Uses up `steps`. Returns `None`, and uses up nothing, if fewer are left.
    pub fn spend(&mut self, steps: u32) -> Option<()> {
        self.0 = self.0.checked_sub(steps)?;
        Some(())
    }
}
