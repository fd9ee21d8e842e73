//! The actions on a map of outlines, such as renaming, joining or leaving out the selected
//! countries.

use super::geo_file::GeoFile;
use super::{Outlines, names, read, recipe};
use crate::boards::countries::{
    Countries, Country, Features, Givens, SEA, SEPARATE_PIECES, alphabetized, given_colors,
};
use crate::boards::{Acted, Action, ActionMenu, Actions};
use crate::format::Options;
use crate::grid::Place;
use crate::message::{Argument, Message, message};
use crate::scene::{PLAIN, Rect};

/// Up to this many joined countries get a name like "A + B". More keep only the first one's name.
const MOST_IN_A_NAME: usize = 3;
const MOST_LISTED_NEIGHBORS: usize = 30;
/// With more points or polygons than these, an action takes several frames, and runs in the worker.
const MOST_QUICK_POINTS: usize = 200_000;
const MOST_QUICK_POLYGONS: usize = 5000;
/// In bytes, the longest text that is read again on the main thread.
const LONGEST_QUICK_TEXT: usize = 400_000;

impl Actions for Outlines {
    fn menu(&self, selected: &[Place]) -> Option<ActionMenu> {
        let (selected, file) = (self.countries_among(selected), self.file());
        let leaves_some = selected.len() < self.countries().len();
        let mut offered = Vec::new();
        if let [country] = selected[..] {
            offered.push(Action::text("rename", message!("action-rename"), self.label(country)));
        }
        let graph = (1..=2).contains(&selected.len()).then(|| self.graph());
        let neighbors = graph.as_ref().map_or(&[][..], |graph| graph.neighbors(selected[0]));
        let touch = selected.get(1).filter(|_| graph.is_some()).map(|it| neighbors.contains(it));
        for (name, title, applies) in [
            ("add-border", message!("action-add-border"), touch == Some(false)),
            ("remove-border", message!("action-remove-border"), touch == Some(true)),
            ("join", message!("action-join"), selected.len() > 1),
            ("leave-out", message!("action-leave-out"), !selected.is_empty() && leaves_some),
            ("keep", message!("action-keep"), !selected.is_empty() && leaves_some),
            ("deselect", message!("action-deselect"), !selected.is_empty()),
            ("inexact", message!("action-inexact"), !self.inexact().is_empty()),
            (SEPARATE_PIECES, message!("map-separate"), selected.is_empty() && self.has_pieces()),
        ] {
            offered.extend(applies.then(|| Action::button(name, title)));
        }
        if let Some(distance) = file.suggestion().filter(|_| selected.is_empty()) {
            offered.push(Action::button("gap", message!("action-gap", distance = distance)));
        }
        for (name, title, options, chosen) in [
            ("layer", message!("action-layer"), &file.layers, &file.layer),
            (
                "names",
                message!("action-names"),
                &file.name_properties,
                &self.changes().name_property,
            ),
        ] {
            let applies = selected.is_empty() && options.count() > 1;
            offered.extend(applies.then(|| Action::choice(name, title, options.iter(), chosen)));
        }
        offered.iter_mut().for_each(|it| it.rare = ["names", SEPARATE_PIECES].contains(&it.name));
        let names = Argument::list(selected.iter().map(|&it| self.label(it)));
        let about = if selected.len() == 1 {
            let (name, count) = (self.label(selected[0]), neighbors.len());
            let list = alphabetized(self, neighbors.to_vec()).into_iter().map(|it| self.label(it));
            let neighbors = match count {
                ..=MOST_LISTED_NEIGHBORS => Argument::List(list.map(Argument::from).collect()),
                _ => Argument::list(list),
            };
            message!("outlines-neighbors", name = name, count = count, neighbors = neighbors)
        } else {
            message!("outlines-selected", count = selected.len(), countries = names)
        };
        Some(ActionMenu { about, offered })
    }

