//! Placing and removing rooks.

use super::Rooks;
use crate::boards::{
    Acted, Actions, Board, Edit, Editable, Grid, Hand, Offer, Pressed, Remark, Stroke,
};
use crate::format::ReaderNotes;
use crate::grid::{Place, Runs, Span, Square};
use crate::message::{Message, message};
use crate::pack::{Packer, Unpacker};

/// A smaller board is offered if all rooks lie in a top left corner this many times smaller each
/// way.
const CORNER: u32 = 10;

/// An edit of some squares. The value 1 places a rook, and 0 removes one.
struct RookEdit(Runs);

impl Edit for RookEdit {
    fn runs(&self) -> Option<&Runs> {
        Some(&self.0)
    }

    fn bytes(&self) -> usize {
        self.0.bytes()
    }

    fn pack(&self, packer: &mut Packer) {
        packer.runs(&self.0);
    }
}

/// A stroke that places rooks if it began on an empty square, and else removes them.
struct RookStroke {
    places_rooks: bool,
}

impl Stroke for RookStroke {
    fn drag(&self, board: &dyn Board, path: &[Place]) -> Option<Box<dyn Edit>> {
        let room = Rooks::MAX_COUNT - board.downcast::<Rooks>().squares().len();
        let most = if self.places_rooks { room } else { path.len() };
        let spans = Place::squares_among(path).into_iter().take(most).map(Span::at).collect();
        Some(Box::new(RookEdit(Runs::of(spans, self.places_rooks.into()))))
    }
}

impl Editable for Rooks {
    fn apply(&mut self, edit: &dyn Edit) -> Option<Box<dyn Edit>> {
        let set = |square, value| self.set(square, value == 1).then(|| 1 - value);
        Some(Box::new(RookEdit(edit.runs()?.write(set)?)))
    }

    fn unpack_edit(&self, packed: &mut Unpacker) -> Option<Box<dyn Edit>> {
        let runs = packed.runs().filter(|runs| runs.fit(self.size(), |value| value <= 1))?;
        Some(Box::new(RookEdit(runs)))
    }

    /// Applies all edits at once, since each one alone would move all rooks in memory.
    fn replay(&mut self, mut edits: Unpacker) -> Option<()> {
        let mut changes = Vec::new();
        while !edits.0.is_empty() {
            changes.extend(self.unpack_edit(&mut edits)?.runs()?.squares());
        }
        // Of several changes to one square, only the last is kept.
        changes.reverse();
        changes.sort_by_cached_key(|change| change.0.reading_order());
        changes.dedup_by_key(|change| change.0);
        if !changes.is_empty() {
            self.set_all(changes.into_iter().map(|(square, value)| (square, value == 1)));
        }
        (self.squares().len() <= Self::MAX_COUNT).then_some(())
    }

    fn press(&self, _: &mut Hand, place: Place) -> Result<Pressed, Message> {
        Ok(Pressed::Trail(Box::new(RookStroke { places_rooks: self.rook_at(place).is_none() })))
    }
}

/// The only action is the offer to fit the board to its rooks.
impl Actions for Rooks {
    fn act(&self, _: &str, _: &str, _: &[Place]) -> Result<Acted, Message> {
        let fitted = self.extent().and_then(|size| self.resized(size).ok());
        Ok(fitted.map_or(Acted::Nothing, |rooks| Acted::Board(rooks.into())))
    }

    fn remark(&self, notes: &ReaderNotes) -> Option<Remark> {
        notes.size_assumed.then_some(())?;
        let size = self.size();
        // Scattered rooks rarely reach the last row and column, so the offer needs a much smaller
        // extent.
        let is_cornered =
            |rook: &Square| rook.x <= size.width / CORNER && rook.y <= size.height / CORNER;
        let fit = self.squares().iter().rev().all(is_cornered).then(|| self.extent()).flatten();
        let offer =
            fit.map(|fit| Offer { title: message!("rooks-fit", size = fit), action: "fit" });
        Some(Remark { text: message!("rooks-size-assumed", side = size.width), offer })
    }
}
