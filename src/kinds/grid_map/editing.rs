//! How a map takes edits, and what a press and a drag do to it.

use super::edit::{MapEdit, unpack_givens};
use super::stroke::Stroke;
use super::tools::Tools;
use super::{GridMap, SEA, knife};
use crate::board::{Acted, Editable, Pressed, ToolChoice, Toolbox, Trail};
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
        if let Some(givens) = &edit.givens {
            let old = std::mem::replace(&mut self.givens, givens.clone());
            return (old != *givens).then(|| MapEdit::giving(old));
        }
        for label in edit.new_labels.lines() {
            self.add_country(label);
        }
        let set = |square, country| {
            Some(self.set(self.index_of(square), country)).filter(|&old| old != country)
        };
        Some(MapEdit { runs: edit.runs.write(set)?, ..MapEdit::default() })
    }

    fn unpack_edit(&self, packed: &mut Unpacker) -> Option<MapEdit> {
        if let Some(givens) = unpack_givens(packed)? {
            return Some(MapEdit::giving(givens));
        }
        let (new_labels, runs) = (packed.text()?, packed.runs()?);
        let ids = self.ids() + new_labels.lines().count();
        let fits = runs.fit(self.size(), |country| country == SEA || (country as usize) < ids);
        fits.then_some(MapEdit { new_labels, runs, givens: None })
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

    /// The only action is the puzzle's offer to make each piece a country.
    fn act(&self, _: &mut Tools, _: &str, _: &str) -> Result<Acted<MapEdit, Self>, Message> {
        Ok(Acted::Board(self.with_pieces_apart().into()))
    }

    fn takes_long(&self, _: &str) -> bool {
        !self.is_quick()
    }

    fn ready_tools(&self, tools: &mut Tools, anew: bool) {
        tools.ready(self, anew);
    }

    fn toolbox(&self, tools: &Tools, colors: &[u32]) -> Option<Toolbox> {
        Some(tools.toolbox(self, colors))
    }
}
