//! The brush and its kin, and the country that they paint.

use super::edit::{MapEdit, Paint};
use super::labels::is_valid_label;
use super::{Country, GridMap, SEA};
use crate::board::{self, Pressed, ToolChoice, Toolbox};
use crate::grid::{Span, Square};
use crate::kinds::countries::alphabetical;
use crate::message::{Message, message};
use crate::scene::PLAIN;

/// More countries than this are chosen by typing or picking.
const MOST_SWATCHES: usize = 26;
/// On more cells than this, listing the countries after every dab would be felt.
const MOST_CELLS_WITH_SWATCHES: u64 = 200 * 200;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tool {
    Brush,
    Bucket,
    Rectangle,
    Pick,
    Erase,
}

const TOOLS: [(Tool, &str, Message); 5] = [
    (Tool::Brush, "brush", message!("tool-brush")),
    (Tool::Bucket, "bucket", message!("tool-bucket")),
    (Tool::Rectangle, "rectangle", message!("tool-rectangle")),
    (Tool::Pick, "pick", message!("tool-pick")),
    (Tool::Erase, "erase", message!("tool-erase")),
];

pub struct Tools {
    tool: Tool,
    label: String,
}

impl Default for Tools {
    fn default() -> Self {
        Self { tool: Tool::Brush, label: "A".to_owned() }
    }
}

impl Tools {
    pub(super) fn press(
        &mut self,
        map: &GridMap,
        square: Square,
    ) -> Result<Pressed<GridMap>, Message> {
        if self.paints() && self.label.is_empty() {
            return Err(message!("map-needs-country"));
        }
        let country = match self.tool {
            Tool::Erase => SEA,
            _ => map.labels().find(&self.label).unwrap_or(map.labels().count()),
        };
        let paint = Paint {
            country,
            label: self.label.clone(),
            is_rectangle: self.tool == Tool::Rectangle,
        };
        Ok(match self.tool {
            Tool::Brush | Tool::Erase => Pressed::Trail(paint),
            Tool::Rectangle => Pressed::Shape(paint),
            Tool::Bucket => Pressed::Edit(MapEdit::painting(map, &paint, flood(map, square))),
            Tool::Pick => {
                match map.label_at(square) {
                    Some(label) => self.paint_with(label.to_owned()),
                    None => self.tool = Tool::Erase,
                }
                Pressed::Nothing
            }
        })
    }

    pub(super) fn choose(&mut self, map: &GridMap, choice: ToolChoice) -> Result<(), Message> {
        match choice {
            ToolChoice::Tool(name) => {
                self.tool =
                    TOOLS.iter().find(|tool| tool.1 == name).map_or(self.tool, |tool| tool.0);
            }
            ToolChoice::NewLabel => self.paint_with(map.unused_label()),
            ToolChoice::Label(typed) => match typed.trim() {
                "" => self.label.clear(),
                typed if !is_valid_label(typed) => {
                    return Err(message!("map-bad-label", label = typed));
                }
                typed => self.paint_with(match map.labels().find(typed) {
                    Some(country) => map.label(country).to_owned(),
                    None if typed.len() == 1 => typed.to_ascii_uppercase(),
                    None => typed.to_owned(),
                }),
            },
        }
        Ok(())
    }

    pub(super) fn ready(&mut self, map: &GridMap, anew: bool) {
        let first =
            || map.cells().iter().find(|&&cell| cell != SEA).map_or("A", |&it| map.label(it));
        self.paint_with(if anew { first() } else { &self.label }.to_owned());
    }

    pub(super) fn toolbox(&self, map: &GridMap, colors: &[u32]) -> Toolbox {
        let describe = |(tool, name, title)| board::Tool { name, title, chosen: tool == self.tool };
        // A few of very many countries would be no help.
        let are_few =
            map.size().area() <= MOST_CELLS_WITH_SWATCHES && map.countries().len() <= MOST_SWATCHES;
        let swatch = |country: Country| {
            let color = colors.get(country as usize).copied().filter(|&color| color != PLAIN);
            (map.label(country).to_owned(), color)
        };
        Toolbox {
            tools: TOOLS.map(describe).into(),
            label: self.label.clone(),
            paints: self.paints(),
            countries: if are_few {
                alphabetical(map).into_iter().map(swatch).collect()
            } else {
                Vec::new()
            },
        }
    }

    fn paints(&self) -> bool {
        !matches!(self.tool, Tool::Pick | Tool::Erase)
    }

    fn paint_with(&mut self, label: String) {
        self.label = label;
        if !self.paints() {
            self.tool = Tool::Brush;
        }
    }
}

/// The piece of a country, or of the sea, that `seed` lies in.
fn flood(map: &GridMap, seed: Square) -> Vec<Span> {
    let (cells, width) = (map.cells(), map.size().width as usize);
    let owner = cells[map.index_of(seed)];
    let mut filled = vec![false; cells.len()];
    let mut pending = vec![map.index_of(seed)];
    let mut spans = Vec::new();
    while let Some(index) = pending.pop() {
        if filled[index] {
            continue;
        }
        let row = index - index % width;
        let same = |&at: &usize| cells[at] == owner;
        let start = (row..index).rev().take_while(same).last().unwrap_or(index);
        let end = start + (start..row + width).take_while(same).count();
        filled[start..end].fill(true);
        spans.push(Span { start: map.square_of(start), length: (end - start) as u32 });

        let below = Some(start + width).filter(|&below| below < cells.len());
        for first in start.checked_sub(width).into_iter().chain(below) {
            let begins_span = |&at: &usize| same(&at) && (at == first || !same(&(at - 1)));
            pending.extend((first..first + end - start).filter(begins_span));
        }
    }
    spans
}
