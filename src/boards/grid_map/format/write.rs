//! Writes a grid map as text, in the simplest form that reads back as the same map.

use std::fmt;

use super::{MATCH_CASE, array_start, givens, without_decimals, without_headings};
use crate::boards::grid_map::GridMap;
use crate::boards::grid_map::intern::Interner;
use crate::boards::grid_map::{Country, Labels, SEA};
use crate::format::cells::Layout;
use crate::format::grid::{Grid, collect_rows};
use crate::format::lines::{Lines, is_space};
use crate::format::{WRAP, foreign};

/// Tries characters, labels between spaces, CSV and JSON, and writes the first that reads back.
impl fmt::Display for GridMap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let labels: Labels =
            self.countries().into_iter().map(|country| self.label(country)).collect();
        let mut interner = Interner::new(false);
        interner.add(&labels);
        if interner.case_variant.is_some() {
            writeln!(f, "# {MATCH_CASE}")?;
        }
        if self.wraps {
            writeln!(f, "# {WRAP}")?;
        }
        givens::write(f, self)?;
        let plain = [Layout::Characters, Layout::Spaced, Layout::Parted(b',')]
            .into_iter()
            .filter(|&layout| labels.iter().all(|label| needs_no_quotes(label, layout)))
            .find_map(|layout| {
                Some(self.text(layout)).filter(|text| self.is_read_as(text, layout))
            });
        f.write_str(&plain.unwrap_or_else(|| self.text(Layout::Json)))
    }
}

impl GridMap {
    fn text(&self, layout: Layout) -> String {
        let [start, between_cells, between_rows, end] = match layout {
            Layout::Characters | Layout::CodePoints | Layout::Graphemes => ["", "", "\n", "\n"],
            Layout::Spaced => ["", " ", "\n", "\n"],
            Layout::Parted(_) => ["", ",", "\n", "\n"],
            Layout::Json => ["[\n  [\"", "\", \"", "\"],\n  [\"", "\"]\n]\n"],
        };
        let mut text = String::new();
        for (y, row) in self.rows().enumerate() {
            text += if y == 0 { start } else { between_rows };
            for (x, &cell) in row.iter().enumerate() {
                text += if x == 0 { "" } else { between_cells };
                // Labels hold no control characters, so JSON needs only these two escapes.
                for character in self.cell_text(cell).chars() {
                    if layout == Layout::Json && matches!(character, '"' | '\\') {
                        text.push('\\');
                    }
                    text.push(character);
                }
            }
        }
        text + end
    }

    /// Whether the reader would take `text` in this `layout`, and mistake no row for a title or a
    /// comment.
    fn is_read_as(&self, text: &str, layout: Layout) -> bool {
        let (lines, mut notices) = (Lines::of(text), Vec::new());
        foreign::refuse(text.as_bytes()).is_ok()
            && array_start(&lines).is_none()
            && collect_rows(lines, Self::MAX_SIDE)
                .is_ok_and(|rows| self.fills(&without_headings(rows, &mut notices).0, layout))
            && notices.is_empty()
    }

    fn fills(&self, grid: &Grid, layout: Layout) -> bool {
        let is_cut_alike = match grid.layout {
            // Two labels side by side may merge into one flag or one syllable.
            Layout::Graphemes => layout == Layout::Characters && self.has_cells_of(grid),
            read => read == layout && grid.doubt().is_none(),
        };
        is_cut_alike && grid.bounds() == Ok(self.size())
    }

    fn has_cells_of(&self, grid: &Grid) -> bool {
        self.rows().zip(&grid.rows).all(|(row, line)| {
            grid.layout.cells(line.text).eq(row.iter().map(|&cell| self.cell_text(cell)))
        })
    }

    fn cell_text(&self, cell: Country) -> &str {
        if cell == SEA { "." } else { self.label(cell) }
    }
}

fn needs_no_quotes(label: &str, layout: Layout) -> bool {
    let is_bare = !label.contains(['"', ',', ';']) && without_decimals(label) == label;
    is_bare
        && match layout {
            // An accent on its own, say, would merge with the cell beside it.
            Layout::Characters => {
                Layout::Graphemes.cells(&format!(".{label}.")).eq([".", label, "."])
            }
            Layout::Spaced => !label.contains(is_space),
            _ => true,
        }
}