    fn act(&self, action: &str, text: &str, selected: &[Place]) -> Result<Acted, Message> {
        let (selected, mut changes) = (self.countries_among(selected), self.changes().clone());
        let mut give = |to: &dyn Fn(Country) -> Country| {
            changes.owners.iter_mut().for_each(|it| *it = to(*it))
        };
        match (action, &selected[..]) {
            ("rename", &[country]) => {
                let name = names::cleaned(text);
                if name.is_empty()
                    || self
                        .countries()
                        .into_iter()
                        .any(|it| it != country && self.label(it) == name)
                {
                    return Err(message!(
                        "outlines-bad-name",
                        taken = !name.is_empty(),
                        name = name
                    ));
                }
                changes.names.extend((name != self.label(country)).then_some((country, name)));
            }
            ("join", &[first, _, ..]) => {
                give(&|it| if selected.contains(&it) { first } else { it });
                let named =
                    if selected.len() <= MOST_IN_A_NAME { &selected[..] } else { &selected[..1] };
                let names: Vec<&str> = named.iter().map(|&it| self.label(it)).collect();
                changes.names.push((first, names::cleaned(&names.join(" + "))));
                changes.givens = self.givens_after_joining(&selected)?;
            }
            ("add-border", &[a, b]) => changes.corrections = self.corrected(&[[a, b]], &[]),
            ("remove-border", &[a, b]) => changes.corrections = self.corrected(&[], &[[a, b]]),
            ("leave-out", _) => give(&|it| if selected.contains(&it) { SEA } else { it }),
            ("keep", _) => give(&|it| if selected.contains(&it) { it } else { SEA }),
            (SEPARATE_PIECES, _) => changes = self.with_pieces_apart().changes().clone(),
            ("names", _) => text.clone_into(&mut changes.name_property),
            ("inexact", _) => return Ok(self.next_inexact(&selected).unwrap_or(Acted::Nothing)),
            ("layer", _) => return self.read_again(text, self.file().gap, Vec::new()),
            ("gap", _) => {
                let (file, changes) = (self.file(), recipe::write(&changes));
                return self.read_again(&file.layer, file.suggested_gap, changes);
            }
            _ => {}
        }
        let leaves_some = changes.owners.iter().any(|&it| it != SEA);
        Ok(if leaves_some { Acted::Edit(self.edit_to(changes)) } else { Acted::Nothing })
    }

    fn takes_long(&self, action: &str) -> bool {
        let GeoFile { text, polygons, .. } = self.file();
        match action {
            "deselect" | "inexact" => false,
            "layer" | "gap" => text.len() > LONGEST_QUICK_TEXT,
            _ => {
                polygons.points.len() > MOST_QUICK_POINTS || polygons.count() > MOST_QUICK_POLYGONS
            }
        }
    }
}

impl Outlines {
    /// The countries at the `selected` places, without those whose land an undo has taken away.
    fn countries_among(&self, selected: &[Place]) -> Vec<Country> {
        selected.iter().filter_map(|&it| self.country_of(it)).collect()
    }

    /// The given colors after a join: the first of `joined` gets the color that any of them has.
    /// Two different colors are an error.
    fn givens_after_joining(&self, joined: &[Country]) -> Result<Givens, Message> {
        let mut locks = joined.iter().filter_map(|&it| Some((it, self.givens().color(it)?)));
        let Some((first, color)) = locks.next() else { return Ok(self.givens().clone()) };
        if let Some((second, _)) = locks.find(|lock| lock.1 != color) {
            let [first, second] = [first, second].map(|it| self.label(it));
            return Err(message!("outlines-locked-apart", first = first, second = second));
        }
        let mut colors = given_colors(self);
        joined.iter().for_each(|&it| colors[it as usize] = PLAIN);
        colors[joined[0] as usize] = color;
        Ok(Givens::of(&colors))
    }

    fn read_again(
        &self,
        layer: &str,
        gap: Option<f64>,
        changes: Vec<u32>,
    ) -> Result<Acted, Message> {
        let options = Options { layer: Some(layer.to_owned()), gap, changes, ..Options::default() };
        let reading = read(&self.file().text, &options).map_err(|error| error.message())?;
        Ok(Acted::Board(reading.map(|map| Box::new(map) as _)))
    }

    fn has_pieces(&self) -> bool {
        let pieces = self.pieces();
        self.polygons().filter(|&(it, _)| pieces[it] == it as u32).count() > self.countries().len()
    }

    /// Selects and shows the next pair of neighbors with an inexact border, after the `selected`
    /// pair.
    fn next_inexact(&self, selected: &[Country]) -> Option<Acted> {
        let all = self.inexact_borders();
        let after = all.iter().position(|pair| pair == selected).map_or(0, |last| last + 1);
        let pair = *all.get(after).or(all.first())?;
        let layout = self.layout();
        let along = self
            .file()
            .stretches
            .iter()
            .filter(|it| self.owners_of([it.polygon, it.across]) == Some(pair));
        let ends: Vec<_> =
            along.flat_map(|it| it.ends).map(|at| layout.polygons.points[at as usize]).collect();
        let extent = (!ends.is_empty()).then(|| Rect::around(&ends));
        let around = extent.map(|it| it.grown(it.longer_side() * 0.6));
        Some(Acted::Select(Place::of_countries(&pair), around))
    }
}
