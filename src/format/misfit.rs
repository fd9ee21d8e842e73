//! Errors for rows of unequal length, and notices for rows that are equal only by accident.

use super::ReadError;
use super::cells::Layout;
use super::error::quote;
use super::grid::{Grid, Margins, Measure};
use super::lines::{Line, is_space};
use crate::message::{Message, message};

impl Grid<'_> {
    /// The error for rows that make no rectangle. It names a row that is too long for any board, or
    /// else the first row that differs from most.
    pub fn misfit(&self) -> ReadError {
        let measures: Vec<Measure> = self.rows.iter().map(|&row| self.measure(row)).collect();
        let needed =
            |row: &Measure| if self.margins == Margins::Kept { row.cells } else { row.filled };
        if let Some(long) = measures.iter().position(|row| needed(row) > self.longest) {
            let (found, expected) = (
                message!("found-too-many-cells", cells = self.longest),
                message!("expected-side-limit", longest = self.longest),
            );
            return ReadError::at(self.rows[long].number, found, expected);
        }
        let usual = usual_length(&measures);
        let widest = measures.iter().map(needed).max().unwrap_or(0).min(usual);
        let odd = measures.iter().position(|row| row.cells < widest || needed(row) > usual);
        let odd = odd.unwrap_or(0);
        let model = self.rows[measures.iter().position(|row| row.cells == usual).unwrap_or(0)];
        let (row, cells) = (self.rows[odd], measures[odd].cells);
        let shown = quote(row.content());

        // A row without the separator parses as one cell, but its author meant several.
        let (found, expected) = match separator_name(self.layout) {
            Some(name) if usual == 1 => (
                message!("found-separator", separator = name, text = shown),
                message!("expected-no-separator", line = model.name()),
            ),
            Some(name) if cells == 1 => (
                message!("found-no-separator", separator = name, text = shown),
                message!("expected-separators", separator = name, line = model.name()),
            ),
            _ => (
                message!("found-ragged-row", cells = cells, text = shown),
                message!("expected-cells", cells = usual, line = model.name()),
            ),
        };
        let error = ReadError::at(row.number, found, expected);
        if row.text.bytes().filter(|&byte| byte == b'"').count() % 2 == 1 {
            error.advise(message!("advice-quote"))
        } else if self.is_evened_by_spaces(row, model) {
            error.advise(message!("advice-space"))
        } else if odd == 0 {
            error.advise(message!("advice-title"))
        } else if self.layout == Layout::Spaced && usual.min(cells) == 1 {
            error.advise(message!("advice-names"))
        } else {
            error
        }
    }

    fn is_evened_by_spaces(&self, row: Line, model: Line) -> bool {
        !matches!(self.layout, Layout::Json | Layout::Parted(_))
            && row.text.chars().count() == model.text.chars().count()
            && (row.text.contains(' ') || model.text.contains(' '))
    }

    /// A notice if the rows have equal numbers of cells, but don't line up on the screen.
    pub fn doubt(&self) -> Option<Message> {
        let first = *self.rows.first()?;
        let is_shifted = |row: &&Line| indentation(row.text) != indentation(first.text);
        let row = match self.layout {
            Layout::Json | Layout::Parted(_) => None,
            Layout::Characters | Layout::CodePoints
                if self.rows.iter().any(|row| !row.text.is_ascii()) =>
            {
                return Some(message!("notice-taken-apart"));
            }
            Layout::Characters | Layout::CodePoints | Layout::Graphemes => {
                self.rows.iter().find(is_shifted)
            }
            // Only single characters without dots are checked: longer labels need not line up, and
            // an author who writes dots for empty cells doesn't use spaces for them.
            Layout::Spaced => {
                let is_bare = |row: &Line| {
                    row.text.split_whitespace().all(|cell| cell.len() == 1 && cell != ".")
                };
                let differs =
                    |row: &&Line| is_shifted(row) || row.content().len() != first.content().len();
                self.rows.iter().find(differs).filter(|_| self.rows.iter().all(is_bare))
            }
        }?;
        Some(
            message!("notice-lined-up", first = first.name(), second = row.name())
                .followed_by(message!("advice-space")),
        )
    }
}

fn indentation(text: &str) -> usize {
    let start = text.chars().take_while(|&c| is_space(c) || c == '"');
    start.filter(|c| c.is_whitespace()).count()
}

fn separator_name(layout: Layout) -> Option<&'static str> {
    match layout {
        Layout::Spaced => Some("space"),
        Layout::Parted(b',') => Some("comma"),
        Layout::Parted(b';') => Some("semicolon"),
        Layout::Parted(_) => Some("tab"),
        _ => None,
    }
}

/// The length that more than half of the rows have, or else the first row's.
fn usual_length(measures: &[Measure]) -> u32 {
    let (mut leader, mut lead) = (0, 0);
    for measure in measures {
        if lead == 0 {
            leader = measure.cells;
        }
        lead += if measure.cells == leader { 1 } else { -1 };
    }
    let votes = measures.iter().filter(|measure| measure.cells == leader).count();
    if 2 * votes > measures.len() { leader } else { measures[0].cells }
}
