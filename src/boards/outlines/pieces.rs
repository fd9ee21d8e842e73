//! Makes each piece of a country a country of its own, on a map of outlines.

use super::{Changes, Outlines};
use crate::boards::countries::{Countries, Country, Givens, SEA};
use crate::scene::PLAIN;

impl Outlines {
    /// The largest piece of Chile keeps its name; then come Chile 2, Chile 3, …
    pub(super) fn with_pieces_apart(&self) -> Self {
        let pieces = self.pieces();
        let main: Vec<_> =
            self.largest_polygons().into_iter().map(|it| Some(pieces[it?])).collect();
        let mut changes = self.changes().clone();
        let mut unused =
            (self.file().properties.len()..).filter(|&it| main.get(it).is_none_or(Option::is_none));
        let (mut owner_of, mut counts) = (vec![SEA; pieces.len()], vec![1; self.ids()]);
        for (polygon, country) in self.polygons() {
            if main[country as usize] == Some(pieces[polygon]) {
                continue;
            }
            let owner = &mut owner_of[pieces[polygon] as usize];
            if *owner == SEA {
                *owner = unused.next().unwrap_or_default() as Country;
                counts[country as usize] += 1;
                changes.names.push((
                    *owner,
                    format!("{} {}", self.label(country), counts[country as usize]),
                ));
            }
            changes.owners[polygon] = *owner;
        }
        let mut given = vec![PLAIN; self.ids() + pieces.len() + self.file().properties.len()];
        for (polygon, country) in self.polygons() {
            given[changes.owners[polygon] as usize] = self.givens().color(country).unwrap_or(PLAIN);
        }
        self.with(Changes { givens: Givens::of(&given), ..changes })
    }
}
