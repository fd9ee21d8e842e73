//! Placing and removing rooks.

use super::Rooks;
use crate::board::{Edit, Editable, Offer, Pressed, Remark, Storable};
use crate::format::ReaderNotes;
use crate::grid::{Runs, Span, Square, line};
use crate::message::{Message, message};
use crate::pack::{Packer, Unpacker};

/// Rooks suggest a smaller board if they keep to a corner this many times smaller each way.
const CORNER: u32 = 10;

/// Writes 1 for a rook and 0 for none.
pub struct RookEdit(Runs);

impl Edit for RookEdit {
    fn extent(&self) -> Option<[Square; 2]> {
        self.0.extent()
    }

    fn bytes(&self) -> usize {
        self.0.bytes()
    }

    fn pack(&self, packer: &mut Packer) {
        packer.runs(&self.0);
    }
}

impl Editable for Rooks {
    type Edit = RookEdit;
    type Tools = ();
    /// Whether it places rooks, as opposed to removing them.
    type Stroke = bool;

    fn apply(&mut self, edit: &RookEdit) -> Option<RookEdit> {
        edit.0.write(|square, value| self.set(square, value == 1).then(|| 1 - value)).map(RookEdit)
    }

    fn unpack_edit(&self, packed: &mut Unpacker) -> Option<RookEdit> {
        packed.runs().filter(|runs| runs.fit(self.size(), |value| value <= 1)).map(RookEdit)
    }

    fn press(&self, (): &mut (), square: Square) -> Result<Pressed<Self>, Message> {
        Ok(Pressed::Trail(self.index_of(square).is_none()))
    }

    fn drag(&self, &places: &bool, path: &[Square]) -> Option<RookEdit> {
        Some(RookEdit(Runs::of(path.iter().copied().map(Span::at).collect(), places.into())))
    }

    fn path(&self, from: Square, to: Square) -> Vec<Square> {
        line(from, to, false)
    }

    fn remark(&self, notes: &ReaderNotes) -> Option<Remark<Self>> {
        notes.size_assumed.then_some(())?;
        let size = self.size();
        // Scattered rooks hardly ever reach the last row and column, so that alone suggests nothing.
        let fit = self
            .extent()
            .filter(|fit| fit.width <= size.width / CORNER && fit.height <= size.height / CORNER);
        let offer = fit.map(|fit| Offer {
            title: message!("rooks-fit", size = fit),
            make: |rooks: &Self| rooks.resized(rooks.extent().unwrap_or(rooks.size())),
        });
        Some(Remark { text: message!("rooks-size-assumed", side = size.width), offer })
    }
}
