//! The tools of a grid map, and the country that they paint.

use super::edit::{MapEdit, Paint};
use super::labels::is_valid_label;
use super::maze::Maze;
use super::stroke::Stroke;
use super::{Country, GridMap, SEA};
use crate::board::{self, Pressed, ToolChoice, Toolbox};
use crate::grid::Square;
use crate::kinds::countries::alphabetical;
use crate::message::{Message, message};
use crate::scene::PLAIN;

/// More countries than this are chosen by typing or picking.
const MOST_SWATCHES: usize = 26;
/// On more cells than this, listing the countries after every dab would be felt.
const MOST_CELLS_WITH_SWATCHES: u64 = 200 * 200;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tool {
    Draw,
    Knife,
    Brush,
    Bucket,
    Rectangle,
    Pick,
    Erase,
}

/// Each with its name, its title and its advice.
const TOOLS: [(Tool, &str, Message, Message); 7] = [
    (Tool::Draw, "draw", message!("tool-draw"), message!("map-advice")),
    (Tool::Knife, "knife", message!("tool-knife"), message!("tool-knife-advice")),
    (Tool::Brush, "brush", message!("tool-brush"), message!("tool-brush-advice")),
    (Tool::Bucket, "bucket", message!("tool-bucket"), message!("tool-bucket-advice")),
    (Tool::Rectangle, "rectangle", message!("tool-rectangle"), message!("tool-rectangle-advice")),
    (Tool::Pick, "pick", message!("tool-pick"), message!("tool-pick-advice")),
    (Tool::Erase, "erase", message!("tool-erase"), message!("tool-erase-advice")),
];

pub struct Tools {
    tool: Tool,
    label: String,
}

impl Default for Tools {
    fn default() -> Self {
        Self { tool: Tool::Draw, label: "A".to_owned() }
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
        let paint = || Paint::of(map, &self.label);
        Ok(match self.tool {
            Tool::Draw => {
                let paint = Paint::at(map, square);
                self.label.clone_from(&paint.label);
                Pressed::Trail(match map.country_at(square) {
                    Some(_) => Stroke::drawing(map, paint),
                    None => Stroke::Found(paint),
                })
            }
            Tool::Knife => Pressed::Line(Stroke::Knife),
            Tool::Brush => Pressed::Trail(Stroke::Brush(paint())),
            Tool::Erase => {
                Pressed::Trail(Stroke::Brush(Paint { country: SEA, label: String::new() }))
            }
            Tool::Rectangle => Pressed::Shape(Stroke::Rectangle(paint())),
            Tool::Bucket => {
                Pressed::Edit(MapEdit::painting(map, &paint(), Maze::of_borders(map).flood(square)))
            }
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
            ToolChoice::NewLabel => self.paint_with(map.unused_labels(1).remove(0).0),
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
        self.label = if anew { first() } else { &self.label }.to_owned();
        self.tool = Tool::Draw;
    }

    pub(super) fn toolbox(&self, map: &GridMap, colors: &[u32]) -> Toolbox {
        let describe = |(tool, name, title, advice)| board::Tool {
            name,
            title,
            advice,
            picks: tool == Tool::Pick,
            chosen: tool == self.tool,
        };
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

    /// Whether the tool in hand paints the country in hand.
    fn paints(&self) -> bool {
        matches!(self.tool, Tool::Brush | Tool::Bucket | Tool::Rectangle)
    }

    fn paint_with(&mut self, label: String) {
        self.label = label;
        if !self.paints() {
            self.tool = Tool::Brush;
        }
    }
}
