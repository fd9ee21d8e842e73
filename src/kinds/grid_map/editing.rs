//! How a map takes edits, and what a press and a drag do to it.

use super::edit::MapEdit;
use super::stroke::Stroke;
use super::tools::Tools;
use super::{GridMap, SEA, knife};
use crate::board::{Editable, Pressed, ToolChoice, Toolbox, Trail};
use crate::grid::{Square, line};
use crate::kinds::countries::Countries;
use crate::message::Message;
use crate::pack::Unpacker;
use crate::scene::Point;

impl Editable for GridMap {
    type Edit = MapEdit;
    type Tools = Tools;
    type Stroke = Stroke;

    fn apply(&mut self, edit: &MapEdit) -> Option<MapEdit> {
        for label in edit.new_labels.lines() {
            self.add_country(label);
        }
        let set = |square, country| {
            Some(self.set(self.index_of(square), country)).filter(|&old| old != country)
        };
        Some(MapEdit { new_labels: String::new(), runs: edit.runs.write(set)? })
    }

    fn unpack_edit(&self, packed: &mut Unpacker) -> Option<MapEdit> {
        let (new_labels, runs) = (packed.text()?, packed.runs()?);
        let ids = self.ids() + new_labels.lines().count();
        let fits = runs.fit(self.size(), |country| country == SEA || (country as usize) < ids);
        fits.then_some(MapEdit { new_labels, runs })
    }

    fn press(&self, tools: &mut Tools, square: Square) -> Result<Pressed<Self>, Message> {
        tools.press(self, square)
    }

    fn drag(&self, stroke: &Stroke, path: &[Square]) -> Option<MapEdit> {
        Some(stroke.drag(self, path))
    }

    fn finish(&self, stroke: &Stroke, trail: &Trail) -> Result<Option<MapEdit>, Message> {
        stroke.finish(self, trail)
    }

    fn line(&self, trail: &Trail) -> Vec<Point> {
        knife::corners(self.size(), trail)
    }

    fn path(&self, from: Square, to: Square) -> Vec<Square> {
        line(from, to, true)
    }

    fn choose(&self, tools: &mut Tools, choice: ToolChoice) -> Result<(), Message> {
        tools.choose(self, choice)
    }

    fn ready_tools(&self, tools: &mut Tools, anew: bool) {
        tools.ready(self, anew);
    }

    fn toolbox(&self, tools: &Tools, colors: &[u32]) -> Option<Toolbox> {
        Some(tools.toolbox(self, colors))
    }
}
