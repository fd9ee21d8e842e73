//! Tells a title from a first row. Any text could be a row of labels, so a title has to stand out.

use std::borrow::Cow;

use super::heading::numbering_stem;
use crate::boards::grid_map::GridMap;
use crate::format::cells::{Layout, bare_row};
use crate::format::error::quote;
use crate::format::grid::is_line_of_rows;
use crate::format::lines::{Line, MAX_TITLES, is_space};
use crate::message::{Message, message};

/// How many rows a title is compared with.
const SAMPLE: usize = 8;
/// A title is no longer than this, in words.
const LONGEST: usize = 40;

/// Removes the titles from the top of `rows`, with a notice for each, and returns the last title.
pub fn remove<'a>(rows: &mut Vec<Line<'a>>, notices: &mut Vec<Message>) -> Option<Line<'a>> {
    let filled = rows.iter().copied().filter(|row| !row.is_padding());
    let top: Vec<Line> = filled.take(MAX_TITLES + SAMPLE).collect();
    let (candidates, sample) = top.split_at(MAX_TITLES.min(top.len() / 2));
    let body = Body::new(sample);
    let mut last = None;
    for &line in candidates {
        let is_set_apart =
            rows.iter().find(|row| row.number > line.number).is_some_and(|row| row.is_padding());
        match body.role_of(line) {
            Role::Row => break,
            Role::Either if !is_set_apart => {
                notices.push(message!(
                    "notice-row-or-title",
                    line = line.name(),
                    text = quote(bare_row(line.text))
                ));
                break;
            }
            Role::Title | Role::Either => {
                notices.push(line.title_notice());
                rows.retain(|row| row.number > line.number);
                last = Some(line);
            }
        }
    }
    last
}

/// Whether `text` has three different letters in a row, which `AABB` and `A B C` do not.
pub fn has_word(text: &str) -> bool {
    let mut last = [' '; 3];
    text.chars().any(|character| {
        last = [last[1], last[2], character];
        last[0] != last[1]
            && last[1] != last[2]
            && last[0] != last[2]
            && last.iter().all(|c| c.is_alphabetic())
    })
}

enum Role {
    Row,
    Title,
    /// The line has one filled cell: a spreadsheet's title, or a row with one country beside sea.
    Either,
}

/// A sample of rows that are surely part of the map, with which a possible title is compared.
struct Body<'a> {
    layout: Layout,
    width: usize,
    height: usize,
    labels: Vec<Cow<'a, str>>,
}

impl<'a> Body<'a> {
    fn new(rows: &[Line<'a>]) -> Self {
        let cells = |layout: Layout, text| layout.cells(text).take(GridMap::MAX_SIDE as usize + 1);
        let layout = Layout::of(rows);
        let width = rows.first().map_or(0, |row| cells(layout, row.text).count());
        let mut labels = Vec::new();
        for row in rows {
            labels.extend(cells(layout, row.text).filter(|cell| !cell.is_empty()));
        }
        let is_on_one_line =
            matches!(rows, [row] if layout == Layout::Spaced && is_line_of_rows(row.text));
        Self { layout, width, height: if is_on_one_line { width } else { rows.len() }, labels }
    }

    fn role_of(&self, line: Line) -> Role {
        let is_title = match self.layout {
            Layout::Characters => self.is_title_over_characters(bare_row(line.text)),
            _ => return self.role_of_over_labels(line),
        };
        if is_title { Role::Title } else { Role::Row }
    }

    fn is_title_over_characters(&self, text: &str) -> bool {
        let is_new = |kind: fn(char) -> bool| {
            text.contains(kind) && !self.has(&|label| label.contains(kind))
        };
        let length = Layout::Characters.cells(text).count();
        let marks = length - text.matches(is_space).count().min(length);
        // This matches "Island" or "My map", but not a row that is all in the other letter case.
        let is_prose = text.contains(char::is_uppercase) && is_new(char::is_lowercase);
        if !has_word(text) || text.split(is_space).nth(LONGEST).is_some() {
            false
        } else if marks == self.width || length == self.width {
            is_prose && (text.contains(is_space) || self.reads_as_name(text))
        } else {
            text.contains(is_space)
                || text.ends_with(':')
                || is_new(char::is_lowercase)
                || is_new(char::is_uppercase)
        }
    }

    /// Whether `text` is one capital and then small letters, most of which name no country.
    fn reads_as_name(&self, text: &str) -> bool {
        let known = |c: &char| self.has(&|label| label.starts_with(c.to_ascii_uppercase()));
        text.chars().skip(1).all(char::is_lowercase)
            && 2 * text.chars().filter(known).count() < self.width
    }

    fn role_of_over_labels(&self, line: Line) -> Role {
        let cells = || self.layout.cells(line.text);
        let words: Vec<Cow<str>> =
            cells().filter(|cell| !cell.is_empty()).take(LONGEST + 1).collect();
        if self.is_header(&words) {
            return Role::Title;
        }
        let is_shared = |(index, word): (usize, &Cow<str>)| {
            words[..index].contains(word) || self.has(&|label| label.eq_ignore_ascii_case(word))
        };
        let shared = words.iter().enumerate().filter(|&word| is_shared(word)).count();
        if words.len() > LONGEST || !has_word(line.text) || 3 * shared > words.len() {
            return Role::Row;
        }

        let has_names = self.has(&|label| has_word(label) && label.contains(char::is_lowercase));
        let stands_out =
            !has_names && line.text.contains(char::is_lowercase) || !self.has(&has_word);
        let says_so = bare_row(line.text).ends_with(':')
            || line
                .text
                .split(|c: char| !c.is_alphabetic())
                .any(|word| word.eq_ignore_ascii_case("map"));
        let length = cells().count();
        let is_title = if length != self.width {
            says_so || stands_out || length == 1 || length.abs_diff(self.width) > 1
        } else if words.len() == 1
            && self.width > 2
            && cells().next().is_some_and(|cell| !cell.is_empty())
        {
            return if says_so || stands_out { Role::Title } else { Role::Either };
        } else {
            let is_short = |label: &str| label.chars().nth(1).is_none();
            let over_letters =
                !self.has(&|label| !is_short(label)) && !words.iter().any(|word| is_short(word));
            says_so && !has_names || over_letters && shared == 0 && self.height > 1
        };
        if is_title { Role::Title } else { Role::Row }
    }

    /// Whether `words` number the columns, like `Column1,Column2` or `0,1,2`, and the map has no
    /// such labels.
    fn is_header(&self, words: &[Cow<str>]) -> bool {
        numbering_stem(words).is_some_and(|stem| {
            !self.has(&|label| {
                let rest = label.strip_prefix(stem);
                rest.is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
            })
        })
    }

    fn has(&self, test: &dyn Fn(&str) -> bool) -> bool {
        self.labels.iter().any(|label| test(label))
    }
}
