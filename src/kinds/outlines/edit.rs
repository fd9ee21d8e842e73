//! An edit of outlines is the map as it is to be. That shares the survey with the last one, and
//! keeps its own names and layout, so undo has nothing to work out again.

use super::layout::Layout;
use super::{Changes, Outlines};
use crate::board::Edit;
use crate::grid::Square;
use crate::kinds::countries::Givens;
use crate::kinds::countries::labels::Labels;
use crate::pack::{Packer, Unpacker};

impl Edit for Outlines {
    fn extent(&self) -> Option<[Square; 2]> {
        None
    }

    fn bytes(&self) -> usize {
        self.changes().bytes() + self.derived_bytes()
    }

    fn pack(&self, packer: &mut Packer) {
        self.changes().pack(packer);
    }
}

impl Outlines {
    /// Gives the edit that takes this one back, or nothing if the board is as it was.
    pub fn apply(&mut self, edit: &Self) -> Option<Self> {
        (self.changes() != edit.changes()).then(|| std::mem::replace(self, edit.clone()))
    }

    pub fn giving(&self, givens: Givens) -> Self {
        self.with(Changes { givens, ..self.changes().clone() })
    }

    pub fn unpack_edit(&self, packed: &mut Unpacker) -> Option<Self> {
        Some(self.with(Changes::unpack(packed, self.survey())?))
    }

    /// The edit, and its names and its layout where they are not this map's.
    pub fn pack_prepared(&self, edit: &Self, packer: &mut Packer) {
        edit.changes().pack(packer);
        if !edit.changes().has_names_of(self.changes()) {
            let (text, ends) = edit.labels().parts();
            packer.slice(text.as_bytes());
            packer.slice(ends);
        }
        if !edit.changes().has_layout_of(self.changes()) {
            edit.layout().pack(packer);
        }
    }

    pub fn unpack_prepared(&self, packed: &mut Unpacker) -> Option<Self> {
        let mut edit = self.unpack_edit(packed)?;
        if !edit.changes().has_names_of(self.changes()) {
            edit.set_labels(Labels::from_parts(packed.text()?, packed.vec()?)?);
        }
        if !edit.changes().has_layout_of(self.changes()) {
            edit.set_layout(Layout::unpack(packed, self.survey(), &edit.changes().owners)?);
        }
        Some(edit)
    }
}
