//! Reads the text of an answer to a map: a number, or a word for each country's color.

use std::borrow::Cow;
use std::mem::replace;

use crate::boards::countries::intern::Interner;
use crate::boards::countries::labels::Labels;
use crate::boards::countries::{Countries, Country, given_colors};
use crate::boards::{grid_map, outlines};
use crate::format::answer::{self, COLORS, Grid, color, unreadable, unreadable_json};
use crate::format::cells::{Layout, bare_row};
use crate::format::json::{Json, Members};
use crate::format::lines::{Line, MAX_TITLES, trim, unpad};
use crate::format::{Options, ReadError};
use crate::grid::{Place, Square};
use crate::message::{Message, message};

pub enum Answer {
    Number(u64),
    /// Countries, each perhaps more than once, and the word for each one's color.
    Colors(Vec<Country>, Labels),
    /// The answer doesn't fit the map, for this reason and perhaps at this square.
    Misfit(Message, Option<Square>),
}

pub fn read(map: &dyn Countries, text: &str) -> Result<Answer, ReadError> {
    if let Some(members) = answer::object(text) {
        return json(map, &members, text);
    }
    match answer::stated_number(text, COLORS).filter(|_| !is_only_row(map, text)) {
        Some(number) => Ok(Answer::Number(number)),
        None => answer::as_rows(text, map.plane().size, &|text| grid_or_table(map, text)),
    }
}

/// Whether `text` is the grid of a map with one row. Such a run of digits, with a dot for sea,
/// could be mistaken for a number.
fn is_only_row(map: &dyn Countries, text: &str) -> bool {
    let (size, row) =
        (map.plane().size, answer::rows(text).next().map_or("", |it| bare_row(it.text)));
    let is_decimal = || {
        row.strip_suffix(".0").is_some_and(|whole| {
            !whole.starts_with('0')
                && map.country_of(Place::Square(Square::new(whole.len() as u32 + 1, 1))).is_some()
        })
    };
    size.height == 1
        && row.chars().count() == size.width as usize
        && row.chars().all(|cell| cell.is_numeric() || cell == '.')
        && !is_decimal()
        && (size.width > 1 || row == "0" || !given_colors(map).is_empty())
}

fn grid_or_table(map: &dyn Countries, text: &str) -> Result<Answer, ReadError> {
    let (layout, mut names) = (answer::layout_of(text), Names::of(map));
    if let Some(answer) = names_over_colors(text, layout, &mut names)
        && Grid::of(text, map.plane().size).is_none()
    {
        return Ok(answer);
    }
    let sample = answer::rows(text).take(50);
    let known = |column: usize, names: &mut Names| {
        sample.clone().filter(|&row| names.in_row(row, layout, column).is_some()).count()
    };
    let (first, second) = (known(0, &mut names), known(1, &mut names));
    let is_table = map.grid().is_none() || 2 * first.max(second) >= sample.clone().count();
    // A table with a third column goes to `table`, which reports that it can't tell which has the
    // colors.
    let mut named: Vec<Country> =
        sample.clone().filter_map(|row| names.find(&layout.cells(row.text).next()?)).collect();
    named.sort_unstable();
    named.dedup();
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
    /// For each of the two interners, the country of each of its names.
    countries: [Vec<Country>; 2],
    /// One more than the highest country id.
    ids: usize,
}

impl Names {
    fn of(map: &dyn Countries) -> Self {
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
        Self { exact, loose, countries, ids: map.ids() }
    }

    fn find(&mut self, name: &str) -> Option<Country> {
        let [exact, loose] = &self.countries;
        exact
            .get(self.exact.one(name) as usize)
            .or_else(|| loose.get(self.loose.one(name) as usize))
            .copied()
    }

