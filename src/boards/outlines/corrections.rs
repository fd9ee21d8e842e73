//! The borders that a user has added or removed by hand.

use crate::pack::{Packer, Unpacker};

/// Sorted pairs of polygons. Polygons are used since, unlike countries, they are not affected by
/// joining countries or separating their pieces.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Corrections {
    pub added: Vec<[u32; 2]>,
    pub removed: Vec<[u32; 2]>,
}

impl Corrections {
    pub fn is_empty(&self) -> bool {
        self.added.is_empty() && self.removed.is_empty()
    }

    /// Whether every polygon's index is below `count`.
    pub fn fit(&self, count: usize) -> bool {
        self.added.iter().chain(&self.removed).flatten().all(|&it| (it as usize) < count)
    }

    pub fn pack(&self, packer: &mut Packer) {
        packer.slice(&self.added);
        packer.slice(&self.removed);
    }

    pub fn unpack(packed: &mut Unpacker) -> Option<Self> {
        Some(Self { added: packed.vec()?, removed: packed.vec()? })
    }
}
