//! From the text of an answer to a word for each country's color.

use std::borrow::Cow;
use std::collections::BTreeSet;

use crate::Square;
use crate::format::answer::{self, is_blank, unreadable_json};
use crate::format::cells::Layout;
use crate::format::json::Members;
use crate::format::lines::{Line, MAX_TITLES, trim, unpad};
use crate::format::{Options, ReadError};
use crate::kinds::countries::intern::Interner;
use crate::kinds::countries::labels::Labels;
use crate::kinds::countries::{Countries, Country, MapBoard};
use crate::kinds::{grid_map, outlines};
use crate::message::{Message, message};

pub enum Answer {
    Number(u64),
    /// Countries, each perhaps more than once, and the word for each one's color.
    Colors(Vec<Country>, Labels),
    /// It doesn't fit the map, for this reason and perhaps at this square.
    Misfit(Message, Option<Square>),
}

pub fn read(map: &impl MapBoard, text: &str) -> Result<Answer, ReadError> {
    if let Some(members) = answer::object(text)? {
        return json(map, &members, text);
    }
    let size = map.size();
    // A map of one row prints as one run of digits.
    let is_row = |digits: &String| {
        size.height == 1
            && digits.len() == size.width as usize
            && (size.width > 1 || digits == "0" || !map.givens().is_empty())
    };
    if let Some(digits) = answer::lone_digits(text).filter(|it| !is_row(it)) {
        return Ok(Answer::Number(digits.parse().unwrap_or(u64::MAX)));
    }
    let (layout, mut names) = (answer::layout_of(text), Names::of(map));
    let sample = answer::rows(text).take(50);
    let known = |column: usize, names: &mut Names| {
        sample.clone().filter(|&row| names.in_row(row, layout, column).is_some()).count()
    };
    let (first, second) = (known(0, &mut names), known(1, &mut names));
    let is_table = map.has_features() || 2 * first.max(second) >= sample.clone().count();
    // With a third column it is unclear which has the colors, and `table` says so.
    let named: BTreeSet<Country> =
        sample.clone().filter_map(|row| names.find(&layout.cells(row.text).next()?)).collect();
    let is_wide_table = matches!(layout, Layout::Parted(_)) && 2 * named.len() > sample.count();
    match grid(map, text, is_table) {
        Some(answer) if !(is_wide_table && matches!(answer, Answer::Misfit(_, None))) => Ok(answer),
        _ => table(text, layout, usize::from(second > first), names),
    }
}

/// Looks countries up by their names, in any letter case where that is clear.
struct Names {
    exact: Interner,
    loose: Interner,
    countries: [Vec<Country>; 2],
}

impl Names {
    fn of(map: &impl Countries) -> Self {
        let all = map.countries();
        let labels: Labels = all.iter().map(|&it| map.label(it)).collect();
        let (mut exact, mut loose) = (Interner::new(true), Interner::new(false));
        let countries = [&mut exact, &mut loose].map(|interner| {
            let places = interner.add(&labels);
            let mut countries = vec![0; interner.labels.count() as usize];
            places
                .into_iter()
                .zip(&all)
                .for_each(|(place, &country)| countries[place as usize] = country);
            countries
        });
        Self { exact, loose, countries }
    }

    fn find(&mut self, name: &str) -> Option<Country> {
        let [exact, loose] = &self.countries;
        exact
            .get(self.exact.one(name) as usize)
            .or_else(|| loose.get(self.loose.one(name) as usize))
            .copied()
    }

    /// The country that a row names in one of two columns, and the other column.
    fn in_row<'a>(
        &mut self,
        row: Line<'a>,
        layout: Layout,
        column: usize,
    ) -> Option<(Country, Cow<'a, str>)> {
        let cells = two_cells(row, layout)?;
        // Our own lines quote nothing, and our own table puts an apostrophe before a formula.
        let raw = row.text.rsplit_once('\t').map(|it| it.0).filter(|_| column == 0);
        let spellings = [raw, Some(&cells[column]), cells[column].strip_prefix('\'')];
        let country = spellings.into_iter().flatten().find_map(|name| self.find(name))?;
        Some((country, cells[1 - column].clone()))
    }
}

fn two_cells(row: Line<'_>, layout: Layout) -> Option<[Cow<'_, str>; 2]> {
    if let Layout::Parted(_) = layout {
        let mut cells = layout.cells(row.text);
        let pair = [cells.next()?, cells.next().unwrap_or_default()];
        return cells.all(|rest| rest.is_empty()).then_some(pair);
    }
    let (name, word) = trim(unpad(row.text)).rsplit_once([' ', '=', ':'])?;
    Some([name.trim_end_matches([' ', '=', ':']).trim_matches('"').into(), word.into()])
}