    /// The country that a row of two cells names in `column`, and the text of the other cell.
    fn in_row<'a>(
        &mut self,
        row: Line<'a>,
        layout: Layout,
        column: usize,
    ) -> Option<(Country, Cow<'a, str>)> {
        let cells = two_cells(row, layout)?;
        // gridproof's tab-separated output quotes nothing, and its CSV puts an apostrophe before a
        // name that looks like a formula.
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
    let text = trim(unpad(row.text));
    let (name, word) = text.rsplit_once(['=', ':']).or_else(|| text.rsplit_once(' '))?;
    Some([name.trim_end_matches([' ', '=', ':', '-']).trim_matches('"').into(), trim(word).into()])
}

fn table(text: &str, layout: Layout, column: usize, mut names: Names) -> Result<Answer, ReadError> {
    let (mut countries, mut words) = (Vec::new(), Labels::default());
    let is_heading = |row: Line| {
        !row.text.contains(|it: char| it.is_ascii_digit())
            || two_cells(row, layout).is_none_or(|it| it.iter().any(|cell| cell.is_empty()))
    };
    let first_known = answer::rows(text)
        .take(MAX_TITLES + 2)
        .position(|row| names.in_row(row, layout, column).is_some());
    let names_any = answer::rows(text).any(|row| names.in_row(row, layout, column).is_some());
    let (mut headings, mut named) = (Vec::new(), Vec::new());
    for (index, row) in answer::rows(text).enumerate() {
        match (names.in_row(row, layout, column), two_cells(row, layout)) {
            (Some((country, word)), _) => {
                named.push(country);
                if let Some(word) = color(&word) {
                    countries.push(country);
                    words.push(&word);
                }
            }
            _ if Some(index) < first_known && is_heading(row) => headings.push(row),
            (None, Some(cells)) if names_any => return Ok(unknown(&cells[column])),
            _ => return Err(row.unexpected(message!("expected-colored-country"))),
        }
    }
    // A line such as `A light blue` is an error, not a title, if no other line is about A.
    for row in headings {
        let country = layout.cells(row.text).next().and_then(|name| names.find(&name));
        if country.is_some_and(|it| !named.contains(&it)) {
            return Err(row.unexpected(message!("expected-colored-country")));
        }
    }
    Ok(Answer::Colors(countries, words))
}

/// Reads rows of names, each above a row of colors, as the R language prints a named vector.
fn names_over_colors(text: &str, layout: Layout, names: &mut Names) -> Option<Answer> {
    let top = answer::rows(text).next()?.text;
    let is_wide = layout != Layout::Characters && layout.cells(top).nth(2).is_some();
    // Where countries have numbers for names, this could be a grid of another size.
    if !is_wide || !top.contains(char::is_alphabetic) {
        return None;
    }
    let (mut countries, mut words, mut rows) = (Vec::new(), Labels::default(), answer::rows(text));
    let mut is_named = vec![false; names.ids];
    while let Some(above) = rows.next() {
        let mut colors = layout.cells(rows.next()?.text);
        for name in layout.cells(above.text) {
            let country =
                names.find(&name).filter(|&it| !replace(&mut is_named[it as usize], true))?;
            if let Some(word) = color(&colors.next()?) {
                countries.push(country);
                words.push(&word);
            }
        }
        colors.next().is_none().then_some(())?;
    }
    Some(Answer::Colors(countries, words))
}

fn unknown(name: &str) -> Answer {
    Answer::Misfit(message!("review-no-country", name = name), None)
}

