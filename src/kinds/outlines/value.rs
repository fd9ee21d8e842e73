//! Outlines as a board: a file's polygons, given to named countries.

use std::sync::{Arc, OnceLock};

use petgraph::unionfind::UnionFind;

use super::layout::Layout;
use super::survey::{Contact, Survey};
use super::{Changes, names};
use crate::kinds::countries::labels::Labels;
use crate::kinds::countries::{Country, SEA};

/// It has at least one country.
#[derive(Clone, Debug)]
pub struct Outlines {
    survey: Arc<Survey>,
    changes: Changes,
    /// Made when they are first needed, since replaying an edit needs none.
    labels: OnceLock<Arc<Labels>>,
    /// The same, since solving needs none.
    layout: OnceLock<Arc<Layout>>,
}

impl Outlines {
    pub(super) fn new(survey: Arc<Survey>, changes: Changes) -> Self {
        Self { survey, changes, labels: OnceLock::new(), layout: OnceLock::new() }
    }

    pub(super) fn survey(&self) -> &Survey {
        &self.survey
    }

    pub(super) fn changes(&self) -> &Changes {
        &self.changes
    }

    pub(super) fn with(&self, changes: Changes) -> Self {
        let mut next = Self::new(self.survey.clone(), changes);
        if next.changes.has_names_of(&self.changes) {
            next.labels = self.labels.clone();
        }
        if next.changes.has_layout_of(&self.changes) {
            next.layout = self.layout.clone();
        }
        next
    }

    /// By country; empty for one without land.
    pub(super) fn labels(&self) -> &Labels {
        self.labels.get_or_init(|| names::of_countries(&self.survey, &self.changes).into())
    }

    pub(super) fn layout(&self) -> &Layout {
        self.layout.get_or_init(|| {
            Layout::new(&self.survey, &self.changes.owners, self.labels().count() as usize).into()
        })
    }

    pub(super) fn set_labels(&mut self, labels: Labels) {
        self.labels = Arc::new(labels).into();
    }

    pub(super) fn set_layout(&mut self, layout: Layout) {
        self.layout = Arc::new(layout).into();
    }

    /// About how much memory the names and the layout take, with what is shared split evenly.
    pub(super) fn derived_bytes(&self) -> usize {
        let labels = self.labels.get().map(|it| it.parts().0.len() / Arc::strong_count(it));
        let layout = self.layout.get().map(|it| it.bytes() / Arc::strong_count(it));
        labels.into_iter().chain(layout).sum()
    }

    /// Nothing for a polygon that is left out, or for none.
    pub(super) fn owner(&self, polygon: usize) -> Option<Country> {
        self.changes.owners.get(polygon).copied().filter(|&owner| owner != SEA)
    }

    /// The polygons that are not left out, with their countries.
    pub(super) fn polygons(&self) -> impl Iterator<Item = (usize, Country)> {
        self.changes.owners.iter().copied().enumerate().filter(|&(_, owner)| owner != SEA)
    }

    /// Each contact between polygons that are not left out, with their countries, which may be the same.
    pub(super) fn touching(&self) -> impl Iterator<Item = (&Contact, [Country; 2])> {
        self.survey.contacts.iter().filter_map(|contact| {
            let [a, b] = contact.polygons.map(|polygon| self.owner(polygon as usize));
            Some((contact, [a?.min(b?), a?.max(b?)]))
        })
    }

    /// The neighbors that only a hairline makes so.
    pub(super) fn hairlines(&self) -> Vec<[Country; 2]> {
        let pairs = |is_hairline: u32| {
            let chosen = self
                .touching()
                .filter(|(contact, [a, b])| a != b && contact.is_hairline == is_hairline);
            let mut pairs: Vec<_> = chosen.map(|(_, countries)| countries).collect();
            pairs.sort_unstable();
            pairs.dedup();
            pairs
        };
        let mut hairlines = pairs(1);
        let solid = if hairlines.is_empty() { Vec::new() } else { pairs(0) };
        hairlines.retain(|pair| solid.binary_search(pair).is_err());
        hairlines
    }

    /// For each polygon, one that stands for all of its country's that it hangs together with.
    pub(super) fn pieces(&self) -> Vec<u32> {
        let mut pieces = UnionFind::new(self.changes.owners.len());
        for (contact, _) in self.touching().filter(|(_, [a, b])| a == b) {
            pieces.union(contact.polygons[0], contact.polygons[1]);
        }
        (0..self.changes.owners.len() as u32).map(|polygon| pieces.find_mut(polygon)).collect()
    }
}

impl PartialEq for Outlines {
    fn eq(&self, other: &Self) -> bool {
        let (a, b) = (&self.survey, &other.survey);
        self.changes == other.changes
            && (Arc::ptr_eq(a, b) || (&a.text, &a.layer) == (&b.text, &b.layer))
    }
}

impl Eq for Outlines {}