fn table(text: &str, layout: Layout, column: usize, mut names: Names) -> Result<Answer, ReadError> {
    let (mut countries, mut words) = (Vec::new(), Labels::default());
    let is_heading = |row: Line| {
        !row.text.contains(|it: char| it.is_ascii_digit())
            || two_cells(row, layout).is_none_or(|it| it[1].is_empty())
    };
    let first_known = answer::rows(text)
        .take(MAX_TITLES + 2)
        .position(|row| names.in_row(row, layout, column).is_some());
    for (index, row) in answer::rows(text).enumerate() {
        match (names.in_row(row, layout, column), two_cells(row, layout)) {
            (Some((_, word)), _) if is_blank(&word) => {}
            (Some((country, word)), _) => {
                countries.push(country);
                words.push(word.strip_suffix(".0").unwrap_or(&word));
            }
            _ if Some(index) < first_known && is_heading(row) => {}
            (None, Some(cells)) => return Ok(unknown(&cells[column])),
            (None, None) => return Err(row.unexpected(message!("expected-colored-country"))),
        }
    }
    Ok(Answer::Colors(countries, words))
}

fn unknown(name: &str) -> Answer {
    Answer::Misfit(message!("review-no-country", name = name), None)
}

/// A color for each cell. A text that `may_be_table` counts only if it fits without a fault.
fn grid(map: &impl MapBoard, text: &str, may_be_table: bool) -> Option<Answer> {
    let size = Some(map.size()).filter(|_| !map.has_features())?;
    let read =
        |keep_all| grid_map::format::read(text, &Options { keep_all, ..Options::default() }).ok();
    let Some(cells) =
        [true, false].into_iter().filter_map(read).map(|it| it.board).find(|it| it.size() == size)
    else {
        let is_grid = !may_be_table
            && read(false).is_some_and(|it| {
                it.board.size().width != 2 || answer::layout_of(text) == Layout::Characters
            });
        return is_grid.then(|| Answer::Misfit(message!("review-other-size", size = size), None));
    };
    let (mut countries, mut words, mut last) =
        (Vec::new(), Labels::default(), vec![None; map.ids()]);
    for square in (1..=size.height).flat_map(|y| (1..=size.width).map(move |x| Square::new(x, y))) {
        let Some(word) = cells.country_at(square).filter(|&it| !is_blank(cells.label(it))) else {
            continue;
        };
        let Some(country) = map.country_at(square) else {
            return (!may_be_table).then(|| {
                Answer::Misfit(message!("review-colored-sea", square = square), Some(square))
            });
        };
        match last[country as usize].replace(word) {
            Some(before) if before == word => continue,
            Some(_) if may_be_table => return None,
            _ => countries.push(country),
        }
        words.push(cells.label(word));
    }
    // On a map two cells wide, a table with a row for each country has the same shape.
    let is_numbered =
        map.countries().iter().any(|&it| answer::whole_number(map.label(it)).is_some());
    (!may_be_table || is_numbered || size.width != 2).then_some(Answer::Colors(countries, words))
}

/// A result, an object from name to color, or GeoJSON with `color` properties.
fn json(map: &impl Countries, members: &Members, text: &str) -> Result<Answer, ReadError> {
    let (mut countries, mut words) = (Vec::new(), Labels::default());
    if let Some(features) = members.get("features").items() {
        // They come in the map's own order, whichever property names them.
        let colored = outlines::read(text, &Options::default())?.board;
        let (theirs, ours) = (colored.countries(), map.countries());
        let (mut names, is_same) = (Names::of(map), theirs.len() == ours.len());
        let by_name: Option<Vec<Country>> =
            theirs.iter().map(|&it| names.find(colored.label(it))).collect();
        let Some(matched) = by_name.or(is_same.then_some(ours)) else {
            let mut labels = theirs.iter().map(|&it| colored.label(it));
            return Ok(unknown(labels.find(|it| names.find(it).is_none()).unwrap_or_default()));
        };
        for (feature, country) in theirs.into_iter().zip(matched) {
            let properties = features
                .get(feature as usize)
                .and_then(|it| it.members()?.get("properties").members());
            if let Some(word) = properties.and_then(|it| it.get("color").text()) {
                countries.push(country);
                words.push(&word);
            }
        }
        return Ok(Answer::Colors(countries, words));
    }
    let (mut names, inner) = (
        Names::of(map),
        ["coloring", "marks"].into_iter().find_map(|it| members.get(it).members()),
    );
    for (key, value) in &inner.as_ref().unwrap_or(members).0 {
        let name = key.text().ok_or_else(unreadable_json)?;
        let Some(country) = names.find(&name) else { return Ok(unknown(&name)) };
        if let Some(word) = value.text().filter(|it| !is_blank(it)) {
            countries.push(country);
            words.push(&word);
        }
    }
    Ok(Answer::Colors(countries, words))
}