/// Reads `text` as a grid with a color in each cell. If it `may_be_table`, it counts as a grid only
/// if it fits the map without a fault.
fn grid(map: &dyn Countries, text: &str, may_be_table: bool) -> Option<Answer> {
    let size = map.grid()?.size();
    if let Some(grid) = Grid::of(text, size) {
        return cells(map, &|| Box::new(grid.cells()), may_be_table);
    }
    // The reader of boards knows more forms, such as a table with its headings.
    let board = grid_map::format::read(text, &Options::default()).ok()?.board;
    let found = board.size();
    if found == size {
        let squares =
            || (1..=size.height).flat_map(|y| (1..=size.width).map(move |x| Square::new(x, y)));
        let cell = |square| (square, board.label_at(square).unwrap_or_default().into());
        return cells(map, &|| Box::new(squares().map(cell)), may_be_table);
    }
    // Any text reads as a grid of some size. It is reported as a coloring of the wrong size only if
    // it looks like one: numbers or a few labels, in several rows.
    let (labels, layout) = (board.labels(), answer::layout_of(text));
    let are_numbers =
        labels.iter().all(|it| color(it).is_none_or(|it| answer::whole_number(&it).is_some()));
    let are_colors = are_numbers || labels.count() <= 4 && u64::from(labels.count()) < found.area();
    let is_grid = !may_be_table
        && are_colors
        && (found.height > 1 || size.height == 1 && are_numbers)
        && (found.width != 2 || layout == Layout::Characters);
    is_grid.then(|| Answer::Misfit(message!("review-other-size", size = size), None))
}

type Cells<'a> = Box<dyn Iterator<Item = (Square, Cow<'a, str>)> + 'a>;

fn cells<'a>(
    map: &dyn Countries,
    cells: &dyn Fn() -> Cells<'a>,
    may_be_table: bool,
) -> Option<Answer> {
    let is_sea = |square: Square| map.country_of(Place::Square(square)).is_none();
    let on_sea = cells().find(|it| is_sea(it.0)).filter(|it| answer::may_be_blank(&it.1));
    let blank = on_sea.and_then(|(_, cell)| color(&cell).map(Cow::into_owned)).filter(|blank| {
        cells().all(|(square, cell)| is_sea(square) == color(&cell).is_some_and(|it| it == *blank))
    });
    let (mut countries, mut words, mut last) =
        (Vec::new(), Labels::default(), vec![None; map.ids()]);
    for (square, cell) in cells() {
        let Some(word) = color(&cell).filter(|word| blank.as_deref() != Some(word)) else {
            continue;
        };
        let Some(country) = map.country_of(Place::Square(square)) else {
            return (!may_be_table).then(|| {
                Answer::Misfit(message!("review-colored-sea", square = square), Some(square))
            });
        };
        match last[country as usize] {
            Some(before) if words.get(before) == word => continue,
            Some(_) if may_be_table => return None,
            _ => countries.push(country),
        }
        last[country as usize] = Some(words.push(&word));
    }
    // On a map two cells wide, a table with a row for each country has the same shape.
    let is_numbered =
        map.countries().iter().any(|&it| answer::whole_number(map.label(it)).is_some());
    (!may_be_table || is_numbered || map.plane().size.width != 2)
        .then_some(Answer::Colors(countries, words))
}

/// Reads a JSON answer: gridproof's result, an object from name to color, or GeoJSON with `color`
/// properties.
fn json(map: &dyn Countries, members: &Members, text: &str) -> Result<Answer, ReadError> {
    let (mut countries, mut words) = (Vec::new(), Labels::default());
    if let Some(features) = members.get("features").items() {
        // Features are matched by name, or else by their order, since another property may name
        // them.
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
            if let Some(word) = json_color(properties.map_or(Json::NULL, |it| it.get("color")))? {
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
    let entries = &inner.as_ref().unwrap_or(members).0;
    for (key, value) in entries {
        let name = key.text().ok_or_else(unreadable_json)?;
        let Some(country) = names.find(&name) else {
            let names_any =
                entries.iter().any(|it| it.0.text().and_then(|it| names.find(&it)).is_some());
            return if names_any { Ok(unknown(&name)) } else { Err(unreadable()) };
        };
        if let Some(word) = json_color(*value)? {
            countries.push(country);
            words.push(&word);
        }
    }
    Ok(Answer::Colors(countries, words))
}

fn json_color(value: Json) -> Result<Option<String>, ReadError> {
    let text = value.text().or(value.is_null().then_some("".into())).ok_or_else(unreadable_json)?;
    Ok(color(&text).map(Cow::into_owned))
}
