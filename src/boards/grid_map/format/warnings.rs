//! Warns of signs that a text was not meant as the map that it reads as. Nearly any text is a valid
//! map, so errors alone would miss most mistakes.

use crate::Size;
use crate::boards::grid_map::{Country, GridMap, SEA};
use crate::format::ReadError;
use crate::format::cells::{Layout, bare_row, is_missing_value, is_name};
use crate::format::error::quote;
use crate::format::grid::Grid;
use crate::format::lines::{Line, Lines};
use crate::message::{Message, message};
use crate::sort_key;

const ROOK_ADVICE: Message = message!("advice-rooks");

/// How many lines or labels are examined, so that the checks never take longer than reading.
const SAMPLE: usize = 12;

/// Adds advice to the error for a text that looks like a list of rooks.
pub fn explain(error: ReadError, lines: &Lines) -> ReadError {
    if is_list(lines) || size_line(lines).is_some() { error.advise(ROOK_ADVICE) } else { error }
}

/// Adds a notice for each sign of a mistake, and refuses a text that is surely a list of rooks.
pub fn raise(lines: &Lines, board: &GridMap, notices: &mut Vec<Message>) -> Result<(), ReadError> {
    if board.size().width == 2 && is_list(lines) {
        if let Some(line) = size_line(lines) {
            return Err(line.unexpected(message!("expected-map")).advise(ROOK_ADVICE));
        }
        if board.size().height > 2 {
            notices.push(message!("notice-pairs").followed_by(ROOK_ADVICE));
        }
    }
    if is_list_of_borders(lines, board) {
        notices.push(message!("notice-borders"));
    }
    let labels = board.labels();
    if labels.count() == 1 && matches!(labels.get(0), "R" | "r") && board.cells().contains(&SEA) {
        notices.push(message!("notice-only-r").followed_by(ROOK_ADVICE));
    }
    notices.extend(row_taken_for_comment(lines, board));
    notices.extend(lookalikes(board));
    notices.extend(missing_value(board, !notices.is_empty()));
    notices.extend(almost_wrap(lines).filter(|_| !board.wraps));
    Ok(())
}

/// A notice for a comment such as `# torus`, whose author has probably meant `# wrap`.
fn almost_wrap(lines: &Lines) -> Option<Message> {
    let starts_like_it = |comment: &str| {
        let first = comment.split(|it: char| !it.is_alphabetic()).next().unwrap_or("");
        let first = first.to_ascii_lowercase();
        ["wrap", "warp", "torus", "doughnut", "donut"].iter().any(|it| first.starts_with(it))
    };
    let line =
        lines.clone().take(SAMPLE).find(|line| line.comment().is_some_and(starts_like_it))?;
    Some(message!("notice-almost-wrap", line = line.number))
}

/// A notice if the rows may have been split into cells wrongly. For example, a line without
/// separators can be one name, or one country per character.
pub fn about_rows(grid: &Grid, size: Size) -> Option<Message> {
    let rows = || grid.rows.iter().take(SAMPLE).map(|row| bare_row(row.text));
    let is_long = |text: &&str| Layout::Graphemes.cells(text).nth(1).is_some();
    match grid.layout {
        Layout::Parted(_) if size.width == 1 => {
            Some(message!("notice-name-per-line", text = quote(rows().find(is_long)?)))
        }
        Layout::Characters | Layout::Graphemes if rows().all(is_name) => {
            Some(message!("notice-cell-per-character", text = quote(rows().next()?)))
        }
        Layout::Spaced if size.height > 1 => {
            // In `AAA BB` over `AA BBB`, the words are runs of cells and the spaces are sea.
            let is_run = |word: &&str| match word.as_bytes() {
                [first, rest @ ..] if rest.len() > 1 && first.is_ascii_alphabetic() => {
                    rest.iter().all(|letter| letter == first)
                }
                _ => false,
            };
            let run = quote(rows().flat_map(str::split_whitespace).find(is_run)?);
            let is_even = grid.rows.iter().all(|row| row.text.len() == grid.rows[0].text.len());
            is_even.then(|| message!("notice-run", text = run))
        }
        _ => None,
    }
}

