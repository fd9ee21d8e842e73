//! Gives countries the short marks that stand for their names in a picture with a key.

use super::anchors::Anchors;
use super::names::Names;
use crate::boards::countries::{Countries, Country, Figure};
use crate::scene::{Key, Labels, Style};
use crate::sort_key;

/// Marks run from left to right within bands of this many pixels, so that each is easy to find.
const BAND: f64 = 60.0;
/// A name of up to this many characters is as short as a mark would be.
const SHORT_NAME: usize = 2;

/// What is written for each country: its name, its mark, or nothing.
pub(super) struct Marks<'a> {
    map: &'a dyn Countries,
    shows_names: bool,
    /// The countries in view, in the order of the key. Empty if the picture has no key.
    in_view: Vec<Country>,
    /// The countries whose names go into the key. A mark for which the map has no room is empty.
    marks: Vec<(Country, String)>,
}

impl<'a> Marks<'a> {
    /// Finds out by trial drawings which names have no room, and then which of their marks have none.
    pub fn new(map: &'a dyn Countries, anchors: &Anchors, figure: &Figure, style: Style) -> Self {
        let shows_names = style.options.labels != Labels::None;
        let mut this = Self { map, shows_names, in_view: Vec::new(), marks: Vec::new() };
        let names = Names { anchors, label: &|it| map.label(it), figure, style };
        if style.key.is_none() || names.is_crowded() {
            return this;
        }
        this.in_view = in_reading_order(anchors);
        let mut marked = this.in_view.clone();
        if style.options.labels == Labels::Names {
            let with_room =
                Names { style: Style { key: None, ..style }, ..names }.draw(&mut Vec::new());
            marked.retain(|it| {
                map.label(*it).chars().count() > SHORT_NAME && !with_room.contains(it)
            });
        }
        // Where colors have numbers, a numbered mark could be taken for a color.
        this.mark(&marked, &marked, names.shows_colors());
        let with_room =
            Names { anchors, label: &|it| this.label(it), figure, style }.draw(&mut Vec::new());
        this.mark(&marked, &with_room, names.shows_colors());
        this
    }

    pub fn label(&self, country: Country) -> &str {
        match self.marks.iter().find(|it| it.0 == country) {
            Some((_, mark)) => mark,
            None if self.shows_names => self.map.label(country),
            None => "",
        }
    }

    /// Lists the marks that were `written`, and then each country without a label, with the label
    /// that is nearest to it.
    pub fn list(&self, key: &Key, anchors: &Anchors, written: &[Country]) {
        for (country, mark) in self.marks.iter().filter(|it| written.contains(&it.0)) {
            key.add(mark, self.map.label(*country));
        }
        let at = |country: Country| anchors.all[anchors.main[&country]].at;
        for &country in self.in_view.iter().filter(|it| !written.contains(it)) {
            let nearest = written.iter().min_by_key(|&&it| at(it).distance(at(country)) as u32);
            let near = nearest.map_or(String::new(), |&it| format!(" ≈ {}", self.label(it)));
            key.add(Key::NO_MARK, &format!("{}{near}", self.map.label(country)));
        }
    }

    /// Counts off those of the `marked` countries that are among the ones `with_room`.
    fn mark(&mut self, marked: &[Country], with_room: &[Country], are_letters: bool) {
        let is_name = |mark: &str| {
            self.in_view.iter().any(|it| self.map.label(*it) == mark && !marked.contains(it))
        };
        let mut marks = (1..)
            .map(|number: u32| if are_letters { letters(number) } else { number.to_string() })
            .filter(|mark| !is_name(mark));
        let with_mark = |&country: &Country| {
            (
                country,
                with_room.contains(&country).then(|| marks.next()).flatten().unwrap_or_default(),
            )
        };
        self.marks = marked.iter().map(with_mark).collect();
    }
}

fn in_reading_order(anchors: &Anchors) -> Vec<Country> {
    let mut indices: Vec<usize> = anchors.main.values().copied().collect();
    indices.sort_by_cached_key(|&index| {
        let at = anchors.all[index].at;
        sort_key::of_pair([(at.y / BAND) as u32, (at.x * 16.0) as u32])
    });
    indices.into_iter().map(|index| anchors.all[index].country).collect()
}

/// Counts a, b, …, z, aa, ab and so on, from 1.
fn letters(number: u32) -> String {
    let Some(before) = number.checked_sub(1) else { return String::new() };
    format!("{}{}", letters(before / 26), char::from(b'a' + (before % 26) as u8))
}
