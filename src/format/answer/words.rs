//! Parses the colors and the numbers in an answer, as programs and people write them.

use std::borrow::Cow;

use super::rows;
use crate::format::cells::{bare_row, is_missing_value};
use crate::format::letter_case::lowercase;
use crate::grid::{decimal, plain_digits};

/// Words that mark a number as the answer. In these lists, a final `*` matches any ending.
const ANSWER: &str =
    "answer result antwort ergebnis respuesta resultado réponse résultat 答案* الجواب الإجابة";
pub const COLORS: &str =
    "color colors colour colours farbe farben colores couleur couleurs 种* 颜色* لون ألوان";
pub const ROOKS: &str =
    "rook rooks extra turm türme zusatz* torre torres tour tours 个* 车 قلعة قلاع";

/// The thousands separators. A plain space is none, since it may separate a rook's column and row.
const GROUP_MARKS: [char; 4] = [',', '\'', '\u{a0}', '\u{202f}'];
/// The other words allowed beside a number. Any unknown word could negate it, as in "no
/// 4-coloring".
const FILLERS: &str = "an are at best board can chromatic color* count fewest final for friendly graph is \
                       least map max* min* most n need* num* of optimal place placed raging requir* s the this to total \
                       use* using was we with anzahl benötigt die ist sind el es hacen falta la número de se \
                       son est faut il le nombre 需* 最* 共* 用* هو هي عدد";
/// The cells that mean "no color", separated by commas. The first is the empty cell.
const NO_COLOR: &str = ",.,?,-,--,_,'',none,null,nan,np.nan,na,n/a,nil,<nil>,inf,undefined,unknown,unset,\
                        missing,nothing,no color,not colored,uncolored,uncoloured,unassigned";

/// What NumPy prints as `np.int64(3)`, without that wrapping.
fn unwrapped(cell: &str) -> &str {
    let inner = || cell.strip_prefix("np.")?.split_once('(')?.1.strip_suffix(')');
    inner().unwrap_or(cell)
}

/// Reduces `Color 2 (3 neighbors)` to `2`, and `red.` to `red`. Otherwise each different remark
/// would count as another color.
fn without_remarks(cell: &str) -> &str {
    let cell = [" (", " #", " //", " ["]
        .iter()
        .fold(cell, |it, mark| it.split_once(mark).map_or(it, |(color, _)| color));
    let cell = match cell.split_once(' ') {
        Some((first, rest)) if means_color(first) => rest.trim_start(),
        Some((first, _)) if number(first).is_some() => first,
        _ => cell,
    };
    cell.strip_suffix(['.', '!']).filter(|it| it.ends_with(char::is_alphabetic)).unwrap_or(cell)
}

fn is_among(word: &str, words: &str) -> bool {
    words
        .split(' ')
        .any(|it| it.strip_suffix('*').map_or(word == it, |start| word.starts_with(start)))
}

/// Whether this is the word "color", in any of our languages.
pub fn means_color(word: &str) -> bool {
    is_among(&lowercase(word), COLORS)
}

/// The name of the color in a cell, with one spelling for each number; `None` for "no color".
pub fn color(cell: &str) -> Option<Cow<'_, str>> {
    if matches!(cell.as_bytes(), [single] if single.is_ascii_alphanumeric()) {
        return Some(cell.into());
    }
    let cell = match unwrapped(without_remarks(cell)) {
        // In Python, these equal 0 and 1.
        "False" => "0",
        "True" => "1",
        cell => cell,
    };
    let is_missing = || NO_COLOR.split(',').any(|word| cell.eq_ignore_ascii_case(word));
    match (number(cell), whole_number(cell)) {
        (_, Some(whole)) if whole < u32::MAX => Some(whole.to_string().into()),
        (Some(number), _) if number < 0.0 => None,
        _ if is_missing() || is_missing_value(cell) => None,
        _ => Some(cell.into()),
    }
}

/// Parses a whole number as a program or a spreadsheet writes it. One too large becomes `u32::MAX`.
pub fn whole_number(cell: &str) -> Option<u32> {
    cell.parse().ok().or_else(|| whole(cell).map(|number| number as u32))
}

fn whole(cell: &str) -> Option<f64> {
    number(cell).filter(|&number| number >= 0.0 && number.fract() == 0.0)
}

fn number(cell: &str) -> Option<f64> {
    let text = plain_digits(cell).replace('−', "-");
    // `00e000` is a hexadecimal color, not a number: programs write an exponent with its sign.
    let is_hex = text.contains(['e', 'E']) && !text.contains(['+', '-', '.']);
    decimal(&text).filter(|_| !is_hex)
}

/// The number in a text such as `3`, `3.0`, `990,037`, or `3 colors` if that is one of the `units`.
pub fn stated_number(text: &str, units: &str) -> Option<u64> {
    let mut rows = rows(text);
    let row = bare_row(rows.next().filter(|_| rows.next().is_none())?.text);
    // R prints `[1] 3`.
    let row = plain_digits(unwrapped(row.strip_prefix("[1] ").unwrap_or(row)));
    let start = row.find(|c: char| c.is_ascii_digit())?;
    let end = row.rfind(|c: char| c.is_ascii_digit())? + 1;
    let (before, digits, after) = (&row[..start], &row[start..end], &row[end..]);

    let words = lowercase(&format!("{before} {after}"));
    let words = || words.split(|c: char| !c.is_alphabetic()).filter(|it| !it.is_empty());
    let is_unit = |word: &str| is_among(word, units) || is_among(word, ANSWER);
    let is_bare = before.is_empty() && matches!(after, "" | ".");
    let is_named = !before.ends_with(['-', '−', '.'])
        && words().any(is_unit)
        && words().all(|it| is_unit(it) || is_among(it, FILLERS));

    let mut groups = digits.split(GROUP_MARKS);
    let first = groups.next()?;
    let is_grouped = groups.all(|group| group.len() == 3 && first.len() <= 3);
    let number = whole(&digits.replace(GROUP_MARKS, ""))?;
    ((is_bare || is_named) && is_grouped).then_some(number as u64)
}
