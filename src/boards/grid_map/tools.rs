//! The tools of a grid map, and the country that they paint.

use super::edit::{MapEdit, Paint};
use super::flood::FloodGrid;
use super::labels::is_valid_label;
use super::stroke::MapStroke;
use super::{Country, GridMap, SEA};
use crate::boards::countries::alphabetical;
use crate::boards::{self, Hand, Pressed, ToolChoice, Toolbox, Tools};
use crate::grid::Square;
use crate::message::{Message, message};
use crate::scene::PLAIN;

/// A map with more countries than this has no swatches. The user types or picks a country instead.
const MOST_SWATCHES: usize = 26;
/// On more cells than this, listing the countries after every edit would cause a noticeable delay.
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

/// Each tool with its name, its title and its advice, in the order of [`Tool`].
const TOOLS: [(Tool, &str, Message, Message); 7] = [
    (Tool::Draw, "draw", message!("tool-draw"), message!("map-advice")),
    (Tool::Knife, "knife", message!("tool-knife"), message!("tool-knife-advice")),
    (Tool::Brush, "brush", message!("tool-brush"), message!("tool-brush-advice")),
    (Tool::Bucket, "bucket", message!("tool-bucket"), message!("tool-bucket-advice")),
    (Tool::Rectangle, "rectangle", message!("tool-rectangle"), message!("tool-rectangle-advice")),
    (Tool::Pick, "pick", message!("tool-pick"), message!("tool-pick-advice")),
    (Tool::Erase, "erase", message!("tool-erase"), message!("tool-erase-advice")),
];

/// What a press on `square` does with the chosen tool.
pub(super) fn press(map: &GridMap, hand: &mut Hand, square: Square) -> Result<Pressed, Message> {
    if paints(hand) && hand.label.is_empty() {
        return Err(message!("map-needs-country"));
    }
    let paint = || Paint::of(map, &hand.label);
    Ok(match tool_in(hand) {
        Tool::Draw => {
            let paint = Paint::at(map, square);
            hand.label.clone_from(&paint.label);
            Pressed::Trail(Box::new(match map.country_at(square) {
                Some(_) => MapStroke::drawing(map, paint),
                None => MapStroke::NewCountry(paint),
            }))
        }
        Tool::Knife => Pressed::Line(Box::new(MapStroke::Knife)),
        Tool::Brush => Pressed::Trail(Box::new(MapStroke::Brush(paint()))),
        Tool::Erase => {
            Pressed::Trail(Box::new(MapStroke::Brush(Paint { country: SEA, label: String::new() })))
        }
        Tool::Rectangle => Pressed::Shape(Box::new(MapStroke::Rectangle(paint()))),
        Tool::Bucket => {
            let flooded = FloodGrid::of_borders(map).flood(square);
            Pressed::Edit(Box::new(MapEdit::painting(map, &paint(), flooded)))
        }
        Tool::Pick => {
            match map.label_at(square) {
                Some(label) => paint_with(hand, label.to_owned()),
                None => hand.tool = Tool::Erase as usize,
            }
            Pressed::Nothing
        }
    })
}

impl Tools for GridMap {
    fn toolbox(&self, hand: &Hand, colors: &[u32]) -> Toolbox {
        let describe = |(tool, name, title, advice)| boards::Tool {
            name,
            title,
            advice,
            uses_label: !matches!(tool, Tool::Draw | Tool::Knife | Tool::Erase),
            chosen: tool == tool_in(hand),
        };
        // Swatches are shown for all countries or for none.
        let are_few = self.size().area() <= MOST_CELLS_WITH_SWATCHES
            && self.countries().len() <= MOST_SWATCHES;
        let swatch = |country: Country| {
            let color = colors.get(country as usize).copied().filter(|&color| color != PLAIN);
            (self.label(country).to_owned(), color)
        };
        let countries = if are_few { alphabetical(self) } else { Vec::new() };
        Toolbox {
            tools: TOOLS.map(describe).into(),
            label: hand.label.clone(),
            paints: paints(hand),
            countries: countries.into_iter().map(swatch).collect(),
        }
    }

    fn choose(&self, hand: &mut Hand, choice: ToolChoice) -> Result<(), Message> {
        match choice {
            ToolChoice::Tool(name) => {
                hand.tool = TOOLS.iter().position(|tool| tool.1 == name).unwrap_or(hand.tool);
            }
            ToolChoice::NewLabel => paint_with(hand, self.unused_labels(1).remove(0).0),
            ToolChoice::Label(typed) => match (typed.trim(), self.labels().find(typed.trim())) {
                ("", _) => hand.label.clear(),
                (typed, _) if !is_valid_label(typed) => {
                    return Err(message!("map-bad-label", label = typed));
                }
                (_, Some(country)) => paint_with(hand, self.label(country).to_owned()),
                (letter, None) if letter.len() == 1 => {
                    paint_with(hand, letter.to_ascii_uppercase())
                }
                (typed, None) => paint_with(hand, typed.to_owned()),
            },
        }
        Ok(())
    }

    fn first_label(&self) -> &str {
        self.cells().iter().find(|&&cell| cell != SEA).map_or("A", |&it| self.label(it))
    }
}

fn tool_in(hand: &Hand) -> Tool {
    TOOLS[hand.tool].0
}

/// Whether the chosen tool paints with the chosen country.
fn paints(hand: &Hand) -> bool {
    matches!(tool_in(hand), Tool::Brush | Tool::Bucket | Tool::Rectangle)
}

fn paint_with(hand: &mut Hand, label: String) {
    hand.label = label;
    if !paints(hand) {
        hand.tool = Tool::Brush as usize;
    }
}
