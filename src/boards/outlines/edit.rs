//! Edits of outlines. An edit holds the whole map that results from it. That map shares its file
//! with the previous one and keeps its own names and layout, so undo has nothing to recompute.

use super::layout::Layout;
use super::{Changes, Outlines, recipe};
use crate::boards::countries::Countries;
use crate::boards::countries::labels::Labels;
use crate::boards::{Board, Edit, Editable, Hand, Pressed};
use crate::grid::Place;
use crate::message::Message;
use crate::pack::{Packer, Unpacker};

pub(super) struct Replacement(pub Outlines);

impl Edit for Replacement {
    fn bytes(&self) -> usize {
        self.0.changes().bytes() + self.0.derived_bytes()
    }

    fn pack(&self, packer: &mut Packer) {
        packer.words(&recipe::write(self.0.changes()));
    }

    /// Packs the names and the layout, where the edit changes them.
    fn pack_derived(&self, before: &dyn Board, packer: &mut Packer) {
        let (Self(map), before) = (self, before.downcast::<Outlines>().changes());
        if !map.changes().has_names_of(before) {
            let (text, ends) = map.labels().parts();
            packer.slice(text.as_bytes());
            packer.slice(ends);
        }
        if !map.changes().has_layout_of(before) {
            map.layout().pack(packer);
        }
    }

    fn unpack_derived(&mut self, before: &dyn Board, packed: &mut Unpacker) -> Option<()> {
        let (Self(map), before) = (self, before.downcast::<Outlines>().changes());
        if !map.changes().has_names_of(before) {
            map.set_labels(Labels::from_parts(packed.text()?, packed.vec()?)?);
        }
        if !map.changes().has_layout_of(before) {
            map.set_layout(Layout::unpack(packed, map.file(), &map.changes().owners)?);
        }
        Some(())
    }
}

impl Editable for Outlines {
    fn has_strokes(&self) -> bool {
        false
    }

    fn apply(&mut self, edit: &dyn Edit) -> Option<Box<dyn Edit>> {
        let Replacement(next) = edit.as_type()?;
        (self.changes() != next.changes())
            .then(|| Box::new(Replacement(std::mem::replace(self, next.clone()))) as _)
    }

    fn unpack_edit(&self, packed: &mut Unpacker) -> Option<Box<dyn Edit>> {
        Some(self.edit_to(recipe::read(&mut packed.0, self.file())?))
    }

    /// A press on a country selects or deselects it, and a press on the sea deselects all.
    fn press(&self, Hand { selected, .. }: &mut Hand, place: Place) -> Result<Pressed, Message> {
        match self.country_of(place) {
            Some(_) if selected.contains(&place) => selected.retain(|&it| it != place),
            Some(_) => selected.push(place),
            None => selected.clear(),
        }
        Ok(Pressed::Nothing)
    }
}

impl Outlines {
    pub(super) fn edit_to(&self, changes: Changes) -> Box<dyn Edit> {
        Box::new(Replacement(self.with(changes)))
    }
}
