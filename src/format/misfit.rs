//! What to say about rows that make no rectangle, or make one only by luck.

use super::ReadError;
use super::cells::Layout;
use super::error::quote;
use super::grid::{Grid, Margins, Measure, limit};
use super::lines::{Line, is_space};
use crate::prose::{count, number};

const SPACE_ADVICE: &str = "A space is not a cell: write \".\" for sea or an empty square.";

impl Grid<'_> {
    /// Blames the row that is too long for any board, or else the first that differs from most.
    pub fn misfit(&self) -> ReadError {
        let measures: Vec<Measure> = self.rows.iter().map(|&row| self.measure(row)).collect();
        let needed =
            |row: &Measure| if self.margins == Margins::Kept { row.cells } else { row.filled };
        if let Some(long) = measures.iter().position(|row| needed(row) > self.longest) {
            let found = format!("a row of more than {} cells", number(self.longest));
            return ReadError::at(self.rows[long].number, &found, &limit(self.longest));
        }
        let usual = usual_length(&measures);
        let widest = measures.iter().map(needed).max().unwrap_or(0).min(usual);
        let odd = measures.iter().position(|row| row.cells < widest || needed(row) > usual);
        let odd = odd.unwrap_or(0);
        let model = self.rows[measures.iter().position(|row| row.cells == usual).unwrap_or(0)];
        let (row, cells) = (self.rows[odd], measures[odd].cells);
        let shown = quote(row.content());

        // A row without the separator is one cell to the reader, but many to its author.
        let (found, expected) = match separator_name(self.layout) {
            Some(name) if usual == 1 => (format!("a {name} in {shown}"), "none".to_owned()),
            Some(name) if cells == 1 => {
                (format!("no {name} in {shown}"), format!("{name}s between cells"))
            }
            _ => (format!("a ragged row of {} ({shown})", count(cells, "cell")), number(usual)),
        };
        let expected = format!("{expected} as in line {}", model.number);
        let error = ReadError::at(row.number, &found, &expected);
        if row.text.bytes().filter(|&byte| byte == b'"').count() % 2 == 1 {
            error.advise("A quoted cell must end on its line.")
        } else if self.is_evened_by_spaces(row, model) {
            error.advise(SPACE_ADVICE)
        } else if odd == 0 {
            error.advise("If it is a title, start it with \"# \".")
        } else if self.layout == Layout::Spaced && usual.min(cells) == 1 {
            error.advise("If a name has spaces, put it in double quotes, and commas between cells.")
        } else {
            error
        }
    }

    fn is_evened_by_spaces(&self, row: Line, model: Line) -> bool {
        !matches!(self.layout, Layout::Json | Layout::Parted(_))
            && row.text.chars().count() == model.text.chars().count()
            && (row.text.contains(' ') || model.text.contains(' '))
    }

    /// A notice if the rows are a rectangle to the reader, but not on the screen.
    pub fn doubt(&self) -> Option<String> {
        let first = *self.rows.first()?;
        let is_shifted = |row: &&Line| indentation(row.text) != indentation(first.text);
        let row = match self.layout {
            Layout::Json | Layout::Parted(_) => None,
            Layout::Characters if self.rows.iter().any(|row| !row.text.is_ascii()) => {
                let notice = "Flags or syllables were taken apart, since only then are the rows \
                    of one length. To keep them whole, put spaces between the cells.";
                return Some(notice.to_owned());
            }
            Layout::Characters | Layout::Graphemes => self.rows.iter().find(is_shifted),
            // Longer labels have no columns to keep to, and who writes dots does not mean spaces.
            Layout::Spaced => {
                let is_bare = |row: &Line| {
                    row.text.split_whitespace().all(|cell| cell.len() == 1 && cell != ".")
                };
                let differs =
                    |row: &&Line| is_shifted(row) || row.content().len() != first.content().len();
                self.rows.iter().find(differs).filter(|_| self.rows.iter().all(is_bare))
            }
        }?;
        Some(format!(
            "Lines {} and {} were lined up by ignoring their spaces. {SPACE_ADVICE}",
            first.number, row.number
        ))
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
