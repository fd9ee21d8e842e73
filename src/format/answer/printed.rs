//! Converts arrays, dictionaries and `key -> value` lines, as programs print them, into rows with
//! tabs between the cells.

use std::borrow::Cow;

use super::rows;
use crate::format::brackets::split_string;
use crate::format::lines::{is_space, trim};

const ARROWS: [&str; 4] = ["-->", "->", "=>", "→"];
const SIGNS: [&str; 2] = [":", "="];
const DEEPEST: usize = 6;

enum Value<'a> {
    Word(&'a str),
    Quoted(Cow<'a, str>),
    List(Vec<Value<'a>>),
    Pair(Box<[Value<'a>; 2]>),
}

/// Returns `text` as rows, or `None` if it is in none of these forms. `height` is the board's.
pub fn table(text: &str, height: u32) -> Option<String> {
    let text = contents_of_collection(text).unwrap_or(text);
    let first = rows(text).next()?.content();
    let links = |line: &str| ARROWS.iter().chain(&SIGNS).map(|it| line.matches(it).count()).max();
    if first.contains('\t') {
        None
    } else if rows(text).nth(1).is_none() && links(first) > Some(1) && !first.contains(['{', '[']) {
        literal(&format!("{{{first}}}"), height)
    } else {
        let opens =
            |line: &str| trim(line.trim_start_matches(is_in_name)).starts_with(['[', '{', '(']);
        let lines = || rows(text).map(|row| row.text).collect::<Vec<_>>().join("\n");
        opens(first).then(|| literal(&lines(), height)).flatten().or_else(|| arrows(text))
    }
}

/// The part in braces of Node's `Map(2) {…}` or of Python's `defaultdict(<class 'int'>, {…})`.
fn contents_of_collection(text: &str) -> Option<&str> {
    ["Map(", "Set(", "defaultdict("].iter().find(|it| text.trim_start().starts_with(*it))?;
    text.get(text.find('{')?..=text.rfind('}')?)
}

/// Converts lines such as `New York -> 2` or `(1, 3): red` into rows, if most lines are like that.
fn arrows(text: &str) -> Option<String> {
    let split = |line: &str| {
        let signs = SIGNS.iter().filter(|_| line.starts_with('('));
        let (key, value) = ARROWS.iter().chain(signs).find_map(|it| line.rsplit_once(it))?;
        let square = trim(key).strip_prefix('(').and_then(|it| it.strip_suffix(')'));
        let key = square.map_or(trim(key).to_owned(), |it| it.replace(',', "\t"));
        Some(format!("{key}\t{}", trim(value).trim_end_matches([',', ';'])))
    };
    let sample = || rows(text).take(super::SAMPLE);
    (2 * sample().filter_map(|row| split(row.content())).count() > sample().count()).then(|| {
        rows(text).map(|row| split(row.content()).unwrap_or(row.text.into()) + "\n").collect()
    })
}

fn literal(mut text: &str, height: u32) -> Option<String> {
    let mut all = Vec::new();
    while !text.is_empty() {
        all.push(value(&mut text, 0, false).filter(|it| matches!(it, Value::List(_)))?);
        text = text.trim_start_matches(|c| is_space(c) || c == ',' || c == ';');
    }
    let mut items = &all[..];
    // Descend through enclosing brackets and any key "coloring" to the answer itself.
    loop {
        let coloring = items.iter().find_map(|item| match item {
            Value::Pair(pair) if pair[0].text() == Some("coloring") => Some(&pair[1]),
            _ => None,
        });
        items = match (coloring, items) {
            (Some(Value::List(inner)), _) => inner,
            (_, [Value::List(inner)]) if is_wrapper(inner, height) => inner,
            _ => break,
        };
    }
    let mut table = String::new();
    let header = items.first().and_then(keys);
    if let Some(keys) = &header {
        table = keys.join("\t") + "\n";
    }
    for item in items {
        let mut cells = Vec::new();
        match item {
            Value::List(members) if header.is_some() && keys(item) == header => {
                for member in members {
                    let Value::Pair(pair) = member else { return None };
                    cells.push(pair[1].text()?);
                }
            }
            _ if header.is_some() => return None,
            _ => item.flatten(&mut cells),
        }
        // NumPy prints `...` for the middle of a large array, which makes the answer incomplete.
        if cells.iter().any(|cell| cell.contains(['\t', '\n', '\r'])) || item.is_elided() {
            return None;
        }
        let cells: Vec<&str> =
            cells.into_iter().map(|it| if it.is_empty() { "." } else { it }).collect();
        table += &(cells.join("\t") + "\n");
    }
    Some(table)
}

/// Whether a list holds the rows, and is not one row itself.
fn is_wrapper(items: &[Value], height: u32) -> bool {
    let are_rows = items.len() == height as usize && matches!(items, [Value::Quoted(_), ..]);
    are_rows || !items.iter().any(|item| item.text().is_some())
}

/// The keys of a record such as `{"name": "A", "color": 0}`.
fn keys<'a>(item: &'a Value) -> Option<Vec<&'a str>> {
    let Value::List(members) = item else { return None };
    let key =
        |member: &'a Value| if let Value::Pair(pair) = member { pair[0].text() } else { None };
    members.iter().map(key).collect::<Option<Vec<_>>>().filter(|keys| keys.len() > 1)
}

impl Value<'_> {
    fn text(&self) -> Option<&str> {
        match self {
            Self::Word(word) => Some(word),
            Self::Quoted(text) => Some(text),
            _ => None,
        }
    }

    fn parts(&self) -> &[Self] {
        match self {
            Self::List(items) => items,
            Self::Pair(pair) => &pair[..],
            _ => &[],
        }
    }

    fn flatten<'a>(&'a self, cells: &mut Vec<&'a str>) {
        cells.extend(self.text());
        self.parts().iter().for_each(|part| part.flatten(cells));
    }

    fn is_elided(&self) -> bool {
        matches!(self, Self::Word("...")) || self.parts().iter().any(Self::is_elided)
    }
}

