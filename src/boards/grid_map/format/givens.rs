//! Given colors in a grid's text: a line `# given: Nevada = 2` for each.

use std::fmt;

use crate::boards::countries::intern::Interner;
use crate::boards::countries::{GIVEN_COLORS, Givens};
use crate::boards::grid_map::GridMap;
use crate::format::ReadError;
use crate::format::lines::{Line, Lines, trim};
use crate::grid::plain_digits;
use crate::message::message;
use crate::scene::PLAIN;

/// What follows `# given:`, if this is such a line.
fn stated(line: Line<'_>) -> Option<&str> {
    let (name, rest) = line.comment()?.split_at_checked("given".len())?;
    trim(rest)
        .strip_prefix(':')
        .filter(|rest| name.eq_ignore_ascii_case("given") && rest.contains('='))
}

pub fn read(lines: &Lines, map: &GridMap, match_case: bool) -> Result<Givens, ReadError> {
    let mut statements =
        lines.clone().filled().filter_map(|line| Some((line, stated(line)?))).peekable();
    if statements.peek().is_none() {
        return Ok(Givens::default());
    }
    let (mut known, mut colors) =
        (Interner::new(match_case), vec![PLAIN; map.labels().count() as usize]);
    known.add(map.labels());
    for (line, statement) in statements {
        let (name, color) = statement.rsplit_once('=').unwrap_or_default();
        let color = plain_digits(trim(color)).parse().ok().filter(|&color| color < GIVEN_COLORS);
        let color = color.ok_or_else(|| line.unexpected(message!("expected-given-color")))?;
        let spellings = [trim(name), trim(name).trim_matches('"')];
        let country =
            spellings.into_iter().map(|it| known.one(it) as usize).find(|&it| it < colors.len());
        let slot = &mut colors
            [country.ok_or_else(|| line.unexpected(message!("expected-given-country")))?];
        if ![PLAIN, color].contains(slot) {
            return Err(line.unexpected(message!("expected-given-once")));
        }
        *slot = color;
    }
    Ok(Givens::of(&colors))
}

pub fn write(f: &mut fmt::Formatter<'_>, map: &GridMap) -> fmt::Result {
    let countries = if map.givens.is_empty() { Vec::new() } else { map.countries() };
    let mut given =
        countries.into_iter().filter_map(|it| Some((map.label(it), map.givens.color(it)?)));
    given.try_for_each(|(name, color)| writeln!(f, "# given: {name} = {color}"))
}
