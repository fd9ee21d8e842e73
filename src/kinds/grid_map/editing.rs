//! How a map takes edits, and what a press and a drag do to it.

use super::edit::{MapEdit, Paint};
use super::tools::Tools;
use super::{GridMap, SEA};
use crate::board::{Editable, Pressed, ToolChoice, Toolbox};
use crate::grid::{Span, Square, line, rectangle};
use crate::kinds::countries::Countries;
use crate::message::Message;
use crate::pack::Unpacker;

impl Editable for GridMap {
    type Edit = MapEdit;
    type Tools = Tools;
    type Stroke = Paint;

    fn apply(&mut self, edit: &MapEdit) -> Option<MapEdit> {
        if !edit.new_label.is_empty() {
            self.add_country(&edit.new_label);
        }
        let set = |square, country| {
            Some(self.set(self.index_of(square), country)).filter(|&old| old != country)
        };
        Some(MapEdit { new_label: String::new(), runs: edit.runs.write(set)? })
    }

    fn unpack_edit(&self, packed: &mut Unpacker) -> Option<MapEdit> {
        let (new_label, runs) = (packed.text()?, packed.runs()?);
        let ids = self.ids() + usize::from(!new_label.is_empty());
        let fits = runs.fit(self.size(), |country| country == SEA || (country as usize) < ids);
        fits.then_some(MapEdit { new_label, runs })
    }

    fn press(&self, tools: &mut Tools, square: Square) -> Result<Pressed<Self>, Message> {
        tools.press(self, square)
    }

    fn drag(&self, paint: &Paint, path: &[Square]) -> MapEdit {
        let spans = match *path {
            [from, to] if paint.is_rectangle => rectangle(from, to),
            _ => path.iter().copied().map(Span::at).collect(),
        };
        MapEdit::painting(self, paint, spans)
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