/// A notice about a label such as `NaN`. `NA` is also Namibia, so it counts only if the text
/// `is_doubtful` for other reasons.
fn missing_value(map: &GridMap, is_doubtful: bool) -> Option<Message> {
    let is_missing = |label: &&str| is_missing_value(label) && (is_doubtful || label.len() > 2);
    let label = map.labels().iter().take(SAMPLE * SAMPLE).find(is_missing)?;
    Some(message!("notice-missing-value", text = quote(label)))
}

fn size_line<'a>(lines: &Lines<'a>) -> Option<Line<'a>> {
    lines
        .clone()
        .take_while(|line| line.number as usize <= SAMPLE)
        .find(|line| line.stated_size().is_some())
}

/// Whether most of the first lines are pairs of numbers.
fn is_list(lines: &Lines) -> bool {
    let is_pair = |text: &str| {
        let numbers = text.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
        numbers.take(3).count() == 2 && !text.contains(char::is_alphabetic)
    };
    let sample = lines.clone().significant().take(SAMPLE);
    sample.map(|line| if is_pair(line.text) { 1 } else { -1 }).sum::<i32>() > 0
}

/// Whether each row is a different pair of countries, as `--neighbors` prints them with tabs. With
/// commas or semicolons, the text must also have over three rows and a country in several pieces.
fn is_list_of_borders(lines: &Lines, map: &GridMap) -> bool {
    let Size { width, height } = map.size();
    let are_distinct_pairs = || {
        let mut pairs: Vec<[Country; 2]> =
            map.rows().map(|row| [row[0].min(row[1]), row[0].max(row[1])]).collect();
        sort_key::sort_pairs(&mut pairs);
        pairs.iter().all(|&[a, b]| a != b && b != SEA) && pairs.is_sorted_by(|a, b| a < b)
    };
    let are_all =
        |test: fn(&str) -> bool| lines.clone().significant().all(|line| test(line.content()));
    width == 2
        && height > 1
        && are_distinct_pairs()
        && (are_all(|row| row.matches('\t').count() == 1)
            || height > 3
                && are_all(|row| row.contains([',', ';']))
                && !is_list(lines)
                && !map.split_countries().is_empty())
}

/// A notice about a comment that may be meant as a row: with spaces between the labels, a row that
/// starts with the label `#` reads as a comment.
fn row_taken_for_comment(lines: &Lines, map: &GridMap) -> Option<Message> {
    let is_label =
        |word: &str| matches!(word, "#" | ".") || map.labels().iter().any(|label| label == word);
    let could_be_row = |line: &Line| {
        let words = || line.text.split_whitespace();
        words().count() == map.size().width as usize && words().take(SAMPLE).all(is_label)
    };
    let line = lines
        .clone()
        .filled()
        .filter(|line| line.comment().is_some())
        .take(SAMPLE)
        .find(could_be_row)?;
    Some(message!("notice-comment", line = line.name()))
}

/// A notice about two labels that look the same. Unicode writes "é" as one character or as two, and
/// a text from two sources may have both.
fn lookalikes(map: &GridMap) -> Option<Message> {
    let has_accent = |text: &str| text.contains(|c| matches!(c, '\u{300}'..='\u{36f}'));
    let is_accented = |text: &str| text.starts_with(|c| matches!(c, 'À'..='ɏ' | 'Ḁ'..='ỿ'));
    let look_alike = |loose: &str, fused: &str| {
        let mut letters = Layout::Characters.cells(fused);
        Layout::Characters.cells(loose).all(|letter| {
            letters
                .next()
                .is_some_and(|other| letter == other || has_accent(&letter) && is_accented(&other))
        }) && letters.next().is_none()
    };
    let labels = map.labels();
    if labels.parts().0.is_ascii() {
        return None;
    }
    labels.iter().filter(|label| has_accent(label)).take(SAMPLE).find_map(|loose| {
        let fused = labels.iter().find(|&label| !has_accent(label) && look_alike(loose, label))?;
        Some(message!("notice-lookalikes", first = quote(loose), second = quote(fused)))
    })
}
