//! The implementation of [`Board`] for rooks: packing, unpacking and resizing.

use super::Rooks;
use crate::boards::{Actions, Board, Grid};
use crate::grid::{BoardError, Size};
use crate::message::{Message, message};
use crate::pack::{Packer, Unpacker};

const PACKED_KIND: u32 = 1;

impl Board for Rooks {
    fn bytes(&self) -> usize {
        size_of_val(self.squares())
    }

    fn pack(&self, packer: &mut Packer) {
        packer.words(&[PACKED_KIND, self.size().width, self.size().height]);
        packer.slice(self.squares());
    }

    fn missing_from(&self, next: &dyn Board) -> Option<Message> {
        let count = self.count().saturating_sub(next.as_type::<Self>()?.count());
        (count > 0).then(|| message!("lost-rooks", count = count))
    }

    fn actions(&self) -> Option<&dyn Actions> {
        Some(self)
    }

    fn grid(&self) -> Option<&dyn Grid> {
        Some(self)
    }
}

impl Grid for Rooks {
    fn size(&self) -> Size {
        self.size()
    }

    fn resized(&self, size: Size) -> Result<Box<dyn Board>, BoardError> {
        let kept = self.squares().iter().copied().filter(|&rook| size.contains(rook));
        Ok(Box::new(Self::new(size, kept.collect())?))
    }
}

impl Rooks {
    pub(super) fn unpack(packed: &mut Unpacker) -> Option<Self> {
        let [PACKED_KIND, width, height] = packed.words()? else { return None };
        Self::new(Size::new(width, height), packed.vec()?).ok()
    }
}
