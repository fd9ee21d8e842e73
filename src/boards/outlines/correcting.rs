//! Adding and removing borders by hand.

use super::Outlines;
use super::corrections::Corrections;
use crate::boards::countries::Country;
use crate::sort_key;

impl Outlines {
    /// The corrections that make each pair in `neighbors` neighbors, and each pair in `apart` not.
    pub(super) fn corrected(
        &self,
        neighbors: &[[Country; 2]],
        apart: &[[Country; 2]],
    ) -> Corrections {
        let sorted = |pairs: &[[Country; 2]]| {
            let mut pairs: Vec<_> = pairs.iter().map(|&[a, b]| [a.min(b), a.max(b)]).collect();
            sort_key::sort_pairs(&mut pairs);
            pairs
        };
        let (neighbors, apart) = (sorted(neighbors), sorted(apart));
        let place_in =
            |list: &[[Country; 2]], polygons| list.binary_search(&self.owners_of(polygons)?).ok();

        let mut new = self.changes().corrections.clone();
        new.removed.retain(|&it| place_in(&neighbors, it).is_none());
        new.added.retain(|&it| place_in(&apart, it).is_none());
        let drawn = || self.file().contacts.iter().map(|contact| contact.polygons);
        new.removed.extend(drawn().filter(|&it| place_in(&apart, it).is_some()));

        let mut touches = vec![false; neighbors.len()];
        for place in
            drawn().chain(new.added.iter().copied()).filter_map(|it| place_in(&neighbors, it))
        {
            touches[place] = true;
        }
        let largest = self.largest_polygons();
        for (countries, _) in neighbors.iter().zip(touches).filter(|(_, touches)| !touches) {
            let [a, b] = countries.map(|it| largest[it as usize]);
            new.added.extend(a.zip(b).map(|(a, b)| [a.min(b) as u32, a.max(b) as u32]));
        }
        for list in [&mut new.added, &mut new.removed] {
            sort_key::sort_pairs(list);
            list.dedup();
        }
        new
    }
}
