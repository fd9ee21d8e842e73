//! How a map of either kind takes edits.

use super::{Kind, Map};
use crate::board::{Editable, Pressed, ToolChoice, Toolbox, Trail};
use crate::grid::Square;
use crate::kinds::grid_map::GridMap;
use crate::message::Message;
use crate::pack::Unpacker;
use crate::scene::Point;

impl Editable for Map {
    type Edit = <GridMap as Editable>::Edit;
    type Tools = <GridMap as Editable>::Tools;
    type Stroke = <GridMap as Editable>::Stroke;

    fn apply(&mut self, edit: &Self::Edit) -> Option<Self::Edit> {
        let Kind::Grid(map) = &mut self.0;
        map.apply(edit)
    }

    fn unpack_edit(&self, packed: &mut Unpacker) -> Option<Self::Edit> {
        either!(self, it => it.unpack_edit(packed))
    }

    fn press(&self, tools: &mut Self::Tools, square: Square) -> Result<Pressed<Self>, Message> {
        Ok(match either!(self, it => it.press(tools, square))? {
            Pressed::Nothing => Pressed::Nothing,
            Pressed::Edit(edit) => Pressed::Edit(edit),
            Pressed::Trail(stroke) => Pressed::Trail(stroke),
            Pressed::Shape(stroke) => Pressed::Shape(stroke),
            Pressed::Line(stroke) => Pressed::Line(stroke),
        })
    }

    fn drag(&self, stroke: &Self::Stroke, path: &[Square]) -> Self::Edit {
        either!(self, it => it.drag(stroke, path))
    }

    fn path(&self, from: Square, to: Square) -> Vec<Square> {
        either!(self, it => it.path(from, to))
    }

    fn finish(&self, stroke: &Self::Stroke, trail: &Trail) -> Result<Option<Self::Edit>, Message> {
        either!(self, it => it.finish(stroke, trail))
    }

    fn line(&self, trail: &Trail) -> Vec<Point> {
        either!(self, it => it.line(trail))
    }

    fn choose(&self, tools: &mut Self::Tools, choice: ToolChoice) -> Result<(), Message> {
        either!(self, it => it.choose(tools, choice))
    }

    fn ready_tools(&self, tools: &mut Self::Tools, anew: bool) {
        either!(self, it => it.ready_tools(tools, anew));
    }

    fn toolbox(&self, tools: &Self::Tools, colors: &[u32]) -> Option<Toolbox> {
        either!(self, it => it.toolbox(tools, colors))
    }
}
