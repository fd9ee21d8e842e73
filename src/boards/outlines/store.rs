//! Outlines as a value: packed, and as a file with changes.

use super::geo_file::GeoFile;
use super::{Changes, Outlines, read};
use crate::boards::{Actions, Board, Names, Recipe};
use crate::format::Options;
use crate::message::{Message, message};
use crate::pack::{Packer, Unpacker};

/// The first word of packed outlines. Version 1 has borders that were found by stricter rules.
const VERSION_1: u32 = 3;
const VERSION_2: u32 = 4;

pub fn is_packed(words: &[u32]) -> bool {
    matches!(words, [VERSION_1 | VERSION_2, ..])
}

impl Board for Outlines {
    /// Changes belong to the features of one layer.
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
        self.changes().pack(packer);
    }

    fn recipe(&self) -> Option<Recipe> {
        let (file, mut packer) = (self.file(), Packer::default());
        if *self.changes() != Changes::none(file) || !file.is_as_written {
            self.changes().pack(&mut packer);
        }
        (file.layers.count() <= 1 && file.gap.is_none())
            .then(|| Recipe { text: file.text.clone(), changes: packer.0 })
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
        let [version @ (VERSION_1 | VERSION_2)] = packed.words()? else { return None };
        let mut file = GeoFile::unpack(packed, version == VERSION_1)?;
        if version == VERSION_1 {
            file = with_borders_found_again(file);
        }
        let changes = Changes::unpack(packed, &file)?;
        Some(Self::new(file.into(), changes))
    }
}

/// The names stay as they were chosen. A text that today's limits refuse keeps its old borders.
fn with_borders_found_again(old: GeoFile) -> GeoFile {
    let options = Options { layer: Some(old.layer.clone()), ..Options::default() };
    match read::geo_file(&old.text, &options) {
        Ok((new, _)) if new.feature_of == old.feature_of => {
            let GeoFile { is_geographic, polygons, stretches, contacts, suggested_gap, .. } = new;
            GeoFile { is_geographic, polygons, stretches, contacts, suggested_gap, ..old }
        }
        _ => old,
    }
}
