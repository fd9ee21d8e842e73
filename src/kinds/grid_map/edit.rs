//! Painting cells.

use super::tools::{Paint, Tools};
use super::{Map, SEA};
use crate::board::{Edit, Editable, Pressed, ToolChoice, Toolbox};
use crate::grid::{Runs, Span, Square, line, rectangle};
use crate::kinds::countries::Countries;
use crate::message::Message;
use crate::pack::{Packer, Unpacker};

/// Gives cells to countries.
pub struct MapEdit {
    /// The label of a country to add first, or nothing. Undo leaves it, with no cells.
    new_label: String,
    runs: Runs,
}

impl MapEdit {
    pub(super) fn painting(map: &Map, paint: &Paint, spans: Vec<Span>) -> Self {
        let is_new = paint.country as usize == map.ids();
        let new_label = if is_new { paint.label.clone() } else { String::new() };
        Self { new_label, runs: Runs::of(spans, paint.country) }
    }
}

impl Edit for MapEdit {
    fn extent(&self) -> Option<[Square; 2]> {
        self.runs.extent()
    }

    fn bytes(&self) -> usize {
        self.runs.bytes()
    }

    fn pack(&self, packer: &mut Packer) {
        packer.slice(self.new_label.as_bytes());
        packer.runs(&self.runs);
    }
}

impl Editable for Map {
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

    fn path(from: Square, to: Square) -> Vec<Square> {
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