fn is_in_name(character: char) -> bool {
    character.is_ascii_alphanumeric() || matches!(character, '_' | '.')
}

/// Parses one value off the front of `text`. Between braces, a bare word may hold spaces, as Java
/// prints it.
fn value<'a>(text: &mut &'a str, depth: usize, is_in_braces: bool) -> Option<Value<'a>> {
    if let Some((string, after)) = split_string(text) {
        *text = after;
        return Some(Value::Quoted(string));
    }
    let after_name = text.trim_start_matches(is_in_name);
    let Some(close) = "[{(".find(after_name.chars().next()?).map(|it| [']', '}', ')'][it]) else {
        let ends = |&(at, character): &(usize, char)| {
            "[]{}(),;:=\n".contains(character)
                || !is_in_braces && is_space(character)
                || ARROWS.iter().any(|arrow| text[at..].starts_with(arrow))
        };
        let (word, after) = text.split_at(text.char_indices().find(ends)?.0);
        *text = after;
        // NumPy prints a whole float as `2.`.
        let whole = word.strip_suffix('.').filter(|it| it.parse::<u32>().is_ok());
        return (!word.is_empty()).then(|| Value::Word(whole.unwrap_or(trim(word))));
    };
    let is_call = close == ')' && after_name.len() < text.len();
    *text = &after_name[1..];
    let mut items = Vec::new();
    loop {
        *text = text.trim_start_matches(|c| is_space(c) || c == ',' || c == ';');
        if let Some(after) = text.strip_prefix(close) {
            *text = after;
            // Of `array([…], dtype=int8)` or `np.int64(2)`, only the first argument matters.
            return if is_call { items.into_iter().next() } else { Some(Value::List(items)) };
        }
        let item = value(text, Some(depth + 1).filter(|&it| it < DEEPEST)?, close == '}')?;
        let rest = text.trim_start_matches(is_space);
        items.push(match ARROWS.iter().chain(&SIGNS).find_map(|link| rest.strip_prefix(link)) {
            Some(after) => {
                *text = after.trim_start_matches(is_space);
                Value::Pair(Box::new([item, value(text, depth + 1, false)?]))
            }
            None => item,
        });
    }
}
