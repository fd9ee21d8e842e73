//! Outlines as a board: a file's polygons, given to named countries.

use std::sync::{Arc, OnceLock};

use petgraph::unionfind::UnionFind;

use super::corrections::Corrections;
use super::geo_file::{Contact, GeoFile, Touch};
use super::layout::Layout;
use super::{Changes, names};
use crate::boards::countries::labels::Labels;
use crate::boards::countries::{Country, SEA};
use crate::sort_key;

/// A map of polygons from a GeoJSON or TopoJSON file. It has at least one country.
#[derive(Clone, Debug)]
pub struct Outlines {
    file: Arc<GeoFile>,
    changes: Changes,
    /// The names are computed on first use, since replaying an edit doesn't need them.
    labels: OnceLock<Arc<Labels>>,
    /// The layout is computed on first use, since solving doesn't need it.
    layout: OnceLock<Arc<Layout>>,
}

impl Outlines {
    pub(super) fn new(file: Arc<GeoFile>, changes: Changes) -> Self {
        Self { file, changes, labels: OnceLock::new(), layout: OnceLock::new() }
    }

    /// The map as its file has it.
    pub(super) fn as_read(mut file: GeoFile) -> Self {
        file.shrink_to_fit();
        let changes = Changes::none(&file);
        Self::new(file.into(), changes)
    }

    pub(super) fn into_file(self) -> GeoFile {
        Arc::unwrap_or_clone(self.file)
    }

    pub(super) fn file(&self) -> &GeoFile {
        &self.file
    }

    pub(super) fn changes(&self) -> &Changes {
        &self.changes
    }

    pub(super) fn with(&self, changes: Changes) -> Self {
        let mut next = Self::new(self.file.clone(), changes);
        if next.changes.has_names_of(&self.changes) {
            next.labels = self.labels.clone();
        }
        if next.changes.has_layout_of(&self.changes) {
            next.layout = self.layout.clone();
        }
        next
    }

    /// The name of each country; empty for one without land.
    pub(super) fn labels(&self) -> &Labels {
        self.labels.get_or_init(|| names::of_countries(&self.file, &self.changes).into())
    }

    pub(super) fn layout(&self) -> &Layout {
        self.layout.get_or_init(|| {
            Layout::new(&self.file, &self.changes.owners, self.labels().count() as usize).into()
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
        let labels = self.labels.get().map(|it| it.bytes() / Arc::strong_count(it));
        let layout = self.layout.get().map(|it| it.bytes() / Arc::strong_count(it));
        labels.into_iter().chain(layout).sum()
    }

    /// The country of `polygon`; `None` if it is left out, or is no polygon's index.
    pub(super) fn owner(&self, polygon: usize) -> Option<Country> {
        self.changes.owners.get(polygon).copied().filter(|&owner| owner != SEA)
    }

    /// The polygons that are not left out, with their countries.
    pub(super) fn polygons(&self) -> impl Iterator<Item = (usize, Country)> {
        self.changes.owners.iter().copied().enumerate().filter(|&(_, owner)| owner != SEA)
    }

    /// For each country with land, the polygon with the largest bounds.
    pub(super) fn largest_polygons(&self) -> Vec<Option<usize>> {
        let bounds = self.file.polygons.bounds();
        let area = |polygon: usize| bounds[polygon].width() * bounds[polygon].height();
        let mut largest = vec![None; self.labels().count() as usize];
        for (polygon, country) in self.polygons() {
            let best = &mut largest[country as usize];
            *best = best.filter(|&best| area(best) >= area(polygon)).or(Some(polygon));
        }
        largest
    }

    /// The countries of two polygons, the lower id first; `None` if either polygon is left out.
    pub(super) fn owners_of(&self, polygons: [u32; 2]) -> Option<[Country; 2]> {
        let [a, b] = polygons.map(|polygon| self.owner(polygon as usize));
        Some([a?.min(b?), a?.max(b?)])
    }

    /// Each contact between two different countries, with their ids. One added by hand counts as
    /// exact.
    pub(super) fn borders(&self) -> impl Iterator<Item = (Contact, [Country; 2])> {
        let Corrections { added, removed } = &self.changes.corrections;
        let drawn =
            self.file.contacts.iter().filter(|it| removed.binary_search(&it.polygons).is_err());
        let all = drawn.copied().chain(added.iter().map(|&it| Contact::new(it, Touch::Exact)));
        all.filter_map(|it| Some((it, self.owners_of(it.polygons).filter(|[a, b]| a != b)?)))
    }

    /// The neighbors that share no stretch exactly, sorted, and how they touch instead.
    pub(super) fn inexact(&self) -> Vec<([Country; 2], Touch)> {
        if self.file.contacts.iter().all(|it| it.touch() == Touch::Exact) {
            return Vec::new();
        }
        let mut all: Vec<_> =
            self.borders().map(|(contact, pair)| (pair, contact.touch())).collect();
        all.sort_by_cached_key(|it| it.1 as u64);
        all.sort_by_cached_key(|it| sort_key::of_pair(it.0));
        all.dedup_by_key(|it| it.0);
        all.retain(|it| it.1 != Touch::Exact);
        all
    }

    /// For each polygon, the id of its piece: the polygons of one country that are connected by
    /// contacts.
    pub(super) fn pieces(&self) -> Vec<u32> {
        let mut pieces = UnionFind::new(self.changes.owners.len());
        for &Contact { polygons, .. } in &self.file.contacts {
            if self.owners_of(polygons).is_some_and(|[a, b]| a == b) {
                pieces.union(polygons[0], polygons[1]);
            }
        }
        (0..self.changes.owners.len() as u32).map(|polygon| pieces.find_mut(polygon)).collect()
    }
}

impl PartialEq for Outlines {
    fn eq(&self, other: &Self) -> bool {
        let (a, b) = (&self.file, &other.file);
        self.changes == other.changes
            && (Arc::ptr_eq(a, b)
                || (&a.text, &a.layer, a.gap.map(f64::to_bits))
                    == (&b.text, &b.layer, b.gap.map(f64::to_bits)))
    }
}

impl Eq for Outlines {}
