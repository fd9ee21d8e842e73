//! The implementation of [`Board`] for outlines: packing, unpacking, and the recipe for a link.

use super::geo_file::GeoFile;
use super::migrations::{self, VERSION_1};
use super::{Changes, Outlines, recipe};
use crate::boards::{Actions, Board, Names, Recipe};
use crate::message::{Message, message};
use crate::pack::{Packer, Unpacker};

/// The first word of packed outlines.
const VERSION_2: u32 = 4;

pub fn is_packed(words: &[u32]) -> bool {
    matches!(words, [VERSION_1 | VERSION_2, ..])
}

impl Board for Outlines {
    /// Reports that the user's changes are lost if `next` shows another layer.
    fn missing_from(&self, next: &dyn Board) -> Option<Message> {
        let file = self.file();
        (file.layer != next.as_type::<Self>()?.file().layer
            && *self.changes() != Changes::none(file))
        .then(|| message!("lost-layer", layer = file.layer.as_str()))
    }

    fn bytes(&self) -> usize {
        self.file().bytes() + self.changes().bytes() + self.derived_bytes()
    }

    fn pack(&self, packer: &mut Packer) {
        packer.words(&[VERSION_2]);
        self.file().pack(packer);
        packer.words(&recipe::write(self.changes()));
    }

    fn recipe(&self) -> Option<Recipe> {
        let file = self.file();
        let is_changed = *self.changes() != Changes::none(file) || !file.is_as_written;
        let changes = if is_changed { recipe::write(self.changes()) } else { Vec::new() };
        (file.layers.count() <= 1 && file.gap.is_none())
            .then(|| Recipe { text: file.text.clone(), changes })
    }

    fn actions(&self) -> Option<&dyn Actions> {
        Some(self)
    }

    fn names(&self) -> Option<&dyn Names> {
        Some(self)
    }
}

impl Outlines {
    pub fn unpack(packed: &mut Unpacker) -> Option<Self> {
        let file = match packed.words()? {
            [VERSION_1] => migrations::unpack_version_1(packed)?,
            [VERSION_2] => GeoFile::unpack(packed)?,
            _ => return None,
        };
        let changes = recipe::read(&mut packed.0, &file)?;
        Some(Self::new(file.into(), changes))
    }
}
